import Testing

@testable import LatchkeyCore
@testable import LatchkeyMethods
@testable import LatchkeyPasswords

@Suite struct PasswordTests {
    private let ada = "ada@example.com"
    private let secret = "correct horse battery"

    @Test(arguments: Engine.all) func signUpThenSignIn(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.signUp(ada, password: secret)
        _ = try await server.session(from: made)
        let reply = try await server.signIn(" Ada@Example.com", password: secret)
        #expect(reply["userId"] == made["userId"])
        #expect(try await jwtPart(1, of: server.session(from: reply).accessToken)["amr"] == ["pwd"])
        #expect(try await server.signIn(ada, password: secret + " ").verdict == "CODE_INVALID_OR_EXPIRED")
        #expect(try await server.audit(of: made.text("userId")).last == "request.refused wrong_password")
        #expect(!server.logLines.joined().contains(secret))
    }

    @Test func noReplyShowsWhoHasAnAccount() async throws {
        let server = try await TestServer()
        try await server.signUp(ada, password: secret).succeeded()
        try await server.passCode(at: "codes-only@example.com").succeeded()
        var seen: Set<[JSONValue]> = []
        for email in [ada, "codes-only@example.com", "nobody@example.com"] {
            var replies: [JSONValue] = []
            for _ in 0..<11 {
                replies.append(try await server.signIn(email, password: "a wrong guess").succeeded().json)
            }
            seen.insert(replies)
        }
        #expect(seen.count == 1)
        #expect(seen.first?.last?["failureReason"] == "MAX_ATTEMPTS_EXCEEDED")
    }

