import LatchkeyCore

/// Checks rows on its caller's thread and stores them on another, so that the two go on at once.
package final class ImportWriter: @unchecked Sendable {
    package struct Row: Sendable {
        fileprivate let prepared: Result<PreparedUser, Refusal>
    }

    private let context: FlowContext
    /// Only one call of ``store(_:)`` or ``finish(recording:)`` may run at a time.
    private let connection: ImportConnection

    package init(_ connection: ImportConnection, _ context: FlowContext) {
        self.connection = connection
        self.context = context
    }

    package func prepare(_ user: IncomingUser) throws -> Row {
        do {
            return Row(prepared: .success(try PreparedUser(user, in: context)))
        } catch let refusal as Refusal {
            return Row(prepared: .failure(refusal))
        }
    }

    /// - Returns: One result for each row.
    package func store(_ rows: [Row]) async throws -> [ImportResult] {
        try await connection.write(rows: rows.count) {
            try ImportBatch.store(rows.map(\.prepared), on: connection, context)
        }
    }

    /// Commits what is left, with one audit event for the whole import unless there are no details.
    package func finish(recording details: [String: String]?) async throws {
        if let details {
            try await connection.write(rows: 1) {
                try WriteTransaction(command: connection.store, context: context).audit.record(
                    .dataImported, of: "", details)
            }
        }
        try connection.finish()
    }
}
