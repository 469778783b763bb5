import LatchkeyMethodNames
import LatchkeyWire

/// A way for a person to show who they are. A newer server may name more than are listed.
public struct AuthenticationMethod: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    /// The server's `verificationMethod`.
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    init(_ method: VerificationMethod) { rawValue = method.rawValue }

    var wire: VerificationMethod { VerificationMethod(rawValue: rawValue) }

    public var description: String { rawValue }

    /// A passkey, in a password manager or on a physical key.
    public static let passkey = Self(.passkey)
    /// A code that is sent by email.
    public static let emailCode = Self(.emailOTP)
    /// A magic link, which can be opened on any device.
    public static let emailLink = Self(.emailMagicLink)
    /// A code that is sent by text message.
    public static let sms = Self(.sms)
    /// An account at a ``Latchkey/Provider``.
    public static let provider = Self(.provider)
    /// Time-based codes (TOTP).
    public static let authenticatorApp = Self(.authenticatorApp)
    /// One of the codes that stand in for a second factor.
    public static let recoveryCode = Self(.recoveryCode)
    /// Sign in with Apple.
    public static let apple = Self(.apple)
    /// A password, which goes with an email address.
    public static let password = Self(.password)
    /// A physical key that is used as a second factor.
    public static let securityKey = Self(.securityKey)
    /// A key on one device, which is all that a guest has.
    public static let guest = Self(.guest)
    /// A request that is approved on one of the person's devices.
    public static let push = Self(.push)
    /// A code that one of the person's devices scans.
    public static let qrCode = Self(.qrCode)
    /// A key on the device that is asking.
    public static let inApp = Self(.inApp)

    /// Whether it goes to an email address.
    package var isEmail: Bool { self == .emailCode || self == .emailLink }

    /// Whether it begins with a message, which ``Challenge/send(_:)`` asks for.
    package var sendsMessage: Bool { [.emailCode, .emailLink, .sms].contains(self) }
}
