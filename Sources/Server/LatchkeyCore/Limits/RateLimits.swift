/// A rate that is counted in the database, so that it holds across tokens and nodes.
package struct RateLimit: Sendable {
    package let count: Int
    package let window: Duration

    package init(_ count: Int, every window: Duration) {
        self.count = count
        self.window = window
    }
}

package struct RateLimits: TransactionSteps {
    let transaction: WriteTransaction

    /// Counts one use. On PostgreSQL this holds the counter's row, so uses that come at once are judged in turn.
    ///
    /// - Returns: How long to wait, if the limit was already reached.
    package func delay(using limit: RateLimit, of counter: String) throws -> Duration? {
        let count = try store.count(counter, at: now, window: limit.window)
        return count.tally > limit.count ? count.endsAt - now : nil
    }

    package func use(_ limit: RateLimit, of counter: String, refusing description: String) throws {
        guard let wait = try delay(using: limit, of: counter) else { return }
        throw Refusal(.tooManyRequests, description, retryAfter: wait)
    }

    /// Counts one use of a limit that the whole service shares. One site may have a tenth of it.
    func delay(usingShared limit: RateLimit, of counter: String) throws -> Duration? {
        let share = RateLimit((limit.count + 9) / 10, every: limit.window)
        return try delay(using: share, of: "\(counter):site:\(transaction.caller.site ?? "")")
            ?? delay(using: limit, of: counter)
    }

    package func use(shared limit: RateLimit, of counter: String, refusing description: String) throws {
        guard let wait = try delay(usingShared: limit, of: counter) else { return }
        throw Refusal(.tooManyRequests, description, retryAfter: wait)
    }
}
