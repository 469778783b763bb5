import LatchkeyWire

/// One credential, as the Keychain keeps it. Its approval key is in an item of its own.
struct ApprovalRecord: Codable, Sendable {
    struct Enrolled: Codable, Sendable {
        let id: String
        let userID: String
    }

    static let longestReuse: Duration = .seconds(3600)

    /// Names its items. A later one sorts after an earlier one.
    let account: String
    let method: VerificationMethod
    /// Signs polls, claims and the removal, with no prompt.
    let key: DeviceKey
    let protection: KeyProtection
    let reuseSeconds: Double
    var attestedKeyID: String?
    /// The copy of the app that has the attested key.
    var installation: SessionRecord.Installation?
    /// Nil until the server has answered.
    var enrolled: Enrolled?

    var publicKey: Base64Data { key.publicKeyInfo }
    var reuse: Duration { .seconds(min(reuseSeconds, Self.longestReuse / .seconds(1))) }
    var path: String { "user-authenticators/\(method.pathSegment)" }
    var query: String { "?publicKey=\(publicKey.data.base64URL)" }

    var accessControl: AccessControl? {
        switch protection {
        case .biometrics: .biometryCurrentSet
        case .biometricsOrPasscode: .userPresence
        case .unprotected: nil
        }
    }
}

extension DeviceKey {
    var publicKeyInfo: Base64Data { Base64Data(DERWriting.subjectPublicKeyInfo(p256Point: publicPoint)) }
}
