import LatchkeyWire

/// A code, link or new secret that is waiting for its answer. The secret is derived from the id and a server key.
package struct CodeRecord: Sendable {
    package var id: String
    /// What it is for, such as one method of one action. A slot holds one code at a time.
    package var slot: String
    package var userID: String?
    package var keyID: String
    /// JSON, which only the flows read.
    package var details: Data
    package var expiresAt: Timestamp

    package init(id: String, slot: String, userID: String? = nil, keyID: String, details: Data, expiresAt: Timestamp) {
        self.id = id
        self.slot = slot
        self.userID = userID
        self.keyID = keyID
        self.details = details
        self.expiresAt = expiresAt
    }
}

extension CodeRecord {
    package enum Key {
        case id(String)
        case slot(String)

        fileprivate func selection(liveAt now: Timestamp) -> SQL {
            switch self {
            case .id(let id): "\(sql: CodeRecord.selection) WHERE id = \(id) AND expires_at > \(now)"
            case .slot(let slot): "\(sql: CodeRecord.selection) WHERE slot = \(slot) AND expires_at > \(now)"
            }
        }
    }

    fileprivate static var selection: SQL { "SELECT id, slot, user_id, key_id, details, expires_at FROM codes" }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), slot: row.next(), userID: row.next(), keyID: row.next(), details: row.next(),
            expiresAt: row.next())
    }
}

extension StoreReader {
    package func code(_ key: CodeRecord.Key, liveAt now: Timestamp) throws -> CodeRecord? {
        try first(key.selection(liveAt: now), CodeRecord.init)
    }

    /// Newest first.
    package func codes(of userID: String, liveAt now: Timestamp, limit: Int) throws -> [CodeRecord] {
        try all(
            "\(sql: CodeRecord.selection) WHERE user_id = \(userID) AND expires_at > \(now) ORDER BY expires_at DESC LIMIT \(limit)",
            CodeRecord.init)
    }
}

extension StoreWriter {
    package func lockCode(_ key: CodeRecord.Key, liveAt now: Timestamp) throws -> CodeRecord? {
        // An empty slot has no row to lock. Two first sends would each make a code, and only the later would work.
        if case .slot(let slot) = key, connection.dialect == .postgres {
            try send("SELECT pg_advisory_xact_lock(hashtextextended(\(slot), 0))")
        }
        return try first(forUpdate(key.selection(liveAt: now)), CodeRecord.init)
    }

    /// Replaces whatever is in the slot.
    package func save(_ code: CodeRecord) throws {
        try run(
            """
            INSERT INTO codes (id, slot, user_id, key_id, details, expires_at)
            VALUES (\(code.id), \(code.slot), \(code.userID), \(code.keyID), \(code.details), \(code.expiresAt))
            ON CONFLICT (slot) DO UPDATE SET id = excluded.id, user_id = excluded.user_id, key_id = excluded.key_id,
                details = excluded.details, expires_at = excluded.expires_at
            """)
    }

    package func deleteCodes(of userID: String) throws { try run("DELETE FROM codes WHERE user_id = \(userID)") }

    /// - Returns: True for exactly one caller.
    package func deleteCode(_ id: String) throws -> Bool { try run("DELETE FROM codes WHERE id = \(id)") == 1 }
}
