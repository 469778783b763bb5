import LatchkeyWire

/// Passing a challenge by adding one of its ``Challenge/enrollableMethods``.
extension Challenge {
    /// Begins adding an address or an authenticator app, and sends its code or link. Passing the result passes this too.
    public func enroll(_ new: NewAuthenticator) async throws(LatchkeyError) -> Challenge<Outcome> {
        try await withLatchkeyError { try Challenge(run, confirming: new, await run.action.enroll(new)) }
    }

    /// Adds a physical security key, which passes this too.
    public func enrollSecurityKey() async throws(LatchkeyError) -> Step {
        try await answerOnSheet {
            try await $0.securityKeyCeremonies.register(token: $1.token, claim: $1.claim, on: $2)
        }
    }

    /// Creates a passkey, which passes this too.
    public func enrollPasskey() async throws(LatchkeyError) -> Step {
        try await answerOnSheet { try await $0.createPasskey(with: $1.token, claim: $1.claim, on: $2) }
    }

    /// Replaces a password that must be changed, which passes this too, and ends the account's other sessions.
    ///
    /// - Throws: `weakPassword`, after which another can be tried.
    public func changePassword(to password: String) async throws(LatchkeyError) -> Step {
        let request = try NewPasswordRequest(checking: password, for: nil)
        return try await withLatchkeyError {
            try await step(after: run.answer { try await $0.answer("user-authenticators/password", request) })
        }
    }
}

extension Verified {
    /// The server gives an enrolment that is due, and an account that exists, as errors. Each goes on from here as a second factor does.
    init?(step refusal: ErrorBody) {
        guard let token = refusal.token, let methods = refusal.allowedVerificationMethods else { return nil }
        self.init(
            isVerified: false, failureReason: FailureReason(rawValue: refusal.error.rawValue),
            failureDescription: refusal.errorDescription, token: token, allowedVerificationMethods: methods)
    }
}

extension ChallengeRun {
    /// These are thrown and are no ``Challenge/Step``, so that an app that does not show them has an error to show.
    func requireOnlySecondFactor(in reply: Verified) async throws(LatchkeyError) {
        guard let reason = reply.failureReason,
            let methods = reply.allowedVerificationMethods?.map(AuthenticationMethod.init)
        else { return }
        var error = LatchkeyError(.init(rawValue: reason.rawValue), reply.failureDescription ?? "")
        let challenge =
            if error.code != .accountExists {
                Challenge(self, methods: [], enrollable: methods, address: nil)
            } else if let progress = try? await action.progress() {
                Challenge(self, progress: progress)
            } else {
                Challenge(self, methods: methods, address: nil)
            }
        error.pending = PendingChallenge(challenge: challenge)
        throw error
    }
}
