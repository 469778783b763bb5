import LatchkeyCrypto

/// The RSA keys of ID tokens. The first is made when it is first needed, because that is too slow for a start.
struct IDTokenKeys: Sendable {
    struct Key {
        let id: String
        let key: RSAPrivateKey
    }

    static let purpose = "id-tokens"

    let all: [Key]
    let signing: Key

    /// Nil if there is none yet.
    init?(_ records: [ServerKeyRecord], masterKeys: MasterKeys, now: Timestamp, following old: Self?) throws {
        let live = records.filter { $0.purpose == Self.purpose && !$0.isRetired(at: now) }
        all = try live.map { record in
            try old?.all.first { $0.id == record.id }
                ?? Key(id: record.id, key: RSAPrivateKey(der: masterKeys.open(record)))
        }
        let activeID = live.active(at: now)?.id
        guard let signing = all.first(where: { $0.id == activeID }) else { return nil }
        self.signing = signing
    }

    static func newKey(in context: FlowContext) async throws -> ServerKeyRecord {
        let (id, key) = (context.randomness.bytes(9).base64URL, try await RSAPrivateKey.generate())
        return ServerKeyRecord(
            id: id, purpose: purpose, generation: 1,
            sealed: try context.masterKeys.value.seal(key.der, id: id, purpose: purpose), createdAt: context.clock.now)
    }
}

extension FlowContext {
    /// Callers that come at once share the making of the first key.
    func idTokenKeys() async throws -> IDTokenKeys {
        if let known = keys.idTokens { return known }
        let shared = firstIDTokenKey.withLock { running in
            let task =
                running
                ?? Task {
                    defer { firstIDTokenKey.withLock { $0 = nil } }
                    return try await makeFirstIDTokenKey()
                }
            running = task
            return task
        }
        return try await shared.value
    }

    /// Another node may have made it already, or may be making it now.
    private func makeFirstIDTokenKey() async throws -> IDTokenKeys {
        try await reloadKeys(masterKeys: masterKeys.value)
        if let made = keys.idTokens { return made }
        let record = try await IDTokenKeys.newKey(in: self)
        try await store.write { _ = try $0.insertIfAbsent(record) }
        try await reloadKeys(masterKeys: masterKeys.value)
        guard let made = keys.idTokens else { throw StoreError.contended }
        return made
    }
}
