import LatchkeyCrypto
import LatchkeyWire

/// What the server asked for when it began a sign-in. Keep it on the server until the response comes.
public struct AuthenticationCeremony: Equatable, Sendable, Codable {
    /// At least 16 random bytes, accepted once.
    public var challenge: Data
    /// True only if the options said `required`. Demanding it after `preferred` refuses honest authenticators.
    public var requiresUserVerification: Bool
    /// The IDs in the options' `allowCredentials`. Empty allows any.
    public var allowedCredentialIDs: [Data]
    /// True if the server knew the user beforehand: it must then look for the record among that user's own.
    /// Otherwise the response has to carry a user handle.
    public var isUserIdentified: Bool

    /// Records what the options of a sign-in said.
    public init(
        challenge: Data, requiresUserVerification: Bool, allowedCredentialIDs: [Data] = [],
        isUserIdentified: Bool = false
    ) {
        self.challenge = challenge
        self.requiresUserVerification = requiresUserVerification
        self.allowedCredentialIDs = allowedCredentialIDs
        self.isUserIdentified = isUserIdentified
    }
}

/// A sign-in that passed every check. Only ``RelyingParty`` makes one.
public struct VerifiedAuthentication: Sendable {
    /// How the signature counter compares with the stored one.
    public enum Counter: Equatable, Sendable {
        /// Both are zero, as they always are for a synced passkey.
        case unused
        /// It is higher than the stored one.
        case advanced
        /// A sign of a cloned key, though a passkey moved between apps or two racing sign-ins also cause it.
        /// Whether to refuse is the caller's choice.
        case notAdvanced(stored: UInt32, received: UInt32)
    }

    /// The record to store now. It has the latest backup flags, and a counter that is never lower than before.
    public let credential: CredentialRecord
    /// What the authenticator said of this sign-in.
    public let flags: AuthenticatorFlags
    /// How its signature counter compares with the stored one.
    public let counter: Counter
    /// Eligibility should never change, but does with real providers. Refuse only if a policy depends on it.
    public let didBackupEligibilityChange: Bool
    /// Which of the relying party's origins it came from.
    public let origin: String
}

extension RelyingParty {
    /// Verifies a sign-in, by WebAuthn Level 3 section 7.2. The person signed in is the owner of `credential`.
    ///
    /// - Parameters:
    ///   - response: What the client sent.
    ///   - ceremony: What the server asked for.
    ///   - credential: The record stored under the response's credential ID.
    /// - Throws: The first check that fails.
    public func verify(
        _ response: AuthenticationResponse, for ceremony: AuthenticationCeremony, with credential: CredentialRecord
    ) throws(WebAuthnError) -> VerifiedAuthentication {
        var checks = Checklist.silent
        return try verify(response, for: ceremony, with: credential, &checks)
    }

    package func explain(
        _ response: AuthenticationResponse, for ceremony: AuthenticationCeremony, with credential: CredentialRecord
    ) -> [Finding] {
        Checklist.explain { checks throws(WebAuthnError) in
            _ = try verify(response, for: ceremony, with: credential, &checks)
        }
    }

    private func verify(
        _ response: AuthenticationResponse, for ceremony: AuthenticationCeremony, with credential: CredentialRecord,
        _ checks: inout Checklist
    ) throws(WebAuthnError) -> VerifiedAuthentication {
        try response.envelope.check(credentialID: response.credentialID, &checks)
        try Self.checkOwnership(response, ceremony, credential)
        let client = try checkClientData(
            response.clientDataJSON, type: "webauthn.get", challenge: ceremony.challenge, &checks)

        let data = try AuthenticatorData(response.authenticatorData)
        guard data.credential == nil else {
            throw WebAuthnError(
                .authenticatorData, "the authenticator data holds a new credential, as in a registration")
        }
        try checkScopeAndFlags(
            data, requiresPresence: true, requiresVerification: ceremony.requiresUserVerification, &checks)

        try response.signature.requireSize(atMost: WebAuthnLimits.signatureSize, named: "the signature")
        let key = try CredentialPublicKey(cose: credential.publicKey)
        try checks.require(
            .signature, key.isValid(signature: response.signature, of: data.bytes + client.hash),
            "the \(key.algorithm) signature verifies",
            else: "the signature does not verify under the credential's \(key.algorithm) key")

        var latest = credential
        latest.signCount = max(credential.signCount, data.signCount)
        latest.isBackupEligible = data.flags.isBackupEligible
        latest.isBackedUp = data.flags.isBackedUp
        return VerifiedAuthentication(
            credential: latest, flags: data.flags,
            counter: .init(stored: credential.signCount, received: data.signCount),
            didBackupEligibilityChange: latest.isBackupEligible != credential.isBackupEligible, origin: client.origin)
    }

    /// Steps 5 and 6.
    private static func checkOwnership(
        _ response: AuthenticationResponse, _ ceremony: AuthenticationCeremony, _ credential: CredentialRecord
    ) throws(WebAuthnError) {
        let allowed = ceremony.allowedCredentialIDs
        guard allowed.isEmpty || allowed.contains(response.credentialID) else {
            throw WebAuthnError(.allowedCredential, "the credential is not one that this ceremony allows")
        }
        guard response.credentialID == credential.id else {
            throw WebAuthnError(.credentialID, "the response is from another credential than the stored one")
        }
        guard let handle = response.userHandle, !handle.isEmpty else {
            if ceremony.isUserIdentified { return }
            throw WebAuthnError(.userHandle, "the response has no user handle, and the user was not known beforehand")
        }
        try handle.requireSize(atMost: WebAuthnLimits.userHandleSize, named: "the user handle")
        if let stored = credential.userHandle, !constantTimeEquals(stored, handle) {
            throw WebAuthnError(.userHandle, "the user handle is not that of the credential's owner")
        }
    }
}

extension VerifiedAuthentication.Counter {
    fileprivate init(stored: UInt32, received: UInt32) {
        self = received > stored ? .advanced : stored == 0 ? .unused : .notAdvanced(stored: stored, received: received)
    }
}
