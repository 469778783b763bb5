import LatchkeyWire

extension StoreReader {
    package func hasExpiringKey(_ id: Data) throws -> Bool {
        try first("SELECT 1 FROM marks WHERE id = \(id)") { _ in true } ?? false
    }

    /// The latest expiry that is before `time`.
    package func lastExpiringKey(before time: Timestamp) throws -> Timestamp? {
        try first("SELECT expires_at FROM marks WHERE expires_at < \(time) ORDER BY expires_at DESC LIMIT 1") {
            try $0.next()
        }
    }

    /// When a count's present window ends, if it has one.
    package func endOfCount(_ id: String, at now: Timestamp, window: Duration) throws -> Timestamp? {
        try first("SELECT expires_at FROM counters WHERE id = \(id) AND \(sql: Self.isCounting(at: now, window))") {
            try $0.next()
        }
    }

    /// What ``count(_:at:window:)`` has counted in the present window.
    package func tally(_ id: String, at now: Timestamp, window: Duration) throws -> Int {
        try first("SELECT tally FROM counters WHERE id = \(id) AND \(sql: Self.isCounting(at: now, window))") {
            try $0.next(Int.self)
        } ?? 0
    }

    /// A window that ends too far ahead was begun by a wrong clock, and would never reset. Nodes may differ a little.
    fileprivate static func isCounting(at now: Timestamp, _ window: Duration) -> SQL {
        "counters.expires_at > \(now) AND counters.expires_at <= \(now + window + .seconds(300))"
    }
}

extension StoreWriter {
    /// Remembers `id` until `expiry`. This is "only once": of any number of callers on any nodes, one gets true.
    package func insertExpiringKey(_ id: Data, until expiry: Timestamp) throws -> Bool {
        try run(Self.keyInsertion(id, until: expiry)) == 1
    }

    /// The same, for a caller who does not mind whether it was there.
    package func rememberExpiringKey(_ id: Data, until expiry: Timestamp) throws {
        try send(Self.keyInsertion(id, until: expiry))
    }

    private static func keyInsertion(_ id: Data, until expiry: Timestamp) -> SQL {
        "INSERT INTO marks (id, expires_at) VALUES (\(id), \(expiry)) ON CONFLICT DO NOTHING"
    }

    /// Adds one to a count that starts again when its window ends.
    package func count(_ id: String, at now: Timestamp, window: Duration) throws -> (tally: Int, endsAt: Timestamp) {
        let isCounting = Self.isCounting(at: now, window)
        let counted = try first(
            """
            INSERT INTO counters (id, tally, expires_at) VALUES (\(id), 1, \(now + window))
            ON CONFLICT (id) DO UPDATE SET
                tally = CASE WHEN \(sql: isCounting) THEN counters.tally + 1 ELSE 1 END,
                expires_at = CASE WHEN \(sql: isCounting) THEN counters.expires_at ELSE excluded.expires_at END
            RETURNING tally, expires_at
            """
        ) { (tally: try $0.next(Int.self), endsAt: try $0.next(Timestamp.self)) }
        guard let counted else { throw StoreError.statementFailed("a counter returned no row") }
        return counted
    }

    package func deleteCount(_ id: String) throws { try run("DELETE FROM counters WHERE id = \(id)") }

    /// Takes back one count.
    package func uncount(_ id: String) throws { try run("UPDATE counters SET tally = tally - 1 WHERE id = \(id)") }

    /// Deletes up to `limit` rows of each kind that expired before `time`.
    ///
    /// - Returns: How many went, in all.
    package func deleteExpired(before time: Timestamp, limit: Int) throws -> Int {
        let tables: [SQL] = [
            "marks", "counters", "sessions", "codes", "outbox", "approvals", "device_grants", "registered_clients",
            "receipts",
        ]
        return try tables.reduce(0) { total, table in
            // The time is tested twice because PostgreSQL rechecks only the outer test on a row that has just changed.
            try total
                + run(
                    """
                    DELETE FROM \(sql: table) WHERE expires_at < \(time)
                    AND id IN (SELECT id FROM \(sql: table) WHERE expires_at < \(time) LIMIT \(limit))
                    """)
        }
    }
}
