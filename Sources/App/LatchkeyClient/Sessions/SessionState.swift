/// Whether anyone is signed in on this device. There will never be more states than these.
public enum SessionState: Hashable, Sendable {
    /// The Keychain has not been read yet, or cannot be until the device is unlocked. Do not show sign-in.
    case unknown
    /// There is no session, for this reason.
    case signedOut(SignOutReason)
    /// There is a session, which ``Latchkey/unlock(reason:)`` opens.
    case locked(Latchkey.User)
    /// There is a session, and calls can use it.
    case signedIn(Latchkey.User)

    /// The person whose session this is, locked or not.
    public var user: Latchkey.User? {
        switch self {
        case .locked(let user), .signedIn(let user): user
        case .unknown, .signedOut: nil
        }
    }
}
