/// When the session's refresh token and key can be used. At every level they stay on this device.
@nonexhaustive
public enum SessionProtection: String, Sendable, CaseIterable {
    /// While the device is unlocked.
    case whenUnlocked
    /// From the first unlock after a restart, for background work and widgets.
    case afterFirstUnlock
    /// After ``Latchkey/unlock(reason:)``, with the biometrics that were enrolled at sign-in.
    case biometrics

    var accessibility: ItemAccessibility {
        switch self {
        case .whenUnlocked: .whenUnlocked
        case .afterFirstUnlock: .afterFirstUnlock
        case .biometrics: .whenPasscodeSet
        }
    }

    var accessControl: AccessControl? { self == .biometrics ? .biometryCurrentSet : nil }
}

/// Where a private key is.
@nonexhaustive
public enum KeyStorage: Sendable {
    /// In hardware that signs with it and never gives it out.
    case secureEnclave
    /// In the Keychain, on a device with no Secure Enclave, such as the Simulator.
    case keychain
}
