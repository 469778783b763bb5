import LatchkeyCore
import LatchkeyMethodNames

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

    /// Notes in `user` what it leaves out.
    package func prepare(_ user: inout IncomingUser) throws -> Row {
        do {
            return Row(prepared: .success(try PreparedUser(&user, in: context)))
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

    /// Of all the users who are here now. Call it after ``finish(recording:)``.
    func reach() throws -> UserImport.Reach {
        let methods = context.policy.methods
        let ways = methods.all.filter { method in
            method.traits.isFirstFactor && methods.enabled.contains { methods.kind(of: $0) == method.traits.kind }
        }
        let mail = ways.filter { $0.traits.kind == .email }.map(\.name)
        return try UserImport.Reach(
            cannotSignIn: connection.store.countUsers(withNoneOf: ways.map(\.name), orVerifiedEmail: !mail.isEmpty),
            cannotReset: connection.store.countPasswords(.password, outOfReachOf: mail))
    }
}
