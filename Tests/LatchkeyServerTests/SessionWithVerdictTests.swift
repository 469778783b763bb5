import Testing

@testable import LatchkeyStore

/// `session: {}` in a request that passes a sign-in.
struct SessionWithVerdictTests {
    enum Way: CaseIterable {
        case passkey, passkeySignUp, apple, password, emailCode, emailLink, guest
        case secondFactor, recoveryCode, qrCode, push
    }

    /// The last request of a sign-in, not yet sent.
    struct Finish {
        let line: String
        var body: JSONValue
        var auth = Auth.nobody
    }

    let key: P256PrivateKey

    init() throws { key = try P256PrivateKey(randomness: .system) }

    func prepare(_ way: Way, on server: TestServer) async throws -> Finish {
        let (email, password) = ("ada@example.com", "a long and rare password")
        switch way {
        case .passkey:
            let passkey = try await server.signUp().passkey
            return Finish(line: Line.verify, body: try passkey.assert(await server.send(Line.signInOptions, [:])))
        case .passkeySignUp:
            var passkey = try SoftPasskey()
            let auth = Auth.bearer(try await server.signUpToken())
            let options = try await server.send(Line.registrationOptions, ["username": "ada"], as: auth)
            return Finish(line: Line.register, body: try passkey.register(options), auth: auth)
        case .apple:
            let name: JSONValue = ["givenName": "Ada", "familyName": "Lovelace"]
            return Finish(line: Line.apple, body: try await server.appleAnswer(email).setting("fullName", to: name))
        case .password:
            try await server.signUp(email, password: password).succeeded()
            return Finish(line: Line.password, body: ["email": .string(email), "password": .string(password)])
        case .emailCode:
            let token = try await server.signInToken(email)
            try await server.challenge(with: token)
            return Finish(
                line: "POST /v1/client/verify/email-otp",
                body: ["verificationCode": .string(try await server.latestCode(email))], auth: .bearer(token))
        case .emailLink:
            let token = try await server.signInToken(email)
            try await server.challenge("email-magic-link", with: token)
            try await server.send("POST /v1/client/magic-link", ["token": server.latestLink(email), "approved": true])
                .succeeded()
            return Finish(line: "POST /v1/client/verify/email-magic-link/finalize", body: [:], auth: .bearer(token))
        case .guest:
            return Finish(line: Line.guest, body: try await server.guestAnswer(P256PrivateKey(randomness: .system)))
        case .secondFactor, .recoveryCode:
            let first = try await server.passCode(at: email)
            let (app, enrolled) = try await server.enrolApp(with: first.text("accessToken"))
            let sheet = try await server.recoveryCodes(with: enrolled.text("accessToken"))
            server.clock.advance(by: .seconds(120))
            let token = try await server.passCode(at: email).text("token")
            let code = way == .recoveryCode ? try #require(sheet.first) : try app.code(on: server)
            return Finish(
                line: "POST /v1/client/verify/\(way == .recoveryCode ? "recovery-code" : "totp")",
                body: ["verificationCode": .string(code)], auth: .bearer(token))
        case .qrCode:
            let scanner = try await SoftDevice("qr-code", of: "ada", on: server)
            let code = try await server.send("POST /v1/client/challenge/qr-code")
            try await scanner.send(scanner.answer(scanner.claim(code).json)).succeeded()
            return Finish(line: "POST /v1/client/verify/qr-code", body: code.json)
        case .push:
            let phone = try await SoftDevice(of: server.passCode(at: email).text("userId"), on: server)
            server.clock.advance(by: .seconds(120))
            let token = try await server.passCode(at: email).text("token")
            let request = try await phone.receivePush(for: token)
            try await phone.send(phone.answer(request)).succeeded()
            return Finish(
                line: "POST /v1/client/verify/push", body: ["challengeId": request["challengeId"] ?? .null],
                auth: .bearer(token))
        }
    }

    func send(_ finish: Finish, to server: TestServer, with proof: Auth? = nil) async throws -> Reply {
        try await server.send(
            finish.line, finish.body.setting("session", to: finish.body["session"] ?? [:]),
            as: finish.auth + (proof ?? server.dpop(key, finish.line)))
    }

