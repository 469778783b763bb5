import LatchkeyWire

extension Latchkey {
    /// How long the launch offer waits for the server, so that no sheet lands on someone who has begun to type.
    private static let offerPatience: Duration = .seconds(3)

    /// Shows one sheet with whatever the person has, of the methods that the server has on: a passkey, their Apple
    /// Account or a saved password. It signs in as whoever is picked. A session that was there ends only on success.
    ///
    /// - Throws: `userCanceled` for a dismissal, and also for `.thisDevice` with nothing here; `secondFactorRequired`,
    ///   with ``LatchkeyError/secondFactor``.
    @discardableResult
    public func signIn(using source: PasskeySource = .anyDevice) async throws(LatchkeyError) -> User {
        try await signInWithSheet(using: source) {}
    }

    /// Whether ``offerSignIn()`` has yet to run and would look for something. Hold your sign-in screen back until then.
    public var isSignInOfferDue: Bool {
        guard provider == nil, platform.has(.localOnlySheet), !hasOfferedSignIn, case .signedOut(let reason) = state
        else { return false }
        return ![.requested, .accountDeleted, .appleRevoked].contains(reason)
    }

    /// At launch, offers what is already on this device, before any sign-in screen.
    ///
    ///     if try await latchkey.offerSignIn() == nil { showSignInScreen() }
    ///
    /// It shows nothing if there is a session or nothing to offer, after the person has chosen to sign out, if the
    /// server takes more than three seconds to answer, or a second time in one launch.
    ///
    /// - Returns: The person who is now signed in or locked, or nil if nobody is.
    /// - Throws: What went wrong after the person picked something, `secondFactorRequired` included.
    @discardableResult
    public func offerSignIn() async throws(LatchkeyError) -> User? {
        try await restore()
        guard isSignInOfferDue else { return state.user }
        hasOfferedSignIn = true
        var wasPicked = false
        var patience: Task<Void, any Error>?
        let offer = Task {
            try await signInWithSheet(using: .thisDevice) {
                patience?.cancel()
            } onPick: {
                wasPicked = true
            }
        }
        signInOffer = offer
        defer { signInOffer = nil }
        patience = Task { [clock = keeper.device.clock, deadline = keeper.device.clock.elapsed + Self.offerPatience] in
            try await clock.sleep(until: deadline)
            offer.cancel()
        }
        defer { patience?.cancel() }
        do {
            return try await offer.ownedValue
        } catch {
            if wasPicked { throw LatchkeyError(error) }
            return state.user
        }
    }

    /// The person is on their way in by other means, so no sheet of the launch offer may land on that.
    func withdrawSignInOffer() async {
        hasOfferedSignIn = true
        signInOffer?.cancel()
        _ = await signInOffer?.result
    }

    private func signInWithSheet(
        using source: PasskeySource, onShow: @escaping @MainActor () -> Void,
        onPick: @escaping @MainActor () -> Void = {}
    ) async throws(LatchkeyError) -> User {
        try await withSignInSheets { [self] sheets in
            let opening = try await server.sheetChallenge()
            // An older server's reply has neither the configuration nor a passkey's options, so those are asked for.
            let methods = try await serverInfo().methods
            let presentation = PasskeyPresentation.sheet(source)
            let challenge = methods.contains(.apple) ? try NonceChallenge(opening) : nil
            // With none of the three on, the server's refusal of passkeys says what to change.
            let wantsPasskey = methods.contains(.passkey) || (challenge == nil && !methods.contains(.password))
            var started = opening.passkeyStart
            if started == nil, wantsPasskey { started = try await ceremonies.startAuthentication(action: nil) }
            var offer = CredentialOffer(passkey: started?.options, presentation)
            offer.apple = challenge.map { AppleRequest(nonce: $0.nonce, scopes: options.appleScopes) }
            offer.includesPasswords = methods.contains(.password)
            onShow()
            let picked = try await sheets.pickDespiteApple(from: offer, presentation: presentation)
            onPick()
            let claim = SessionClaim(self)
            switch (picked, started, challenge) {
            case (.publicKey(let credential, _), let started?, _):
                return try await signIn(after: ceremonies.verify((started, credential), claim: claim), claim: claim)
            case (.apple(let credential), _, let challenge?):
                let reply = try await apple.finish(credential, answering: challenge, token: nil, claim: claim)
                return try await signIn(after: reply, claim: claim, appleUser: credential.user)
            case (.password(let username, let password), _, _):
                return try await signInWithPassword(password, of: username)
            default:
                throw LatchkeyError.incompleteCredential
            }
        }
    }
}

extension CredentialSheets {
    /// An app without the capability, or a device without an Apple Account, must not lose its other ways in.
    fileprivate func pickDespiteApple(from offer: CredentialOffer, presentation: PasskeyPresentation) async throws
        -> PickedCredential
    {
        do {
            return try await pick(from: offer, presentation: presentation)
        } catch let error as LatchkeyError where error.code == .appleUnavailable {
            guard offer.passkey != nil || offer.includesPasswords else { throw error }
            var rest = offer
            rest.apple = nil
            return try await pick(from: rest, presentation: presentation)
        }
    }
}
