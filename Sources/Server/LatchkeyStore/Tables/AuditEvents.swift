import LatchkeyWire

/// Events that match every field that is given.
package struct AuditFilter: Sendable {
    package var userID: String?
    package var type: String?
    package var ipAddress: String?
    /// Only what was done in the console or by a command.
    package var isByOperators = false
    package var until: Timestamp?
    /// The last id of the page before.
    package var cursor: String?

    package init() {}
}

extension StoreReader {
    /// Newest first, since ids begin with their time.
    package func auditEvents(matching filter: AuditFilter, limit: Int) throws -> [AuditEvent] {
        var sql: SQL = """
            SELECT id, user_id, type, created_at, actor, ip_address, user_agent, details FROM audit_events
            WHERE id < \(min(filter.cursor ?? "~", filter.until?.idBoundary ?? "~"))
            """
        if let id = filter.userID { sql += " AND user_id = \(id)" }
        if let type = filter.type { sql += " AND type = \(type)" }
        if let address = filter.ipAddress { sql += " AND ip_address = \(address)" }
        if filter.isByOperators { sql += " AND actor IN ('admin', 'command')" }
        return try all("\(sql: sql) ORDER BY id DESC LIMIT \(limit)") {
            try AuditEvent(
                id: $0.next(), userId: $0.next(), type: $0.next(), createdAt: $0.next(), actor: $0.next(),
                ipAddress: $0.next(), userAgent: $0.next(), details: $0.nextJSON())
        }
    }
}

extension StoreWriter {
    package func insert(_ event: AuditEvent) throws {
        try run(
            """
            INSERT INTO audit_events (id, user_id, type, created_at, actor, ip_address, user_agent, details)
            VALUES (\(event.id), \(event.userId), \(event.type), \(event.createdAt), \(event.actor), \(event.ipAddress),
                \(event.userAgent), \(try jsonText(event.details)))
            """)
    }

    package func deleteAuditEvents(of userID: String) throws {
        try run("DELETE FROM audit_events WHERE user_id = \(userID)")
    }
}
