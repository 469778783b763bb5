import Testing

extension AccessRule {
    private static let steppingUp: Set<TokenKind> = .passable.subtracting([.secondFactorToken])
    private static let client = "/v1/client"
    private static let push = "\(client)/user-authenticators/push"

    static let approvals: [AccessRule] =
        ["push", "qr-code", "in-app"].flatMap(credentialRules) + [
            header("POST \(client)/challenge/app-attest", .actionTokens),
            header("POST \(push)/sign", .everyClient) { ([try await $0.device().query], nil) },
            header("POST \(push)/challenge/sign", .everyClient) { ([try await $0.device().query], nil) },
            header("PATCH \(push)", .everyClient) { cast in
                let device = try await cast.device()
                let text = try await cast.server.send("POST \(push)/sign\(device.query)")
                return ([], try device.signed(text.text("message"), challengeID: text.text("challengeId")))
            },
            AccessRule(route: "GET \(push)/challenge", place: "header", allowed: .everyClient) { cast in
                let device = try await cast.device()
                let line = "GET \(push)/challenge\(try device.query)"
                return granted(try await cast.server.send(line, as: cast.auth(for: line) + device.pollSignature()))
            },
            header("POST \(push)/challenge", .everyClient) { cast in
                let device = try await cast.device()
                return ([], try await device.answer(device.receivePush(for: cast.trackedToken())))
            },
            header("POST \(client)/challenge/push", steppingUp) { cast in
                _ = try await cast.device()
                return ([], [:])
            },
            AccessRule(route: "POST \(client)/verify/push", place: "header", allowed: steppingUp) { cast in
                // A credential that can start no push asks about one of another action of Ada's.
                let (device, line) = (try await cast.device(), "POST \(client)/verify/push")
                var started = try await cast.server.push(cast.text)
                if started.status != 200 { started = try await cast.server.push(cast.trackedToken()) }
                let request = try await device.poll().json.setting("number", to: started["verificationCode"])
                try await device.send(device.answer(request, "reject"))
                return try await cast.server.send(line, started.json, as: cast.auth(for: line)).status == 200
            },
            header("POST \(client)/challenge/qr-code", steppingUp.union(Set.anonymous)),
            header("POST \(client)/verify/qr-code", .everyClient) { ([], try await $0.qrCode().json) },
            header("POST \(client)/user-authenticators/qr-code/challenge/claim", .everyClient) {
                ([], try await $0.device("qr-code").signed($0.qrCode().text("challengeId")))
            },
            header("POST \(client)/user-authenticators/qr-code/challenge", .everyClient) { cast in
                let device = try await cast.device("qr-code")
                return ([], try await device.answer(device.claim(cast.qrCode()).json))
            },
            header("POST \(client)/challenge/in-app", steppingUp.union(Set.anonymous)),
            // A used proof beside a challenge that was fetched with no token adds nothing: the key signs in afresh.
            AccessRule(
                route: "POST \(client)/verify/in-app", place: "header",
                allowed: steppingUp.union(Set.anonymous).union(Set.proofs)
            ) {
                cast in
                let (device, start) = (try await cast.device("in-app"), "POST \(client)/challenge/in-app")
                var request = try await cast.server.send(start, as: cast.auth(for: start))
                if request.status != 200 { request = try await cast.server.send(start) }
                return try await device.send(
                    device.answer(request.json), as: cast.auth(for: "POST \(client)/verify/in-app")
                )
                .status == 200
            },
        ]

    static let devices: [AccessRule] = [
        header("GET \(client)/devices", .sessions),
        header("DELETE \(client)/devices/{deviceId}", Set.proofs.union([.trackedWithRemove])) {
            ([try await $0.server.deviceID(of: $0.device())], nil)
        },
        header("GET /v1/users/{userId}/devices", [.secretKey]) { ([$0.ada.id], nil) },
        header("DELETE /v1/users/{userId}/devices/{deviceId}", [.secretKey]) {
            ([$0.ada.id, try await $0.server.signIn($0.ada).id], nil)
        },
    ]

    private static func credentialRules(_ kind: String) -> [AccessRule] {
        let path = "\(client)/user-authenticators/\(kind)"
        return [
            header("POST \(path)", Set.proofs.union([.trackedWithAdd])) {
                ([], try SoftDevice(kind, on: $0.server).enrolment)
            },
            header("GET \(path)", .everyClient) { ([try await $0.device(kind).query], nil) },
            header("POST \(path)/remove", .everyClient) {
                let device = try await SoftDevice(
                    kind, of: $0.ada.id, on: $0.server, changing: ["keyProtection": "NONE"])
                return ([], try device.signed("\($0.server.clock.now.seconds / 600).0"))
            },
        ]
    }
}

extension OwnershipRule {
    static let devices: [OwnershipRule] = [
        OwnershipRule(route: "DELETE /v1/client/devices/{deviceId}", caller: .signInProof) { _, owner, server in
            [try await server.deviceID(of: SoftDevice(of: owner.id, on: server))]
        },
        OwnershipRule(route: "DELETE /v1/users/{userId}/devices/{deviceId}", caller: .secretKey) { ada, owner, server in
            [ada.id, try await server.signIn(owner).id]
        },
    ]
}

extension AccessCast {
    fileprivate func device(_ kind: String = "push") async throws -> SoftDevice {
        try await SoftDevice(kind, of: ada.id, on: server)
    }

    fileprivate func trackedToken() async throws -> String { try await server.track(ada.id).text("token") }

    fileprivate func qrCode() async throws -> Reply {
        try await server.send("POST /v1/client/challenge/qr-code", as: .bearer(trackedToken()))
    }
}

extension TestServer {
    func deviceID(of device: SoftDevice) async throws -> String {
        let all = try await send("GET /v1/users/\(device.userID)/authenticators", as: .backend).json.items
        return try #require(
            all.first { $0["userAuthenticatorId"]?.string == device.id }?.at("deviceKey.deviceId")?.string)
    }
}
