import LatchkeyKit

#if os(Linux)
import StandInSwiftUI
#else
import SwiftUI
#endif

/// A screen that signs in or creates an account, by whichever methods the server has on.
///
///     if case .signedOut = latchkey.state { SignInView(latchkey) }
///
/// It first offers what is already on the device, unless the person chose to sign out. Success shows as a change in `latchkey.state`.
public struct SignInView: View {
    @State private var model: SignInModel
    private let allowsSignUp: Bool
    private var onCancelMerge: (@MainActor () -> Void)?

    /// Makes the screen. With `allowsSignUp: false` it hides sign-up and guests.
    ///
    /// `onError` hears of each failure that the screen shows, for your logs. A dismissed sheet is not one.
    public init(
        _ latchkey: Latchkey, allowsSignUp: Bool = true,
        onError: @escaping @MainActor (LatchkeyError) -> Void = { _ in }
    ) {
        _model = State(initialValue: SignInModel(latchkey, onError: onError))
        self.allowsSignUp = allowsSignUp
    }

    /// The same screen, as the second half of a merge.
    init(
        merging latchkey: Latchkey, onError: @escaping @MainActor (LatchkeyError) -> Void,
        onCancel: @escaping @MainActor () -> Void
    ) {
        self.init(latchkey, allowsSignUp: false, onError: onError)
        onCancelMerge = onCancel
    }

    public var body: some View {
        ThemedForm {
            if let onCancelMerge, model.challenge == nil {
                Section {
                    Text(Phrase.mergeExplanation.text)
                    Button(Phrase.cancel.text, role: .cancel, action: onCancelMerge)
                }
            }
            if let challenge = model.challenge {
                ChallengeSection(model: challenge, title: .signingIn) { model.cancelChallenge() }
                if model.offersPasswordInstead { Button(Phrase.signInByPassword.text) { model.usePasswordInstead() } }
            } else if let deviceCode = model.deviceCode {
                DeviceCodePanel(model: deviceCode)
                Button(Phrase.cancel.text, role: .cancel) { model.showDeviceCode(false) }
            } else if model.isWaitingForOffer {
                ProgressView().accessibilityLabel(Text(Phrase.working.text))
            } else if model.isChoosingPassword {
                NewPasswordSection(model: model).disabled(model.attempt.isBusy)
            } else {
                step.disabled(model.attempt.isBusy)
            }
            if model.isBarredByAppLock { Button(Phrase.turnOffAppLock.text) { Task { await model.turnOffAppLock() } } }
        }
        // The offer's one request tells what the server has on, so nothing else is asked before its sheet.
        .task(id: model.isWaitingForOffer) { if !model.isWaitingForOffer { await model.askServer() } }
        // Not `task(id:)`: the offer changes this value, which would cancel the task and with it the sheet.
        .onChange(of: model.isWaitingForOffer, initial: true) { Task { await model.offerWhatIsHere() } }
        .task(id: hasUsernameField) { if hasUsernameField { await model.offerAutoFill() } }
    }

    private var showsSignUp: Bool { allowsSignUp && model.isSignUpOpen }
    private var hasUsernameField: Bool {
        model.offersPasskeys && model.challenge == nil && !model.isWaitingForOffer && !model.isChoosingPassword
            && (model.step == .signUp ? !model.usesSystemSignUp : model.takesEmail || model.offers(.sms))
    }

    @ViewBuilder private var step: some View {
        switch model.step {
        case .first: WaysIn(model: model, showsSignUp: showsSignUp, isMerging: onCancelMerge != nil)
        case .password: PasswordSection(model: model)
        case .signUp: SignUpSections(model: model)
        }
        if model.step != .first { Section { Button(Phrase.backToSignIn.text) { model.show(.first) } } }
        if let links = model.server?.links { BrandLinks(links: links) }
    }
}

private struct BrandLinks: View {
    private struct Page: Identifiable {
        let id: Phrase
        let url: URL
    }

    let links: ServerInfo.Links

    var body: some View {
        let all: [(Phrase, URL?)] = [
            (.termsOfService, links.terms), (.privacyPolicy, links.privacy), (.legalNotice, links.legalNotice),
            (.help, links.support),
        ]
        let pages = all.compactMap { title, url in url.map { Page(id: title, url: $0) } }
        Section {
        } footer: {
            VStack(alignment: .leading, spacing: 4) {
                ForEach(pages) { PageLink(title: $0.id.text, url: $0.url).font(.caption) }
            }
        }
    }
}
