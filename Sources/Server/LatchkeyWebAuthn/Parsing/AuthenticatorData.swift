import LatchkeyWire

/// What an authenticator says about one ceremony.
public struct AuthenticatorFlags: Equatable, Sendable {
    let bits: UInt8

    /// Someone touched the authenticator or agreed to a prompt.
    public var isUserPresent: Bool { bits & 0x01 != 0 }
    /// The authenticator checked a face, a fingerprint or a PIN.
    public var isUserVerified: Bool { bits & 0x04 != 0 }
    /// The credential can be copied off the device, as a synced passkey can.
    public var isBackupEligible: Bool { bits & 0x08 != 0 }
    /// Such a copy exists now.
    public var isBackedUp: Bool { bits & 0x10 != 0 }

    var hasCredential: Bool { bits & 0x40 != 0 }
    var hasExtensions: Bool { bits & 0x80 != 0 }
}

/// WebAuthn section 6.1.
struct AuthenticatorData {
    struct Credential {
        let aaguid: UUID
        let id: Data
        /// The COSE key, as it was sent.
        let publicKey: Data
    }

    let bytes: Data
    let rpIDHash: Data
    let flags: AuthenticatorFlags
    let signCount: UInt32
    let credential: Credential?
    let extensionNames: [String]

    init(_ bytes: Data) throws(WebAuthnError) {
        try bytes.requireSize(atMost: WebAuthnLimits.authenticatorDataSize, named: "the authenticator data")
        var reader = ByteReader(bytes, named: "the authenticator data", for: .authenticatorData)
        self.bytes = bytes
        rpIDHash = try reader.bytes(32)
        flags = AuthenticatorFlags(bits: try reader.number(UInt8.self))
        signCount = try reader.number(UInt32.self)
        credential = flags.hasCredential ? try Self.credential(from: &reader) : nil
        extensionNames = flags.hasExtensions ? try Self.extensionNames(from: &reader) : []
        try reader.requireEnd()
    }

    private static func credential(from reader: inout ByteReader) throws(WebAuthnError) -> Credential {
        guard let aaguid = UUID(bytes: try reader.bytes(16)) else { throw reader.fault("has no AAGUID") }
        let id = try reader.sizedBytes()
        // The key has no length of its own, and extensions may follow it: it ends where one CBOR item does.
        let start = reader.rest
        _ = try reader.item()
        return Credential(aaguid: aaguid, id: id, publicKey: Data(start.dropLast(reader.rest.count)))
    }

    private static func extensionNames(from reader: inout ByteReader) throws(WebAuthnError) -> [String] {
        guard let members = try reader.item().members else {
            throw reader.fault("has extensions that are not a map")
        }
        return members.keys.compactMap { if case .text(let name) = $0 { name } else { nil } }.sorted()
    }
}

extension UUID {
    /// The AAGUID of an authenticator that does not name its model.
    static let zero = UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))

    init?(bytes data: Data) {
        let b = [UInt8](data)
        guard b.count == 16 else { return nil }
        self.init(
            uuid: (b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8], b[9], b[10], b[11], b[12], b[13], b[14], b[15])
        )
    }
}
