import LatchkeyWire

extension Timestamp {
    /// Ids begin with their time, so this sorts after every id made earlier and before every other.
    var idBoundary: String {
        let digits = String(milliseconds | 1 << 48, radix: 16).dropFirst()
        return "\(digits.prefix(8))-\(digits.suffix(4))"
    }
}

extension Transaction {
    /// - Returns: How many went, up to `limit`.
    package func deleteAuditEvents(before time: Timestamp, limit: Int) throws -> Int {
        try run(
            "DELETE FROM audit_events WHERE id IN (SELECT id FROM audit_events WHERE id < \(time.idBoundary) LIMIT \(limit))"
        )
    }

    /// Deletes up to `limit` actions that last changed before `time`. One that is waiting for review stays, and so
    /// does a signed transaction.
    package func deleteActions(before time: Timestamp, limit: Int) throws -> Int {
        let isOver: SQL = """
            state_updated_at < \(time) AND state <> 'REVIEW_REQUIRED'
            AND NOT EXISTS (SELECT 1 FROM evidence WHERE action_id = actions.id)
            """
        return try run(
            """
            DELETE FROM actions WHERE \(sql: isOver)
            AND id IN (SELECT id FROM actions WHERE id < \(time.idBoundary) AND \(sql: isOver) LIMIT \(limit))
            """)
    }

    package func deleteAdminSecrets(expiredBefore time: Timestamp) throws -> Int {
        try run("DELETE FROM admin_sessions WHERE expires_at < \(time)")
            + run("DELETE FROM admin_invitations WHERE expires_at < \(time)")
    }
}
