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
        let end = min(filter.cursor ?? "~", filter.until?.idBoundary ?? "~")
        // A page can end between a sign-in's two events, and then the first row may have none for this page.
        let rowLimit = limit == .max ? limit : limit + 1
        var rows = try auditRows(matching: filter, before: end, limit: rowLimit)
        if let type = filter.type, SignInRow.eventTypes.contains(type) {
            var signIns = filter
            signIns.type = SignInRow.type
            rows = try (rows + auditRows(matching: signIns, before: end, limit: rowLimit)).sorted { $0.id > $1.id }
        }
        let events = rows.flatMap(SignInRow.events).filter { $0.id < end && $0.type == filter.type ?? $0.type }
        return Array(events.prefix(limit))
    }

    private func auditRows(matching filter: AuditFilter, before end: String, limit: Int) throws -> [AuditEvent] {
        var sql: SQL = """
            SELECT id, user_id, type, created_at, actor, ip_address, user_agent, details FROM audit_events
            WHERE id < \(end)
            """
        // One type can be most of the table, which SQLite cannot know. So only the first and narrowest condition may
        // use its index, and each later column is hidden in an expression.
        var hiding: SQL = ""
        func require(_ column: SQL, _ test: SQL) {
            sql += " AND \(sql: column)\(sql: hiding) \(sql: test)"
            hiding = " || ''"
        }
        if let id = filter.userID { require("user_id", "= \(id)") }
        if let address = filter.ipAddress { require("ip_address", "= \(address)") }
        if filter.isByOperators { require("actor", "IN ('admin', 'command')") }
        if let type = filter.type { require("type", "= \(type)") }
        return try all("\(sql: sql) ORDER BY id DESC LIMIT \(limit)") {
            try AuditEvent(
                id: $0.next(), userId: $0.next(), type: $0.next(), createdAt: $0.next(), actor: $0.next(),
                ipAddress: $0.next(), userAgent: $0.next(), details: $0.nextJSON())
        }
    }
}

extension StoreWriter {
    package func insert(_ event: AuditEvent) throws {
        try send(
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
