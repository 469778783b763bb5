import LatchkeyWire

/// What the system asks for before this device's key approves anything. It is fixed when the credential is added.
@nonexhaustive
public enum ApprovalProtection: Equatable, Sendable {
    /// A face or finger that is enrolled now, so enrolling another loses the key. Only this can sign transactions.
    ///
    /// One prompt also covers the approvals that follow within `reusedFor`, up to an hour. A transaction always prompts.
    case biometrics(reusedFor: Duration = .zero)
    /// Any enrolled face or finger, or the passcode.
    case biometricsOrPasscode(reusedFor: Duration = .zero)
    /// Nothing but an unlocked device.
    case unprotected

    var claim: KeyProtection {
        switch self {
        case .biometrics: .biometrics
        case .biometricsOrPasscode: .biometricsOrPasscode
        case .unprotected: .unprotected
        }
    }

    var reuse: Duration {
        switch self {
        case .biometrics(let reuse), .biometricsOrPasscode(let reuse): reuse
        case .unprotected: .zero
        }
    }
}

/// This device's key for push, QR or in-app approval.
public struct ApprovalCredential: Identifiable, Equatable, Sendable {
    /// The server's `userAuthenticatorId`.
    public let id: String
    /// Whose it is.
    public let userID: String
    /// When it was added.
    public let createdAt: Date
    /// What an approval asks for.
    public let protection: ApprovalProtection
    /// Where its keys are.
    public let keyStorage: KeyStorage
    /// Whether App Attest vouched for it.
    public let isAttested: Bool
    /// False once a key is lost: to a new finger, or to a reinstall if it is attested. It can then only reject.
    public let canApprove: Bool
}
