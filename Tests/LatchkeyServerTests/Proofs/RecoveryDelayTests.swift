import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// An account with a passkey is not only as strong as its mailbox.
struct RecoveryDelayTests {
    private static let delay = Duration.seconds(259_200)
    private let kim = "kim@example.com"

    private func account(on engine: Engine = .usual, _ settings: [String: String] = [:]) async throws -> (
        TestServer, Person
    ) {
        let server = try await TestServer(
            engine: engine, settings: settings.merging(["LATCHKEY_RECOVERY_DELAY_SECONDS": "259200"]) { $1 })
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        return (server, ada)
    }

    @Test(arguments: Engine.all) func aCodeWaitsAndTheRefusalSaysUntilWhen(engine: Engine) async throws {
        let (server, ada) = try await account(on: engine)
        let session = try await server.session(from: server.passCode(at: kim))
        #expect(try await server.notices(kim) == [], "signing in is no recovery")
        let end = JSONValue.string((server.clock.now + Self.delay).description)
        let proof = try await server.proof(at: kim, with: server.reauthentication(of: session))
        let refusals = [
            try await server.remove(ada.authenticatorID, with: proof),
            try await server.enrol(address: "new@example.com", with: proof),
            try await server.remove(server.authenticatorID("EMAIL_OTP", of: ada.id), with: proof),
            try await server.send(Line.deleteAccount, as: .bearer(proof)),
        ]
        for refusal in refusals { #expect(refusal.outcome == "403 recovery_delayed" && refusal["availableAt"] == end) }
        #expect(try await server.notices(kim) == ["Someone is recovering your Latchkey account"])
        #expect(try await server.send(Line.me, as: .bearer(session.accessToken))["recovery.availableAt"] == end)
        #expect(try await server.user(ada.id)["recovery.availableAt"] == end)
        try await server.send("DELETE /v1/client/sessions", as: .bearer(session.accessToken)).succeeded()

        server.clock.advance(by: Self.delay - .seconds(1))
        #expect(try await server.remove(ada.authenticatorID, with: server.proof(at: kim))["availableAt"] == end)
        server.clock.advance(by: .seconds(1))
        try await server.remove(ada.authenticatorID, with: server.proof(at: kim)).succeeded()
    }

    @Test func whatARecoveryAddsIsNoStrongerThanTheCode() async throws {
        let (server, ada) = try await account()
        let proof = try await server.proof(at: kim)
        let (new, app) = (try await server.enrol(with: proof), try await server.enrolApp(with: proof).app)
        let withApp = try await server.pass(app, with: server.passCode(at: kim).text("token")).text("accessToken")
        for proof in [try await server.proof(new), withApp] {
            #expect(try await server.remove(ada.authenticatorID, with: proof).outcome == "403 recovery_delayed")
        }
        #expect(try await server.authenticators(of: ada.id).map { $0["isAddedInRecovery"] } == [nil, nil, true, true])
        server.clock.advance(by: Self.delay + .seconds(8 * 86_400))
        try await server.remove(ada.authenticatorID, with: server.proof(new)).succeeded()
    }

    @Test(arguments: Engine.all, [true, false]) func cancellingRemovesWhatItAdded(engine: Engine, byBackend: Bool)
        async throws
    {
        let (server, ada) = try await account(on: engine)
        let (owners, thiefs) = (try await server.signIn(ada), try await server.session(from: server.passCode(at: kim)))
        let proof = try await server.proof(at: kim)
        let new = try await server.enrol(with: proof)
        try await server.setPassword(TestServer.secret, with: proof).succeeded()
        try await server.enrol(address: "+447700900123", with: proof).succeeded()
        try await server.enrol(address: kim, with: proof).succeeded()
        let byNewPasskey = try await server.signIn(new)

        if byBackend {
            try await server.send("DELETE /v1/users/\(ada.id)/recovery", as: .backend).succeeded()
        } else {
            let tracked = try await server.track(ada.id).text("token")
            #expect(try await server.mayAdd(with: server.proof(ada, with: tracked)))
            #expect(try await server.validate(tracked)["isValid"] == true)
        }
        #expect(try await server.methods(of: ada.id) == ["PASSKEY", "EMAIL_OTP"])
        let user = try await server.user(ada.id)
        #expect(user["recovery"] == nil && user["phoneNumberVerified"] == false)
        #expect(
            try await [server.isLive(owners), server.isLive(thiefs), server.isLive(byNewPasskey)] == [
                true, false, false,
            ])
        #expect(try await !server.mayRead(with: proof))
        #expect(try await server.notices(kim).last == "The recovery of your Latchkey account was stopped")
    }

    @Test func anOlderPasskeyCanApproveItInstead() async throws {
        let (server, ada) = try await account()
        let made = try await server.passCode(at: kim)
        let (new, session) = (
            try await server.enrol(with: made.text("accessToken")), try await server.session(from: made)
        )
        for (person, isOver) in [(new, false), (ada, true)] {
            let token = try await server.send(
                "POST /v1/client/reauthenticate", ["approvesRecovery": true], as: .bearer(session.accessToken))
            _ = try await server.proof(person, with: token.text("token"))
            #expect(try await (server.user(ada.id)["recovery"] == nil) == isOver)
        }
        try await server.remove(ada.authenticatorID, with: server.proof(new)).succeeded()
    }

