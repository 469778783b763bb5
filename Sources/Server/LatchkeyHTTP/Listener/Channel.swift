import CLatchkeyMicrohttpd
import LatchkeySupport

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// A request's first line, in libmicrohttpd's buffer. It is valid only during the call that passed it.
struct RequestLine {
    let method: UnsafePointer<CChar>
    let path: UnsafePointer<CChar>
    let version: UnsafePointer<CChar>
}

/// libmicrohttpd's side of one connection. It is valid until the worker hears that the connection has closed.
struct Channel {
    private let handle: OpaquePointer
    let socket: Socket
    let peer: IPAddress

    init?(_ handle: OpaquePointer) {
        guard let address = latchkey_connection_peer(handle) else { return nil }
        self.handle = handle
        socket = Socket(descriptor: latchkey_connection_socket(handle))
        peer = IPAddress(socketAddress: address)
    }

    var id: Connection.ID { Connection.ID(bitPattern: handle) }

    /// Versions before 1.0 stop reading at a NUL, end the head at a line with no name, and add a folded line to its
    /// header's name. A proxy in front would see a different request.
    static let parserIsLenient = MHD_get_version().map { String(cString: $0).hasPrefix("0.") } ?? true

    func head(line: RequestLine, target: String) throws(HTTPRefusal) -> RequestHead {
        var fields: [RawField] = []
        fields.reserveCapacity(16)
        _ = withUnsafeMutablePointer(to: &fields) { fields in
            MHD_get_connection_values(
                handle, latchkey_header_kind,
                { fields, _, name, value in
                    guard let fields, let name, let value else { return latchkey_yes }
                    fields.assumingMemoryBound(to: [RawField].self).pointee.append((name, value))
                    return latchkey_yes
                }, fields)
        }
        guard !Self.parserIsLenient || coversHead(line, targetLength: target.utf8.count, fields) else {
            throw .malformed("The request has a NUL, a folded line, or a header with no name.")
        }
        return RequestHead(
            method: String(cString: line.method), target: target, version: String(cString: line.version),
            fields: fields.map { (String(cString: $0.name), String(cString: $0.value)) })
    }

    private typealias RawField = (name: UnsafePointer<CChar>, value: UnsafePointer<CChar>)

    /// The head is parsed in place, so nothing was skipped or moved if only line ends lie between the pieces.
    private func coversHead(_ line: RequestLine, targetLength: Int, _ fields: [RawField]) -> Bool {
        func end(_ text: UnsafePointer<CChar>) -> UnsafePointer<CChar> { text + strlen(text) }
        guard line.path - end(line.method) == 1, line.version - line.path == targetLength + 1 else { return false }
        var position = end(line.version)
        for field in fields {
            guard (1...2).contains(field.name - position), field.value > end(field.name) else { return false }
            position = end(field.value)
        }
        return latchkey_head_size(handle) - (position - line.method) <= 4
    }

    /// Says whether libmicrohttpd took the response, which must be well formed.
    func send(_ response: HTTPResponse, thenClose: Bool) -> Bool {
        let reply = response.body.withUnsafeBytes {
            MHD_create_response_from_buffer($0.count, .init(mutating: $0.baseAddress), latchkey_must_copy)
        }
        guard let reply else { return false }
        defer { MHD_destroy_response(reply) }
        // Connection goes first: adding it makes libmicrohttpd 0.9.75 forget an earlier Date and send a second.
        let headers = (thenClose ? [("Connection", "close")] : []) + response.sendableHeaders
        return headers.allSatisfy { MHD_add_response_header(reply, $0, $1) == latchkey_yes }
            && MHD_queue_response(handle, UInt32(response.status), reply) == latchkey_yes
    }

    func suspend() { MHD_suspend_connection(handle) }

    func resume() { MHD_resume_connection(handle) }
}
