import LatchkeyWebAuthn

/// A device's answer whose signatures are good. Whether it answers the right question is checked with the user's lock.
struct DeviceAnswer: Sendable {
    let isApproval: Bool
    private let challengeID: String
    private let signature: Data
    /// Nil for a credential that signs only the challenge's id.
    private let statement: SentStatement?
    private let signer: DevicePublicKey
    private let assertion: (bytes: Data, counter: UInt32)?

    init(_ sent: ApprovalAnswer, approved: Bool, from device: EnrolledDevice) throws {
        (isApproval, challengeID, signature) = (approved, sent.challengeId, sent.signature.data)
        guard let approvalKey = device.details.approvalKey else {
            guard sent.statement == nil else { throw Refusal.invalid("This key was enrolled with no `approvalKey`.") }
            try device.requireSignature(sent.signature.data, overAnyOf: [sent.challengeId])
            (statement, signer, assertion) = (nil, device.details.publicKey, nil)
            return
        }
        guard let bytes = sent.statement?.data else {
            throw device.refusal(.statementRequired, "This credential answers only with a signed `statement`.")
        }
        // Saying no must stay possible when the approval key is lost or locked out.
        let keys = approved ? [approvalKey] : [approvalKey, device.details.publicKey]
        guard let key = keys.first(where: { $0.hasSigned(bytes, sent.signature.data) }) else {
            throw device.refusal(.invalidSignature, "The signature is not the approval key's over this statement.")
        }
        (statement, signer) = (try SentStatement(bytes), key)
        assertion = approved ? try Self.assertion(sent.assertion?.data, of: bytes, from: device) : nil
    }

    var signsIDAlone: Bool { statement == nil }

    /// Holds the answer against what was asked, and gives the factor that it amounts to.
    func factor(
        for terms: ApprovalTerms, from device: EnrolledDevice, of user: LockedUser, in transaction: WriteTransaction
    ) throws -> VerifiedFactor {
        var device = device
        if terms.details != nil, !device.signsDetails {
            throw device.refusal(.statementRequired, "A transaction needs a key that only biometrics unlock.")
        }
        try statement?.require(
            ApprovalStatement(
                isApproval ? .approve : .reject, on: terms, challengeID: challengeID, userID: device.userID)
        )
        if let assertion {
            guard assertion.counter > device.details.attestation?.counter ?? 0 else {
                throw device.refusal(.invalidAttestation, "The App Attest counter did not rise.")
            }
            device.details.attestation?.counter = assertion.counter
            try device.save(of: user, in: transaction)
        }
        let protection = signer == device.details.approvalKey ? device.details.protection : .unprotected
        let isOwnerChecked = signer == device.details.approvalKey && device.checksOwner
        let method = device.record.method
        var factor = VerifiedFactor(
            authenticator: device.record, method: method, amr: isOwnerChecked ? ["pop", "user", "mfa"] : ["pop"],
            needsSecondFactor: !isOwnerChecked)
        guard terms.details != nil, let statement else { return factor }
        let vouching = assertion.flatMap { assertion in
            device.details.attestation.map {
                ApprovalEvidence.AppAttest(
                    appId: $0.appID, environment: $0.environment.rawValue, publicKey: $0.point,
                    assertion: assertion.bytes)
            }
        }
        factor.evidence = ApprovalEvidence(
            statement: statement.bytes, signature: signature, publicKey: signer.der, appAttest: vouching,
            keyProtection: protection, verificationMethod: method, userAuthenticatorId: device.id,
            recordedAt: transaction.now)
        return factor
    }

    /// Passes the action, or records the refusal.
    func conclude(_ locked: LockedAction, with factor: VerifiedFactor, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        guard !isApproval else { return try transaction.actions.pass(locked, with: factor) }
        return try transaction.decisions.reject(locked, with: factor)
    }

    private static func assertion(_ bytes: Data?, of statement: Data, from device: EnrolledDevice) throws
        -> (bytes: Data, counter: UInt32)?
    {
        guard let key = device.details.attestation?.key else { return nil }
        guard let bytes else {
            throw device.refusal(.attestationRequired, "An attested credential approves only with an `assertion`.")
        }
        do throws(WebAuthnError) {
            return (bytes, try key.verify(assertion: bytes, of: statement))
        } catch {
            throw device.refusal(.invalidAttestation, "App Attest failed the check \(error).")
        }
    }
}
