import LatchkeyWire

@testable import LatchkeyHTTP

extension FuzzTarget {
    static let http = Self(name: "http", longestInput: 1024, parsers: [request, form, address, network])

    /// libmicrohttpd cuts a request into these parts. Here they are lines: method, target, version, fields and body.
    private static let request = FuzzedParser("HTTP request") {
        [
            "GET\n/users/a%40b/?limit=5&q=a+b\nHTTP/1.1\nHost:a\nCookie:s=1; t=2\nCookie: s=1",
            "POST\n/\nHTTP/1.1\nHost:a\nContent-Length:2\nExpect:100-continue\n\n{}",
            "PUT\n/\nHTTP/1.1\nHost:a\nTransfer-Encoding:Chunked\n\nbody",
            "GET\n/\nHTTP/1.0\nX-Forwarded-For:[2001:db8::1]:443, 192.0.2.1:80, 10.0.0.1",
        ].map(\.bytes)
    } accepts: { input in
        let lines = input.split(separator: 0x0A, omittingEmptySubsequences: false)
        guard lines.count >= 3 else { return false }
        func text(_ bytes: Data) -> String { String(decoding: bytes, as: UTF8.self) }
        let fields = lines.dropFirst(3).prefix { !$0.isEmpty }.map { line in
            (text(line.prefix { $0 != 0x3A }), text(line.drop { $0 != 0x3A }.dropFirst()))
        }
        let head = RequestHead(method: text(lines[0]), target: text(lines[1]), version: text(lines[2]), fields: fields)
        guard let request = receive(head, body: lines.dropFirst(4 + fields.count)) else { return false }
        try checkFraming(of: request)
        try checkTarget(of: request)
        try checkHeaders(of: request)
        return true
    }

    private static let form = FuzzedParser("FormEncoding") {
        ["a=1&b=%C3%A9+x&c&=".bytes]
    } accepts: { input in
        guard let fields = try? FormEncoding.decode(input) else { return false }
        let written = FormEncoding.encode(fields.map { ($0, $1) })
        try require(FormEncoding.decode(written.utf8) == fields, "fields are read as they are written")
        let items = URLComponents(string: "/?\(written)")?.queryItems ?? []
        try require(items.count == fields.count, "Foundation finds as many fields")
        // Foundation drops a byte order mark from the start of what it decodes.
        if written.firstRange(of: "%EF%BB%BF") == nil {
            try require(items.allSatisfy { fields[$0.name] == $0.value }, "Foundation finds the same fields")
        }
        return true
    }

    private static let address = FuzzedParser("IPAddress", texts: ["192.0.2.1", "2001:DB8::1", "::ffff:192.0.2.1"]) {
        text in
        guard let address = IPAddress(text) else { return false }
        try require(IPAddress(address.description) == address, "an address is read as it is written")
        try require(address.subscriberNetwork.contains(address), "an address is in its own network")
        return true
    }

    private static let network = FuzzedParser(
        "IPNetwork", texts: ["10.1.2.3/8", "2001:db8::/32", "::ffff:10.0.0.0/104"]
    ) { text in
        guard let network = IPNetwork(text) else { return false }
        try require(IPNetwork(network.description) == network, "a network is read as it is written")
        try require(
            IPAddress(String(text.prefix { $0 != "/" })).map(network.contains) == true, "a network holds its address")
        return true
    }

    /// Small enough for an input to pass each.
    private static let limits = {
        var limits = HTTPLimits()
        (limits.bodyBytes, limits.discardedBytes, limits.targetBytes) = (64, 128, 256)
        (limits.headerBytes, limits.headerCount) = (512, 8)
        return limits
    }()

    private static func receive(_ head: RequestHead, body: some Sequence<Data>) -> HTTPRequest? {
        guard var incoming = try? IncomingRequest(head, peer: .loopbackV4, limits: limits),
            body.allSatisfy({ (try? incoming.append($0)) != nil })
        else { return nil }
        return try? incoming.finished()
    }

    private static func checkFraming(of request: HTTPRequest) throws {
        try require(
            request.body.count <= limits.bodyBytes && request.headers.fields.count <= limits.headerCount,
            "the limits hold")
        let framing = request.headers.values("Content-Length") + request.headers.values("Transfer-Encoding")
        try require(
            framing.count <= 1 && request.headers.values("Host").count <= 1, "a proxy could frame it no other way")
    }

    private static func checkTarget(of request: HTTPRequest) throws {
        let path = request.segments.map { "/" + FormEncoding.escape($0) }.joined()
        let again = try HTTPRequest(
            method: "GET", target: FormEncoding.url(path, adding: request.query.map { ($0, $1) }))
        try require(again.segments == request.segments && again.query == request.query, "a target is decoded once")
        try require(
            request.segments.count == request.rawPath.utf8.count { $0 == 0x2F }, "only a slash starts a segment")
        try require(!request.segments.contains { $0.utf8.contains(0) }, "no segment has a NUL")
    }

    private static func checkHeaders(of request: HTTPRequest) throws {
        let values = request.headers.fields.flatMap(\.value.utf8)
        try require(!values.contains { $0 == 0 || $0 == 0x0A || $0 == 0x0D }, "no value has a NUL or a line break")
        try require(request.cookie("s")?.utf8.contains(0x3B) != true, "a cookie ends at a semicolon")
        try require(request.clientAddress(trustedProxies: []) == request.peer, "no header counts without a proxy")
        let proxies = ["127.0.0.1", "10.0.0.0/8"].compactMap(IPNetwork.init)
        let client = request.clientAddress(trustedProxies: proxies)
        let prefixed = try HTTPRequest(
            method: "GET", target: "/",
            headers: [("X-Forwarded-For", "203.0.113.9")] + request.headers.fields.map { ($0, $1) })
        try require(
            proxies.contains { $0.contains(client) } || prefixed.clientAddress(trustedProxies: proxies) == client,
            "what a client puts first does not change who it is")
    }
}
