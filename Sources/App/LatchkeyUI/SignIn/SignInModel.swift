import LatchkeyKit
import Observation

@MainActor @Observable
final class SignInModel {
    enum Step {
        case first, password, signUp
    }

    /// A way in that has a control of its own. Its name is what the device remembers.
    struct Way: Hashable, Identifiable {
        static let (address, password, sheet) = (Self(id: "address"), Self(id: "password"), Self(id: "sheet"))
        static let (apple, guest) = (Self(id: "apple"), Self(id: "guest"))

        let id: String

        static func provider(_ provider: Latchkey.Provider) -> Self { Self(id: "provider-\(provider.id)") }
    }

    private(set) var step = Step.first
    var showsOtherWays = false
    /// How someone last signed in on this device.
    let lastWay: Way?
    var username = ""
    var displayName = ""
    var email = ""
    var phoneNumber = ""
    var password = ""
    var newEmail = ""
    /// The server asks a newcomer for an address, and this one would rather give none.
    var declinesAddress = false
    /// It does not ask, and this one would rather have an address than only a passkey.
    var prefersAddress = false
    let attempt: Attempt
    /// The code, link or second factor that is awaited.
    private(set) var challenge: ChallengeModel<Latchkey.User>?
    private(set) var deviceCode: DeviceCodeModel?
    private(set) var server: ServerInfo?
    private(set) var couldNotAskServer = false
    /// A new password is being typed, for a new account or for one whose password is forgotten.
    private(set) var isChoosingPassword = false
    private(set) var usesSystemSignUp: Bool
    private(set) var hasGuestAccount = false
    private var isOffering = false
    /// A company's provider that this person has backed out of, and need not use.
    private var declinedCompany: CompanySignIn?
    private let latchkey: Latchkey

    init(_ latchkey: Latchkey, onError: @escaping @MainActor (LatchkeyError) -> Void = { _ in }) {
        self.latchkey = latchkey
        lastWay = latchkey.habits.lastWay.map(Way.init)
        server = latchkey.cachedServerInfo
        usesSystemSignUp = latchkey.offersSystemSignUpSheet
        attempt = Attempt(onError: onError)
    }

    /// Why someone who did not sign out is being asked to sign in.
    var notice: String? {
        guard case .signedOut(let reason) = latchkey.state else { return nil }
        switch reason {
        case .sessionEnded: return Phrase.sessionEnded.text
        case .biometricsChanged: return Phrase.biometricsChanged.text
        case .passcodeRemoved: return Phrase.passcodeRemoved.text
        case .deviceKeyLost: return Phrase.deviceChanged.text
        case .phoneSignedOut: return Phrase.phoneSignedOut.text
        case .appleRevoked: return Phrase.appleRevoked.text
        case .accountDeleted:
            return latchkey.account.lastDeletion.map {
                ($0.appleConsentRemains ? Phrase.appleConsentRemains : .accountDeleted).text
            }
        default: return nil
        }
    }

    /// The screen waits while what is already on the device is offered.
    var isWaitingForOffer: Bool { isOffering || latchkey.isSignInOfferDue }
    var canSignUp: Bool { usesSystemSignUp || username.nonBlank != nil }
    var hasPassword: Bool { email.nonBlank != nil && !password.isEmpty }

    /// Passkeys are offered until the server says otherwise, so that the screen is never empty.
    var offersPasskeys: Bool {
        latchkey.platform.has(.passkeys) && (server?.methods.contains(.passkey) ?? (soleProvider == nil))
    }
    var offersPairedPhone: Bool { latchkey.canSignInWithPairedPhone }
    var offersDeviceCode: Bool { latchkey.platform == .tvOS && soleProvider == nil }
    var isSignUpOpen: Bool { server?.isSignUpOpen != false }
    var emailMethod: AuthenticationMethod? { [.emailCode, .emailLink].first { offers($0) } }

    /// The title of the button for the one sheet, unless Apple's own button would be all that it offers.
    var sheetTitle: Phrase? {
        offers(.password) || (offersPasskeys && offers(.apple)) ? .signInWithSaved : offersPasskeys ? .signIn : nil
    }

