import LatchkeyWire

/// A push or a QR code that is waiting for a device, or whose answer is waiting to be collected.
package struct ApprovalRecord: Sendable {
    package var id: String
    package var method: VerificationMethod
    /// Unknown for a QR sign-in that no device has scanned.
    package var userID: String?
    /// JSON, which only the flows read.
    package var details: Data
    /// The answer, encrypted since it may hold a proof.
    package var sealedResult: Data?
    package var expiresAt: Timestamp

    package init(
        id: String, method: VerificationMethod, userID: String? = nil, details: Data, sealedResult: Data? = nil,
        expiresAt: Timestamp
    ) {
        self.id = id
        self.method = method
        self.userID = userID
        self.details = details
        self.sealedResult = sealedResult
        self.expiresAt = expiresAt
    }
}

extension ApprovalRecord {
    fileprivate static var columns: SQL { "id, method, user_id, details, sealed_result, expires_at" }

    fileprivate static func selection(_ id: String, liveAt now: Timestamp) -> SQL {
        "SELECT \(sql: columns) FROM approvals WHERE id = \(id) AND expires_at > \(now)"
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), method: row.next(), userID: row.next(), details: row.next(), sealedResult: row.next(),
            expiresAt: row.next())
    }
}

extension StoreReader {
    package func approval(_ id: String, liveAt now: Timestamp) throws -> ApprovalRecord? {
        try first(ApprovalRecord.selection(id, liveAt: now), ApprovalRecord.init)
    }

    /// Newest first.
    package func unansweredApprovals(_ method: VerificationMethod, of userID: String, liveAt now: Timestamp) throws
        -> [ApprovalRecord]
    {
        try all(
            """
            SELECT \(sql: ApprovalRecord.columns) FROM approvals
            WHERE user_id = \(userID) AND method = \(method) AND sealed_result IS NULL AND expires_at > \(now)
            ORDER BY expires_at DESC, id
            """, ApprovalRecord.init)
    }
}

extension StoreWriter {
    package func lockApproval(_ id: String, liveAt now: Timestamp) throws -> ApprovalRecord? {
        try first(forUpdate(ApprovalRecord.selection(id, liveAt: now)), ApprovalRecord.init)
    }

    package func insert(_ approval: ApprovalRecord) throws {
        try run(
            """
            INSERT INTO approvals (\(sql: ApprovalRecord.columns))
            VALUES (\(approval.id), \(approval.method), \(approval.userID), \(approval.details), \(approval.sealedResult),
                \(approval.expiresAt))
            """)
    }

    /// - Returns: False, having changed nothing, if it already has its answer.
    package func updateUnanswered(_ approval: ApprovalRecord) throws -> Bool {
        try run(
            """
            UPDATE approvals SET user_id = \(approval.userID), details = \(approval.details),
                sealed_result = \(approval.sealedResult), expires_at = \(approval.expiresAt)
            WHERE id = \(approval.id) AND sealed_result IS NULL
            """) == 1
    }

    package func deleteApproval(_ id: String) throws { try run("DELETE FROM approvals WHERE id = \(id)") }
}
