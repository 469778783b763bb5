import LatchkeyWire

/// A passkey that the server accepts for an account.
public struct Passkey: Identifiable, Hashable, Sendable {
    /// The server's `userAuthenticatorId`, which is not WebAuthn's credential ID.
    public let id: String
    /// What its owner calls it. At first this is the name of its password manager.
    public let name: String
    /// When it was added.
    public let createdAt: Date
    /// When it last passed a challenge, if it has.
    public let lastUsedAt: Date?
    /// Whether its password manager says that it is on the person's other devices too.
    public let isSynced: Bool

    /// Nil for an authenticator of another kind.
    init?(_ authenticator: Authenticator) {
        guard authenticator.verificationMethod == .passkey, let details = authenticator.webauthnCredential else {
            return nil
        }
        id = authenticator.userAuthenticatorId
        name = details.name
        createdAt = authenticator.createdAt.date
        lastUsedAt = authenticator.lastVerifiedAt?.date
        isSynced = details.credentialBackedUp ?? false
    }
}

/// Where the system may look for a passkey.
@nonexhaustive
public enum PasskeySource: Sendable {
    /// This device, or a nearby one by QR code. The sheet always appears.
    case anyDevice
    /// This device alone. With no passkey here nothing appears, and the call throws `userCanceled`.
    case thisDevice
}