    /// The provider that is the only way in, when the app has no server.
    var soleProvider: OpenIDProvider? { latchkey.provider }
    var browser: BrowserSession { latchkey.browser }

    func offers(_ method: AuthenticationMethod) -> Bool { server?.methods.contains(method) == true }

    func offerWhatIsHere() async {
        guard latchkey.isSignInOfferDue else { return }
        isOffering = true
        defer { isOffering = false }
        await signIn(by: .launchOffer)
        server = latchkey.cachedServerInfo ?? server
    }

    /// It is no attempt, so a slow answer holds up no passkey. A failure is shown only when the person asked.
    func askServer(isAsked: Bool = false) async {
        guard soleProvider == nil else { return }
        hasGuestAccount = await latchkey.hasGuestAccount
        do {
            server = try await latchkey.serverInfo()
            if isAsked { attempt.forgetFailure() }
        } catch {
            if isAsked { attempt.report(error) }
        }
        couldNotAskServer = server == nil
    }

    /// The system's sheet asks for an address itself, but only after it has made the account.
    var signsUpWithAddress: Bool {
        server?.requiresAddress == true || prefersAddress || !offersPasskeys
            || server?.asksForAddress == true && emailMethod != nil && !usesSystemSignUp && !declinesAddress
    }

    var takesEmail: Bool { emailMethod != nil || offers(.password) || server?.hasCompanySignIn == true }

    func show(_ next: Step) {
        (step, password, isChoosingPassword) = (next, "", false)
        if next == .signUp, newEmail.isEmpty, email.contains("@") { newEmail = email }
        attempt.forgetFailure()
    }

    /// The one field's button, which goes on by what was typed and by what this device used last.
    func continueWithAddress() async {
        guard email.nonBlank != nil else { return }
        let isNumber = !email.trimmingPrefix("tel:").contains { $0 == "@" || $0.isLetter }
        if offers(.sms), isNumber || !takesEmail {
            phoneNumber = email
            await send(.sms)
        } else if offers(.password), lastWay == .password || emailMethod == nil {
            await attempt.run { if try await !leadsToCompany(email) { show(.password) } }
        } else if let emailMethod {
            await send(emailMethod)
        } else {
            await signInWithCompany()
        }
    }

    func signUpWithAddress() async {
        if let emailMethod, newEmail.nonBlank != nil { await send(emailMethod, isSignUp: true) }
    }

    func send(_ method: AuthenticationMethod, isSignUp: Bool = false) async {
        let way: SignInMethod =
            if method == .sms {
                .sms(to: phoneNumber)
            } else if isSignUp {
                offersPasskeys
                    ? .newPasskey(email: newEmail)
                    : method == .emailLink ? .emailLink(to: newEmail) : .emailCode(to: newEmail)
            } else if isChoosingPassword {
                .newPassword(password, email: email)
            } else if method == .emailLink {
                .emailLink(to: email)
            } else {
                .emailCode(to: email)
            }
        await attempt.run {
            do throws(LatchkeyError) {
                if method != .sms, try await leadsToCompany(isSignUp ? newEmail : email) { return }
                follow(
                    try await latchkey.signIn(by: way),
                    begunBy: isChoosingPassword ? .password : isSignUp && offersPasskeys ? .sheet : .address)
            } catch {
                if let started = error.challengeInDoubt { follow(.needsCode(started, method), begunBy: .address) }
                throw error
            }
        }
    }

    func showDeviceCode(_ isShown: Bool) {
        deviceCode = isShown ? DeviceCodeModel(latchkey, attempt: attempt) : nil
        attempt.forgetFailure()
    }

    /// A code ends an imported password whose address was never verified, so its owner must be able to use that instead.
    var offersPasswordInstead: Bool {
        offers(.password) && step == .first && challenge?.isSecondFactor == false
            && challenge?.isForExistingAccount == false
            && [.emailCode, .emailLink].contains(challenge?.method)
    }

    func usePasswordInstead() {
        challenge = nil
        show(.password)
    }

    func cancelChallenge() {
        challenge = nil
        attempt.forgetFailure()
    }