    @Test(arguments: Engine.all, Way.allCases)
    func everyWayInGivesItsSessionAndGivesItAgainAfterALostReply(engine: Engine, way: Way) async throws {
        let server = try await TestServer(engine: engine)
        let finish = try await prepare(way, on: server)
        let first = try await send(finish, to: server)
        let (userID, token) = try (first.text("userId"), first.text("session.refreshToken"))
        #expect(first["session.tokenType"] == "DPoP" && first["session.userId"] == .string(userID))
        let audit = try await server.audit(of: userID)
        #expect(audit.suffix(2) == ["action.passed", "session.created"])

        server.clock.advance(by: .seconds(100))
        let again = try await send(finish, to: server)
        #expect(again["session.refreshToken"] == .string(token))
        #expect(again["userAuthenticatorId"] == first["userAuthenticatorId"] && again["username"] == first["username"])
        #expect(again["accessToken"] == first["accessToken"], "The proof is worth no more, and lasts no longer.")
        #expect(try await server.audit(of: userID) == audit, "A repeat is no failure, and no second sign-in.")
        #expect(try await server.refresh(token, as: server.dpop(key, Line.refresh)).status == 200)

        let exchange: JSONValue = ["token": .string(try first.text("accessToken"))]
        #expect(try await server.send(Line.sessions, exchange).outcome == "401 unauthorized")
        let same = try await server.send(Line.sessions, exchange, as: server.dpop(key, Line.sessions))
        #expect(same["refreshToken"] == .string(token))
    }

    @Test(arguments: Way.allCases.filter { $0 != .password })
    func aRepeatGetsNothingWithoutTheKeyAndAFreshProof(way: Way) async throws {
        let server = try await TestServer()
        let finish = try await prepare(way, on: server)
        let used = try server.dpop(key, finish.line)
        _ = try await send(finish, to: server, with: used).text("session.refreshToken")
        for proof in [used, .nobody, try server.dpop(P256PrivateKey(randomness: .system), finish.line)] {
            let reply = try await send(finish, to: server, with: proof)
            #expect(reply["session"] == nil && reply["accessToken"] == nil)
        }
    }

    @Test(arguments: ["signs out", "is signed out everywhere", "is blocked", "waits"])
    func aRepeatBringsNothingBack(event: String) async throws {
        let server = try await TestServer()
        let finish = try await prepare(.passkey, on: server)
        let first = try await send(finish, to: server)
        let userID = try first.text("userId")
        switch event {
        case "signs out":
            try await server.send("POST /v1/client/sessions/revoke", first["session"]).succeeded()
        case "is signed out everywhere":
            try await server.send("POST /v1/sessions/user/revoke", ["userId": .string(userID)], as: .backend)
                .succeeded()
        case "is blocked":
            try await server.send("PATCH /v1/users/\(userID)", ["isBlocked": true], as: .backend).succeeded()
        default: server.clock.advance(by: .seconds(301))
        }
        #expect(try await send(finish, to: server).outcome == "400 invalid_challenge")
    }

    @Test(arguments: Engine.all) func aPasskeysAnswerThatIsReplayedIsAuditedUnlessItIsARepeat(engine: Engine)
        async throws
    {
        let server = try await TestServer(engine: engine)
        let finish = try await prepare(.passkey, on: server)
        let used = try server.dpop(key, finish.line)
        let first = try await send(finish, to: server, with: used)
        let ada = try first.text("userId")
        func refusals(after proof: Auth) async throws -> Int {
            _ = try await send(finish, to: server, with: proof)
            return try await server.audit(of: ada).count { $0.contains("refused") }
        }
        #expect(try await refusals(after: server.dpop(key, finish.line)) == 0)
        #expect(try await refusals(after: used) == 1)
        #expect(try await refusals(after: server.dpop(P256PrivateKey(randomness: .system), finish.line)) == 2)
        try await server.send("POST /v1/client/sessions/revoke", first["session"]).succeeded()
        #expect(try await refusals(after: server.dpop(key, finish.line)) == 3)
    }

