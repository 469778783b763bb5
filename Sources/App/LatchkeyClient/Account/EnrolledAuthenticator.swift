import LatchkeyWire

/// One of the things that an account can be proved with, such as a passkey, an address or an Apple Account.
public struct EnrolledAuthenticator: Identifiable, Hashable, Sendable {
    /// The server's `userAuthenticatorId`.
    public let id: String
    /// What kind it is.
    public let method: AuthenticationMethod
    /// For an account at Google, GitHub or another of the server's providers.
    public let provider: Latchkey.Provider?
    /// The email address, the phone number or the name of a passkey or key.
    public let label: String?
    /// When it was added.
    public let createdAt: Date
    /// When it last passed a challenge, if it has.
    public let lastUsedAt: Date?
    /// For recovery codes: how many are unused.
    public let remainingCodes: Int?
    /// For an Apple Account with a relay address: whether mail to it still reaches the person.
    public let isEmailForwarded: Bool?
    /// Whether a ``Latchkey/Account/Recovery`` that is still waiting added it.
    public let isAddedInRecovery: Bool

    init(_ authenticator: Authenticator) {
        id = authenticator.userAuthenticatorId
        method = AuthenticationMethod(authenticator.verificationMethod)
        provider =
            method == .provider
            ? authenticator.identity.map { Latchkey.Provider(id: $0.provider, name: $0.providerName) } : nil
        label =
            authenticator.webauthnCredential?.name ?? authenticator.email ?? authenticator.phoneNumber
            ?? authenticator.identity?.email ?? authenticator.deviceKey?.name
        isEmailForwarded = authenticator.identity?.isEmailForwarded
        isAddedInRecovery = authenticator.isAddedInRecovery == true
        createdAt = authenticator.createdAt.date
        lastUsedAt = authenticator.lastVerifiedAt?.date
        remainingCodes = authenticator.remainingRecoveryCodes
    }
}
