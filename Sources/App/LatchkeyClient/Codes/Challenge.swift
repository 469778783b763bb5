import LatchkeyWire

/// Something that a person has to pass, by any one of its ``methods``, to get an `Outcome`.
///
///     let challenge = try await latchkey.startSignIn(email: "ada@example.com")
///     try await challenge.send(.emailCode)
///     switch try await challenge.verify(typedCode, using: .emailCode) {
///     case .done(let user): print(user)
///     case .secondFactor(let next): print(next.methods)
///     }
///
/// A failure never ruins it: after a wrong code or a lost reply, call again or ``send(_:)`` again. The exception is
/// `expiredToken`, after which you start a new one. To give up, drop it.
@MainActor
public final class Challenge<Outcome: Sendable>: CustomReflectable {
    /// What follows a right answer.
    public enum Step: Sendable {
        /// The challenge has been passed.
        case done(Outcome)
        /// The person has a second factor, and nothing has happened until they pass this too.
        case secondFactor(Challenge<Outcome>)
    }

    /// The methods that can pass it.
    public let methods: [AuthenticationMethod]
    /// For a backend's token or a ``LatchkeyError/enrollment``: what may be added, which passes it too.
    public let enrollableMethods: [AuthenticationMethod]
    /// Where mail goes, for display. Unless the person has just typed it, most of it is hidden.
    public let email: String?
    /// Where text messages go, hidden as ``email`` is.
    public let phoneNumber: String?
    /// What to show, when an authenticator app is being added.
    public let authenticatorAppSecret: AuthenticatorAppSecret?
    /// The linked providers that can pass it, with ``verify(with:in:)``.
    public private(set) var providers: [Latchkey.Provider] = []
    /// Whether it has details to sign, and so passes only through ``Latchkey/approvalRequest(token:)`` or a push.
    public private(set) var isTransaction = false

    let run: ChallengeRun<Outcome>

    init(
        _ run: ChallengeRun<Outcome>, methods: [AuthenticationMethod], enrollable: [AuthenticationMethod] = [],
        address: AddressRequest?, secret: AuthenticatorAppSecret? = nil
    ) {
        self.run = run
        self.methods = methods
        enrollableMethods = enrollable
        email = address?.email
        phoneNumber = address?.phoneNumber
        authenticatorAppSecret = secret
    }

    /// The browser for a view that shows this challenge.
    package var browser: BrowserSession { run.latchkey.browser }
    package var platform: DevicePlatform { run.latchkey.platform }

    public nonisolated var customMirror: Mirror { Mirror(self, children: ["methods": methods]) }

    /// Sends a code or link, or sends it again.
    ///
    /// - Throws: `tooManyRequests`, with `retryAfter`, when too many were sent. The last one still works.
    public func send(_ method: AuthenticationMethod) async throws(LatchkeyError) {
        try await withLatchkeyError { try await run.send(method) }
    }

    /// Answers with a code, as it was typed or pasted, or with a password.
    ///
    /// - Throws: `invalidCode`, `malformedCode`, `wrongPassword`, `tooManyAttempts`, `actionBlocked` or `reviewRequired`.
    public func verify(_ code: String, using method: AuthenticationMethod) async throws(LatchkeyError) -> Step {
        try await withLatchkeyError {
            try await step(after: run.answer { try await $0.verify(code, using: method) })
        }
    }

    /// Waits until the link that was sent is approved, on this device or another. It rides out a lost network.
    ///
    /// - Throws: `canceled` with its task, after which it can be called again; `invalidCode` if the link expired or
    ///   was declined.
    public func waitForLink() async throws(LatchkeyError) -> Step {
        try await withLatchkeyError { try await step(after: run.wait { try await $0.pollLink() }) }
    }

    /// Answers with one of this person's passkeys.
    public func verifyWithPasskey(using source: PasskeySource = .anyDevice) async throws(LatchkeyError) -> Step {
        try await answerOnSheet {
            try await $0.ceremonies.authenticate(token: $1.token, claim: $1.claim, using: source, on: $2)
        }
    }

    /// Answers with one of this person's security keys.
    public func verifyWithSecurityKey() async throws(LatchkeyError) -> Step {
        try await answerOnSheet { try await $0.securityKeyCeremonies.verify(token: $1.token, claim: $1.claim, on: $2) }
    }

    /// Answers with the Apple Account that is linked to this person.
    public func verifyWithApple() async throws(LatchkeyError) -> Step {
        try await answerOnSheet {
            try await $0.apple.verify(token: $1.token, scopes: [], claim: $1.claim, on: $2).reply
        }
    }

    func answerOnSheet(_ ask: @escaping ChallengeRun<Outcome>.SheetAnswer) async throws(LatchkeyError) -> Step {
        try await withLatchkeyError { try await step(after: run.answerOnSheet(ask)) }
    }

    func step(after result: ChallengeRun<Outcome>.Result) async -> Step {
        switch result {
        case .done(let outcome): .done(outcome)
        case .secondFactor(let next, let methods): .secondFactor(await Self.secondFactor(next, methods: methods))
        }
    }

    static func secondFactor(_ run: ChallengeRun<Outcome>, methods: [AuthenticationMethod]) async -> Challenge {
        // The addresses are only for display, and the first factor is too dear to lose over them.
        Challenge(run, methods: methods, address: try? await run.action.progress().maskedAddresses)
    }
}

extension Challenge {
    convenience init(_ run: ChallengeRun<Outcome>, progress: ActionProgress) {
        self.init(
            run, methods: progress.verificationMethods.map(AuthenticationMethod.init),
            enrollable: progress.enrollableVerificationMethods.map(AuthenticationMethod.init),
            address: progress.maskedAddresses)
        isTransaction = progress.transaction != nil
        providers = progress.providers?.map(Latchkey.Provider.init) ?? []
    }

    convenience init(_ run: ChallengeRun<Outcome>, confirming new: NewAuthenticator, _ pending: PendingEnrolment) throws
    {
        self.init(
            run, methods: [new.method], address: try new.address?.cleaned(),
            secret: new.method == .authenticatorApp ? try AuthenticatorAppSecret(pending) : nil)
    }
}

extension ActionProgress {
    fileprivate var maskedAddresses: AddressRequest {
        AddressRequest(email: maskedEmail, phoneNumber: maskedPhoneNumber)
    }
}
