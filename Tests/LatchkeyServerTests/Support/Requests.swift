@_exported import LatchkeyCrypto
@_exported import LatchkeyHTTP
@_exported import LatchkeyWire
@_exported import ServerTestSupport
@_exported import TestSupport
import Testing

/// Headers that say who is calling.
struct Auth: Sendable {
    var headers: [(String, String)] = []

    static let nobody = Auth()
    static let backend = basic(TestServer.secretKey)

    static func basic(_ name: String) -> Auth {
        Auth(headers: [("Authorization", "Basic \(Data("\(name):".utf8).base64EncodedString())")])
    }
    static func bearer(_ token: String) -> Auth { Auth(headers: [("Authorization", "Bearer \(token)")]) }
    static func header(_ name: String, _ value: String) -> Auth { Auth(headers: [(name, value)]) }
    static func + (left: Auth, right: Auth) -> Auth { Auth(headers: left.headers + right.headers) }
}

/// A response, read as plain JSON so that the tests do not share the server's idea of the wire.
struct Reply: Sendable {
    let response: HTTPResponse
    let json: JSONValue

    var status: Int { response.status }
    /// Such as `200` or `401 invalid_grant`.
    var outcome: String { json["errorCode"]?.string.map { "\(status) \($0)" } ?? "\(status)" }
    var explanation: String { json["errorDescription"]?.string ?? "" }

    func header(_ name: String) -> String? { response.headers.first { $0.0 == name }?.1 }

    subscript(path: String) -> JSONValue? { json.at(path) }

    func text(_ path: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
        try #require(self[path]?.string, "\(outcome) \(explanation)", sourceLocation: sourceLocation)
    }

    @discardableResult
    func succeeded(sourceLocation: SourceLocation = #_sourceLocation) throws -> Reply {
        try #require(status == 200, "\(outcome) \(explanation)", sourceLocation: sourceLocation)
        return self
    }
}

extension JSONValue {
    var items: [JSONValue] { if case .array(let items) = self { items } else { [] } }
    var members: [String: JSONValue] { if case .object(let members) = self { members } else { [:] } }

    /// Follows a path such as `options.user.id` or `users.0.email`.
    func at(_ path: String) -> JSONValue? {
        path.split(separator: ".").reduce(self) { value, step in
            Int(step).map { value?.items.dropFirst($0).first } ?? value?[String(step)]
        }
    }

    /// A copy with the value at `path` replaced, or removed.
    func setting(_ path: String, to value: JSONValue?) -> JSONValue {
        let key = String(path.prefix { $0 != "." })
        var members = members
        members[key] =
            key == path ? value : (members[key] ?? [:]).setting(String(path.dropFirst(key.count + 1)), to: value)
        return .object(members)
    }
}

func jwtPart(_ index: Int, of token: String) throws -> JSONValue {
    try JSON.decode(JSONValue.self, from: #require(Data(anyBase64: token.split(separator: ".")[index])))
}

extension TestServer {
    /// Adds `session: {}` to each `verify/…` request, whichever helper sends it.
    @TaskLocal static var asksForSession = false

    /// Sends a request such as `POST /v1/validate`, and holds its reply against the OpenAPI document.
    @discardableResult
    func send(_ line: String, _ body: JSONValue? = nil, as auth: Auth = .nobody, from peer: IPAddress = .loopbackV4)
        async throws -> Reply
    {
        let asks = Self.asksForSession && line.hasPrefix("POST /v1/client/verify/")
        let body = asks ? (body ?? [:]).setting("session", to: [:]) : body
        return try await send(line, raw: body.map(JSON.encode) ?? Data(), as: auth, from: peer)
    }

    func send(_ line: String, raw body: Data, as auth: Auth = .nobody, from peer: IPAddress = .loopbackV4) async throws
        -> Reply
    {
        let words = line.split(separator: " ").map(String.init)
        let host = auth.headers.contains { $0.0 == "Host" } ? [] : [("Host", "localhost")]
        let request = try HTTPRequest(
            method: words[0], target: words[1], headers: host + auth.headers, body: body, peer: peer)
        let response = await respond(to: request)
        let reply = Reply(response: response, json: (try? JSON.decode(JSONValue.self, from: response.body)) ?? .null)
        #expect(try OpenAPI.differences(in: reply, to: request, on: self) == [], "\(line)")
        return reply
    }

    /// The types of a user's audit events, oldest first, with the reason where there is one.
    func audit(of userID: String) async throws -> [String] {
        let events = try await send("GET /v1/users/\(userID)/audit-events?limit=1000", as: .backend).succeeded()[
            "events"]
        return (events?.items ?? []).reversed().map {
            [$0["type"], $0.at("details.reason")].compactMap { $0?.string }.joined(separator: " ")
        }
    }
}

/// Runs `count` copies at once, and counts the outcomes.
func race(_ count: Int, _ body: @escaping @Sendable (Int) async throws -> Reply) async throws -> [String: Int] {
    try await withThrowingTaskGroup(of: String.self) { group in
        for index in 0..<count { group.addTask { try await body(index).outcome } }
        return try await group.reduce(into: [:]) { $0[$1, default: 0] += 1 }
    }
}
