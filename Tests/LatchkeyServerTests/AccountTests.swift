import Testing

struct AccountTests {
    private let path = "/v1/client/user-authenticators"

    @Test(arguments: Engine.all) func aPersonAddsNamesAndRemovesPasskeys(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let first = try await server.signUp()
        let session = try await server.signIn(first)
        let token = try await server.send("POST /v1/client/reauthenticate", as: .bearer(session.accessToken)).text(
            "token")
        let proof = try await server.proof(first, with: token)
        let options = try await server.send(Line.registrationOptions, as: .bearer(proof))
        #expect(options["options.excludeCredentials.0.id"] == .string(first.passkey.id.base64URL))
        #expect(options["options.user.id"] == .string(first.passkey.handle.base64URL))
        #expect(options["options.user.name"] == "ada")

        let second = try await server.enrol(with: proof)
        #expect(second.proof == proof, "adding a passkey must not renew the proof")
        try await server.send("PATCH \(path)/\(second.authenticatorID)", ["name": " <b>Work</b> "], as: .bearer(proof))
            .succeeded()
        try await server.send("DELETE \(path)/\(first.authenticatorID)", as: .bearer(proof)).succeeded()
        let listed = try await server.send(Line.authenticators, as: .bearer(session.accessToken)).json.items
        #expect(listed.map { $0.at("webauthnCredential.name") } == ["<b>Work</b>"])
        #expect(
            try await server.audit(of: first.id).suffix(5)
                == [
                    "action.started", "action.passed", "authenticator.created", "authenticator.updated",
                    "authenticator.deleted",
                ])
    }

    @Test(arguments: Engine.all) func theLastWayInStaysEvenWhenTwoRemovalsRace(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let first = try await server.signUp()
        let second = try await server.enrol(with: first.proof)
        let removals = [
            (first.authenticatorID, try await server.proof(first)),
            (second.authenticatorID, try await server.proof(second)),
        ]
        let outcomes = try await race(2) { [path] in
            try await server.send("DELETE \(path)/\(removals[$0].0)", as: .bearer(removals[$0].1))
        }
        #expect(outcomes == ["200": 1, "409 last_authenticator": 1])
    }

    @Test func aRemovedPasskeyTakesItsProofsWithIt() async throws {
        let server = try await TestServer()
        let stolen = try await server.signUp()
        let kept = try await server.enrol(with: stolen.proof)
        let thiefsProof = try await server.proof(stolen)
        try await server.send("DELETE \(path)/\(stolen.authenticatorID)", as: .bearer(server.proof(kept))).succeeded()

        #expect(try await server.send(Line.sessions, ["token": .string(thiefsProof)]).outcome == "401 unauthorized")
        #expect(try await server.send(Line.registrationOptions, as: .bearer(thiefsProof)).outcome == "401 unauthorized")
        #expect(try await server.validate(thiefsProof)["isValid"] == false)
    }

    @Test func onlyTheBackendsOwnScopeRemovesTheLastWayIn() async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let stepUp = try await server.proof(person, with: server.track(person.id).text("token"))
        let scoped = try await server.track(person.id, ["scope": "remove:authenticators"]).text("token")
        #expect(
            try await server.send("DELETE \(path)/\(person.authenticatorID)", as: .bearer(stepUp)).outcome
                == "409 last_authenticator")
        #expect(try await server.send("DELETE \(path)/\(person.authenticatorID)", as: .bearer(scoped)).outcome == "200")
    }

    @Test(arguments: [true, false]) func signingOutEverywhereWithdrawsUnspentProofs(byBlocking: Bool) async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        if byBlocking {
            for state in [true, false] {
                try await server.send("PATCH /v1/users/\(person.id)", ["isBlocked": .bool(state)], as: .backend)
                    .succeeded()
            }
        } else {
            try await server.send("POST /v1/sessions/user/revoke", ["userId": .string(person.id)], as: .backend)
                .succeeded()
        }
        #expect(try await server.send(Line.sessions, ["token": .string(person.proof)]).outcome == "401 unauthorized")
        #expect(
            try await server.send(Line.registrationOptions, as: .bearer(person.proof)).outcome == "401 unauthorized")
        #expect(try await server.validate(person.proof)["isValid"] == false)
        #expect(try await server.send(Line.me, as: .bearer(server.signIn(person).accessToken)).outcome == "200")
    }

    @Test func aReauthenticationDiesWithItsSession() async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let session = try await server.signIn(person)
        let token = try await server.send("POST /v1/client/reauthenticate", as: .bearer(session.accessToken)).text(
            "token")
        let proof = try await server.proof(person, with: server.reauthentication(of: session))
        let answer = try person.passkey.assert(await server.send(Line.signInOptions, as: .bearer(token)))
        try await server.send("POST /v1/client/sessions/revoke", ["refreshToken": .string(session.refreshToken)])
            .succeeded()

        #expect(try await server.send(Line.verify, answer).outcome == "401 unauthorized")
        #expect(try await server.send(Line.registrationOptions, as: .bearer(proof)).outcome == "401 unauthorized")
        #expect(try await server.validate(proof)["isValid"] == false)
    }

    @Test(arguments: Engine.all) func aBlockedUserIsSignedOutAndKeptOutUntilUnblocked(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let person = try await server.signUp()
        let session = try await server.signIn(person)
        #expect(
            try await server.send("PATCH /v1/users/\(person.id)", ["isBlocked": true], as: .backend)["isBlocked"]
                == true)

        #expect(try await server.refresh(session.refreshToken).outcome == "401 invalid_grant")
        #expect(try await server.send(Line.me, as: .bearer(session.accessToken)).outcome == "401 unauthorized")
        #expect(try await server.verify(person.passkey).outcome == "403 user_blocked")
        #expect(try await server.send(Line.sessions, ["token": .string(person.proof)]).outcome == "403 user_blocked")
        #expect(try await server.track(person.id)["state"] == "BLOCK")
        #expect(try await server.validate(person.proof)["state"] == "BLOCK")
        #expect(
            try await server.audit(of: person.id).contains([
                "user.blocked", "session.ended user_blocked", "request.refused user_blocked",
            ]))

        try await server.send("PATCH /v1/users/\(person.id)", ["isBlocked": false], as: .backend).succeeded()
        #expect(try await server.verify(person.passkey).outcome == "200")
        #expect(try await server.refresh(session.refreshToken).outcome == "401 invalid_grant")
    }

    @Test(arguments: Engine.all) func aDeletedUsersTokensDoNotSpeakForTheNextUserWithThatID(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine)
        let old = try await server.track("kim", ["idempotencyKey": "k"]).text("token")
        let kim = try await server.enrol(with: old)
        let session = try await server.signIn(kim)
        try await server.send("DELETE /v1/users/kim", as: .backend).succeeded()
        try await server.send("PATCH /v1/users/kim", ["username": "another kim"], as: .backend).succeeded()

        #expect(try await server.refresh(session.refreshToken).outcome == "401 invalid_grant")
        #expect(try await server.send(Line.registrationOptions, as: .bearer(old)).outcome == "401 unauthorized")
        #expect(try await server.validate(kim.proof)["isValid"] == false)
        #expect(try await server.send("GET /v1/users/kim/actions/withdraw/k", as: .backend).outcome == "200")
        #expect(try await server.track("kim", ["idempotencyKey": "k"])["state"] == "CHALLENGE_REQUIRED")

        try await server.send("DELETE /v1/users/kim?actions=true", as: .backend).succeeded()
        #expect(try await server.send("GET /v1/users/kim/actions", as: .backend).json == [])
        #expect(try await server.audit(of: "kim") == ["user.deleted"])
    }

    @Test(arguments: Engine.all) func aProfileKeepsWhatAnUpdateLeavesOut(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        func patch(_ body: JSONValue) async throws -> Reply {
            try await server.send("PATCH /v1/users/a%7Cb+c", body, as: .backend).succeeded()
        }
        let custom: JSONValue = ["seats": 9_007_199_254_740_993, "ratio": .number(0.5), "trial": false]
        _ = try await patch(["email": "Kim@Example.com", "emailVerified": true, "displayName": "Kim", "custom": custom])

        let kept = try await patch(["displayName": "", "locale": .null])
        #expect(kept["userId"] == "a|b+c")
        #expect(kept["custom"] == custom)
        #expect(kept["displayName"] == nil)
        #expect(kept["emailVerified"] == true)
        #expect(try await server.send("GET /v1/users?email=kim@example.COM", as: .backend)["users.0.userId"] == "a|b+c")
        #expect(try await patch(["email": "new@example.com"])["emailVerified"] == false)
    }

    @Test(arguments: Engine.all) func usersAndAuditEventsComeInPages(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        for id in ["a", "b", "c"] { try await server.track(id).succeeded() }
        let first = try await server.send("GET /v1/users?limit=2", as: .backend)
        let last = try await server.send(
            "GET /v1/users?limit=2&lastEvaluatedUserId=\(first.text("lastEvaluatedUserId"))", as: .backend)
        #expect([first, last].map { $0["users"]?.items.map { $0["userId"] } } == [["a", "b"], ["c"]])
        #expect(last["lastEvaluatedUserId"] == nil)
        #expect(
            try await server.send("GET /v1/users?token=\(server.track("b").text("token"))", as: .backend)[
                "users.0.userId"] == "b")

        let cursor = try await server.send("GET /v1/users/a/audit-events?limit=1", as: .backend).text(
            "lastEvaluatedEventId")
        let older = try await server.send("GET /v1/users/a/audit-events?lastEvaluatedEventId=\(cursor)", as: .backend)
        #expect(older["events"]?.items.map { $0["type"] } == ["user.created"])
    }

    @Test(arguments: Engine.all) func theBackendEnrolsEachAddressAndSecretOnce(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let uri = "otpauth://totp/Notes:kim?secret=JBSWY3DPEHPK3PXPJBSWY3DP"
        let bodies: [JSONValue] = [
            ["verificationMethod": "EMAIL_OTP", "email": "Kim@Example.com"],
            ["oobChannel": "EMAIL_OTP", "email": " kim@example.com"],
            ["verificationMethod": "SMS", "phoneNumber": "+44 7700 900123"],
            ["verificationMethod": "SMS", "phoneNumber": "0044 7700-900123", "isDefault": true],
            ["verificationMethod": "AUTHENTICATOR_APP", "otpUri": .string(uri)],
            ["verificationMethod": "AUTHENTICATOR_APP", "otpUri": "\(uri)&digits=6"],
        ]
        for body in bodies {
            try await server.send("POST /v1/users/kim/authenticators", body, as: .backend).succeeded()
        }
        func addresses() async throws -> [JSONValue?] {
            try await server.send("GET /v1/users/kim/authenticators", as: .backend).json.items.map {
                $0["email"] ?? $0["phoneNumber"]
            }
        }
        #expect(try await addresses() == ["kim@example.com", "+447700900123", nil])
        #expect(try await server.send("GET /v1/users/kim", as: .backend)["defaultVerificationMethod"] == "SMS")

        try await server.track("kim", ["email": "tracked@example.com"]).succeeded()
        #expect(try await addresses().first == "kim@example.com")
        try await server.send("PATCH /v1/users/kim", ["email": "new@example.com", "emailVerified": true], as: .backend)
            .succeeded()
        #expect(try await addresses() == ["new@example.com", "+447700900123", nil])
    }
}
