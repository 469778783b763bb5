import LatchkeyKit

#if os(Linux)
import StandInAuthenticationServices
import StandInSwiftUI
#else
import AuthenticationServices
import SwiftUI
#endif

/// SwiftUI's Sign in with Apple button, which signs in to Latchkey. Success shows as a change in `latchkey.state`.
///
///     AppleSignInButton(latchkey, label: .continue, scopes: [.email])
///         .signInWithAppleButtonStyle(.whiteOutline)
///         .frame(height: 44)
public struct AppleSignInButton: View {
    /// What the button says.
    @nonexhaustive
    public enum Label: Sendable {
        /// "Sign in with Apple".
        case signIn
        /// "Sign up with Apple".
        case signUp
        /// "Continue with Apple".
        case `continue`
    }

    @State private var attempt: Attempt
    private let latchkey: Latchkey
    private let label: Label
    private let scopes: Set<AppleScope>?

    /// Makes the button.
    ///
    /// `scopes` defaults to those in the `Latchkey`'s options. The button shows no message: `onError` hears of each
    /// failure, and a dismissed sheet is not one.
    public init(
        _ latchkey: Latchkey, label: Label = .signIn, scopes: Set<AppleScope>? = nil,
        onError: @escaping @MainActor (LatchkeyError) -> Void = { _ in }
    ) {
        _attempt = State(initialValue: Attempt(onError: onError))
        self.latchkey = latchkey
        self.label = label
        self.scopes = scopes
    }

    public var body: some View {
        AppleButton(label: label) { await attempt.run { try await latchkey.signInWithApple(scopes: scopes) } }
            .disabled(attempt.isBusy)
    }
}

/// Apple's button, with the tap taken from it.
///
/// Left to itself it starts a request at once, with no time to fetch a fresh nonce or to withdraw an armed AutoFill
/// request, beside which any other fails.
struct AppleButton: View {
    let label: AppleSignInButton.Label
    let action: @MainActor () async -> Void

    var body: some View {
        Button {
            Task { await action() }
        } label: {
            SignInWithAppleButton(titles.apple, onRequest: { _ in }, onCompletion: { _ in })
                .allowsHitTesting(false)
                .accessibilityHidden(true)
                .contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        .accessibilityLabel(Text(titles.spoken.text))
    }

    private var titles: (apple: SignInWithAppleButton.Label, spoken: Phrase) {
        switch label {
        case .signIn: (.signIn, .signInWithApple)
        case .signUp: (.signUp, .signUpWithApple)
        case .continue: (.continue, .continueWithApple)
        }
    }
}
