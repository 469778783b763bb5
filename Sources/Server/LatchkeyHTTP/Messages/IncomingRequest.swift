import LatchkeySupport

/// A request's line and headers, not yet checked.
struct RequestHead {
    let method: String
    let target: String
    let version: String
    let fields: [(String, String)]
}

/// A request whose head has arrived and whose body is arriving. It applies the limits, and does no I/O.
struct IncomingRequest {
    private let limits: HTTPLimits
    private var request: HTTPRequest?
    private var refusal = HTTPRefusal.malformed("The request is incomplete.")
    private var receivedBytes = 0
    private let headBytes: Int

    /// Nothing is kept of a request that will be refused.
    var heldBytes: Int { request == nil ? 0 : headBytes + receivedBytes }

    /// Throws a refusal that must go out at once and end the connection. Any other waits until the body has been read,
    /// because closing a socket with unread input resets it, and the client may then lose the answer.
    init(_ head: RequestHead, peer: IPAddress, limits: HTTPLimits) throws(HTTPRefusal) {
        let (method, target, version, fields) = (head.method, head.target, head.version, head.fields)
        self.limits = limits
        let fieldBytes = fields.reduce(0) { $0 + $1.0.utf8.count + $1.1.utf8.count }
        headBytes = target.utf8.count + fieldBytes
        let headers = try HTTPHeaders(fields)
        // libmicrohttpd reads "chunked " with a trailing blank as some other coding, so the raw value must be exact.
        guard !fields.contains(where: { $0.isHeaderName("transfer-encoding") && $1.lowercased() != "chunked" }) else {
            throw Self.unknownCoding
        }
        let length = try Self.declaredLength(headers, version: version)
        do throws(HTTPRefusal) {
            guard target.utf8.count <= limits.targetBytes else { throw .targetTooLong(limits) }
            guard fields.count <= limits.headerCount, fieldBytes <= limits.headerBytes else {
                throw .headersTooLarge(limits)
            }
            guard length <= limits.bodyBytes else { throw .bodyTooLarge(limits) }
            let hosts = headers.values("host").count
            guard hosts == 1 || (hosts == 0 && version == "HTTP/1.0") else {
                throw .malformed("The request needs exactly one Host header.")
            }
            request = try HTTPRequest(method: method, target: target, checkedHeaders: headers, body: Data(), peer: peer)
        } catch {
            guard length <= limits.discardedBytes, headers["expect"] == nil else { throw error }
            refusal = error
        }
    }

    /// Throws once the client has sent more than is worth reading.
    mutating func append(_ bytes: some Collection<UInt8>) throws(HTTPRefusal) {
        receivedBytes += bytes.count
        if request != nil, receivedBytes > limits.bodyBytes {
            request = nil
            refusal = .bodyTooLarge(limits)
        }
        request?.body.append(contentsOf: bytes)
        guard request != nil || receivedBytes <= limits.discardedBytes else { throw refusal }
    }

    func finished() throws(HTTPRefusal) -> HTTPRequest {
        guard let request else { throw refusal }
        return request
    }

    private static let unknownCoding = HTTPRefusal.malformed("Transfer-Encoding must be chunked, once, in HTTP/1.1.")

    /// Zero for a chunked body. Refuses any framing that a proxy in front could read differently (RFC 9112, section 6).
    private static func declaredLength(_ headers: HTTPHeaders, version: String) throws(HTTPRefusal) -> Int {
        switch (headers["content-length"], headers["transfer-encoding"]) {
        case (nil, nil):
            return 0
        case (let length?, nil):
            guard let length = length.utf8[...].decimal else { throw .malformed("Content-Length must be one number.") }
            return length
        case (nil, let coding?):
            guard coding.lowercased() == "chunked", version != "HTTP/1.0" else { throw unknownCoding }
            return 0
        case (_?, _?):
            throw .malformed("A request cannot have both Content-Length and Transfer-Encoding.")
        }
    }
}
