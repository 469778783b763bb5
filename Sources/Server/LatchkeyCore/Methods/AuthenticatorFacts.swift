/// What the rules need to know of one authenticator, and only its method can read from the record.
package struct AuthenticatorFacts: Sendable {
    /// False once it can pass nothing, as when its provider has left the settings.
    package var isUsable = true
    /// For a key that one device holds.
    package var device: DeviceFacts?
    /// How sure its provider is that the person is real, from 0 to 2.
    package var realUserStatus: Int?
    /// An address that takes mail only while this authenticator stands, and then only if it is forwarded.
    package var relay: (address: String, isForwarded: Bool)?
    /// Its provider holds a consent that removing it cannot revoke.
    package var leavesConsentBehind = false

    /// The email address that its provider says is this person's.
    package var vouchedEmail: String?
    /// A sign-in that shows it must replace it.
    package var mustBeReplaced = false

    package init() {}
}

package struct DeviceFacts: Sendable {
    let label: DeviceLabel
    let publicKeys: [Data]
    /// Whether it asks for biometrics or the passcode before it signs.
    let checksOwner: Bool
    let signsDetails: Bool
    let isAttested: Bool

    package init(label: DeviceLabel, publicKeys: [Data], checksOwner: Bool, signsDetails: Bool, isAttested: Bool) {
        self.label = label
        self.publicKeys = publicKeys
        self.checksOwner = checksOwner
        self.signsDetails = signsDetails
        self.isAttested = isAttested
    }

    /// A key in common gives it away, whatever device each enrolment named.
    func isSameDevice(as other: DeviceFacts) -> Bool {
        label.id == other.label.id || publicKeys.contains(where: other.publicKeys.contains)
    }
}
