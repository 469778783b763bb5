#if os(Linux)
import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyUI
import StandInSwiftUI
import Testing

/// The views reach the browser through SwiftUI's `webAuthenticationSession`, which acts for the current process.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct ProviderViewTests {
    private func run(_ body: @MainActor (Stage) async throws -> Void) async throws {
        try await Stage.run(settings: ["LATCHKEY_PROVIDERS": #"{"google": {}, "acme": {"name": "Acme"}}"#]) { stage in
            try await stage.phone.launch().run { try await body(stage) }
        }
    }

    /// Asking who is here comes first on this screen, and with nobody here it changes nothing.
    private func signInView(for latchkey: Latchkey, showing title: String) async -> (SignInView, Task<Void, Never>) {
        _ = try? await latchkey.restore()
        _ = try? await latchkey.offerSignIn()
        let view = SignInView(latchkey)
        let appearance = Task { await view.appear() }
        await observed { ViewNode(view).texts.contains(title) }
        return (view, appearance)
    }

    @Test func theSignInViewHasAButtonForEachProvider() async throws {
        try await run { stage in
            let (view, appearance) = await signInView(for: stage.latchkey, showing: "Continue with Acme")
            try view.tap("Continue with Google")
            await observed { stage.latchkey.state.user != nil }
            appearance.cancel()
            #expect(try await stage.latchkey.authenticators.list().map(\.provider) == [.google])
        }
    }

    @Test func withNoServerTheSignInViewHasOnlyTheProvider() async throws {
        try await run { stage in
            let provider = OpenIDProvider(
                issuer: stage.url.appendingPathComponent("dev/provider"), clientID: "notes",
                redirectURL: try #require(URL(string: "com.example.notes://callback")), name: "Acme")
            let latchkey = Latchkey(provider: provider, device: stage.device)
            let (view, appearance) = await signInView(for: latchkey, showing: "Continue with Acme")
            await appearance.value
            #expect(ViewNode(view).texts == ["Continue with Acme"])
            try view.tap("Continue with Acme")
            await observed { latchkey.state.user?.username == "ada@example.com" }
        }
    }

    @Test func theButtonAloneReportsFailures() async throws {
        try await run { stage in
            let (failures, sink) = AsyncStream<LatchkeyError.Code>.makeStream()
            try ProviderSignInButton(stage.latchkey, provider: .gitHub) { sink.yield($0.code) }.tap(
                "Continue with GitHub")
            var heard = failures.makeAsyncIterator()
            let failure = await heard.next(isolation: MainActor.shared)
            #expect(failure == .invalidConfiguration)
            try ProviderSignInButton(stage.latchkey, provider: .google, in: .ephemeral) { Issue.record($0) }.tap(
                "Continue with Google")
            await observed { stage.latchkey.state.user != nil }
        }
    }

    @Test func theAccountViewLinksAProviderAndConfirmsWithAnother() async throws {
        try await run { stage in
            try await stage.latchkey.signIn(with: .google)
            // A new launch has no proof.
            let latchkey = Latchkey(url: stage.url, device: stage.device)
            try await latchkey.restore()
            let view = AccountView(latchkey)
            await view.appear()
            #expect(ViewNode(view).texts.contains("Google (ada@example.com)"))
            #expect(!ViewNode(view).texts.contains("Link your Google account"))

            try view.tap("Link your Acme account")
            await observed { ViewNode(view).texts.contains("Continue with Google") }
            await observed { (try? view.control("Continue with Google").isDisabled) == false }
            try view.tap("Continue with Google")
            await observed { ViewNode(view).texts.contains("Acme (ada@example.com)") }
        }
    }
}
#endif
