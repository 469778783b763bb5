import LatchkeyWire

/// A key of the server's own, encrypted under the master key.
package struct ServerKeyRecord: Sendable {
    package var id: String
    package var purpose: String
    package var generation: Int
    package var sealed: Data
    package var createdAt: Timestamp
    /// When it begins to sign. Until then it is only published, so that everyone who verifies can learn it.
    package var activeAt: Timestamp
    /// When what it signed stops being accepted.
    package var retiredAt: Timestamp?

    package init(
        id: String, purpose: String, generation: Int, sealed: Data, createdAt: Timestamp,
        activeAt: Timestamp = Timestamp(milliseconds: 0), retiredAt: Timestamp? = nil
    ) {
        self.id = id
        self.purpose = purpose
        self.generation = generation
        self.sealed = sealed
        self.createdAt = createdAt
        self.activeAt = activeAt
        self.retiredAt = retiredAt
    }

    package func isRetired(at now: Timestamp) -> Bool { retiredAt.map { $0 <= now } ?? false }
}

extension ServerKeyRecord {
    fileprivate static var selection: SQL {
        """
        SELECT id, purpose, generation, sealed, created_at, active_at, retired_at FROM server_keys
        ORDER BY generation, purpose
        """
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), purpose: row.next(), generation: row.next(), sealed: row.next(), createdAt: row.next(),
            activeAt: row.next(), retiredAt: row.next())
    }
}

extension StoreReader {
    /// Oldest first.
    package func serverKeys() throws -> [ServerKeyRecord] { try all(ServerKeyRecord.selection, ServerKeyRecord.init) }
}

extension StoreWriter {
    package func lockServerKeys() throws -> [ServerKeyRecord] {
        try all(forUpdate(ServerKeyRecord.selection), ServerKeyRecord.init)
    }

    /// - Returns: False, having done nothing, if another node has already made this generation.
    @discardableResult
    package func insertIfAbsent(_ key: ServerKeyRecord) throws -> Bool {
        try run(
            """
            INSERT INTO server_keys (id, purpose, generation, sealed, created_at, active_at, retired_at)
            VALUES (\(key.id), \(key.purpose), \(key.generation), \(key.sealed), \(key.createdAt), \(key.activeAt),
                \(key.retiredAt))
            ON CONFLICT DO NOTHING
            """) == 1
    }

    /// Saves the encryption and the retirement.
    package func update(_ key: ServerKeyRecord) throws {
        try run("UPDATE server_keys SET sealed = \(key.sealed), retired_at = \(key.retiredAt) WHERE id = \(key.id)")
    }
}
