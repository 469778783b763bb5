/// Which callers have waited too long for the database, and whether it has gone silent.
struct Deadlines: Sendable {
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
        let overdue = Array(watched.prefix { $0.since + timeout <= now })
        watched.removeFirst(overdue.count)
        if let since = overdue.last?.since, !isSilent, lastAnswer ?? since <= since {
            (isSilent, silences) = (true, silences + 1)
        }
        return overdue.map(\.job)
    }
}
