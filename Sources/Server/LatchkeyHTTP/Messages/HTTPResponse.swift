import LatchkeySupport

/// A whole response.
///
/// The listener sets `Content-Length` itself, and `Date` unless one is given. It sends a 500 in place of a response
/// whose status is not in 200...599, or that has a header HTTP does not allow, such as one with a line break.
package struct HTTPResponse: Sendable {
    private static let listenersOwn = ["content-length", "transfer-encoding", "connection"]

    package var status: Int
    package var headers: [(String, String)]
    package var body: Data

    package init(status: Int, headers: [(String, String)] = [], body: Data = Data()) {
        self.status = status
        self.headers = headers
        self.body = body
    }

    var isWellFormed: Bool {
        (200...599).contains(status) && headers.allSatisfy { HTTPHeaders.isWellFormed(name: $0, value: $1) }
    }

    /// The headers without those that only the listener can get right, and without empty ones, which say nothing.
    var sendableHeaders: [(String, String)] {
        headers.filter { name, value in !value.isEmpty && !Self.listenersOwn.contains(where: name.isHeaderName) }
    }

    /// The last words on a connection, for the moments at which libmicrohttpd takes no response.
    var closingBytes: [UInt8] {
        let fields = sendableHeaders + [("Content-Length", "\(body.count)"), ("Connection", "close")]
        return Array("HTTP/1.1 \(status) \r\n\(fields.map { "\($0): \($1)\r\n" }.joined())\r\n".utf8) + body
    }
}
