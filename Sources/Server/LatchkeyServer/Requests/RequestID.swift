import LatchkeyHTTP
import LatchkeyWire

/// Joins a reply to its lines in the log.
enum RequestID {
    static let header = "X-Request-Id"

    static func new() -> String { Randomness.system.bytes(8).hex }

    /// A trusted proxy's id is kept, so that its log and ours agree.
    static func of(_ request: HTTPRequest, trustedProxies: [IPNetwork]) -> String {
        guard let given = request.headers["x-request-id"], (1...64).contains(given.utf8.count),
            given.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") }),
            trustedProxies.contains(where: { $0.contains(request.peer) })
        else { return new() }
        return given
    }
}
