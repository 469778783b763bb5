import LatchkeyStore
import LatchkeyWebAuthn
import LatchkeyWire

/// App Attest at enrolment.
package struct DeviceAttestationFlows: Sendable {
    /// A mark is all that says a key is taken, so it outlasts any certificate that could present the key again.
    private static let keyMemory: Duration = .seconds(400 * 86_400)

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package func start(with token: ActionToken, for caller: Caller) async throws -> AttestationChallenge {
        guard let policy = context.policy.devices.appAttest else {
            _ = try await context.read(for: caller) { try $0.openAction(for: token, locking: false) }
            return AttestationChallenge(isRequired: false)
        }
        let nonce = context.randomness.bytes(32).base64URL
        try await remember(nonce, for: token, caller: caller)
        return AttestationChallenge(nonce: nonce, isRequired: policy.isRequired)
    }

    /// An enrolment does not name the challenge that it attests, so the action keeps its latest nonce.
    package func remember(_ nonce: String?, for token: ActionToken?, caller: Caller) async throws {
        guard context.policy.devices.appAttest != nil, let token, !token.isPendingSignUp else {
            return
        }
        try await context.write(for: caller) { work in
            var action = try work.openAction(for: token, locking: true).action
            action.context.attestationNonce = nonce
            try work.store.update(action)
        }
    }

    /// Nil if the enrolment goes ahead without attestation. One that is sent must be good, even when it is optional.
    func verify(_ request: DeviceKeyEnrolment, of method: VerificationMethod, nonce: String?, userID: String)
        async throws -> EnrolledDevice.Attestation?
    {
        guard let policy = context.policy.devices.appAttest else { return nil }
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

    /// Uses up the nonce and the attested key. Hold the user's lock.
    static func spend(_ attestation: EnrolledDevice.Attestation, nonce: String?, of action: ActionRecord, in work: Work)
        throws
    {
        guard action.context.attestationNonce == nonce,
            try work.set(.attestedKey(attestation.point), until: work.now + keyMemory)
        else { throw refusal("challenge: the nonce or the attested key has been used", of: action.userID) }
        var action = action
        action.context.attestationNonce = nil
        try work.store.update(action)
    }

    private static func refusal(_ check: String, of userID: String) -> Refusal {
        Refusal(.invalidAttestation, "App Attest failed the check \(check).")
            .on(userID, reason: "invalid_attestation", budget: .enrolment)
    }
}
