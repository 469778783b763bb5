import Dispatch
import LatchkeyWire

/// A caller's body, and the two ways to answer the caller.
struct Job: Sendable {
    typealias Reply = () -> Void

    let needsTransaction: Bool
    /// Runs the body. What it returns hands over the result, and is called only after the commit.
    let attempt: @Sendable (StoreWriter) throws -> Reply
    let fail: @Sendable (any Error) -> Void
    /// False once the caller has been answered. One who was told that it failed may be trying again elsewhere.
    var isAwaited: @Sendable () -> Bool = { true }
    let isCommitting = Locked(false)
}

/// Owns one connection, and decides what is committed and what is tried again. It is used only on its `queue`.
final class ConnectionWorker: @unchecked Sendable {
    private struct Abandoned: Error {}

    private static let attemptLimit = 4

    let queue = DispatchQueue(label: "latchkey.store")
    private let connect: @Sendable () throws -> any Connection
    private var connection: (any Connection)?
    private var silences = 0

    init(connect: @escaping @Sendable () throws -> any Connection) { self.connect = connect }

    func disconnect() { connection = nil }

    /// Lets go of a connection from before the database last went silent, which would cost a caller its whole time.
    func disconnect(ifOlderThan silences: Int) {
        if self.silences < silences { disconnect() }
        self.silences = silences
    }

    /// - Returns: Whether the database saw the jobs through, to a result or to an error of their own.
    @discardableResult
    func perform(_ jobs: [Job]) -> Bool {
        do {
            for reply in try runWithRetries(jobs) { reply() }
            return true
        } catch {
            for job in jobs { job.fail(error) }
            if case StoreError.unavailable = error { return false }
            return !(error is Abandoned)
        }
    }

    private func requireCaller(of jobs: [Job]) throws {
        guard jobs.contains(where: { $0.isAwaited() }) else { throw Abandoned() }
    }

    private func runWithRetries(_ jobs: [Job]) throws -> [Job.Reply] {
        for _ in 0..<Self.attemptLimit {
            try requireCaller(of: jobs)
            let wasConnected = connection != nil
            let connection = try connection ?? connect()
            self.connection = connection
            var commitWasSent = false
            do {
                // Behind a pooler each read would be a transaction, so a body's reads share one.
                let writes = jobs.contains(where: \.needsTransaction)
                guard writes || connection.isPooled else {
                    return try jobs.map { try $0.attempt(StoreWriter(connection)) }
                }
                return try inTransaction(on: connection, jobs) { commitWasSent = writes }
            } catch StoreError.contended {
                continue
            } catch StoreError.unavailable(let reason) {
                disconnect()
                // A connection that broke while idle is no reason to fail. A commit with no answer may have
                // happened, so it is never repeated.
                guard wasConnected, !commitWasSent else { throw StoreError.unavailable(reason) }
            }
        }
        throw StoreError.contended
    }

    private func inTransaction(
        on connection: any Connection, _ jobs: [Job], willCommit: () -> Void
    ) throws -> [Job.Reply] {
        try connection.begin()
        do {
            let replies = try jobs.map { job in
                jobs.count == 1 ? try job.attempt(StoreWriter(connection)) : try isolated(job, on: connection)
            }
            try connection.commit {
                for job in jobs { job.isCommitting.withLock { $0 = true } }
                try requireCaller(of: jobs)
                willCommit()
            }
            return replies
        } catch {
            if (try? connection.rollBack()) == nil { disconnect() }
            throw error
        }
    }

    /// Runs one of a group in a savepoint, so that its failure is its own.
    private func isolated(_ job: Job, on connection: any Connection) throws -> Job.Reply {
        _ = try connection.execute("SAVEPOINT job")
        let reply: Job.Reply
        do {
            reply = try job.attempt(StoreWriter(connection))
        } catch {
            // After a full disk or an I/O error, SQLite may already have undone the whole group.
            if case StoreError.unavailable = error { throw error }
            try connection.run(script: "ROLLBACK TO job")
            reply = { job.fail(error) }
        }
        _ = try connection.execute("RELEASE job")
        return reply
    }
}
