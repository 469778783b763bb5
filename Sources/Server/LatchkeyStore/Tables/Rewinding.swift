import LatchkeyWire

extension StoreReader {
    /// PostgreSQL's own time. SQLite has none apart from ours.
    package func serverTime() throws -> Timestamp? {
        guard connection.dialect == .postgres else { return nil }
        return try first("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)") { try $0.next() }
    }
}

extension StoreWriter {
    /// Brings back what a clock that was ahead has dated in the future. It reads whole tables, so no request may call it.
    ///
    /// Left alone, those rows would keep codes alive, hold mail back and refuse a user's challenges until their time came.
    /// `latest` is later than `now` while the clock may be wrongly behind, and nothing that must last is cut short by that.
    package func rewind(to now: Timestamp, lastingFrom latest: Timestamp, recoveryDelay: Duration) throws {
        let (hour, day) = (now + .seconds(3600), now + .seconds(86_400))
        for table: SQL in ["codes", "approvals", "device_grants", "admin_invitations", "receipts"] {
            try run("DELETE FROM \(sql: table) WHERE expires_at > \(now)")
        }
        try run("DELETE FROM admin_sessions WHERE expires_at > \(day)")
        try run("UPDATE users SET withdrawn_at = \(now) WHERE withdrawn_at > \(now)")
        try run("UPDATE sessions SET renewed_at = \(latest) WHERE renewed_at > \(latest)")
        try run("UPDATE sessions SET authenticated_at = \(latest) WHERE authenticated_at > \(latest)")
        try run("UPDATE outbox SET due_at = \(now) WHERE due_at > \(hour)")
        try run("UPDATE apple_accounts SET check_due_at = \(day) WHERE check_due_at > \(day)")
        for id in try all("SELECT id FROM users WHERE recovery <> 'null'", { try $0.next(String.self) }) {
            guard var user = try lockUser(id), let old = user.recovery, old.startedAt > latest else { continue }
            var recovery = RecoveryRecord(startedAt: latest, availableAt: latest + recoveryDelay)
            (recovery.added, recovery.methods, recovery.amr) = (old.added, old.methods, old.amr)
            try setRecovery(recovery, of: &user)
        }
    }
}
