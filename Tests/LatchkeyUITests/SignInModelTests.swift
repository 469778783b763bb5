import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import Testing

@testable import LatchkeyUI

@MainActor @Suite(.timeLimit(.minutes(5)))
struct SignInModelTests {
    @Test func signsUpWithTrimmedNamesAndSignsInAgain() async throws {
        try await Stage.run(systemVersion: 18) { stage in
            let model = SignInModel(stage.latchkey)
            model.username = "  "
            await model.signUp()
            #expect(!model.canSignUp)
            #expect(stage.phone.sheetCount == 0)

            model.username = "ada "
            model.displayName = " Ada Lovelace"
            await model.signUp()
            let user = try #require(stage.latchkey.state.user)
            #expect([user.username, user.displayName] == ["ada", "Ada Lovelace"])

            try await stage.latchkey.signOut()
            #expect(model.notice == nil)
            await model.signIn()
            #expect(stage.latchkey.state == .signedIn(user))
        }
    }

    @Test func aFailureIsExplainedAndADismissalIsNot() async throws {
        try await Stage.run(systemVersion: 18) { stage in
            var heard: [LatchkeyError.Code] = []
            let model = SignInModel(stage.latchkey) { heard.append($0.code) }
            model.username = "ada"
            stage.device.isOnline = false
            await model.signUp()
            #expect(model.attempt.message == "The server cannot be reached. Check your connection and try again.")

            stage.device.isOnline = true
            stage.device.cancelNextSheet()
            await model.signUp()
            #expect(model.attempt.message == nil)
            #expect(model.username == "ada")

            model.username = String(repeating: "a", count: 257)
            await model.signUp()
            #expect(model.attempt.message == Phrase.badName.text)
            #expect(heard == [.networkError, .invalidRequest])
        }
    }

    @Test func aSecondTapWhileTheSheetIsUpDoesNothing() async throws {
        try await Stage.run { stage in
            let model = SignInModel(stage.latchkey)
            model.username = "ada"
            stage.phone.willAnswerSheets(.leaveOpen)
            let first = Task { await model.signUp() }
            try await stage.phone.until { $0.isShowingSheet }
            await model.signUp()
            #expect(model.attempt.isBusy)
            #expect(model.attempt.message == nil)

            stage.phone.answerSheet()
            await first.value
            #expect(!model.attempt.isBusy)
            #expect(stage.phone.sheetCount == 1)
        }
    }

    @Test func autoFillIsOfferedAgainAfterAPickThatFails() async throws {
        try await Stage.runSignedIn { stage in
            try await stage.latchkey.signOut()
            let model = SignInModel(stage.latchkey)
            let offer = Task { await model.offerAutoFill() }
            try await stage.phone.until { $0.isAutoFillArmed }
            // The SDK tries three times.
            for _ in 0..<3 { stage.device.loseNextReply(to: "/verify/passkey") }
            stage.phone.pickAutoFillSuggestion()
            try await stage.phone.until { $0.autoFillCount == 2 }
            #expect(model.attempt.message == Phrase.offline.text)

            stage.phone.pickAutoFillSuggestion()
            await offer.value
            #expect(stage.latchkey.state.user?.username == "ada")
        }
    }

    @Test func leavingTheScreenWithdrawsAutoFill() async throws {
        try await Stage.run { stage in
            let model = SignInModel(stage.latchkey)
            let offer = Task { await model.offerAutoFill() }
            try await stage.phone.until { $0.isAutoFillArmed }
            offer.cancel()
            await offer.value
            #expect(!stage.phone.isAutoFillArmed)
            #expect(model.attempt.message == nil)
        }
    }

    @Test func anAppLockThatCannotBeMetCanBeTurnedOff() async throws {
        try await Stage.run { stage in
            try await stage.latchkey.signUp(username: "ada")
            try await stage.latchkey.enableAppLock(AppLock(timeout: .zero))
            try await stage.latchkey.signOut()
            stage.phone.removeBiometrics()
            let model = SignInModel(stage.latchkey)
            await model.signIn()
            #expect(model.isBarredByAppLock)

            await model.turnOffAppLock()
            await model.signIn()
            #expect(stage.latchkey.state.user?.username == "ada")
        }
    }

    @Test func aSetUpMistakeStopsAutoFillAndShowsItsFixToTheDeveloper() async throws {
        try await Stage.run { stage in
            stage.phone.setAssociatedApps([], for: "localhost")
            let model = SignInModel(stage.latchkey)
            await model.offerAutoFill(pauses: [.zero, .zero])
            #expect(model.attempt.message == Phrase.failed.text)
            #expect(model.attempt.hint?.contains("webcredentials:localhost") == true)
        }
    }

    @Test(arguments: [
        (SignOutReason.sessionEnded, Phrase?.some(.sessionEnded)), (.biometricsChanged, .biometricsChanged),
        (.passcodeRemoved, .passcodeRemoved), (.deviceKeyLost, .deviceChanged), (.noSession, nil),
        (.appleRevoked, .appleRevoked),
    ])
    func anUnaskedSignOutIsExplained(reason: SignOutReason, phrase: Phrase?) {
        #expect(SignInModel(.preview(.signedOut(reason))).notice == phrase?.text)
    }
}
