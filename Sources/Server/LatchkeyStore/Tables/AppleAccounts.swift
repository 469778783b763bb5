import LatchkeyWire

/// What Apple authenticators are looked up by, besides their subject.
extension StoreReader {
    private static var appleSelection: SQL {
        "\(sql: AuthenticatorRecord.selection) JOIN apple_accounts ON apple_accounts.authenticator_id = id"
    }

    package func appleAuthenticators(dueAt now: Timestamp, limit: Int) throws -> [AuthenticatorRecord] {
        try all(
            "\(sql: Self.appleSelection) WHERE check_due_at <= \(now) ORDER BY check_due_at LIMIT \(limit)",
            AuthenticatorRecord.init)
    }

    package func transferSubject(of authenticatorID: String) throws -> String? {
        try first("SELECT transfer_subject FROM apple_accounts WHERE authenticator_id = \(authenticatorID)") {
            try $0.next(String?.self)
        } ?? nil
    }

    package func authenticator(transferSubject: String) throws -> AuthenticatorRecord? {
        try first("\(sql: Self.appleSelection) WHERE transfer_subject = \(transferSubject)", AuthenticatorRecord.init)
    }

    /// Those that have a transfer id, or those that have none, in the order of their ids.
    package func appleAuthenticators(_ method: VerificationMethod, inTransfer: Bool, after id: String, limit: Int)
        throws -> [AuthenticatorRecord]
    {
        try all(
            "\(sql: AuthenticatorRecord.selection) WHERE id > \(id) AND \(sql: Self.hasMethod(method, inTransfer: inTransfer)) ORDER BY id LIMIT \(limit)",
            AuthenticatorRecord.init)
    }

    package func appleAuthenticatorCount(_ method: VerificationMethod, inTransfer: Bool) throws -> Int {
        try first("SELECT COUNT(*) FROM authenticators WHERE \(sql: Self.hasMethod(method, inTransfer: inTransfer))") {
            try $0.next(Int.self)
        } ?? 0
    }

    private static func hasMethod(_ method: VerificationMethod, inTransfer: Bool) -> SQL {
        let negation: SQL = inTransfer ? "" : "NOT"
        return """
            method = \(method) AND \(sql: negation) EXISTS (
                SELECT 1 FROM apple_accounts WHERE apple_accounts.authenticator_id = id AND transfer_subject IS NOT NULL)
            """
    }
}

extension StoreWriter {
    /// Sets when to ask Apple whether the consent still stands. Nil is never.
    package func scheduleAppleCheck(of authenticatorID: String, at time: Timestamp?) throws {
        try run(
            """
            INSERT INTO apple_accounts (authenticator_id, check_due_at) VALUES (\(authenticatorID), \(time))
            ON CONFLICT (authenticator_id) DO UPDATE SET check_due_at = excluded.check_due_at
            """)
    }

    /// - Returns: True for exactly one of the nodes that found the check due.
    package func claimAppleCheck(of authenticatorID: String, dueAt now: Timestamp, next: Timestamp) throws -> Bool {
        try run(
            "UPDATE apple_accounts SET check_due_at = \(next) WHERE authenticator_id = \(authenticatorID) AND check_due_at <= \(now)"
        ) == 1
    }

    package func setTransferSubject(_ subject: String?, of authenticatorID: String) throws {
        try run(
            """
            INSERT INTO apple_accounts (authenticator_id, transfer_subject) VALUES (\(authenticatorID), \(subject))
            ON CONFLICT (authenticator_id) DO UPDATE SET transfer_subject = excluded.transfer_subject
            """)
    }

    /// - Returns: How many there were.
    package func clearTransferSubjects() throws -> Int {
        try run("UPDATE apple_accounts SET transfer_subject = NULL WHERE transfer_subject IS NOT NULL")
    }
}
