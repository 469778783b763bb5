import LatchkeyWire

/// What a server stores for one credential. None of it is secret, but whoever can change it can sign in.
public struct CredentialRecord: Equatable, Sendable, Codable {
    /// Up to 1023 bytes. Store it under a unique key across all users.
    public var id: Data
    /// The COSE key.
    public var publicKey: Data
    /// The `user.id` that the credential was made with. Nil if unknown, as for some imports: it is then not compared.
    public var userHandle: Data?
    /// The highest signature counter seen so far.
    public var signCount: UInt32
    /// Whether the credential can be copied off its device, as last reported.
    public var isBackupEligible: Bool
    /// Whether such a copy exists, as last reported.
    public var isBackedUp: Bool

    /// Makes one from your own storage, or from another system's export.
    public init(
        id: Data, publicKey: Data, userHandle: Data?, signCount: UInt32 = 0, isBackupEligible: Bool = false,
        isBackedUp: Bool = false
    ) {
        self.id = id
        self.publicKey = publicKey
        self.userHandle = userHandle
        self.signCount = signCount
        self.isBackupEligible = isBackupEligible
        self.isBackedUp = isBackedUp
    }
}
