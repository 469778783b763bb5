import LatchkeyWire

// These are apart from the type so that a target which must treat every method alike cannot name one.
extension VerificationMethod {
    package static let passkey = Self(rawValue: "PASSKEY")
    package static let securityKey = Self(rawValue: "SECURITY_KEY")
    package static let apple = Self(rawValue: "APPLE_ID_TOKEN")
    package static let provider = Self(rawValue: "OIDC_PROVIDER")
    package static let password = Self(rawValue: "PASSWORD")
    package static let guest = Self(rawValue: "GUEST")
    package static let emailOTP = Self(rawValue: "EMAIL_OTP")
    package static let emailMagicLink = Self(rawValue: "EMAIL_MAGIC_LINK")
    package static let sms = Self(rawValue: "SMS")
    package static let authenticatorApp = Self(rawValue: "AUTHENTICATOR_APP")
    package static let recoveryCode = Self(rawValue: "RECOVERY_CODE")
    package static let push = Self(rawValue: "PUSH")
    package static let qrCode = Self(rawValue: "QR_CODE")
    package static let inApp = Self(rawValue: "IN_APP")

    /// The methods that a key on one device answers.
    package static let onDevice: [Self] = [.push, .qrCode, .inApp]
}
