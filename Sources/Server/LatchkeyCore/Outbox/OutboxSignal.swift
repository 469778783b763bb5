/// A message as the dev outbox shows it.
package struct MessageCopy: Encodable, Sendable {
    let channel: DeliveryChannel
    let to: String
    let code: String?
    let url: String?
    let subject: String?
    let text: String
    let createdAt: Timestamp
}

/// What this node has to do once a transaction has committed.
struct AfterCommit: Sendable {
    var channels: Set<DeliveryChannel> = []
    var copies: [MessageCopy] = []
    var attempts: [Attempt] = []
}

/// Wakes the dispatcher after a commit, so that a code does not wait for the next poll.
package final class OutboxSignal: Sendable {
    private static let copyLimit = 1000

    private let streams = Dictionary(
        uniqueKeysWithValues: DeliveryChannel.allCases.map {
            ($0, AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1)))
        })
    private let kept: Locked<[MessageCopy]>

    init(sharingCopiesWith other: OutboxSignal?) { kept = other?.kept ?? Locked([]) }

    /// Newest first. Always empty outside `--dev`.
    package func copies(to typed: String?) -> [MessageCopy] {
        let address = typed.map { $0.contains("@") ? (try? Address(email: $0))?.text ?? $0 : PhoneNumber.searchKey($0) }
        return kept.value.reversed().filter { address == nil || $0.to == address }
    }

    func receive(_ committed: AfterCommit) {
        if !committed.copies.isEmpty { kept.withLock { $0 = ($0 + committed.copies).suffix(Self.copyLimit) } }
        for channel in committed.channels { wake(channel) }
    }

    func wake(_ channel: DeliveryChannel) { streams[channel]?.continuation.yield() }

    func wakeUps(of channel: DeliveryChannel) -> AsyncStream<Void>? { streams[channel]?.stream }
}