    @Test func aWaitThatIsOverDoesNotLeaveTheAccountOpenForGood() async throws {
        for isClosedByPasskey in [true, false] {
            let (server, ada) = try await account()
            try await server.remove(ada.authenticatorID, with: server.proof(at: kim))
            server.clock.advance(by: Self.delay + .seconds(isClosedByPasskey ? 0 : 7 * 86_400))
            if isClosedByPasskey { _ = try await server.proof(ada) }
            let refusal = try await server.remove(ada.authenticatorID, with: server.proof(at: kim))
            #expect(refusal["availableAt"] == .string((server.clock.now + Self.delay).description))
        }
    }

    @Test func whatARecoveryAddsPassesOnlyWhatTheCodeCould() async throws {
        let (server, ada) = try await account(["LATCHKEY_ACTIONS": #"{"withdraw": {"methods": ["PASSKEY"]}}"#])
        let new = try await server.enrol(with: server.proof(at: kim))
        let refusal = try await server.verify(new.passkey, with: server.track(ada.id).text("token"))
        #expect(refusal.outcome == "403 recovery_delayed" && refusal["availableAt"] != nil)
        let other = try await server.proof(new, with: server.track(ada.id, action: "read").text("token"))
        #expect(try await server.validate(other)["amr"] == ["otp"])
        server.clock.advance(by: Self.delay)
        let later = try await server.proof(new, with: server.track(ada.id).text("token"))
        #expect(try await server.validate(later)["amr"] == ["pop", "user", "mfa"])
    }

    @Test func nothingKeepsAnOlderPasskeyOut() async throws {
        let (server, ada) = try await account(["LATCHKEY_USER_VERIFICATION": "preferred"])
        let made = try await server.passCode(at: kim)
        _ = try await server.enrolApp(with: made.text("accessToken"))
        let thief = try await server.session(from: made)
        let options = try await server.send(Line.signInOptions, [:])
        server.clock.advance(by: .seconds(1))
        var outcomes: [Int] = []
        for _ in 0..<6 {
            outcomes.append(try await server.send("DELETE /v1/client/sessions", as: .bearer(thief.accessToken)).status)
        }
        #expect(outcomes == [200, 200, 200, 200, 200, 429])
        let unverified = ada.passkey.with { $0.flags &= ~0x04 }
        #expect(try await server.send(Line.verify, unverified.assert(options)).verdict == "verified")
        #expect(try await server.methods(of: ada.id) == ["PASSKEY", "EMAIL_OTP"])
    }

    @Test func routineActsBeginNoRecovery() async throws {
        let (server, ada) = try await account()
        try await server.setPassword(TestServer.secret, with: ada.proof).succeeded()
        try await server.send("POST /v1/users/\(ada.id)/password/expire", as: .backend).succeeded()
        let step = try await server.signIn(kim, password: TestServer.secret).text("token")
        let proof = try await server.setPassword("another tall horse", with: step).text("accessToken")
        let upgrade = try await server.send(Line.registrationOptions, ["conditionalCreate": true], as: .bearer(proof))
        #expect(upgrade.outcome == "403 action_refused")
        #expect(try await server.user(ada.id)["recovery"] == nil)
        _ = try await server.proof(ada)
        #expect(try await server.signIn(kim, password: "another tall horse").verdict == "verified")
    }

    @Test func aProofFromBeforeTheFirstPasskeyCannotRemoveIt() async throws {
        let (server, _) = try await account()
        let (early, own) = (
            try await server.proof(at: "lee@example.com"), try await server.proof(at: "lee@example.com")
        )
        let lee = try await server.enrol(with: own)
        #expect(try await server.remove(lee.authenticatorID, with: early).outcome == "401 unauthorized")
        #expect(try await server.mayAdd(with: own))
    }

    @Test func theBackendSeesAndClosesAWaitThatIsOver() async throws {
        let (server, ada) = try await account()
        _ = try await server.enrol(with: server.proof(at: kim))
        server.clock.advance(by: Self.delay)
        #expect(try await server.user(ada.id)["recovery.availableAt"] == .string(server.clock.now.description))
        try await server.send("DELETE /v1/users/\(ada.id)/recovery", as: .backend).succeeded()
        #expect(
            try await server.remove(ada.authenticatorID, with: server.proof(at: kim)).outcome == "403 recovery_delayed")
        #expect(try await server.methods(of: ada.id) == ["PASSKEY", "EMAIL_OTP", "PASSKEY"])
    }

    @Test func anAddedAddressDoesNotDrawTheNoticesAway() async throws {
        let (server, _) = try await account()
        let (lee, phone) = (try await server.signUp(), "+447700900123")
        try await server.give(lee.id, address: phone)
        let proof = try await server.proof(at: phone)
        try await server.enrol(address: "eve@example.com", with: proof).succeeded()
        _ = try await server.enrol(with: proof)
        #expect(try await server.notices(phone).count == 3)
        #expect(try await server.notices("eve@example.com") == [])
    }

    @Test func theBackendASecondFactorAndANewAccountAreNeverDelayed() async throws {
        let (server, ada) = try await account()
        let spares = [try await server.enrol(with: ada.proof), try await server.enrol(with: ada.proof)]
        try await server.remove(
            spares[0].authenticatorID, with: server.track(ada.id, ["scope": "remove:authenticators"]).text("token")
        ).succeeded()
        let app = try await server.giveApp(to: ada.id)
        let both = try await server.pass(app, with: server.passCode(at: kim).text("token")).text("accessToken")
        try await server.remove(spares[1].authenticatorID, with: both).succeeded()

        let made = try await server.passCode(at: "lee@example.com")
        _ = try await server.enrol(with: made.text("accessToken"))
        try await server.setPassword(TestServer.secret, with: made.text("accessToken")).succeeded()
        for id in [ada.id, try made.text("userId")] { #expect(try await server.user(id)["recovery"] == nil) }
    }
}