    @Test func aPasswordWithTheSameKeyIsJudgedAfreshUnlessItRepeatsALiveSignIn() async throws {
        let server = try await TestServer()
        var finish = try await prepare(.password, on: server)
        let first = try await send(finish, to: server)
        try await server.send("POST /v1/client/sessions/revoke", first["session"]).succeeded()
        let second = try await send(finish, to: server).text("session.refreshToken")
        #expect(try second != first.text("session.refreshToken"))
        #expect(try await send(finish, to: server).text("session.refreshToken") == second)
        finish.body = finish.body.setting("password", to: "another password")
        let wrong = try await send(finish, to: server)
        #expect(wrong["isVerified"] == false && wrong["session"] == nil)
    }

    @Test(arguments: [true, false]) func aReplacedPasswordDoesNotPassAsARepeat(byThatSignIn: Bool) async throws {
        let server = try await TestServer()
        let finish = try await prepare(.password, on: server)
        let first = try await send(finish, to: server)
        let changer = byThatSignIn ? first : try await server.send(finish.line, finish.body)
        try await server.setPassword(
            "another long password", with: changer.text("accessToken"),
            ["endOtherSessions": false]
        ).succeeded()
        let again = try await send(finish, to: server)
        #expect(again["isVerified"] == false && again["session"] == nil)
    }

    @Test func aRepeatIsWithdrawnWithItsProofThoughItsSessionLives() async throws {
        let server = try await TestServer()
        let finish = try await prepare(.passkey, on: server)
        let first = try await send(finish, to: server)
        let ada = try first.text("userId")
        try await server.flows.store.write { store in
            var user = try #require(try store.lockUser(ada))
            try store.withdrawTokens(of: &user, at: server.clock.now)
        }
        #expect(try await send(finish, to: server).outcome == "400 invalid_challenge")
        let token = try first.text("session.refreshToken")
        #expect(try await server.refresh(token, as: server.dpop(key, Line.refresh)).status == 200)
    }

    @Test(arguments: Engine.all, [Way.passkey, .emailCode, .password])
    func repeatsThatOvertakeEachOtherShareOneSession(engine: Engine, way: Way) async throws {
        let server = try await TestServer(engine: engine)
        let finish = try await prepare(way, on: server)
        let tokens = Locked(Set<String?>())
        let outcomes = try await race(3) { _ in
            let reply = try await send(finish, to: server)
            tokens.withLock { _ = $0.insert(reply["session.refreshToken"]?.string) }
            return reply
        }
        #expect(outcomes == ["200": 3] && tokens.value.count == 1 && !tokens.value.contains(nil))
    }

    @Test(arguments: Engine.all) func aRefusedSessionSpendsNothing(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        var finish = try await prepare(.emailCode, on: server)
        let stale = try await send(finish, to: server, with: server.dpop(key, finish.line, changing: ["iat": 5]))
        #expect(stale.outcome == "401 invalid_dpop_proof" && stale.header("Date") != nil)
        finish.body = finish.body.setting("session.device.secret", to: "short")
        #expect(try await send(finish, to: server).outcome == "400 invalid_request")
        var guess = finish
        guess.body = guess.body.setting("verificationCode", to: "00000000")
        #expect(try await send(guess, to: server).outcome == "400 invalid_request", "It tells nothing of the answer.")
        finish.body = finish.body.setting("session.device.secret", to: "a secret of this device")
        #expect(try await send(finish, to: server, with: .nobody)["session.tokenType"] == "Bearer")
    }

    @Test func onlyAFinishedSignInGetsOne() async throws {
        let server = try await TestServer()
        let ada = try await server.signUp()
        for token in try await [
            server.track(ada.id).text("token"), server.reauthentication(of: server.signIn(ada)),
        ] {
            let options = try await server.send(Line.signInOptions, [:], as: .bearer(token))
            let stepUp = Finish(line: Line.verify, body: try ada.passkey.assert(options), auth: .bearer(token))
            let reply = try await send(stepUp, to: server)
            #expect(reply.verdict == "verified" && reply["session"] == nil)
        }
        let finish = try await prepare(.password, on: server)
        try await server.giveApp(to: server.send(finish.line, finish.body).text("userId"))
        let halfway = try await send(finish, to: server)
        #expect(halfway.verdict == "second factor" && halfway["session"] == nil)
    }

