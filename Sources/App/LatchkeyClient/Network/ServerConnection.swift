import LatchkeyWire

/// The Client API of one server: builds its requests, reads its replies and keeps its time.
@MainActor
final class ServerConnection {
    private static let timeout: TimeInterval = 30
    private static let configurationLifetime: Duration = .seconds(300)
    private static let httpDate: DateFormatter = {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = TimeZone(secondsFromGMT: 0)
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss 'GMT'"
        return formatter
    }()

    let transport: any Transport
    /// Nil for an app that has only a provider, whose time is then the one that is kept.
    private let url: URL?
    private let clock: any DeviceClock
    private let host: any AppHost
    private let log: Log
    private var lastHeard: (serverTime: Timestamp, elapsed: Duration)?
    private var cached: (configuration: ServerConfiguration, until: Duration)?

    init(url: URL?, transport: any Transport, clock: any DeviceClock, host: any AppHost, log: Log) {
        self.host = host
        self.log = log
        self.url = url
        self.transport = transport
        self.clock = clock
    }

    /// The server's time once it has answered, and the device's until then.
    var now: Timestamp { lastHeard.map { $0.serverTime + (clock.elapsed - $0.elapsed) } ?? clock.now }

    /// What the server offers, if it has said so lately.
    var cachedConfiguration: ServerConfiguration? {
        cached.flatMap { clock.elapsed < $0.until ? $0.configuration : nil }
    }

    func cache(_ configuration: ServerConfiguration) {
        cached = (configuration, clock.elapsed + Self.configurationLifetime)
    }

    /// Asks the server, whatever is cached.
    @discardableResult
    func fetchConfiguration() async throws -> ServerConfiguration {
        let configuration: ServerConfiguration = try await reply(to: request("GET", "configuration"))
        cache(configuration)
        return configuration
    }

    /// `id` comes from outside, so it is escaped to stay one path segment.
    func request(
        _ method: String, _ path: String, id: String? = nil, body: (any Encodable)? = nil, bearer token: String? = nil
    ) throws -> URLRequest {
        guard let url else {
            throw LatchkeyError(
                .invalidConfiguration, "This needs a Latchkey server, and the app has only a provider.",
                fix: "Sign in with signInWithProvider(), or make Latchkey with a server's URL.")
        }
        let unreserved = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "-_"))
        let segment = id?.addingPercentEncoding(withAllowedCharacters: unreserved).map { "/\($0)" } ?? ""
        guard url.query == nil, url.fragment == nil,
            let target = URL(string: "\(url.withoutTrailingSlash)/v1/client/\(path)\(segment)")
        else {
            throw LatchkeyError(
                .invalidConfiguration, "The server's URL has a query or a fragment.",
                fix: "Give Latchkey the server's LATCHKEY_PUBLIC_URL.")
        }
        var request = try Self.request(method, to: target)
        request.setValue("swift/\(Release.version)", forHTTPHeaderField: Release.sdkHeader)
        if !host.languages.isEmpty {
            request.setValue(host.languages.joined(separator: ", "), forHTTPHeaderField: "Accept-Language")
        }
        if let body {
            request.httpBody = try JSON.encode(body)
            request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        }
        if let token { request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization") }
        return request
    }

    static func request(_ method: String, to target: URL) throws -> URLRequest {
        _ = try target.credentialTarget()
        var request = URLRequest(url: target, cachePolicy: .reloadIgnoringLocalCacheData, timeoutInterval: timeout)
        request.httpMethod = method
        request.httpShouldHandleCookies = false
        return request
    }

    func post<Reply: Decodable>(_ path: String, _ body: some Encodable, bearer: String? = nil) async throws -> Reply {
        try await reply(to: request("POST", path, body: body, bearer: bearer))
    }

    func reply<Reply: Decodable>(to request: URLRequest) async throws -> Reply {
        try ServerReply(await send(request)).decoded()
    }

    func send(_ request: URLRequest) async throws -> (Data, HTTPURLResponse) {
        let start = clock.elapsed
        var answer: HTTPURLResponse?
        defer { log.exchange(request, route: route(of: request), answer, taking: clock.elapsed - start) }
        let (data, response) = try await transport.send(request)
        answer = response
        if let date = response.value(forHTTPHeaderField: "Date").flatMap(Self.httpDate.date(from:)) {
            lastHeard = (Timestamp(date), clock.elapsed)
        }
        if ServerReply((data, response)).saysSomethingIsOff { cached = nil }
        return (data, response)
    }

    /// Whether `other` is one of this server's pages, with any query or fragment.
    func isPage(_ path: String, at other: URL) -> Bool {
        guard let url else { return false }
        return other.scheme?.lowercased() == url.scheme?.lowercased()
            && other.host?.lowercased() == url.host?.lowercased()
            && other.port == url.port && other.path == url.path.split(separator: "/").map { "/\($0)" }.joined() + path
    }

    /// A request's path for the log. Only a plain word of a route's name is kept, since anything else may be an id.
    private func route(of request: URLRequest) -> String? {
        guard url != nil, let path = request.url?.path.components(separatedBy: "/v1/client/").last else { return nil }
        return path.split(separator: "/").map { $0.allSatisfy { $0.isLowercase || $0 == "-" } ? $0 : "…" }.joined(
            separator: "/")
    }
}
