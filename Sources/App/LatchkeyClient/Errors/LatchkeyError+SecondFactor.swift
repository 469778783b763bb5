import LatchkeyWire

extension LatchkeyError {
    /// With `secondFactorRequired`: what the person has still to pass. Passing it signs them in.
    ///
    ///     do {
    ///         try await latchkey.signIn()
    ///     } catch {
    ///         if let challenge = error.secondFactor { show(challenge) }
    ///     }
    public var secondFactor: Challenge<Latchkey.User>? { challenge(after: .secondFactorRequired) }

    /// ``secondFactor``, from a call that returns a ``Proof``.
    public var secondFactorForProof: Challenge<Proof>? { challenge(after: .secondFactorRequired) }

    /// With `secondFactorEnrollmentRequired` or `passwordChangeRequired`: adding one of this challenge's
    /// ``Challenge/enrollableMethods`` signs the person in.
    public var enrollment: Challenge<Latchkey.User>? { enrollment(for: Latchkey.User.self) }

    /// ``enrollment``, from a call that ends in something else: `Void` for a reauthentication, or a ``Proof``.
    public func enrollment<Outcome>(for _: Outcome.Type) -> Challenge<Outcome>? {
        challenge(after: .secondFactorEnrollmentRequired, .passwordChangeRequired)
    }

    /// With `accountExists`: the ways in of the account that has the address. Passing one signs the person in to that
    /// account, and links what they had just proved. A server from the first release gives none.
    public var existingAccount: Challenge<Latchkey.User>? { existingAccount(for: Latchkey.User.self) }

    package func existingAccount<Outcome>(for _: Outcome.Type) -> Challenge<Outcome>? {
        challenge(after: .accountExists)
    }

    private func challenge<Outcome>(after codes: Code...) -> Challenge<Outcome>? {
        codes.contains(code) ? pending?.challenge as? Challenge<Outcome> : nil
    }
}

struct PendingChallenge: Equatable, Sendable {
    let challenge: any AnyObject & Sendable

    static func == (left: Self, right: Self) -> Bool { left.challenge === right.challenge }
}

extension Latchkey {
    /// Ends a call that has no ``Challenge`` of its own. If a second factor is due, `finish` waits for that.
    func outcome<Outcome: Sendable>(
        of reply: Verified, claim: SessionClaim? = nil, finish: @escaping @MainActor (Verified) async throws -> Outcome
    ) async throws -> Outcome {
        if reply.isVerified { return try await finish(reply) }
        guard let token = reply.token, let methods = reply.allowedVerificationMethods else {
            throw LatchkeyError.refusal(in: reply)
        }
        let run = ChallengeRun(self, token: token, claim: claim, finish: finish)
        try await run.requireOnlySecondFactor(in: reply)
        var error = LatchkeyError(.secondFactorRequired, "The person must also pass a second factor.")
        error.pending = PendingChallenge(
            challenge: await Challenge.secondFactor(run, methods: methods.map(AuthenticationMethod.init)))
        throw error
    }

    func proof(from reply: Verified) async throws -> Proof { try await outcome(of: reply) { try Proof($0) } }
}
