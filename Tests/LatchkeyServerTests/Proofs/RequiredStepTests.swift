import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyRouting

/// The settings that make a sign-in add a second factor, or replace its password.
struct RequiredStepTests {
    private let kim = "kim@example.com"

    @Test(arguments: Engine.all) func aSignInEnrolsTheSecondFactorThatIsRequired(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
        let (step, stale) = (try await server.passCode(at: kim), try await server.passCode(at: kim).text("token"))
        #expect(step.outcome == "403 second_factor_enrollment_required")
        #expect(step["allowedVerificationMethods"] == ["PASSKEY", "AUTHENTICATOR_APP", "SECURITY_KEY"])
        let token = try step.text("token")
        #expect(try await server.send(Line.sessions, ["token": .string(token)]).outcome == "401 unauthorized")
        #expect(try await !server.mayRead(with: token))
        #expect(try await server.setPassword(TestServer.secret, with: token).outcome == "401 unauthorized")
        #expect(try await server.enrol(address: "new@example.com", with: token).outcome == "401 unauthorized")

        let (app, passed) = try await server.enrolApp(with: token)
        #expect(try await jwtPart(1, of: server.session(from: passed).accessToken)["amr"] == ["mfa", "otp"])
        #expect(try await !server.mayAdd(with: stale), "the account has its second factor now")
        let proof = try await server.pass(app, with: server.passCode(at: kim).text("token")).text("accessToken")
        #expect(
            try await server.remove(passed.text("userAuthenticatorId"), with: proof).outcome == "409 last_authenticator"
        )
    }

    @Test func itCanBeForSomeUsersAndAsksForWhatTheyHave() async throws {
        let server = try await TestServer(settings: [
            "LATCHKEY_REQUIRE_SECOND_FACTOR": #"{"role": {"equals": "admin"}}"#
        ])
        let made = try await server.passCode(at: kim)
        let id = try made.text("userId")
        for (role, outcome) in [("user", "200"), ("admin", "403"), (5, "403")] as [(JSONValue, String)] {
            try await server.send("PATCH /v1/users/\(id)", ["custom": ["role": role]], as: .backend).succeeded()
            #expect(try await server.passCode(at: kim).outcome.hasPrefix(outcome))
        }
        #expect(try await !server.mayAdd(with: server.proof(at: kim, with: server.track(id).text("token"))))
        let person = try await server.enrol(with: made.text("accessToken"))
        let half = try await server.passCode(at: kim)
        #expect(half.verdict == "second factor" && half["allowedVerificationMethods"] == ["PASSKEY"])
        #expect(try await server.verify(person.passkey).verdict == "verified")
    }

    @Test func aQRCodesCollectorGetsTheStep() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
        let scanner = try await SoftDevice("qr-code", of: "ada", on: server, changing: ["keyProtection": "NONE"])
        let code = try await server.send("POST /v1/client/challenge/qr-code")
        #expect(try await scanner.send(scanner.answer(scanner.claim(code).json)).json == ["isVerified": true])
        #expect(try await server.enrolApp(with: server.qrResult(code).text("token")).reply.verdict == "verified")
    }

    @Test(arguments: Engine.all, [true, false])
    func anExpiredPasswordIsReplacedAfterAnySecondFactor(engine: Engine, bySetting: Bool) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.signUp(kim, password: TestServer.secret)
        let (id, other) = (try made.text("userId"), try await server.session(from: made))
        let app = try await server.giveApp(to: id)
        server.clock.advance(by: .seconds(60))
        if bySetting {
            try await server.restart(changing: ["LATCHKEY_REQUIRE_PASSWORD_CHANGE_BEFORE": server.clock.now.description]
            )
        } else {
            try await server.send("POST /v1/users/\(id)/password/expire", as: .backend).succeeded()
        }
        #expect(try await server.authenticators(of: id).compactMap { $0["mustBeChanged"] } == [true])
        #expect(try await server.pass(app, with: server.passCode(at: kim).text("token")).verdict == "verified")

        let half = try await server.signIn(kim, password: TestServer.secret).text("token")
        #expect(try await server.setPassword("another tall horse", with: half).outcome == "401 unauthorized")
        let step = try await server.pass(app, with: half)
        #expect(step.outcome == "403 password_change_required" && step["allowedVerificationMethods"] == ["PASSWORD"])
        #expect(try await !server.mayAdd(with: step.text("token")))
        #expect(
            try await server.setPassword(TestServer.secret, with: step.text("token")).outcome == "400 weak_password")
        let session = try await server.session(from: server.setPassword("another tall horse", with: step.text("token")))
        #expect(try jwtPart(1, of: session.accessToken)["amr"] == ["otp", "mfa", "pwd"])
        #expect(try await !server.isLive(other))
        #expect(
            try await server.pass(app, with: server.signIn(kim, password: "another tall horse").text("token")).verdict
                == "verified")
    }

    @Test(arguments: [
        ["LATCHKEY_REQUIRE_SECOND_FACTOR": "admins"], ["LATCHKEY_REQUIRE_SECOND_FACTOR": #"{"role": "admin"}"#],
        ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true", "LATCHKEY_METHODS": "EMAIL_OTP"],
        ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true", "LATCHKEY_STANDALONE": "false"],
        ["LATCHKEY_REQUIRE_PASSWORD_CHANGE_BEFORE": "2999-01-01"], ["LATCHKEY_RECOVERY_DELAY_SECONDS": "3 days"],
        ["LATCHKEY_BREACH_CHECK_URL": "pwned"],
    ])
    func aSettingThatCannotWorkStopsTheStart(settings: [String: String]) async throws {
        let error = await #expect(throws: StartError.self) { try await TestServer(settings: settings) }
        #expect(settings.keys.contains { error?.problem.contains($0) == true })
    }
}
