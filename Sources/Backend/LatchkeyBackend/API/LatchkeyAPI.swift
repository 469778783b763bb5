import LatchkeyMethodNames
import LatchkeyWire

/// Your backend's client for a Latchkey server. Make one and share it.
///
///     let latchkey = try LatchkeyAPI(url: "https://auth.example.com", secretKey: secretKey)
///     let action = try await latchkey.track("withdraw", userID: user.id)
///
/// No call is retried for you. Printing a client never shows its secret key.
public struct LatchkeyAPI: Sendable {
    let link: ServerLink

    /// Makes a client, and sends nothing yet.
    ///
    /// - Parameters:
    ///   - url: The server's address, without `/v1`. It must be https, unless it is on this machine.
    ///   - secretKey: The server's `LATCHKEY_SECRET_KEY`.
    ///   - transport: Replaces `URLSession`.
    public init(url: String, secretKey: String, transport: (any LatchkeyTransport)? = nil) throws(LatchkeyBackendError)
    {
        guard !secretKey.trimmed.isEmpty else {
            throw .init(.invalidConfiguration, "The secret key is empty. Pass the server's LATCHKEY_SECRET_KEY.")
        }
        link = try ServerLink(url: url, secretKey: secretKey.trimmed, transport: transport)
    }

    /// A way to pass a challenge. A newer server may name others.
    public struct Method: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        init(_ method: VerificationMethod) { rawValue = method.rawValue }

        /// A passkey, in a password manager or on a physical key.
        public static let passkey = Self(.passkey)
        /// A code that is sent by email.
        public static let emailCode = Self(.emailOTP)
        /// A magic link.
        public static let emailLink = Self(.emailMagicLink)
        /// A code that is sent by text message.
        public static let sms = Self(.sms)
        /// Time-based codes (TOTP).
        public static let authenticatorApp = Self(.authenticatorApp)
        /// One of the codes that stand in for a second factor.
        public static let recoveryCode = Self(.recoveryCode)
        /// A password.
        public static let password = Self(.password)
        /// A physical key that is used as a second factor.
        public static let securityKey = Self(.securityKey)
        /// Sign in with Apple.
        public static let apple = Self(.apple)
        /// An account at Google, GitHub or another provider.
        public static let provider = Self(.provider)
        /// A key on one device, which is all that a guest has.
        public static let guest = Self(.guest)
        /// A request that is approved on one of the user's devices.
        public static let push = Self(.push)
        /// A code that one of the user's devices scans.
        public static let qrCode = Self(.qrCode)
        /// A key on the device that is asking.
        public static let inApp = Self(.inApp)
    }
}
