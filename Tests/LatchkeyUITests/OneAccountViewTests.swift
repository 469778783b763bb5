#if os(Linux)
import LatchkeyKit
import LatchkeyTesting
import StandInSwiftUI
import Testing

@testable import LatchkeyUI

@MainActor @Suite(.timeLimit(.minutes(5)))
struct OneAccountViewTests {
    private let email = "ada@example.com"

    @Test func aCodeAfterAppleSaysThatThereIsAnAccountAndHowToGetIn() async throws {
        try await Stage.run { stage in
            stage.device.setAppleAccount(FakeApple(url: stage.url).account(email))
            let ada = try await stage.latchkey.signInWithApple()
            try await stage.latchkey.signOut()
            let model = SignInModel(stage.latchkey)
            model.email = email
            await model.send(.emailCode)
            let challenge = try #require(model.challenge)
            challenge.code = try await stage.outbox.latestCode(to: email)
            await challenge.verify()
            let texts = ViewNode(ChallengeSection(model: challenge, title: .signingIn)).texts
            #expect(texts.contains("You already have an account") && model.attempt.message == nil)
            #expect(challenge.choices.map(\.id) == [.apple])
            await challenge.choose(.apple)
            #expect(stage.latchkey.state.user?.id == ada.id)
        }
    }

    @Test func theAccountViewMergesAGuestIntoAnAccount() async throws {
        try await Stage.run(settings: ["LATCHKEY_SELF_MERGE": "true"]) { stage in
            let ada = try await stage.latchkey.signUp(username: "ada")
            try await stage.latchkey.signOut()
            try await stage.latchkey.signInAsGuest()
            let view = AccountView(stage.latchkey)
            await view.appear()
            for goesOn in [false, true] {
                try view.tap("Merge with another account")
                await observed { ViewNode(view).texts.contains { $0.hasPrefix("Sign in to your other account") } }
                try view.tap(goesOn ? Phrase.signInWithSaved.text : "Cancel")
            }
            await observed { stage.latchkey.state.user?.id == ada.id && !stage.latchkey.account.isMerging }
        }
    }
}
#endif
