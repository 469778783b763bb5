import LatchkeyWebAuthn

/// App Attest at enrolment.
struct DeviceAttestationFlows: Sendable {
    /// An expiring key is all that says a key is taken, so it outlasts any certificate that could present the key again.
    private static let keyMemory: Duration = .seconds(400 * 86_400)

    private let context: FlowContext
    private let policy: DevicePolicy

    init(_ context: FlowContext, _ policy: DevicePolicy) { (self.context, self.policy) = (context, policy) }

    func start(with token: any AccountToken, for caller: Caller) async throws -> AttestationChallenge {
        guard let policy = policy.appAttest else {
            _ = try await context.read(for: caller) { try $0.actions.open(token) }
            return AttestationChallenge(isRequired: false)
        }
        let nonce = context.randomness.bytes(32).base64URL
        try await remember(nonce, for: token, caller: caller)
        return AttestationChallenge(nonce: nonce, isRequired: policy.isRequired)
    }

    /// An enrolment does not name the challenge that it attests, so the action keeps its latest nonce.
    func remember(_ nonce: String?, for token: any AccountToken, caller: Caller) async throws {
        guard policy.appAttest != nil, !(token is SignUpToken) else {
            return
        }
        try await context.write(for: caller) { transaction in
            var locked = try transaction.actions.lock(token)
            locked.action.context.attestationNonce = nonce
            try transaction.actions.save(locked)
        }
    }

    /// Nil if the enrolment goes ahead without attestation. One that is sent must be good, even when it is optional.
    func verify(_ request: DeviceKeyEnrolment, of method: VerificationMethod, nonce: String?, userID: String)
        async throws -> EnrolledDevice.Attestation?
    {
        guard let policy = policy.appAttest else { return nil }
        guard let sent = request.performAttestation, sent.provider == DeviceKeyEnrolment.Attestation.appAttest else {
            guard policy.isRequired else { return nil }
            throw Refusal(.attestationRequired, "This server enrols only devices that pass App Attest.")
                .on(userID, reason: "attestation_required", budget: .enrolment)
        }
        guard let object = Data(anyBase64: sent.token), let keyID = sent.keyId.flatMap({ Data(anyBase64: $0) }) else {
            throw Refusal.invalid("`performAttestation` needs `token` and `keyId` in base64.")
        }
        guard let nonce else { throw Self.refusal("challenge: ask for a nonce with this token first", of: userID) }
        let verifier = AppAttest(
            appIDs: policy.appIDs, environments: policy.environments, root: try await policy.root.certificate())
        do throws(WebAuthnError) {
            let key = try verifier.verify(
                attestation: object, of: request.attestedData(nonce: nonce, method: method), keyID: keyID,
                at: context.clock.now)
            return EnrolledDevice.Attestation(
                appID: key.appID, environment: key.environment, point: key.point, receipt: key.receipt)
        } catch {
            throw Self.refusal(error.description, of: userID)
        }
    }

    /// Uses up the nonce and the attested key.
    static func spend(
        _ attestation: EnrolledDevice.Attestation, nonce: String?, of locked: LockedAction,
        in transaction: WriteTransaction
    )
        throws
    {
        guard locked.action.context.attestationNonce == nonce,
            try transaction.expiringKeys.insert(
                ExpiringKey("attested-key", attestation.point), until: transaction.now + keyMemory)
        else { throw refusal("challenge: the nonce or the attested key has been used", of: locked.user.id) }
        var locked = locked
        locked.action.context.attestationNonce = nil
        try transaction.actions.save(locked)
    }

    private static func refusal(_ check: String, of userID: String) -> Refusal {
        Refusal(.invalidAttestation, "App Attest failed the check \(check).")
            .on(userID, reason: "invalid_attestation", budget: .enrolment)
    }
}
