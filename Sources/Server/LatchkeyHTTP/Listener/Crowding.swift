/// Chooses which of a worker's clients gives way, when connections or memory for requests run short.
///
/// Refusing the newcomer instead would let anyone shut the server by opening connections and saying nothing.
struct Crowding {
    private let smallRequestBytes: Int
    private let memory: Int
    private var largeRequests: [Connection.ID: (connection: Connection, bytes: Int)] = [:]
    private var heldBytes = 0
    /// The clients that were waited for at the last look, with the longest wait last. One sort serves many choices.
    private var queue: [(id: Connection.ID, since: ContinuousClock.Instant)] = []

    /// Each of `workers` has an equal share of the memory, and room for at least one request of the greatest size.
    init(limits: HTTPLimits, workers: Int) {
        smallRequestBytes = limits.smallRequestBytes
        memory = max(
            limits.largeRequestMemory / max(workers, 1), limits.targetBytes + limits.headerBytes + limits.bodyBytes)
    }

    /// Nil if it is the server's turn on every connection.
    mutating func longestWaitedFor(among connections: [Connection.ID: Connection]) -> Connection? {
        while let (id, since) = queue.popLast() {
            if let found = connections[id], found.deadline != nil, found.waitingSince == since { return found }
        }
        queue = connections.filter { $1.deadline != nil }.map { ($0, $1.waitingSince) }.sorted { $0.since > $1.since }
        return queue.popLast().flatMap { connections[$0.id] }
    }

    /// Notes the size that a connection's request has reached. It counts until ``release(_:)``.
    mutating func weigh(_ connection: Connection) {
        release(connection.channel.id)
        guard let bytes = connection.incoming?.heldBytes, bytes > smallRequestBytes else { return }
        largeRequests[connection.channel.id] = (connection, bytes)
        heldBytes += bytes
    }

    mutating func release(_ id: Connection.ID) {
        heldBytes -= largeRequests.removeValue(forKey: id)?.bytes ?? 0
    }

    /// While large requests hold too much, the oldest that is still arriving.
    var excessRequest: Connection? {
        guard heldBytes > memory else { return nil }
        return largeRequests.values.lazy.map(\.connection).filter(\.isMidRequest).min {
            $0.waitingSince < $1.waitingSince
        }
    }
}
