import LatchkeyWire

extension Latchkey {
    /// The account's passkeys, and passkeys for an app with its own backend.
    public var passkeys: Passkeys { Passkeys(latchkey: self) }

    var ceremonies: PasskeyCeremonies { PasskeyCeremonies(server: server, signals: signals) }
    var securityKeyCeremonies: SecurityKeyCeremonies { SecurityKeyCeremonies(server: server) }
    var signals: PasskeySignalling { PasskeySignalling(latchkey: self) }

    /// Creates an account with a passkey, and signs in to it.
    ///
    /// The names label the passkey in the person's password manager. They need not be unique, and can have up to
    /// 256 bytes each.
    @discardableResult
    public func signUp(username: String, displayName: String? = nil) async throws(LatchkeyError) -> User {
        guard !username.allSatisfy(\.isWhitespace) else { throw LatchkeyError(.invalidRequest, "Give a username.") }
        let account = PasskeyRegistrationOptionsRequest(username: username, displayName: displayName)
        return try await withLatchkeyError { try await signUp(account, as: .passkey) }
    }

    /// Begins making an account that has a verified address and a passkey, so that it can be mailed and recovered.
    ///
    /// It is ``startSignIn(email:)``, with the passkey sheet after the code. Someone who dismisses the sheet, or
    /// whose address turns out to have an account with a passkey, is signed in all the same.
    public func startSignUp(email: String) async throws(LatchkeyError) -> Challenge<User> {
        try await startSignIn(AddressRequest(email: email), by: [.emailCode, .emailLink]) { [self] proof in
            let renewed = try? await sheets.withSheets { [self] in try await addFirstPasskey(with: proof, on: $0) }
            return renewed ?? proof
        }
    }

    /// A second passkey, made with only a code, would begin a recovery that nobody asked for.
    func addFirstPasskey(with proof: Proof, on sheets: any CredentialSheets) async throws -> Proof {
        let held: [Authenticator] = try await server.reply(
            to: server.request("GET", "user-authenticators", bearer: proof.token))
        guard !held.contains(where: { $0.webauthnCredential != nil }) else { return proof }
        return try await proof.renewed(by: createPasskey(with: proof.token, on: sheets))
    }

    func createPasskey(with token: String, claim: SessionClaim? = nil, on sheets: any CredentialSheets) async throws
        -> Verified
    {
        try await ceremonies.register(PasskeyRegistrationOptionsRequest(), name: nil, token: token, claim: claim) {
            try await sheets.create($0, as: .passkey)
        }
    }

    /// Whether ``signUpWithSystemSheet(accepting:requestsName:)`` is worth offering: iOS 26 and macOS 26 or later.
    public var offersSystemSignUpSheet: Bool { keeper.device.sheets.features.contains(.accountCreation) }

    /// Creates an account in one system sheet, which fills in the person's name and address and makes a passkey.
    ///
    /// The address becomes the username. Nobody has verified it, so it is no way to sign in, and a code
    /// sent there would make a second account: prefer ``startSignUpWithSystemSheet(accepting:requestsName:)``. Someone who says at the
    /// sheet that they already use Sign in with Apple here is signed in with that.
    ///
    /// - Parameters:
    ///   - contacts: The kinds of address that will do, the preferred one first.
    ///   - requestsName: Whether the sheet asks for a name too.
    /// - Throws: `unsupported` on an earlier system or a device that is not set up for passkeys. Show your own form then.
    @discardableResult
    public func signUpWithSystemSheet(accepting contacts: [ContactKind] = [.email], requestsName: Bool = true)
        async throws(LatchkeyError) -> User
    {
        try requireSystemSheet(accepting: contacts)
        return try await withLatchkeyError {
            do {
                return try await signUp(
                    PasskeyRegistrationOptionsRequest(), as: .account(accepting: contacts, requestsName: requestsName))
            } catch let error as LatchkeyError where error.code == .prefersApple {
                return try await signInWithApple()
            }
        }
    }

    /// ``signUpWithSystemSheet(accepting:requestsName:)``, and then a code to the address, so that it leads to this account.
    ///
    /// If the address turns out to have an account already, the code signs in to that, and the new passkey joins it.
    ///
    /// - Returns: The challenge, whose code has been sent unless the network failed. Nil if the person is signed in without one: by Apple, or
    ///   because the server cannot send to that address.
    public func startSignUpWithSystemSheet(accepting contacts: [ContactKind] = [.email], requestsName: Bool = true)
        async throws(LatchkeyError) -> Challenge<User>?
    {
        try requireSystemSheet(accepting: contacts)
        return try await withLatchkeyError {
            let made: Proof
            do {
                made = try await sheets.withSheets { [self] sheets in
                    try await prepareForSignIn()
                    // It claims no session, since the address may yet lead to another account.
                    return try await Proof(
                        createAccount(
                            PasskeyRegistrationOptionsRequest(),
                            as: .account(accepting: contacts, requestsName: requestsName), claim: nil, on: sheets))
                }
            } catch let error as LatchkeyError where error.code == .prefersApple {
                try await signInWithApple()
                return nil
            }
            if let challenge = try? await confirmAddress(of: made) { return challenge }
            _ = try await startSession(with: made, claim: SessionClaim(self))
            return nil
        }
    }

