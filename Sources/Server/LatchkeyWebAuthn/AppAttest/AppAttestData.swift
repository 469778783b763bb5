import LatchkeyWire

/// App Attest's authenticator data. Its flags do not say what follows, so WebAuthn's parser cannot read it.
struct AppAttestData {
    struct Credential {
        let environment: Data
        let keyID: Data
    }

    let appIDHash: Data
    let counter: UInt32
    let credential: Credential?
    /// How the app was distributed, where the system says: 4 is the App Store.
    let validationCategory: Int?
    let bundleVersion: String?

    init(_ bytes: Data, hasCredential: Bool) throws(WebAuthnError) {
        try bytes.requireSize(atMost: WebAuthnLimits.authenticatorDataSize, named: "the authenticator data")
        var reader = ByteReader(bytes, named: "the authenticator data", for: .authenticatorData)
        appIDHash = try reader.bytes(32)
        _ = try reader.number(UInt8.self)
        counter = try reader.number(UInt32.self)
        if hasCredential {
            credential = Credential(environment: try reader.bytes(16), keyID: try reader.sizedBytes())
            // The key that counts is the certificate's.
            _ = try reader.item()
        } else {
            credential = nil
        }
        let extensions = reader.rest.isEmpty ? .map([:]) : try reader.item()
        guard extensions.members != nil else { throw reader.fault("has extensions that are not a map") }
        try reader.requireEnd()
        let category = extensions["apple_validation_category_01"] ?? extensions["validationCategory"]
        validationCategory = category.flatMap(Self.number)
        bundleVersion = (extensions["apple_bundle_version_01"] ?? extensions["bundleVersion"])?.text
        guard (category == nil) == (validationCategory == nil) else {
            throw reader.fault("has a validation category that is not a number")
        }
    }

    private static func number(_ item: CBOR) -> Int? {
        guard let bytes = item.bytes else { return item.integer.flatMap { Int(exactly: $0) } }
        return bytes.count == 4 ? bytes.reversed().reduce(0) { $0 << 8 | Int($1) } : nil
    }
}
