/// What the system asks for before it releases a secret. Every choice needs a passcode to be set, and loses the
/// secret if the passcode is removed.
@nonexhaustive
public enum AccessControl: String, Sendable, CaseIterable {
    /// Biometrics or the passcode. It survives re-enrolment, and needs no biometrics.
    case userPresence
    /// Any enrolled face or finger, those added later too.
    case biometryAny
    /// A face or finger enrolled now. Adding or removing one loses the secret.
    case biometryCurrentSet
    /// The passcode alone.
    case devicePasscode
    /// A face or finger enrolled now, or else the passcode.
    case biometryCurrentSetOrPasscode
    /// Any enrolled face or finger, and the passcode too.
    case biometryAnyAndPasscode
    /// A face or finger enrolled now, and the passcode too.
    case biometryCurrentSetAndPasscode

    /// What the device must be set up for before a secret can be given this control.
    package var policy: Biometrics.Policy {
        self == .userPresence || self == .devicePasscode ? .biometricsOrPasscode : .biometrics
    }
}