    @Test(arguments: Engine.all) func guessesAtOnceMeetTheLimitAndLockNoOtherWayIn(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let person = try await server.enrol(with: server.signUp(ada, password: secret).text("accessToken"))
        let verdicts = try await withThrowingTaskGroup(of: String.self) { group in
            for index in 0..<14 { group.addTask { try await server.signIn(ada, password: "guess \(index)").verdict } }
            return try await group.reduce(into: [:]) { $0[$1, default: 0] += 1 }
        }
        #expect(verdicts == ["CODE_INVALID_OR_EXPIRED": 10, "MAX_ATTEMPTS_EXCEEDED": 4])
        #expect(try await server.signIn(ada, password: secret).verdict == "MAX_ATTEMPTS_EXCEEDED")
        let token = try await server.reauthentication(of: server.signIn(person))
        #expect(
            try await server.send(Line.password, ["password": .string(secret)], as: .bearer(token)).verdict
                == "verified")
        server.clock.advance(by: .seconds(301))
        #expect(try await server.signIn(ada, password: secret).verdict == "verified")
    }

    @Test(arguments: Engine.all) func aChangeEndsWhatTheOldPasswordBeganAndKeepsThisSession(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine)
        let own = try await server.session(from: server.signUp(ada, password: secret))
        let other = try await server.session(from: server.signIn(ada, password: secret))
        let unspent = try await server.passCode(at: ada).text("accessToken")
        let proof = try await server.send(
            Line.password, ["password": .string(secret)], as: .bearer(server.reauthentication(of: own)))
        let changed = try await server.setPassword("a different phrase", with: proof.text("accessToken"))
        #expect(try await [server.isLive(own), server.isLive(other)] == [true, false])
        #expect(try await server.send(Line.sessions, ["token": .string(unspent)]).status == 401)
        #expect(try await server.signIn(ada, password: secret).verdict == "CODE_INVALID_OR_EXPIRED")
        let third = try await server.session(from: server.signIn(ada, password: "a different phrase"))
        try await server.setPassword(secret, with: changed.text("accessToken"), ["endOtherSessions": false]).succeeded()
        #expect(try await server.isLive(third))
        #expect(try await server.authenticators(of: changed.text("userId")).count == 2)
    }

    @Test func aSecondFactorIsDueAfterAPasswordAndBeforeAReset() async throws {
        let server = try await TestServer()
        let app = try await server.giveApp(to: server.signUp(ada, password: secret).text("userId"))
        let halfway = try await server.signIn(ada, password: secret)
        #expect(halfway["allowedVerificationMethods"] == ["AUTHENTICATOR_APP"])
        #expect(
            try await server.send(Line.password, ["password": .string(secret)], as: .bearer(halfway.text("token")))
                .status == 401)
        let reset = try await server.passCode(at: ada).text("token")
        #expect(try await server.setPassword("a different phrase", with: reset).status == 401)
        let proof = try await server.answer("totp", app.code(on: server), with: reset).text("accessToken")
        _ = try await server.session(from: server.setPassword("a different phrase", with: proof))
        #expect(
            try await server.answer("totp", app.code(on: server, steps: 1), with: halfway.text("token")).status == 401)
    }

    @Test func aPasswordNeedsAVerifiedAddressAndIsNoWayInWithoutIt() async throws {
        let server = try await TestServer()
        #expect(try await server.setPassword(secret, with: server.signUpToken()).status == 401)
        #expect(try await server.setPassword(secret, with: server.signInToken(ada)).status == 401)
        #expect(try await server.setPassword(secret, with: server.signUp().proof).outcome == "400 invalid_request")
        let made = try await server.signUp(ada, password: secret)
        let email = try #require(
            await server.authenticators(of: made.text("userId")).first?["userAuthenticatorId"]?.string)
        #expect(
            try await server.send(
                "DELETE /v1/client/user-authenticators/\(email)", as: .bearer(made.text("accessToken"))
            ).outcome == "409 last_authenticator")
        let adding = try await server.track(made.text("userId"), ["scope": "add:authenticators"]).text("token")
        #expect(try await server.setPassword("a different phrase", with: adding).status == 401)
    }

    @Test func weakPasswordsAreRefusedAndCostNoProof() async throws {
        let server = try await TestServer()
        let proof = try await server.passCode(at: "lovelace@example.com").text("accessToken")
        let tooLong = String(repeating: "long ", count: 52)
        for weak in [
            "", "seven77", tooLong, "Password123!", "12345678", "aaaaaaaa", "Lovelace", "lovelace@example.com",
        ] {
            #expect(try await server.setPassword(weak, with: proof).outcome == "400 weak_password", "\(weak)")
        }
        try await server.setPassword(String(tooLong.prefix(256)), with: proof).succeeded()
        try await server.setPassword("caf\u{E9} au lait", with: proof).succeeded()
        #expect(
            try await server.signIn("lovelace@example.com", password: "cafe\u{301} au lait").verdict == "verified")
        #expect(
            try await server.signIn("lovelace@example.com", password: "caf\u{E9} au ").verdict
                == "CODE_INVALID_OR_EXPIRED")
    }

    @Test func anOlderHashIsReplacedAtTheNextSignIn() async throws {
        let server = try await TestServer()
        let id = try await server.signUp(ada, password: secret).text("userId")
        // The example in the README of Argon2's reference implementation, for the password "password".
        let old = try #require(
            PasswordHash("$argon2i$v=19$m=65536,t=2,p=4$c29tZXNhbHQ$RdescudvJCsgt3ub+b+dWRWJTmaaJObG"))
        try await server.flows.write(for: .server) { transaction in
            var record = try #require(try PasswordMethod.record(of: id, in: transaction))
            try PasswordMethod.store(old, into: &record, keys: transaction.context.keys)
            try transaction.store.update(record, of: transaction.users.lock(creating: id))
        }
        for _ in 0..<2 { #expect(try await server.signIn(ada, password: "password").verdict == "verified") }
        let stored = try await server.flows.read(for: .server) { transaction in
            try PasswordMethod.record(of: id, in: transaction).flatMap {
                try PasswordMethod.hash(of: $0, keys: transaction.context.keys)
            }
        }
        #expect(stored?.text.hasPrefix("$argon2id$v=19$m=19456,t=2,p=1$") == true)
    }

    @Test(arguments: ["m=4194304,t=2,p=1", "m=19456,t=1000,p=1", "m=19456,t=2,p=0", "m=19456,t=2", "m=8,m=8,t=1,p=1"])
    func aHashWithUnboundedCostsIsNotRead(costs: String) {
        #expect(PasswordHash("$argon2id$v=19$\(costs)$c29tZXNhbHQ$RdescudvJCsgt3ub+b+dWRWJTmaaJObG") == nil)
    }

    @Test func aFullQueueRefusesAtOnce() async throws {
        await #expect(throws: PasswordHasher.Busy.self) {
            try await PasswordHasher(waitingPerThread: 0).matches(secret, nil)
        }
    }

    @Test func passwordManagersAreLedToTheAccountPage() async throws {
        let server = try await TestServer()
        #expect(
            try await server.send("GET /.well-known/change-password").header("Location")
                == "\(server.url)/account#password")
        #expect(
            try await server.send("GET /.well-known/resource-that-should-not-exist-whose-status-code-should-not-be-200")
                .status == 404)
        try await server.restart(changing: ["LATCHKEY_STANDALONE": "false"])
        #expect(try await server.send("GET /.well-known/change-password").status == 404)
        #expect(try await server.signIn(ada, password: secret).outcome == "400 invalid_configuration")
    }
}
