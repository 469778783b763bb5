import LatchkeyClient
import LatchkeyHTTP
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

typealias Reply = (Data, HTTPURLResponse)

/// Carries requests to the real server without a socket, and lets a test stand in the way.
@MainActor
final class Wire: Transport {
    private let server: TestServer
    private let changes = Changes()
    /// Requests whose exchange is over, however it went.
    private(set) var log: [URLRequest] = []
    /// Every session that the server has issued, oldest first.
    private(set) var issued: [SessionTokens] = []
    /// Answers the app in the real server's place.
    var replacement: TestServer?
    /// Takes out of each request what a server from the first release would ignore.
    var reachesOlderServer = false
    var intercept: (@MainActor (URLRequest) async throws -> Reply?)?

    init(server: TestServer) { self.server = server }

    func send(_ request: URLRequest) async throws -> Reply {
        defer {
            log.append(request)
            changes.announce()
        }
        if let reply = try await intercept?(request) { return reply }
        return try await forward(request, to: replacement)
    }

    func forward(_ request: URLRequest, to other: TestServer? = nil) async throws -> Reply {
        let server = other ?? server
        let request = reachesOlderServer ? try request.withoutNewFields() : request
        let url = try #require(request.url)
        let response = await server.respond(
            to: try HTTPRequest(
                method: request.httpMethod ?? "GET", target: String(url.absoluteString.dropFirst(server.url.count)),
                headers: (request.allHTTPHeaderFields ?? [:]).merging(["Host": "localhost"]) { $1 }.map { ($0, $1) },
                body: request.httpBody ?? Data()))
        if request.isTo("/client/sessions"), let tokens = try? JSON.decode(SessionTokens.self, from: response.body) {
            issued.append(tokens)
        }
        if let tokens = (try? JSON.decode(Verified.self, from: response.body))?.session { issued.append(tokens) }
        // On a socket, the listener adds the date.
        let headers = Dictionary([("Date", server.clock.now.httpDate)] + response.headers) { $1 }
        return try request.reply(response.status, response.body, headers: headers)
    }

    func count(_ path: String) -> Int { log.filter { $0.isTo(path) }.count }

    func untilCount(_ path: String, is expected: Int) async {
        await changes.waitFor("\(expected) requests to \(path)") { count(path) >= expected }
    }

    /// Lets the server answer every request to `path`, and loses each reply until ``intercept`` is cleared.
    func loseReplies(to path: String) {
        intercept = { [unowned self] request in
            guard request.isTo(path) else { return nil }
            _ = try await forward(request)
            throw LatchkeyError.network("The reply was lost.")
        }
    }

    /// Lets the server answer the next request to `path`, and keeps the reply back until it is released.
    func holdNextReply(to path: String) -> HeldReply {
        let held = HeldReply()
        intercept = { [unowned self] request in
            guard request.isTo(path) else { return nil }
            intercept = nil
            let reply = try await forward(request)
            await held.hold()
            return reply
        }
        return held
    }
}

@MainActor
final class HeldReply {
    private let changes = Changes()
    private var isHeld = false
    private var isReleased = false

    func untilHeld() async { await changes.waitFor("a reply to hold") { isHeld } }

    func release() {
        isReleased = true
        changes.announce()
    }

    func hold() async {
        isHeld = true
        changes.announce()
        await changes.until { isReleased }
    }
}

@MainActor
final class Changes {
    private var waiters: [CheckedContinuation<Void, Never>] = []

    func announce() {
        for waiter in waiters { waiter.resume() }
        waiters = []
    }

    /// For the code under test, which a test may leave waiting for good.
    func until(_ condition: () -> Bool) async {
        while !condition() { await withCheckedContinuation { waiters.append($0) } }
    }

    /// For the test itself, which fails and goes on when patience runs out.
    func waitFor(_ expected: String, until condition: () -> Bool) async {
        var isOverdue = false
        let alarm = Task {
            try await Task.sleep(for: patience)
            Issue.record(OutOfPatience(waitingFor: expected))
            isOverdue = true
            announce()
        }
        defer { alarm.cancel() }
        await until { condition() || isOverdue }
    }
}

extension URLRequest {
    func isTo(_ path: String) -> Bool { url?.path.hasSuffix(path) ?? false }

    fileprivate func withoutNewFields() throws -> URLRequest {
        guard let httpBody, var members = try? JSON.decode([String: JSONValue].self, from: httpBody) else {
            return self
        }
        var request = self
        if members.removeValue(forKey: "session") != nil { request.setValue(nil, forHTTPHeaderField: "DPoP") }
        (members["isForSheet"], members["passkey"]) = (nil, nil)
        request.httpBody = try JSON.encode(members)
        return request
    }

    func reply(_ status: Int, _ body: Data = Data(), headers: [String: String] = [:]) throws -> Reply {
        let url = try #require(url)
        return (
            body, try #require(HTTPURLResponse(url: url, statusCode: status, httpVersion: nil, headerFields: headers))
        )
    }
}