    @Test(arguments: Engine.all) func theAuditLogReadsAsIfTheSessionHadBeenAskedForAfterwards(engine: Engine)
        async throws
    {
        let server = try await TestServer(engine: engine)
        let ada = try await server.signUp()
        for _ in 0..<2 {
            _ = try await server.signIn(ada)
            let finish = Finish(line: Line.verify, body: try ada.passkey.assert(await server.send(Line.signInOptions)))
            try await send(finish, to: server).succeeded()
        }
        let store = try server.flows.store
        func events(ofType type: String?, inPagesOf size: Int) async throws -> [AuditEvent] {
            var (filter, found) = (AuditFilter(), [AuditEvent]())
            (filter.userID, filter.type) = (ada.id, type)
            while true {
                let page = try await store.read { [filter] in try $0.auditEvents(matching: filter, limit: size) }
                found += page
                guard page.count == size else { return found }
                filter.cursor = page.last?.id
            }
        }
        let all = try await events(ofType: nil, inPagesOf: .max)
        for (shared, separate) in zip(all.prefix(2), all.dropFirst(2)) {
            #expect(shared.type == separate.type && Set(shared.details.keys) == Set(separate.details.keys))
        }
        #expect(
            all[0].details["channel"] == "client"
                && all[0].details["idempotencyKey"] == all[1].details["idempotencyKey"])
        for size in 1...3 {
            for type in [nil, "action.passed", "session.created", "sign_in"] {
                #expect(try await events(ofType: type, inPagesOf: size) == all.filter { $0.type == type ?? $0.type })
            }
        }
    }

    @Test func aPasskeySignUpNeedsOneRequestBeforeItsSheet() async throws {
        let (server, line) = (try await TestServer(), "POST /v1/client/sign-up")
        let started = try await server.send(line, ["passkey": ["username": "ada"]])
        var passkey = try SoftPasskey()
        let answer = try passkey.register(Reply(response: started.response, json: #require(started["passkey"])))
        let other = try await server.send(line)
        #expect(other["passkey"] == nil)
        #expect(
            try await server.send(Line.register, answer, as: .bearer(other.text("token"))).outcome
                == "400 invalid_challenge")
        #expect(try await server.send(Line.register, answer, as: .bearer(started.text("token")))["username"] == "ada")
        #expect(
            try await server.send(line, ["passkey": ["authenticatorAttachment": "wrist"]]).outcome
                == "400 invalid_request")

        try await server.restart(changing: ["LATCHKEY_METHODS": "EMAIL_OTP"])
        #expect(try await server.send(line, ["passkey": [:]]).outcome == "400 invalid_configuration")
        try await server.send(line).succeeded()
    }

    /// PHP writes an empty body as `[]`, and Go as `null`.
    @Test(arguments: [JSONValue.array([]), .null, ""])
    func routesThatOnceReadNoBodyStillTakeOneThatIsNoObject(body: JSONValue) async throws {
        let server = try await TestServer()
        _ = try await server.send("POST /v1/client/sign-up", body).text("token")
        let finish = try await prepare(.emailLink, on: server)
        let proof = try await server.send(finish.line, body, as: finish.auth).text("accessToken")
        let session = try await server.send(Line.sessions, ["token": .string(proof)]).text("accessToken")
        _ = try await server.send("POST /v1/client/reauthenticate", body, as: .bearer(session)).text("token")
    }

    @Test func aSheetNeedsOneRequest() async throws {
        let server = try await TestServer()
        let ada = try await server.signUp()
        let sheet = try await server.send("POST /v1/client/challenge", ["isForSheet": true])
        #expect(try await sheet["configuration"] == server.send("GET /v1/client/configuration").json)
        let options = Reply(response: sheet.response, json: sheet.json.setting("options", to: sheet["passkeyOptions"]))
        #expect(try await server.send(Line.verify, ada.passkey.assert(options)).verdict == "verified")

        try await server.restart(changing: ["LATCHKEY_METHODS": "EMAIL_OTP"])
        let withoutPasskeys = try await server.send("POST /v1/client/challenge", ["isForSheet": true])
        #expect(withoutPasskeys["passkeyOptions"] == nil && withoutPasskeys["nonce"] != nil)
    }
}
