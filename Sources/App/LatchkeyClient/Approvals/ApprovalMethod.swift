import LatchkeyWire

/// What push, QR and in-app approval share: a credential on this device, which is added, found and removed.
///
/// A credential outlives a sign-out. While someone is signed in only theirs is used, and otherwise the newest.
@MainActor
public class ApprovalMethod {
    /// Which of the three methods this is.
    public let method: AuthenticationMethod
    let latchkey: Latchkey

    init(_ method: AuthenticationMethod, of latchkey: Latchkey) {
        self.method = method
        self.latchkey = latchkey
    }

    var credentials: ApprovalCredentials { ApprovalCredentials(latchkey: latchkey, method: method.wire) }

    /// Makes this device's keys and enrols them, with App Attest if the server asks for it. It does not prompt for them.
    ///
    /// It replaces the same person's earlier credential on this device, which is kept if this fails. If that one
    /// still works and `token` may not remove authenticators, its prompt is shown once more.
    ///
    /// Changing the device's biometrics kills a key. If a push key would be the person's only second factor, have them
    /// make recovery codes now: see ``Authenticators/suggestedWaysBackIn()``.
    ///
    /// - Parameters:
    ///   - token: Your backend's token. Without one it is for the signed-in person, who may have to reauthenticate.
    ///   - protection: What an approval asks for.
    ///   - deviceName: What the person sees in their list of devices. The default is the model, such as "iPhone".
    @discardableResult
    public func addCredential(
        token: String? = nil, protection: ApprovalProtection = .biometrics(), deviceName: String? = nil
    ) async throws(LatchkeyError) -> ApprovalCredential {
        let credentials = credentials
        guard let token else {
            return try await latchkey.changeAccount { proof, _ in
                try await credentials.add(token: proof.token, protection, deviceName: deviceName)
            }
        }
        try Action.check(token: token)
        return try await withLatchkeyError {
            try await credentials.add(token: token, protection, deviceName: deviceName)
        }
    }

    /// Asks the server. Nil if there is none, or if it was removed from another device.
    public func credential() async throws(LatchkeyError) -> ApprovalCredential? {
        try await withLatchkeyError { try await credentials.current() }
    }

    /// Removes it from the server, and only then from this device. Having none is no error.
    ///
    /// A protected one asks for its prompt, unless the person has just signed in or reauthenticated.
    ///
    /// - Throws: For one whose key is lost, `reauthenticationRequired`, or `deviceKeyLost` if nobody is signed in.
    public func removeCredential() async throws(LatchkeyError) {
        try await withLatchkeyError { try await credentials.removeCurrent() }
    }
}
