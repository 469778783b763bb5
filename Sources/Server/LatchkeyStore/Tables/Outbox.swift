import LatchkeyWire

package enum DeliveryChannel: String, Codable, Sendable, CaseIterable, SQLConvertible {
    case email
    case sms
    case webhook
    case apple
    case push
    /// To an OpenID client.
    case logout
}

/// Something to send, committed with its cause. It is deleted once it has gone.
package struct OutboxRecord: Sendable {
    package var id: String
    package var channel: DeliveryChannel
    package var type: String
    package var userID: String?
    /// Encrypted, since it may hold a code.
    package var sealed: Data
    package var createdAt: Timestamp
    /// When to try next. Nil once it has been given up.
    package var dueAt: Timestamp?
    package var giveUpAt: Timestamp
    package var attempts: Int
    package var lastError: String?
    /// When the row is swept.
    package var expiresAt: Timestamp

    package init(
        id: String, channel: DeliveryChannel, type: String, userID: String? = nil, sealed: Data, createdAt: Timestamp,
        dueAt: Timestamp? = nil, giveUpAt: Timestamp, attempts: Int = 0, lastError: String? = nil, expiresAt: Timestamp
    ) {
        self.id = id
        self.channel = channel
        self.type = type
        self.userID = userID
        self.sealed = sealed
        self.createdAt = createdAt
        self.dueAt = dueAt
        self.giveUpAt = giveUpAt
        self.attempts = attempts
        self.lastError = lastError
        self.expiresAt = expiresAt
    }
}

extension OutboxRecord {
    fileprivate static var columns: SQL {
        "id, channel, type, user_id, sealed, created_at, due_at, give_up_at, attempts, last_error, expires_at"
    }

    /// The types are spelt as in the two indexes, because neither engine matches a parameter to a partial index.
    fileprivate static func queue(_ channel: DeliveryChannel, notices: Bool) -> SQL {
        "channel = \(channel) AND type \(sql: notices ? "IN" : "NOT IN") ('email.notice', 'sms.notice')"
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), channel: row.next(), type: row.next(), userID: row.next(), sealed: row.next(),
            createdAt: row.next(),
            dueAt: row.next(), giveUpAt: row.next(), attempts: row.next(), lastError: row.next(), expiresAt: row.next())
    }
}

extension StoreReader {
    package func outboxItem(_ id: String) throws -> OutboxRecord? {
        try first("SELECT \(sql: OutboxRecord.columns) FROM outbox WHERE id = \(id)", OutboxRecord.init)
    }

    /// Either the notices or all the rest, with the longest overdue first.
    package func outboxItems(on channel: DeliveryChannel, notices: Bool = false, dueAt now: Timestamp, limit: Int)
        throws -> [OutboxRecord]
    {
        guard limit > 0 else { return [] }
        return try all(
            """
            SELECT \(sql: OutboxRecord.columns) FROM outbox WHERE \(sql: OutboxRecord.queue(channel, notices: notices))
            AND due_at <= \(now) ORDER BY due_at, id LIMIT \(limit)
            """, OutboxRecord.init)
    }

    /// Newest first.
    package func failedOutboxItems(limit: Int) throws -> [OutboxRecord] {
        try all(
            "SELECT \(sql: OutboxRecord.columns) FROM outbox WHERE last_error IS NOT NULL ORDER BY id DESC LIMIT \(limit)",
            OutboxRecord.init)
    }

    /// How many deliveries are still to be tried, and how many have been given up, on each channel that has any.
    ///
    /// Counting stops at `limit`, so that watching a backlog does not add to the trouble.
    package func outboxSizes(upTo limit: Int = 10_000) throws -> [(
        channel: DeliveryChannel, waiting: Int, abandoned: Int
    )] {
        func count(on channel: DeliveryChannel, _ state: SQL) throws -> Int {
            try [false, true].reduce(0) { total, notices in
                // The order keeps PostgreSQL to the index, where it might hope to find enough rows early in the table.
                let query: SQL = """
                    SELECT COUNT(*) FROM (
                        SELECT 1 FROM outbox WHERE \(sql: OutboxRecord.queue(channel, notices: notices)) AND \(sql: state)
                        ORDER BY due_at, id LIMIT \(limit - total)) AS counted
                    """
                return try total + (first(query) { try $0.next(Int.self) } ?? 0)
            }
        }
        return try DeliveryChannel.allCases.map {
            (
                channel: $0, waiting: try count(on: $0, "due_at IS NOT NULL"),
                abandoned: try count(on: $0, "due_at IS NULL")
            )
        }.filter { $0.waiting + $0.abandoned > 0 }
    }
}

extension StoreWriter {
    package func insert(_ item: OutboxRecord) throws {
        try send(
            """
            INSERT INTO outbox (\(sql: OutboxRecord.columns))
            VALUES (\(item.id), \(item.channel), \(item.type), \(item.userID), \(item.sealed), \(item.createdAt), \(item.dueAt),
                \(item.giveUpAt), \(item.attempts), \(item.lastError), \(item.expiresAt))
            """)
    }

    /// Puts an item off while this node sends it, so that it comes due again if the node dies.
    ///
    /// - Returns: False if another node has taken it since it was read.
    package func lease(_ item: OutboxRecord, until time: Timestamp) throws -> Bool {
        try run("UPDATE outbox SET due_at = \(time) WHERE id = \(item.id) AND due_at = \(item.dueAt)") == 1
    }

    /// Saves the schedule and the last failure.
    package func update(_ item: OutboxRecord) throws {
        try run(
            """
            UPDATE outbox SET due_at = \(item.dueAt), give_up_at = \(item.giveUpAt), attempts = \(item.attempts),
                last_error = \(item.lastError), expires_at = \(item.expiresAt)
            WHERE id = \(item.id)
            """)
    }

    /// Mail and SMS. What others must still be told about the user stays.
    package func deleteMessages(to userID: String) throws {
        try run(
            "DELETE FROM outbox WHERE user_id = \(userID) AND channel NOT IN (\(DeliveryChannel.webhook), \(DeliveryChannel.apple), \(DeliveryChannel.logout))"
        )
    }

    package func deleteOutboxItem(_ id: String) throws { try run("DELETE FROM outbox WHERE id = \(id)") }
}