    func setChoosingPassword(_ isChoosing: Bool) {
        (isChoosingPassword, password) = (isChoosing, "")
        if step == .signUp, newEmail.nonBlank != nil { email = newEmail }
        attempt.forgetFailure()
    }

    func signIn(by method: SignInMethod = .sheet, as way: Way? = .sheet) async {
        await attempt.run { follow(try await latchkey.signIn(by: method), begunBy: way) }
    }
    func signInAsGuest() async { await signIn(by: .guest(reason: Phrase.guestReason.text), as: .guest) }

    func signInWithPassword() async {
        guard hasPassword else { return }
        await attempt.run {
            if try await !leadsToCompany(email) {
                follow(try await latchkey.signIn(by: .password(password, email: email)), begunBy: .password)
            }
        }
    }

    /// For a server whose only use of an address is to find its company.
    func signInWithCompany() async {
        declinedCompany = nil
        await attempt.run {
            guard try await leadsToCompany(email) else {
                throw LatchkeyError(.signUpRefused, "No provider claims that address.")
            }
        }
    }

    /// Signs in at the address's provider, if it has one.
    private func leadsToCompany(_ address: String) async throws(LatchkeyError) -> Bool {
        guard server?.hasCompanySignIn == true, let company = try await latchkey.companySignIn(for: address),
            company.isRequired || company != declinedCompany
        else { return false }
        declinedCompany = company
        follow(try await latchkey.signIn(by: .company(company)), begunBy: nil)
        declinedCompany = nil
        return true
    }

    private func follow(_ result: SignInResult, begunBy way: Way?) {
        // The screen may be gone by the end, so this must not need it.
        let remember = { @MainActor [latchkey] in
            latchkey.habits.lastWay = way?.id
            if way == .address || way == .password { latchkey.signedInWithoutPasskey = latchkey.state.user?.id }
        }
        challenge = ChallengeModel(stepIn: result, attempt: attempt) { [weak self] _ in
            remember()
            self?.challenge = nil
            self?.show(.first)
        }
        guard challenge == nil else { return }
        remember()
        (step, password) = (.first, "")
    }

    /// An app lock that this device can no longer meet would otherwise refuse every sign-in.
    var isBarredByAppLock: Bool {
        latchkey.appLock != nil
            && [.biometryNotEnrolled, .biometryNotAvailable, .passcodeNotSet].contains(attempt.failure?.code)
    }

    func turnOffAppLock() async { await attempt.run { try await latchkey.disableAppLock() } }

    func signUp() async {
        if usesSystemSignUp { return await signUpWithSystemSheet() }
        guard let username = username.nonBlank else { return }
        await signIn(by: .newPasskey(username: username, displayName: displayName.nonBlank))
    }

    /// Where the sheet cannot be used, the form takes its place.
    private func signUpWithSystemSheet() async {
        await attempt.run {
            do {
                follow(try await latchkey.signIn(by: .newPasskey(accepting: [.email])), begunBy: .sheet)
            } catch let error as LatchkeyError where error.code == .unsupported {
                usesSystemSignUp = false
            }
        }
    }

    /// Offers passkeys above the keyboard until someone is signed in or the task is cancelled.
    ///
    /// Just after an install the domain may not be verified yet, and a person may back out of a pick. Each of those
    /// is followed by one of `pauses` and a new offer.
    func offerAutoFill(pauses: [Duration] = [.seconds(1), .seconds(3), .seconds(10)]) async {
        var pauses = pauses[...]
        while true {
            do {
                return follow(try await latchkey.signIn(by: .autoFill), begunBy: .sheet)
            } catch {
                if [.appNotAssociated, .userCanceled].contains(error.code), let pause = pauses.popFirst() {
                    guard (try? await Task.sleep(for: pause)) != nil else { return }
                    continue
                }
                if error.code != .unsupported { attempt.report(error) }
                // These come only after a pick, so offering again cannot spin.
                let refusals: [LatchkeyError.Code] = [
                    .unknownCredential, .invalidCredential, .invalidChallenge, .userBlocked,
                ]
                guard error.isRetryable || refusals.contains(error.code) else { return }
            }
        }
    }
}
