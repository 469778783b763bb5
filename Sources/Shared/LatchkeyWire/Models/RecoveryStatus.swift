/// Someone without one of the account's passkeys has begun to change it.
package struct RecoveryStatus: Codable, Equatable, Sendable {
    package var startedAt: Timestamp
    /// When the delay ends.
    package var availableAt: Timestamp

    package init(startedAt: Timestamp, availableAt: Timestamp) {
        self.startedAt = startedAt
        self.availableAt = availableAt
    }
}
