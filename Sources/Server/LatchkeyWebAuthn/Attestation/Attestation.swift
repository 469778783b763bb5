import LatchkeyWire

/// What an authenticator proved about its own make. Synced passkeys prove nothing, which is normal.
public struct Attestation: Equatable, Sendable {
    /// The statement formats of WebAuthn section 8 that can be verified. The raw value is `fmt`.
    @nonexhaustive
    public enum Format: String, Sendable, CaseIterable {
        /// The format `none`, under a name that cannot be taken for an empty optional.
        case unattested = "none"
        /// What most security keys send.
        case packed
        /// A Trusted Platform Module, as Windows Hello uses.
        case tpm
        /// A key in Android's keystore.
        case androidKey = "android-key"
        /// A security key from before FIDO2.
        case fidoU2F = "fido-u2f"
        /// Apple's anonymous attestation.
        case apple
    }

    /// How far a statement can be believed.
    @nonexhaustive
    public enum Trust: Equatable, Sendable {
        /// There was no statement.
        case unattested
        /// The credential signed for itself, which says nothing of its make.
        case selfAttested
        /// The statement is correct, but its certificate does not lead to one of the policy's roots.
        case untrusted(reason: String)
        /// The certificate leads to one of the policy's roots.
        case trusted
    }

    /// The statement's format.
    public let format: Format
    /// How far it can be believed, given the policy's roots.
    public let trust: Trust
    /// The certificates as they were sent, in DER, leaf first.
    public let certificates: [Data]
}
