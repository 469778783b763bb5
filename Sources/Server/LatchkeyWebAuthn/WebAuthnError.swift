/// Why a response was refused: a ``check`` to match on, and a ``reason`` to read.
///
/// The reason may name the expected origins, so it belongs in a log. It never holds a challenge or a user handle.
public struct WebAuthnError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The steps of a verification. Raw values are stable, so they can be stored and counted.
    @nonexhaustive
    public enum Check: String, Sendable, CaseIterable {
        /// Each field is within its limit of size.
        case size
        /// The credential's `type` is `public-key`.
        case credentialType = "credential_type"
        /// The credential's ID has a legal length, and is the same wherever it appears.
        case credentialID = "credential_id"
        /// The credential is one that the ceremony listed.
        case allowedCredential = "allowed_credential"
        /// The user handle is present when needed, and is the stored one.
        case userHandle = "user_handle"
        /// `clientDataJSON` is well formed.
        case clientData = "client_data"
        /// The client data is for this kind of ceremony.
        case ceremonyType = "ceremony_type"
        /// The client data holds this ceremony's challenge.
        case challenge
        /// The origin is one of the relying party's.
        case origin
        /// The ceremony ran in another site's frame only if that is allowed.
        case crossOrigin = "cross_origin"
        /// The page around that frame is an expected one.
        case topOrigin = "top_origin"
        /// `attestationObject` is well formed.
        case attestationObject = "attestation_object"
        /// The authenticator data is well formed.
        case authenticatorData = "authenticator_data"
        /// The credential is scoped to this RP ID.
        case rpID = "rp_id"
        /// Someone was present.
        case userPresence = "user_presence"
        /// The authenticator verified its user, if the ceremony required that.
        case userVerification = "user_verification"
        /// A credential that is backed up is eligible for backup.
        case backupFlags = "backup_flags"
        /// The credential's key is a usable key of its algorithm.
        case publicKey = "public_key"
        /// The credential's algorithm is supported, and was offered.
        case algorithm
        /// The attestation format is a supported one.
        case attestationFormat = "attestation_format"
        /// The attestation statement is well formed, and is about this credential and ceremony.
        case attestationStatement = "attestation_statement"
        /// The attestation signature verifies.
        case attestationSignature = "attestation_signature"
        /// The attestation certificate meets its format's requirements.
        case attestationCertificate = "attestation_certificate"
        /// The attestation chains to a root, if the policy requires that.
        case attestationTrust = "attestation_trust"
        /// The authenticator's model is one that the policy admits.
        case authenticatorModel = "authenticator_model"
        /// The sign-in signature verifies under the stored key.
        case signature
    }

    /// The step that failed.
    public let check: Check
    /// What was wrong, in English. The wording may change.
    public let reason: String

    init(_ check: Check, _ reason: String) {
        self.check = check
        self.reason = reason
    }

    public var description: String { "\(check.rawValue): \(reason)" }
}

extension String {
    /// A sender's text, made short and safe for a log or a terminal.
    var quoted: String {
        let limit = 120
        let shown = unicodeScalars.prefix(limit).map { $0 == "'" ? "'" : $0.escaped(asASCII: true) }.joined()
        return "\"\(shown)\(unicodeScalars.count > limit ? "..." : "")\""
    }
}
