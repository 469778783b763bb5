import Foundation
import LatchkeySupport
import ServerTestSupport
import TestSupport
import Testing

/// What happens when a proven address leads to an account on which it is no way in.
struct LinkTests {
    private let kim = "kim@example.com"

    @Test(arguments: Engine.all) func theTokenPassesOnlyByTheAccountsOwnWaysAndLinksOnce(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_OPEN_SIGN_UP": "false"])
        let ada = try await server.enrol(with: server.track("ada").text("token"))
        try await server.give(ada.id, address: "home@example.com")
        try await server.passApple(kim, with: server.proof(ada)).succeeded()
        let exists = try await server.passCode(at: kim)
        #expect(exists.outcome == "409 account_exists" && exists["userId"] == nil)
        #expect(exists["allowedVerificationMethods"] == ["PASSKEY", "APPLE_ID_TOKEN", "EMAIL_OTP", "EMAIL_MAGIC_LINK"])
        let token = try exists.text("token")
        #expect(try await [server.mayRead(with: token), server.mayAdd(with: token)] == [false, false])
        #expect(try await server.send(Line.sessions, ["token": .string(token)]).status == 401)
        #expect(try await server.passApple("eve@example.com", with: token).status == 401)
        #expect(try await server.methods(of: ada.id).count == 3)

        let other = try await server.passCode(at: kim).text("token")
        for token in [token, other] { try await server.verify(ada.passkey, with: token).succeeded() }
        #expect(try await server.methods(of: ada.id).count == 4)
        #expect(try await server.passCode(at: kim)["userId"] == "ada")
        #expect(
            try await server.notices("home@example.com").last == "A way to sign in was added to your Latchkey account")
    }

    @Test func aSettingSkipsTheAskingAndNeverTheSecondFactor() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_LINK_BY_ADDRESS": "true"])
        let id = try await server.passApple(kim).text("userId")
        #expect(try await server.passCode(at: kim)["userId"] == .string(id))

        let lee = try await server.passCode(at: "lee@example.com").text("userId")
        let app = try await server.giveApp(to: lee)
        for _ in 0..<2 { #expect(try await server.passApple("lee@example.com").verdict == "second factor") }
        let passed = try await server.pass(app, with: server.passApple("lee@example.com").text("token"))
        #expect(try await server.validate(passed.text("accessToken"))["amr"] == ["fed", "mfa", "otp"])
        #expect(try await server.passApple("lee@example.com")["userId"] == .string(lee))
    }

    @Test(arguments: Engine.all) func aCodeDisplacesAnUnverifiedImportedPasswordThatIsTheOnlyWayIn(engine: Engine)
        async throws
    {
        let server = try await TestServer(engine: engine)
        let id = try await server.importUnverified(kim)
        let session = try await server.session(from: server.signIn(kim, password: TestServer.secret))
        let app = try await server.giveApp(to: id)
        let half = try await server.passCode(at: kim)
        #expect(try await server.isLive(session) && half["allowedVerificationMethods"] == ["AUTHENTICATOR_APP"])
        let proof = try await server.pass(app, with: half.text("token")).text("accessToken")
        #expect(try await !server.isLive(session))
        #expect(try await server.methods(of: id) == ["AUTHENTICATOR_APP", "EMAIL_OTP"])
        #expect(try await server.user(id)["emailVerified"] == true)
        #expect(try await server.setPassword("another tall horse", with: proof)["userId"] == .string(id))
    }

    @Test func stricterSettingsHoldWhereAnAddressWouldBeEnough() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_SECOND_FACTORS": "EMAIL_OTP"])
        _ = try await server.importUnverified(kim)
        #expect(try await server.passCode(at: kim)["allowedVerificationMethods"] == ["PASSWORD"])
        let strict = try await TestServer(settings: [
            "LATCHKEY_LINK_BY_ADDRESS": "true", "LATCHKEY_ACTIONS": #"{"signIn": {"manageAuthenticators": false}}"#,
        ])
        try await strict.passApple(kim).succeeded()
        #expect(try await strict.passCode(at: kim).outcome == "409 account_exists")
    }

    @Test func noSettingLetsAnAddressesOwnerInBesideWhoeverClaimedIt() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_LINK_BY_ADDRESS": "true"])
        let id = try await server.importUnverified(kim)
        #expect(try await server.passApple(kim)["allowedVerificationMethods"] == ["PASSWORD"])
        _ = try await server.enrol(with: server.signIn(kim, password: TestServer.secret).text("accessToken"))
        let exists = try await server.passCode(at: kim)
        #expect(
            exists.outcome == "409 account_exists" && exists["allowedVerificationMethods"] == ["PASSKEY", "PASSWORD"])
        try await server.send(
            Line.password, ["password": .string(TestServer.secret)], as: .bearer(exists.text("token"))
        ).succeeded()
        #expect(try await server.methods(of: id) == ["PASSWORD", "PASSKEY", "EMAIL_OTP"])
    }

    @Test func aLinkIsNoStrongerThanWhatPassedIt() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_RECOVERY_DELAY_SECONDS": "3600"])
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        try await server.passCode(at: kim, with: server.passApple(kim).text("token")).succeeded()
        let byApple = try await server.passApple(kim).text("accessToken")
        #expect(try await server.remove(ada.authenticatorID, with: byApple).outcome == "403 recovery_delayed")

        let strict = try await TestServer(settings: [
            "LATCHKEY_ACTIONS": #"{"signIn": {"manageAuthenticators": false}}"#
        ])
        let id = try await strict.passApple(kim).text("userId")
        try await strict.passApple(kim, with: strict.passCode(at: kim).text("token")).succeeded()
        #expect(try await strict.methods(of: id) == ["APPLE_ID_TOKEN"])
    }

    @Test func aBlockHoldsAndAnUnverifiedProfileHoldsNothing() async throws {
        let server = try await TestServer()
        try await server.send(
            "PATCH /v1/users/a", ["email": .string(kim), "emailVerified": true, "isBlocked": true], as: .backend)
        try await server.send("PATCH /v1/users/b", ["email": "lee@example.com"], as: .backend)
        #expect(
            try await [server.passCode(at: kim), server.passApple(kim)].map(\.outcome) == [
                "403 user_blocked", "403 user_blocked",
            ])
        #expect(try await server.enrol(address: kim, with: server.signUp().proof).outcome == "409 conflict")
        #expect(try await server.passCode(at: "lee@example.com").text("userId") != "b")
    }

    @Test func appleIsNotToldToRevokeWhileItsLinkWaits() async throws {
        let server = try await TestServer()
        let id = try await server.passCode(at: kim).text("userId")
        let token = try await server.passApple(kim).text("token")
        let due = try await server.flows.store.read { [now = server.clock.now] in
            try $0.outboxItems(on: .apple, dueAt: now + .seconds(1799), limit: 10).count
        }
        #expect(due == 0)
        try await server.passCode(at: kim, with: token).succeeded()
        #expect(try await server.passApple(kim)["userId"] == .string(id))
    }

    @Test(arguments: [
        ("+52 55 5550 0142", "+52 1 55 5550 0142"), ("+54 9 11 5550 0142", "+54 11 5550 0142"),
        ("+55 11 9 8550 0142", "+55 11 8550 0142"), ("+229 97 55 01 42", "+229 01 97 55 01 42"),
        ("greta@bäckerei.example", "greta@xn--bckerei-5wa.example"),
        ("greta@BA\u{308}CKEREI。example", "greta@xn—bckerei-5wa.example"),
        ("o’brien@example.com", "o'brien@example.com"), ("İda@example.com", "ida@example.com"),
    ])
    func twoSpellingsReachOneAccount(first: String, second: String) async throws {
        let server = try await TestServer()
        #expect(
            try await server.passCode(typing: first).text("userId") == server.passCode(typing: second).text("userId"))
    }

    @Test(arguments: Engine.all) func accountsThatAreStoredUnderTwoSpellingsKeepTheirOwn(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let numbers = ["+525555500142", "+5215555500142", "+551135500142", "+5511935500142"]
        for number in numbers.prefix(3) { try await server.give("u\(number.dropFirst())", address: number) }
        for number in numbers.prefix(3) {
            #expect(try await server.passCode(typing: number).text("userId") == "u\(number.dropFirst())")
        }
        #expect(
            try await !server.passCode(typing: numbers[3]).text("userId").hasPrefix("u"),
            "a fixed line has no longer form")

        try await server.send(
            "PATCH /v1/users/greta", ["email": "Greta@Bäckerei.example", "emailVerified": true], as: .backend)
        #expect(try await server.passCode(typing: "greta@xn--bckerei-5wa.example")["userId"] == "greta")
        #expect(
            try await server.send("POST /v1/client/sign-in", ["email": "jörg@example.de"]).explanation.contains(
                "before the @"))
    }
}

extension TestServer {
    fileprivate func passCode(typing typed: String) async throws -> Reply {
        let (token, route) = (try await signInToken(typed), typed.contains("@") ? "email-otp" : "sms")
        try await challenge(route, with: token).succeeded()
        let code = try #require(await send("GET /dev/outbox").json.items.first?["code"]?.string)
        return try await answer(route, code, with: token)
    }
}
