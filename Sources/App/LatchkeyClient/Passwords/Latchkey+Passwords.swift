import LatchkeyWire

extension Latchkey {
    /// Signs in with a password. The password manager is then asked to add a passkey, unless ``Options`` says not to.
    ///
    /// - Throws: `wrongPassword`, also for an address with no account; `tooManyAttempts`; `secondFactorRequired`, with
    ///   ``LatchkeyError/secondFactor``; `secondFactorEnrollmentRequired` or `passwordChangeRequired`, with
    ///   ``LatchkeyError/enrollment``.
    @discardableResult
    public func signIn(email: String, password: String) async throws(LatchkeyError) -> User {
        try await withLatchkeyError {
            try await prepareForSignIn()
            return try await signInWithPassword(password, of: email)
        }
    }

    /// Begins making an account with a password. A code or link to the address comes first, as in ``startSignIn(email:)``.
    ///
    /// If the address turns out to have an account, this resets its password, so nothing shows which it is.
    ///
    /// - Throws: `weakPassword` or `invalidAddress`, before anything is sent.
    public func startSignUp(email: String, password: String) async throws(LatchkeyError) -> Challenge<User> {
        try await startPasswordReset(email: email, newPassword: password)
    }

    /// Begins replacing a forgotten password. Passing the challenge, and any second factor, sets the new one, ends the
    /// account's other sessions and signs in.
    public func startPasswordReset(email: String, newPassword: String) async throws(LatchkeyError) -> Challenge<User> {
        let address = try AddressRequest(email: email).cleaned()
        let request = try NewPasswordRequest(checking: newPassword, for: address.email)
        try await withLatchkeyError {
            do {
                let check = PasswordRequest(email: address.email, password: newPassword)
                let _: EmptyBody = try await server.post("passwords/check", check)
            } catch let error as LatchkeyError where error.code == .notFound {
                // A server from the first release has no such route, and no longer lists to check.
            }
        }
        return try await startSignIn(address, by: [.emailCode, .emailLink]) { [server] proof in
            try proof.renewed(by: await server.post("user-authenticators/password", request, bearer: proof.token))
        }
    }

    func signInWithPassword(_ password: String, of typed: String) async throws -> User {
        var request = try PasswordRequest(checking: password)
        request.email = try AddressRequest(email: typed).cleaned().email
        let claim = SessionClaim(self)
        let reply: Verified = try await server.post("verify/password", request, claiming: claim)
        return try await signIn(after: reply.refusingWrongPassword(), claim: claim) { [self] in
            signedInWithoutPasskey = $0.user.id
            upgradeSoon(with: $0, savedAs: typed.trimmed)
        }
    }

    /// The password manager decides, and looks for a password of this name. If it declines, the next sign-in asks again.
    private func upgradeSoon(with proof: Proof, savedAs username: String) {
        guard options.upgradesToPasskey, keeper.device.sheets.features.contains(.automaticUpgrade) else { return }
        _ = chores.enqueue { [self] in
            let account = PasskeyRegistrationOptionsRequest(username: username, conditionalCreate: true)
            return try await ceremonies.register(account, name: nil, token: proof.token) { options in
                try await sheets.whileIdle(makesRequest: true) { try await $0.create(options, as: .automatic) }
            }
        }
    }
}

extension Authenticators {
    /// Sets or changes the signed-in person's password. The account needs a verified email address.
    ///
    /// - Parameters:
    ///   - password: 8 to 256 characters, and not one of the commonest.
    ///   - endingOtherSessions: Whether replacing a password signs the person's other devices out.
    /// - Throws: `weakPassword`, whose `problem` says why.
    public func setPassword(_ password: String, endingOtherSessions: Bool = true) async throws(LatchkeyError) {
        var request = try NewPasswordRequest(checking: password, for: nil)
        request.endOtherSessions = endingOtherSessions
        _ = try await latchkey.enroll { [request] proof, _ in
            try await latchkey.server.post("user-authenticators/password", request, bearer: proof.token)
        }
    }
}

extension NewPasswordRequest {
    init(checking password: String, for email: String?) throws(LatchkeyError) {
        if let fault = PasswordRules.fault(in: password, for: email) {
            throw LatchkeyError(.weakPassword, fault.cause, because: fault.reason)
        }
        self.init(password: password)
    }
}

extension PasswordRequest {
    /// An empty field costs no attempt.
    init(checking password: String) throws(LatchkeyError) {
        guard !password.isEmpty else { throw .wrongPassword }
        self.init(password: password)
    }
}

extension Verified {
    /// The server refuses a password in the words that it has for a code.
    func refusingWrongPassword() throws(LatchkeyError) -> Verified {
        guard failureReason != .codeInvalidOrExpired else { throw .wrongPassword }
        return self
    }
}

extension LatchkeyError {
    fileprivate static let wrongPassword = Self(.wrongPassword, "The email address or the password is wrong.")
}
