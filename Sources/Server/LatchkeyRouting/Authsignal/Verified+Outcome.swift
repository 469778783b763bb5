import LatchkeyCore

extension Verified {
    /// Authsignal's reply, in which an answer that was well formed and wrong is a 200 and not an error.
    package init(_ outcome: ChallengeOutcome) throws {
        switch outcome {
        case .success(.passed(let pass)):
            self.init(
                isVerified: true, accessToken: pass.token.text, userId: pass.token.userID,
                userAuthenticatorId: pass.authenticatorID, username: pass.username, userDisplayName: pass.displayName,
                userAuthenticator: pass.enrolled)
        case .success(.secondFactorDue(let token, let allowed)):
            self.init(isVerified: false, token: token.text, allowedVerificationMethods: allowed)
        case .success(.enrolmentDue(let step)):
            throw step.refusal
        case .success(.existingAccount(let token, let allowed)):
            var refusal = Refusal(
                .accountExists, "An account already has this address. Sign in to it once as before, and this is linked."
            )
            refusal.nextStep = (token.text, allowed)
            throw refusal
        case .success(.waiting):
            self.init(isVerified: false)
        case .committedRefusal(let refusal):
            guard let failure = refusal.failure else { throw refusal }
            self.init(isVerified: false, failureReason: failure.reason, failureDescription: failure.hint)
            reason = refusal.reason
        }
    }
}

extension Router {
    /// A route that finishes a method's challenge. Its failures are counted under that method.
    package mutating func verification<Principal, Body: Codable & Sendable>(
        of method: VerificationMethod, _ line: String, _ access: Access<Principal>,
        handle: @escaping @Sendable (Call, Principal, Body) async throws -> ChallengeOutcome
    ) {
        client(line, access, verifying: method) { call, principal in
            try await call.verdict { try await handle($0, principal, $1) }
        }
    }
}
