#if os(Linux)
import LatchkeyKit
import LatchkeySimulation
import LatchkeySupport
import LatchkeyTesting
import StandInSwiftUI
import Testing

@testable import LatchkeyUI

@MainActor @Suite(.timeLimit(.minutes(5)))
struct RecoveryAndStepViewTests {
    private let email = "ada@example.com"

    @Test func bothSidesOfARecoverySeeItAndTheOwnerStopsIt() async throws {
        try await Stage.run(settings: ["LATCHKEY_RECOVERY_DELAY_SECONDS": "3600"]) { stage in
            try await stage.latchkey.signUp(username: "ada")
            try await stage.addEmail(email)
            let other = Latchkey(url: stage.url, device: SimulatedDevice(VirtualDevice(clock: stage.phone.clock)))
            let challenge = try await other.startSignIn(email: email)
            try await challenge.send(.emailCode)
            _ = try await challenge.verify(stage.outbox.latestCode(to: email), using: .emailCode)
            let recovering = AccountModel(other)
            await recovering.load()
            await recovering.remove(try #require(recovering.passkeys.first))
            let end = try #require(recovering.others.details?.recovery?.availableAt).moment
            #expect(
                recovering.attempt.message
                    == "Without one of this account’s older passkeys, that has to wait until \(end).")

            let view = AccountView(stage.latchkey)
            await view.appear()
            #expect(ViewNode(view).texts.contains { $0.contains("From \(end) they can") })
            try view.tap("That was not me: stop it")
            await observed {
                !ViewNode(view).texts.contains { ["Account recovery", "Sign out everywhere else"].contains($0) }
            }
            #expect(try await stage.latchkey.account.details().recovery == nil)
        }
    }

    @Test func theAccountViewSignsOutEverywhereElse() async throws {
        try await Stage.runSignedIn { stage in
            _ = try await stage.signInOnAnotherPhone()
            let view = AccountView(stage.latchkey)
            await view.appear()
            try view.tap("Sign out everywhere else")
            await observed { !ViewNode(view).texts.contains("Sign out everywhere else") }
            #expect(try await stage.latchkey.sessions.list().count == 1)
        }
    }

    @Test func signingInAddsARequiredSecondFactor() async throws {
        try await Stage.run(settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"]) { stage in
            let model = SignInModel(stage.latchkey)
            model.email = email
            await model.send(.emailCode)
            let challenge = try #require(model.challenge)
            challenge.code = try await stage.outbox.latestCode(to: email)
            await challenge.verify()
            let view = ChallengeSection(model: challenge, title: .signingIn)
            #expect(model.attempt.message == nil)
            try view.tap(Phrase.addApp.text)
            await view.untilShowing(Phrase.enterAppCode.text)
            challenge.code = try stage.code(of: challenge.challenge.authenticatorAppSecret)
            await challenge.verify()
            #expect(stage.latchkey.state.user != nil && model.challenge == nil)
        }
    }

    @Test func signingInChangesAnExpiredPassword() async throws {
        try await Stage.runSignedIn { stage in
            try await stage.addEmail(email)
            try await stage.latchkey.authenticators.setPassword("analytical engine")
            try await stage.latchkey.signOut()
            stage.server.clock.advance(by: .seconds(1))
            try await stage.server.restart(changing: [
                "LATCHKEY_REQUIRE_PASSWORD_CHANGE_BEFORE": stage.server.clock.now.description
            ])
            let model = SignInModel(stage.latchkey)
            (model.email, model.password) = (email, "analytical engine")
            await model.signInWithPassword()
            let view = ChallengeSection(model: try #require(model.challenge), title: .signingIn)
            #expect(ViewNode(view).texts.contains("Your password has to be changed. Choose a new one."))
            try view.control(Phrase.newPassword.text).binding?.wrappedValue = "difference engine"
            try view.tap("Save")
            await observed { model.challenge == nil }
            #expect(stage.latchkey.state.user != nil)
        }
    }
}
#endif
