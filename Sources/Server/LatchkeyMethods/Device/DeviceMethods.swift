/// Push, QR and in-app approval, which share their keys' enrolment and their settings.
struct DeviceMethods: MethodModule {
    let methods: [any Method]
    private let policy: DevicePolicy

    init(_ values: SettingValues<DeviceSetting>, _ site: Site) throws {
        policy = try DevicePolicy(values, site)
        let followers: [VerificationMethod] = [.emailOTP, .sms, .emailMagicLink, .passkey, .apple]
        var push = DeviceMethod(.push, kind: "push", secondFactor: .always(followedBy: followers), .onByDefault)
        if !policy.senders.isEmpty {
            push.outboxJob = OutboxJob(on: .push) { [senders = policy.senders] in
                try await JSON.decode(PushJob.self, from: $0).run(with: senders, in: $1)
            }
        }
        methods = [
            push,
            // A QR code can be relayed to its victim, and is of use only with an app that scans it.
            DeviceMethod(.qrCode, kind: "qrCode", secondFactor: .never, site.isDev ? .onByDefault : .onWhenListed),
            DeviceMethod(.inApp, kind: "inApp", secondFactor: .never, .onByDefault),
        ]
    }

    func challengeStarted(nonce: String?, with token: any AccountToken, _ call: Call) async throws {
        try await DeviceAttestationFlows(call.flows, policy).remember(nonce, for: token, caller: call.caller)
    }

    func addRoutes(to router: inout Router) {
        let flows = router.flows
        for method in VerificationMethod.onDevice {
            let (keys, path) = (DeviceKeyFlows(method, flows, policy), "/user-authenticators/\(method.pathSegment)")
            router.client("POST \(path)", .accountToken) { try await keys.enrol($0.body(), with: $1, for: $0.caller) }
            router.client("GET \(path)", .anyone) { call, _ in
                try await keys.credential(call.publicKey(), for: call.caller)
            }
            router.client("POST \(path)/remove", .anyone) { call, _ in
                try await keys.remove(call.body(), for: call.caller)
            }
            guard method != .inApp else { continue }
            router.client("POST \(path)/challenge", .anyone) { call, _ in
                let outcome = try await AnswerFlows(method, flows, policy).answer(call.body(), for: call.caller)
                // Authsignal's SDKs take any 200 here as success, so a wrong number must be an error.
                if case .committedRefusal(let refusal) = outcome, refusal.failure?.reason == .wrongNumber {
                    try await flows.recordingRefusal(for: call.caller) { throw refusal }
                }
                // The device learns only that its answer was taken. The proof goes to whoever asked.
                if case .success(.enrolmentDue) = outcome { return Verified(isVerified: true) }
                let reply = try Verified(outcome)
                return Verified(isVerified: reply.isVerified || reply.token != nil, failureReason: reply.failureReason)
            }
        }
        router.client("POST /challenge/app-attest", .accountToken) {
            try await DeviceAttestationFlows(flows, policy).start(with: $1, for: $0.caller)
        }

        let (pushKeys, pushes) = (DeviceKeyFlows(.push, flows, policy), PushFlows(flows, policy))
        router.client("POST /user-authenticators/push/sign", .anyone) { call, _ in
            try await pushKeys.startUpdate(call.publicKey(), for: call.caller)
        }
        router.client("PATCH /user-authenticators/push", .anyone) { call, _ in
            try await pushKeys.update(call.body(), for: call.caller)
        }
        router.client("POST /user-authenticators/push/challenge/sign", .anyone) { call, _ in
            try await pushes.pollMessage(call.publicKey(), for: call.caller)
        }
        router.client("GET /user-authenticators/push/challenge", .anyone) { call, _ in
            try await pushes.pending(
                call.publicKey(), signature: call.request.headers["x-authsignal-signature"], for: call.caller)
        }
        router.client("POST /challenge/push", .accountToken) {
            try await pushes.start($0.body(), with: $1, for: $0.caller)
        }
        router.client("POST /verify/push", .accountToken, verifying: .push) { call, token in
            try await call.collecting { try await pushes.status($0, with: token, for: call.caller) }
        }

        let codes = QRCodeFlows(flows, policy)
        router.client("POST /challenge/qr-code", .optionalAccountToken) {
            try await codes.start($0.body(), token: $1, for: $0.caller)
        }
        router.client("POST /verify/qr-code", .anyone, verifying: .qrCode) { call, _ in
            try await call.collecting { try await codes.status($0, for: call.caller) }
        }
        router.client("POST /user-authenticators/qr-code/challenge/claim", .anyone) { call, _ in
            try await codes.claim(call.body(), for: call.caller)
        }

        let inApp = InAppFlows(flows)
        router.client("POST /challenge/in-app", .optionalAccountToken) {
            try await inApp.start($0.body(), token: $1, for: $0.caller)
        }
        router.client("POST /verify/in-app", .optionalAccountToken, verifying: .inApp) { call, sent in
            let body = try call.body(Merged<ApprovalAnswer, SessionRequest>.self)
            let answer = body.first
            let challenge = try Challenge<ActionTarget>(text: answer.challengeId, in: flows)
            let token = challenge.subject.ignoringLeftoverProof(sent)
            // Authsignal's SDKs ask for the challenge as the tenant, and send the backend's token only with the answer.
            let isUnnamed = challenge.subject == .anonymous(code: ActionCode.signIn, idempotencyKey: nil)
            let target = (isUnnamed ? token.map(ActionTarget.init) : nil) ?? challenge.subject
            var reply = try await call.verdict(asking: body.second) {
                try await inApp.finish(answer, to: challenge, for: target, token: token, caller: $0.caller)
            }
            // They also read this method's proof from `token`.
            if reply.isVerified { reply.token = reply.accessToken }
            return reply
        }
    }
}

extension Call {
    fileprivate func publicKey() throws -> DevicePublicKey { try DevicePublicKey(query: request.query["publicKey"]) }
}

extension DevicePublicKey {
    /// In a query, Authsignal's SDKs put the base64 text into base64 again. A `+` there arrives as a space.
    init(query: String?) throws {
        let once = Data(anyBase64: (query ?? "").replacing(" ", with: "+")) ?? Data()
        try self.init(Base64Data(String(utf8: once).flatMap { Data(anyBase64: $0) } ?? once))
    }
}