    private func confirmAddress(of made: Proof) async throws -> Challenge<User> {
        let contact = made.user.username ?? ""
        let isEmail = contact.contains("@")
        var address = try (isEmail ? AddressRequest(email: contact) : AddressRequest(phoneNumber: contact)).cleaned()
        address.signsInIfHeld = true
        let send: @MainActor () async throws -> Void = { [server, address] in
            let _: PendingEnrolment = try await server.post(
                "user-authenticators/\(isEmail ? "email-otp" : "sms")", address, bearer: made.token)
        }
        // After a failure that may pass, the person can ask for the code again.
        do { try await send() } catch let error as LatchkeyError where error.isRetryable {}
        // The answers go without it, since a merge may have to come before the session.
        let claim = SessionClaim(self)
        let run = ChallengeRun(self, token: made.token) { [self] reply in
            try await prepareForSignIn()
            guard reply.userId != made.user.id else {
                return try await startSession(with: made.renewed(by: reply), claim: claim)
            }
            let existing = try Proof(reply)
            try await merge(made, into: existing)
            return try await startSession(with: existing, claim: claim)
        }
        run.resend = send
        return Challenge(run, methods: [isEmail ? .emailCode : .sms], address: address)
    }

    private func requireSystemSheet(accepting contacts: [ContactKind]) throws(LatchkeyError) {
        guard offersSystemSignUpSheet else { throw .systemTooOld }
        guard !contacts.isEmpty else { throw LatchkeyError(.invalidRequest, "Accept at least one kind of address.") }
    }

    private func signUp(_ account: PasskeyRegistrationOptionsRequest, as style: CreationStyle) async throws -> User {
        try await withSignInSheets { [self] sheets in
            let claim = SessionClaim(self)
            let reply = try await createAccount(account, as: style, claim: claim, on: sheets)
            return try await startSession(with: Proof(reply), claim: claim, given: reply.session)
        }
    }

    private func createAccount(
        _ account: PasskeyRegistrationOptionsRequest, as style: CreationStyle, claim: SessionClaim?,
        on sheets: any CredentialSheets
    ) async throws -> Verified {
        try await ceremonies.signUp(account, claim: claim) { try await sheets.create($0, as: style) }
    }

    /// ``signIn(using:)`` with nothing but passkeys on the sheet.
    @discardableResult
    public func signInWithPasskey(using source: PasskeySource = .anyDevice) async throws(LatchkeyError) -> User {
        try await withSignInSheets { [self] sheets in
            let claim = SessionClaim(self)
            return try await signIn(
                after: ceremonies.authenticate(claim: claim, using: source, on: sheets), claim: claim)
        }
    }

    /// For an app with its own backend: shows the passkey sheet and returns the proof. It makes no session.
    public func signIn(action: String, using source: PasskeySource = .anyDevice) async throws(LatchkeyError) -> Proof {
        try await withLatchkeyError {
            try await sheets.withSheets { [self] in
                try await proof(from: ceremonies.authenticate(action: action, using: source, on: $0))
            }
        }
    }

    /// Offers passkeys above the keyboard of a `.username` field, and signs in when one is picked.
    ///
    ///     .task { try? await latchkey.signInWithAutoFill() }
    ///
    /// It waits as long as it takes: it renews its challenge, rides out a lost network and stands aside for sheets.
    ///
    /// - Throws: `canceled` after ``cancelAutoFill()``, task cancellation or a sign-in by other means, and
    ///   `unsupported` on macOS.
    @discardableResult
    public func signInWithAutoFill() async throws(LatchkeyError) -> User {
        try await withLatchkeyError {
            let claim = SessionClaim(self)
            let reply = try await replyFromAutoFill(action: nil, claim: claim)
            try await prepareForSignIn()
            return try await signIn(after: reply, claim: claim)
        }
    }

    /// ``signInWithAutoFill()`` for an app with its own backend: it returns the proof and makes no session.
    public func signInWithAutoFill(action: String) async throws(LatchkeyError) -> Proof {
        try await withLatchkeyError { try await proof(from: replyFromAutoFill(action: action)) }
    }

    /// Stops offering passkeys above the keyboard.
    public func cancelAutoFill() { sheets.cancelAutoFill() }

    private func replyFromAutoFill(action: String?, claim: SessionClaim? = nil) async throws -> Verified {
        let pick = try await sheets.pickWithAutoFill { [ceremonies] in
            try await ceremonies.startAuthentication(action: action)
        }
        return try await ceremonies.verify(pick, claim: claim)
    }
}

/// A kind of address that the account-creation sheet can give.
@nonexhaustive
public enum ContactKind: Sendable {
    /// An email address.
    case email
    /// A phone number.
    case phoneNumber
}
