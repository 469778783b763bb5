/// Which callers have waited too long for the database, and whether it has gone silent.
struct Deadlines: Sendable {
    /// Under a backlog every job runs at its deadline, and its caller should not hear 503 for a commit that succeeds.
    private static let timeToCommit = Duration.seconds(1)

    let timeout: Duration
    /// A caller's whole time passed with no answer to anyone, and there has been none since.
    private(set) var isSilent = false
    /// How often it has gone silent. A connection from before the last time may lead to a server that is gone.
    private(set) var silences = 0
    private var watched: [(job: Job, since: ContinuousClock.Instant)] = []
    private var lastAnswer: ContinuousClock.Instant?

    init(timeout: Duration) { self.timeout = timeout }

    var isEmpty: Bool { watched.isEmpty }

    mutating func watch(_ job: Job, from now: ContinuousClock.Instant) { watched.append((job, now)) }

    mutating func noteAnswer(at now: ContinuousClock.Instant) { (lastAnswer, isSilent) = (now, false) }

    /// Stops watching the jobs that have been answered, and those that it returns.
    mutating func takeOverdue(at now: ContinuousClock.Instant) -> [Job] {
        watched.removeAll { !$0.job.isAwaited() }
        var overdue: [(job: Job, since: ContinuousClock.Instant)] = []
        watched.removeAll { [timeout] entry in
            let isOverdue = entry.since + timeout + (entry.job.isCommitting.value ? Self.timeToCommit : .zero) <= now
            if isOverdue { overdue.append(entry) }
            return isOverdue
        }
        if let since = overdue.last?.since, !isSilent, lastAnswer ?? since <= since {
            (isSilent, silences) = (true, silences + 1)
        }
        return overdue.map(\.job)
    }
}
