import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// A way in is one that works: allowed by the rules, and leading to this account.
struct WayInTests {
    private let kim = "kim@example.com"

    @Test func whatTheRulesDoNotAllowIsNoWayIn() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_ACTIONS": #"{"signIn": {"methods": ["PASSKEY"]}}"#])
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        #expect(try await server.remove(ada.authenticatorID, with: ada.proof).outcome == "409 last_authenticator")

        let guest = try await server.passGuest(P256PrivateKey(randomness: .system), with: server.signUpToken()).text(
            "userId")
        try await server.give(guest, address: "lee@example.com")
        #expect(try await server.methods(of: guest) == ["GUEST", "EMAIL_OTP"])
    }

    @Test(arguments: Engine.all) func aSharedAddressStaysWithItsOlderHolder(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let (older, younger) = (try await server.signUp(), try await server.signUp())
        for person in [older, younger] {
            try await server.give(person.id, address: kim)
            server.clock.advance(by: .seconds(1))
        }
        try await server.enrol(address: kim, with: older.proof).succeeded()
        #expect(try await server.passCode(at: kim).text("userId") == older.id)
        #expect(
            try await server.remove(younger.authenticatorID, with: younger.proof).outcome == "409 last_authenticator")
    }

    @Test func anImportedPasswordIsAWayIn() async throws {
        let server = try await TestServer()
        let id = try await server.importUnverified(kim)
        let app = try await server.giveApp(to: id)
        func proof() async throws -> String {
            let first = try await server.signIn(kim, password: TestServer.secret)
            return try await (first["token"] == nil ? first : server.pass(app, with: first.text("token"))).text(
                "accessToken")
        }
        #expect(
            try await server.remove(server.authenticatorID("AUTHENTICATOR_APP", of: id), with: proof()).outcome == "200"
        )
        #expect(
            try await server.remove(server.authenticatorID("PASSWORD", of: id), with: proof()).outcome
                == "409 last_authenticator")
    }

    @Test func theReviewCodeMakesOneAccount() async throws {
        let server = try await TestServer(settings: [
            "LATCHKEY_OPEN_SIGN_UP": "false", "LATCHKEY_REVIEW_ADDRESS": "review@example.com",
            "LATCHKEY_REVIEW_CODE": "424242",
            "LATCHKEY_REVIEW_EXPIRES": "\(TestClock().now + .seconds(3600))",
        ])
        func signIn() async throws -> Reply {
            let token = try await server.signInToken("review@example.com")
            try await server.challenge(with: token).succeeded()
            return try await server.answer("email-otp", "424242", with: token)
        }
        let made = try await signIn()
        let proof = try made.text("accessToken")
        _ = try await server.enrol(with: proof)
        #expect(try await server.enrol(address: kim, with: proof).outcome == "403 action_refused")
        #expect(try await server.remove(made.text("userAuthenticatorId"), with: proof).outcome == "403 action_refused")
        #expect(try await signIn()["userId"] == made["userId"])
    }

    @Test(arguments: [
        ("a\u{2010}x@example.com", JSONValue?.none), ("Kim <a-x@example.com>", nil),
        ("A-x@Example.com", "a-x@example.com"),
    ])
    func anAddressThatAProviderVouchesForIsNotTidiedIntoAnother(given: String, stored: JSONValue?) async throws {
        try await TestServer.withProviders { server in
            let user = try await server.user(server.passProvider(as: given).text("userId"))
            #expect(user["email"] == stored)
        }
    }
}
