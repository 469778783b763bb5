/// One try at one method, and how it ended.
package struct Attempt: Hashable, Sendable {
    package enum Outcome: String, Sendable {
        case signIn = "sign_in"
        case stepUp = "step_up"
        case failure
    }

    package let method: VerificationMethod
    package let outcome: Outcome

    package init(_ method: VerificationMethod, _ outcome: Outcome) {
        self.method = method
        self.outcome = outcome
    }
}

/// Counts attempts in memory and stores them in batches, so that a stranger's failure costs no write.
package final class AttemptCounter: Sendable {
    private let counts = Locked<(sinceStart: [Attempt: Int], unsaved: [Attempt: Int])>(([:], [:]))

    package var sinceStart: [Attempt: Int] { counts.value.sinceStart }

    package func count(_ attempt: Attempt) {
        counts.withLock {
            $0.sinceStart[attempt, default: 0] += 1
            $0.unsaved[attempt, default: 0] += 1
        }
    }

    func save(in store: Store, at now: Timestamp) async throws {
        let batch = counts.withLock { counts in
            defer { counts.unsaved = [:] }
            return counts.unsaved
        }
        guard !batch.isEmpty else { return }
        // In one order on every node, so that two cannot deadlock.
        let rows = batch.map { DailyAttempts(day: now.day, method: $0.method, outcome: $0.outcome.rawValue, tally: $1) }
            .sorted { ($0.method.rawValue, $0.outcome) < ($1.method.rawValue, $1.outcome) }
        do {
            try await store.write { for row in rows { try $0.add(row) } }
        } catch {
            counts.withLock { $0.unsaved.merge(batch, uniquingKeysWith: +) }
            throw error
        }
    }
}

extension Timestamp {
    /// Whole days since 1970, in UTC.
    var day: Int64 { seconds / 86_400 }
}
