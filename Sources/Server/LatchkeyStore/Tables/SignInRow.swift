import LatchkeyWire

/// A sign-in that begins its session in the same commit makes two audit events, which agree in most fields. They
/// share one row of `audit_events`, and so one entry in each of its four indexes, and are read back as two.
///
/// The row's id ends in 0 and is the pass's. The session's event has the next id, so nothing sorts between them.
enum SignInRow {
    static let type = "sign_in"
    private static let (passed, created) = ("action.passed", "session.created")
    static let eventTypes = [passed, created]

    /// The events that a row of any type stands for, newest first.
    static func events(in row: AuditEvent) -> [AuditEvent] {
        guard row.type == type else { return [row] }
        var (pass, session) = (row, row)
        (pass.type, pass.details["sessionId"]) = (passed, nil)
        (session.type, session.id) = (created, row.id.dropLast() + "1")
        session.details = row.details.filter { ["sessionId", "idempotencyKey"].contains($0.key) }
        session.details["channel"] = SessionChannel.clientAPI.rawValue
        return [session, pass]
    }
}

extension StoreWriter {
    /// Saves an `action.passed` event, and the `session.created` of the Client API's session that it began.
    package func insert(_ pass: AuditEvent, beginning sessionID: String) throws {
        var row = pass
        (row.id, row.type, row.details["sessionId"]) = (pass.id.dropLast() + "0", SignInRow.type, sessionID)
        try insert(row)
    }
}
