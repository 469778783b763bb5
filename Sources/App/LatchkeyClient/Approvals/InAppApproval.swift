import LatchkeyWire

extension Latchkey {
    /// Passing this app's own challenges with a key on this device.
    public var inApp: InAppApproval { InAppApproval(.inApp, of: self) }

}

/// A key that signs this device's person in, or confirms that it is them, with no sheet and no other device.
public final class InAppApproval: ApprovalMethod {
    /// Signs in as the person whose credential this device has.
    ///
    /// - Throws: `noCredential`; `secondFactorRequired` if the key is unprotected and they have a second factor.
    @discardableResult
    public func signIn(reason: String = "Sign in.") async throws(LatchkeyError) -> Latchkey.User {
        try await withLatchkeyError {
            try await latchkey.prepareForSignIn()
            // Or signing out and in again would be a way round an app lock.
            latchkey.approvalKeys.forgetPrompts()
            let claim = SessionClaim(latchkey)
            return try await latchkey.signIn(after: answer(action: nil, reason: reason, claim: claim), claim: claim)
        }
    }

    /// For an app with its own backend: a proof of who this is, for an action that clients may start.
    public func verify(action: String = "signIn", reason: String = "Sign in.") async throws(LatchkeyError) -> Proof {
        try await withLatchkeyError { try await latchkey.proof(from: answer(action: action, reason: reason)) }
    }

    private func answer(action: String?, reason: String, claim: SessionClaim? = nil) async throws -> Verified {
        let record = try await credentials.required()
        let pending: PendingRequest = try await latchkey.server.post(
            "challenge/in-app", StartApprovalRequest(action: action))
        return try await credentials.answer(pending, as: record, .approve, number: nil, reason: reason, claim: claim)
    }
}
