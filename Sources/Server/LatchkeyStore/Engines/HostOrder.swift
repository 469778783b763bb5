import LatchkeyWire

/// Which of a URL's hosts to try first: the one that last took a connection.
///
/// libpq starts from the top each time. After a failover it would wait for a silent old primary on every new
/// connection, and go back to that one if it woke.
final class HostOrder: Sendable {
    private let last = Locked<(host: String, port: String)?>(nil)

    func remember(host: String, port: String) { last.withLock { $0 = (host, port) } }

    /// libpq's lists of hosts and ports from among `options`, turned to begin with that one.
    func lists(from options: [String: String]) -> [String: String] {
        let lists = options.filter { ["host", "hostaddr", "port"].contains($0.key) }.mapValues {
            $0.split(separator: ",", omittingEmptySubsequences: false)
        }
        guard let last = last.value, let hosts = lists["host"] else { return [:] }
        // One port serves every host, and an empty one is the default.
        let parallel = lists.filter { $0.value.count == hosts.count }
        let named = hosts.indices.filter { hosts[$0] == last.host }
        guard let first = named.first(where: { parallel["port"]?[$0] == last.port[...] }) ?? named.first else {
            return [:]
        }
        return parallel.mapValues { ($0[first...] + $0[..<first]).joined(separator: ",") }
    }
}
