import LatchkeyCrypto

/// The master key and those before it. They encrypt the rows of `server_keys` and nothing else: every other secret is
/// encrypted under one of those rows, so a new master key has only them to encrypt again.
package struct MasterKeys: Sendable {
    private let current: SecretKey
    private let earlier: [SecretKey]

    package init(_ current: SecretKey, earlier: [SecretKey] = []) {
        self.current = current
        self.earlier = earlier
    }

    /// Names a key in messages and file names, and gives nothing of it away.
    package static func fingerprint(of key: SecretKey) throws -> String {
        try key.authenticationCode(for: Data("fingerprint".utf8)).prefix(6).hex
    }

    /// The current key's first.
    package func fingerprints() throws -> [String] { try ([current] + earlier).map(Self.fingerprint) }

    /// The fingerprints of the keys that these rows are encrypted under.
    package func fingerprints(opening records: [ServerKeyRecord]) throws -> [String] {
        try Set(records.map { try Self.fingerprint(of: opening($0).key) }).sorted()
    }

    func seal(_ bytes: Data, id: String, purpose: String) throws -> Data {
        try current.seal(bytes, context: Self.context(id: id, purpose: purpose))
    }

    func open(_ record: ServerKeyRecord) throws -> Data { try opening(record).bytes }

    private func opening(_ record: ServerKeyRecord) throws -> (key: SecretKey, bytes: Data) {
        let context = Self.context(id: record.id, purpose: record.purpose)
        for key in [current] + earlier {
            if let bytes = try? key.open(record.sealed, context: context) { return (key, bytes) }
        }
        throw StartRefusal.wrongMasterKey
    }

    private static func context(id: String, purpose: String) -> Data { Data("\(purpose):\(id)".utf8) }
}
