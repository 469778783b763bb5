import Testing

struct CodeSignInTests {
    private let kim = "kim@example.com"

    @Test(arguments: Engine.all) func firstSendsThatComeAtOnceMailOneCode(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        for number in 1...5 {
            let address = "ada\(number)@example.com"
            let token = try await server.signInToken(address)
            #expect(try await race(6) { _ in try await server.challenge(with: token) } == ["200": 6])
            #expect(Set(try await server.outbox(address).map { $0["code"]?.string }).count == 1)
        }
    }

    @Test(arguments: Engine.all, ["kim@example.com", "+447700900123"])
    func aRightCodeMakesTheAccountAndLaterSignsInToIt(engine: Engine, address: String) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.passCode(at: address)
        let session = try Session(await server.send(Line.sessions, ["token": .string(made.text("accessToken"))]))
        let me = try await server.send(Line.me, as: .bearer(session.accessToken))
        #expect(
            (me["email"] ?? me["phoneNumber"]) == .string(address)
                && (me["emailVerified"] == true || me["phoneNumberVerified"] == true))
        #expect(try await server.passCode(at: address)["userId"] == made["userId"])
    }

    @Test(arguments: [
        [
            "kim@example.com", " Kim@Example.COM\n", "mailto:kim@example.com", "Kim Lee <kim@example.com>",
            "\u{200B}ｋim＠example.com\u{A0}",
        ],
        [
            "+447700900123", "+44 7700 900123", "0044 7700 900123", "+44 (0)7700 900123",
            "\u{202D}+44 07700\u{2011}900123\u{202C}", "tel:+٤٤7700900123",
        ],
        ["+36201234567", "+36 06 20 123 4567"], ["+79123456789", "+7 8 912 345-67-89"],
        ["+12025550100", "+1 1 (202) 555-0100"], ["+390612345678", "+39 06 1234 5678", "0039 (0)6.12345678"],
    ])
    func everyWayToWriteAnAddressIsOneAccount(spellings: [String]) async throws {
        let server = try await TestServer()
        let (route, field) = spellings[0].contains("@") ? ("email-otp", "email") : ("sms", "phoneNumber")
        for spelling in spellings {
            let token = try await server.send("POST /v1/client/sign-in", [field: .string(spelling)]).text("token")
            try await server.challenge(route, with: token).succeeded()
            #expect(try await server.answer(route, server.latestCode(spellings[0]), with: token).verdict == "verified")
        }
        #expect(try await server.send("GET /v1/users", as: .backend)["users"]?.items.count == 1)
    }

    @Test(arguments: [
        ("email", "kim", "with an @"), ("email", "kim@example", "whole domain"),
        ("email", "kim@example.com.", "full stop"),
        ("email", "kim lee@example.com", "space"), ("email", "a@example.com, b@example.com", "one address"),
        ("email", "zoë@example.com", "ASCII"),
        ("email", "kim@example.com\r\nBcc: x", "must not contain"), ("phoneNumber", "07700 900123", "country code"),
        ("phoneNumber", "+1 202 555 0100 x12", "extension"), ("phoneNumber", "+44 12", "7 to 15"),
        ("phoneNumber", "+1 555 0100", "ten digits"), ("email", "a..b@example.com", "full stop"),
        ("phoneNumber", "+7 0 261 234 5 78", "not 0"), ("phoneNumber", "+1 1 020 555 0100", "not 0"),
    ])
    func anAddressThatCannotBeUsedIsToldWhy(field: String, typed: String, cause: String) async throws {
        let reply = try await TestServer().send("POST /v1/client/sign-in", [field: .string(typed)])
        #expect(reply.outcome == "400 invalid_request" && reply.explanation.contains(cause), "\(reply.explanation)")
    }

    @Test func aCodeWorksAsPeopleTypeAndPasteIt() async throws {
        let expires = "\(TestClock().now + .seconds(86_400))"
        let server = try await TestServer(settings: [
            "LATCHKEY_REVIEW_ADDRESS": kim, "LATCHKEY_REVIEW_CODE": "012345", "LATCHKEY_REVIEW_EXPIRES": expires,
        ])
        func verdict(_ typed: String) async throws -> Reply {
            let token = try await server.signInToken(kim)
            try await server.challenge(with: token).succeeded()
            return try await server.answer("email-otp", typed, with: token)
        }
        for typed in ["012345", "012 345", " 012-345\n", "#012345.", "０１２３４５", "٠١٢٣٤٥", "012\u{A0}345\u{200B}"] {
            #expect(try await verdict(typed).verdict == "verified")
        }
        for typed in ["12345", "O12345", ""] {
            #expect(try await verdict(typed).text("failureDescription").contains("6 digits"))
        }
    }

    @Test(arguments: Engine.all) func aCodeWorksOnceForItsOwnTokenAndForTenMinutes(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        try await server.give("kim", address: kim)
        let (token, other) = (try await server.track("kim").text("token"), try await server.track("kim").text("token"))
        try await server.challenge(with: token)
        let code = try await server.latestCode(kim)
        #expect(try await server.answer("email-otp", code, with: other).verdict == "CODE_INVALID_OR_EXPIRED")
        server.clock.advance(by: .seconds(30))
        try await server.challenge(with: token)
        #expect(
            try await server.outbox(kim).map { $0["code"] } == [.string(code), .string(code)],
            "a resend repeats the code")

        let verdicts = Locked<[String]>([])
        _ = try await race(5) { _ in
            let reply = try await server.answer("email-otp", code, with: token)
            verdicts.withLock { $0.append(reply.verdict) }
            return reply
        }
        #expect(verdicts.value.count { $0 == "verified" } == 1)

        let key = try await server.validate(other).text("idempotencyKey")
        try await server.challenge(with: other)
        server.clock.advance(by: .seconds(600))
        let fresh = try await server.track("kim", ["idempotencyKey": .string(key)]).text("token")
        #expect(
            try await server.answer("email-otp", server.latestCode(kim), with: fresh).verdict
                == "CODE_INVALID_OR_EXPIRED")
    }

    @Test(arguments: [true, false]) func nothingBeforeTheRightCodeShowsWhoHasAnAccount(isSignUpOpen: Bool) async throws
    {
        let server = try await TestServer(settings: ["LATCHKEY_OPEN_SIGN_UP": "\(isSignUpOpen)"])
        try await server.give("kim", address: kim)
        var seen: [[String]] = []
        for address in [kim, "lee@example.com"] {
            let token = try await server.signInToken(address)
            var replies = [
                try await server.send(Line.authenticators, as: .bearer(token)), try await server.validate(token),
            ]
            for _ in 0..<13 { replies.append(try await server.challenge(with: token)) }
            let wrong = anotherCode(than: try await server.outbox(address).first?["code"]?.string ?? "")
            for _ in 0..<11 { replies.append(try await server.answer("email-otp", wrong, with: token)) }
            #expect(try jwtPart(1, of: token)["sub"] != "kim")
            seen.append(replies.map { "\($0.verdict) \($0.response.body.count)" })
        }
        #expect(seen[0] == seen[1])
        #expect(try await server.outbox("lee@example.com").isEmpty == !isSignUpOpen)
        #expect(try await server.send("POST /v1/client/sign-up").status == (isSignUpOpen ? 200 : 400))
    }

    @Test(arguments: Engine.all) func onlyTheOldestVerifiedAuthenticatorNamesTheUser(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        try await server.send("PATCH /v1/users/claimant", ["email": .string(kim), "emailVerified": true], as: .backend)
            .succeeded()
        let squatter = try await server.signUp()
        try await server.send(
            "POST /v1/client/user-authenticators/email-otp", ["email": .string(kim)], as: .bearer(squatter.proof)
        ).succeeded()
        let squattersCode = try await server.latestCode(kim)
        try await server.give("older", address: kim)
        try await server.give("newer", address: kim)

        #expect(try await server.passCode(at: kim)["userId"] == "older")
        #expect(try await server.answer("email-otp", squattersCode, with: squatter.proof).outcome == "409 conflict")
        #expect(try await server.enrol(address: kim, with: server.signUpToken()).outcome == "409 conflict")
    }

    @Test(arguments: Engine.all) func twoSignInsAtOnceForANewAddressMakeOneAccount(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        var attempts: [(token: String, code: String)] = []
        for _ in 0..<5 {
            let token = try await server.signInToken(kim)
            try await server.challenge(with: token)
            attempts.append((token, try await server.latestCode(kim)))
        }
        let outcomes = try await race(5) { [attempts] in
            try await server.answer("email-otp", attempts[$0].code, with: attempts[$0].token)
        }
        #expect(outcomes == ["200": 5])
        #expect(try await server.send("GET /v1/users", as: .backend)["users"]?.items.count == 1)
        #expect(try await server.challenge(with: attempts[0].token).outcome == "401 unauthorized")
    }

    @Test(arguments: Engine.all) func aLinkNeedsAClickAndSignsInOnlyWhoeverAskedForIt(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        try await server.give("kim", address: kim)
        let (token, other) = (try await server.signInToken(kim), try await server.signInToken(kim))
        try await server.send(
            "POST /v1/client/challenge/email-magic-link", as: .bearer(token) + .header("User-Agent", "Laptop/1")
        ).succeeded()
        let link = try await server.latestLink(kim)
        func poll(_ token: String) async throws -> Reply {
            try await server.send("POST /v1/client/verify/email-magic-link/finalize", [:], as: .bearer(token))
        }
        func open(_ body: JSONValue) async throws -> Reply { try await server.send("POST /v1/client/magic-link", body) }

        #expect(try await open(["token": link])["userAgent"] == "Laptop/1")
        #expect(
            try await open(["token": "\(link.string?.prefix { $0 != "." } ?? "").AAAA", "approved": true]).outcome
                == "400 invalid_challenge")
        #expect(try await poll(token).verdict == "not yet")
        #expect(try await open(["token": link, "approved": true]).succeeded()["accessToken"] == nil)
        #expect(try await poll(other).verdict == "CODE_INVALID_OR_EXPIRED")
        let verified = try await poll(token)
        #expect(verified["userId"] == "kim")
        #expect(try await server.validate(verified.text("accessToken"))["verificationMethod"] == "EMAIL_MAGIC_LINK")
        #expect(try await open(["token": link]).outcome == "400 invalid_challenge")

        try await server.challenge("email-magic-link", with: other).succeeded()
        try await open(["token": server.latestLink(kim), "approved": false]).succeeded()
        #expect(try await poll(other).verdict == "CODE_INVALID_OR_EXPIRED")
    }

    @Test(arguments: Engine.all) func twoLinksFinishedAtOnceForANewAddressMakeOneAccount(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        var tokens: [String] = []
        for _ in 0..<5 {
            tokens.append(try await server.signInToken(kim))
            try await server.challenge("email-magic-link", with: tokens[tokens.count - 1])
            try await server.send("POST /v1/client/magic-link", ["token": server.latestLink(kim), "approved": true])
                .succeeded()
        }
        let outcomes = try await race(5) { [tokens] in
            try await server.send("POST /v1/client/verify/email-magic-link/finalize", as: .bearer(tokens[$0]))
        }
        #expect(outcomes == ["200": 5])
        #expect(try await server.send("GET /v1/users", as: .backend)["users"]?.items.count == 1)
    }

    @Test func aLinkThatAddsTheAddressToAnAccountSaysSo() async throws {
        let server = try await TestServer()
        try await server.send(
            "POST /v1/client/user-authenticators/email-magic-link", ["email": .string(kim)],
            as: .bearer(server.signUp().proof)
        ).succeeded()
        let link = try await server.latestLink(kim)
        #expect(try await server.send("POST /v1/client/magic-link", ["token": link])["isEnrolment"] == true)
    }

    @Test func theReviewAccountsCodeIsFixedUnsentAuditedAndExpires() async throws {
        let server = try await TestServer(settings: [
            "LATCHKEY_REVIEW_ADDRESS": "Review@example.com", "LATCHKEY_REVIEW_CODE": "424242",
            "LATCHKEY_OPEN_SIGN_UP": "false",
            "LATCHKEY_REVIEW_EXPIRES": "\(TestClock().now + .seconds(3600))",
        ])
        try await server.give("kim", address: kim)
        func signIn(_ address: String) async throws -> Reply {
            let token = try await server.signInToken(address)
            try await server.challenge(with: token).succeeded()
            return try await server.answer("email-otp", "424242", with: token)
        }
        #expect(
            try await server.audit(of: signIn("review@example.com").text("userId")).contains("action.review_code_used"))
        #expect(try await server.outbox("review@example.com") == [])
        #expect(try await signIn(kim).verdict == "CODE_INVALID_OR_EXPIRED")
        server.clock.advance(by: .seconds(3600))
        #expect(try await signIn("review@example.com").verdict == "CODE_INVALID_OR_EXPIRED")
    }

    @Test func theDevOutboxAnswersOnlyThisMachine() async throws {
        let server = try await TestServer()
        for header: Auth in [
            .header("Host", "demo.example.com"), .header("X-Forwarded-For", "192.0.2.1"), .header("Forwarded", "for=x"),
        ] {
            for path in ["/dev", "/dev/outbox"] {
                #expect(try await server.send("GET \(path)", as: header).status == 404)
            }
        }
        #expect(try await server.send("GET /dev/outbox", as: .header("Host", "[::1]:8080")).status == 200)
    }
}
