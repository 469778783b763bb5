import LatchkeyWire

/// A rate that is counted in the database, so that it holds across tokens and nodes.
struct Allowance: Sendable {
    let count: Int
    let window: Duration

    init(_ count: Int, every window: Duration) {
        self.count = count
        self.window = window
    }
}

extension Work {
    /// Counts one use. On PostgreSQL this holds the counter's row, so uses that come at once are judged in turn.
    ///
    /// - Returns: How long to wait, if the allowance was already spent.
    func delay(using allowance: Allowance, of counter: String) throws -> Duration? {
        let count = try store.count(counter, at: now, window: allowance.window)
        return count.tally > allowance.count ? count.endsAt - now : nil
    }

    func use(_ allowance: Allowance, of counter: String, refusing description: String) throws {
        guard let wait = try delay(using: allowance, of: counter) else { return }
        throw Refusal(.tooManyRequests, description, retryAfter: wait)
    }

    /// Counts one use of an allowance that the whole service shares. One site may have a tenth of it.
    func delay(usingShared allowance: Allowance, of counter: String) throws -> Duration? {
        let share = Allowance((allowance.count + 9) / 10, every: allowance.window)
        return try delay(using: share, of: "\(counter):site:\(caller.site ?? "")")
            ?? delay(using: allowance, of: counter)
    }

    func use(shared allowance: Allowance, of counter: String, refusing description: String) throws {
        guard let wait = try delay(usingShared: allowance, of: counter) else { return }
        throw Refusal(.tooManyRequests, description, retryAfter: wait)
    }
}

extension Caller {
    /// The name under which something is counted for this client address.
    func counter(_ name: String) -> String { "\(name):network:\(network ?? "")" }
}
