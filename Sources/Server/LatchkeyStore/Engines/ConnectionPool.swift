import Dispatch
import LatchkeyWire

/// Runs bodies on a fixed number of connections, each with its own thread. Connections open when first needed, and
/// again after they break.
final class ConnectionPool: Sendable {
    /// Past this many waiting bodies, a prompt refusal is better than a late answer.
    static let waitingLimit = 8192
    private static let watchInterval: DispatchTimeInterval = .milliseconds(250)
    /// Its own thread, since every other may be the one that is stuck.
    private static let watchQueue = DispatchQueue(label: "latchkey.store.deadlines")

    private struct State {
        var idle: [ConnectionWorker]
        var waiting: ArraySlice<Job> = []
        var deadlines: Deadlines?
        var isClosed = false
    }

    private let workers: [ConnectionWorker]
    private let groupLimit: Int
    private let state: Locked<State>

    /// - Parameters:
    ///   - size: How many connections there may be.
    ///   - groupLimit: How many waiting transactions may share one commit. Above 1, give this pool no reads.
    ///   - timeout: How long a caller waits, for a turn and a connection too. Nil is without end.
    ///   - connect: Opens one connection.
    init(
        size: Int, groupLimit: Int = 1, timeout: Duration? = nil,
        connect: @escaping @Sendable () throws -> any Connection
    ) {
        workers = (0..<max(size, 1)).map { _ in ConnectionWorker(connect: connect) }
        self.groupLimit = groupLimit
        state = Locked(State(idle: workers, deadlines: timeout.map(Deadlines.init)))
    }

    func run<Value: Sendable>(
        inTransaction: Bool, _ body: @escaping @Sendable (StoreWriter) throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            // The worker or the deadline answers, whichever is first.
            let caller = Locked<CheckedContinuation<Value, any Error>?>(continuation)
            submit(
                Job(
                    needsTransaction: inTransaction,
                    attempt: { transaction in
                        let value = try inTransaction ? transaction.holdingRows(body) : body(transaction)
                        return { caller.withLock { $0.take() }?.resume(returning: value) }
                    },
                    fail: { error in caller.withLock { $0.take() }?.resume(throwing: error) },
                    isAwaited: { caller.value != nil }))
        }
    }

    func close() async {
        state.withLock { $0.isClosed = true }
        for worker in workers {
            await withCheckedContinuation { continuation in
                worker.queue.async {
                    // A job that was accepted may not have woken its worker yet, and would then connect again.
                    self.drain(on: worker)
                    worker.disconnect()
                    continuation.resume()
                }
            }
        }
    }

    private func submit(_ job: Job) {
        let admission: Result<ConnectionWorker?, StoreError> = state.withLock { state in
            guard !state.isClosed else { return .failure(.unavailable("it is closed")) }
            guard state.waiting.count < Self.waitingLimit else {
                return .failure(.unavailable("too much work is waiting"))
            }
            // The jobs that hold the connections will show when it is back.
            if state.deadlines?.isSilent == true, state.idle.isEmpty {
                return .failure(.unavailable("it is not answering"))
            }
            if state.deadlines?.isEmpty == true { checkDeadlinesSoon() }
            state.deadlines?.watch(job, from: .now)
            state.waiting.append(job)
            return .success(state.idle.popLast())
        }
        switch admission {
        // A worker's first step is to take the lock, so it is woken only once that is free.
        case .success(let worker?): worker.queue.async { self.drain(on: worker) }
        case .success(nil): break
        case .failure(let refusal): job.fail(refusal)
        }
    }

    private func drain(on worker: ConnectionWorker) {
        while true {
            let (jobs, silences) = state.withLock { state in
                let jobs = Array(state.waiting.prefix(groupLimit))
                state.waiting.removeFirst(jobs.count)
                if state.waiting.isEmpty { state.waiting = [] }
                if jobs.isEmpty { state.idle.append(worker) }
                return (jobs, state.deadlines?.silences ?? 0)
            }
            guard !jobs.isEmpty else { return }
            worker.disconnect(ifOlderThan: silences)
            if worker.perform(jobs) { state.withLock { $0.deadlines?.noteAnswer(at: .now) } }
        }
    }

    private func checkDeadlinesSoon() {
        Self.watchQueue.asyncAfter(deadline: .now() + Self.watchInterval) { [self] in
            let overdue = state.withLock { state in
                let overdue = state.deadlines?.takeOverdue(at: .now) ?? []
                if state.deadlines?.isEmpty == false { checkDeadlinesSoon() }
                return overdue
            }
            for job in overdue { job.fail(StoreError.timedOut) }
        }
    }
}
