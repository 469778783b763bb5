import Foundation
import LatchkeyWire

/// Keeps proofs in this process. When it is full it refuses new ones, since forgetting one would allow its replay.
public final class InMemoryReplayStore: DPoPReplayStore {
    private struct Contents {
        var proofs: [String: (userID: String, expiry: Timestamp)] = [:]
        var counts: [String: Int] = [:]
        var sweptAt = Timestamp(milliseconds: 0)

        mutating func sweep(at now: Timestamp) {
            guard !(.zero ..< .seconds(10)).contains(now - sweptAt) else { return }
            proofs = proofs.filter { $0.value.expiry >= now }
            counts = proofs.values.reduce(into: [:]) { $0[$1.userID, default: 0] += 1 }
            sweptAt = now
        }
    }

    private let capacity: Int
    private let capacityPerUser: Int
    private let clock: WallClock
    private let contents = Locked(Contents())

    /// Makes an empty store.
    ///
    /// A proof is kept for about three minutes, so the defaults allow some 1,000 requests a second, and 25 a user.
    public init(
        capacity: Int = 200_000, capacityPerUser: Int = 5000, now: @escaping @Sendable () -> Date = { Date() }
    ) {
        self.capacity = capacity
        self.capacityPerUser = capacityPerUser
        clock = WallClock { Timestamp(now()) }
    }

    /// Records `id`, and returns whether it was new. It throws if the store, or this user's share, is full.
    public func insert(_ id: String, userID: String, lifetime: Duration) throws -> Bool {
        try contents.withLock { contents in
            let now = clock.now
            contents.sweep(at: now)
            guard contents.proofs[id] == nil else { return false }
            guard contents.counts[userID, default: 0] < capacityPerUser else {
                throw LatchkeyBackendError(.tooManyRequests, "This user has \(capacityPerUser) recent DPoP proofs.")
            }
            guard contents.proofs.count < capacity else {
                throw LatchkeyBackendError(.unavailable, "The replay store is full. Raise its capacity of \(capacity).")
            }
            contents.proofs[id] = (userID, now + lifetime)
            contents.counts[userID, default: 0] += 1
            return true
        }
    }
}
