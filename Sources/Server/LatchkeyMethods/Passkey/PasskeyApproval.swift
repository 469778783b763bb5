import LatchkeyCrypto
import LatchkeyWebAuthn

/// A passkey approves a signed action by signing the statement's hash as its WebAuthn challenge.
extension SentStatement {
    func webAuthnChallenge() throws -> Data { try HashFunction.sha256.hash(bytes) }

    /// Holds the statement against the challenge's action, once the passkey's signature has been checked.
    func evidence(
        _ assertion: PasskeyAssertion, flags: AuthenticatorFlags, from authenticator: AuthenticatorRecord,
        answering challenge: Challenge<ActionTarget>, in transaction: WriteTransaction
    ) throws -> ApprovalEvidence {
        guard case .known(let actionID, let userID) = challenge.subject, let passkey = authenticator.passkey,
            let action = try transaction.store.action(actionID), action.context.details != nil
        else { throw Refusal.invalid("`statement` is only for an action that was tracked with `details`.") }
        guard flags.isUserVerified else {
            throw Refusal(.userVerificationRequired, "A transaction needs the passkey to verify its user.")
                .on(userID, reason: "user_verification")
        }
        try require(
            ApprovalStatement(
                .approve, on: transaction.decisions.terms(of: action), challengeID: challenge.text, userID: userID))
        return ApprovalEvidence(
            statement: bytes, signature: assertion.signature.data,
            publicKey: try CredentialPublicKey(cose: passkey.publicKey).subjectPublicKeyInfo(),
            webauthn: ApprovalEvidence.WebAuthn(
                authenticatorData: assertion.authenticatorData.data, clientDataJSON: assertion.clientDataJSON.data),
            verificationMethod: authenticator.method, userAuthenticatorId: authenticator.id, recordedAt: transaction.now
        )
    }
}
