import LatchkeyHTTP
import LatchkeySupport
import TestSupport
import Testing

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// These run one at a time, because the portable mode can watch only a process's first 1,024 descriptors.
@Suite(.serialized, .timeLimit(.minutes(5)))
enum ListenerTests {}

/// What Linux runs, what macOS 26 runs, and what older macOS runs.
enum Mode: CaseIterable {
    case native
    case portable
    case portableOnSharedPool

    /// Waits until other suites in this process leave enough low descriptors free.
    func engine(threads: Int = 2) async throws -> HTTPEngine {
        while self != .native, (0..<FD_SETSIZE).count(where: { fcntl($0, F_GETFD) >= 0 }) > 256 {
            try await Task.sleep(for: .milliseconds(50))
        }
        var engine = HTTPEngine()
        engine.threads = threads
        if self != .native { engine.polling = .portable }
        engine.startsHandlersInline = self != .portableOnSharedPool
        return engine
    }
}

extension HTTPLimits {
    init(adjusting adjust: (inout HTTPLimits) -> Void) {
        self.init()
        adjust(&self)
    }
}

extension HTTPResponse {
    init(text: String, headers: [(String, String)] = []) {
        self.init(status: 200, headers: headers, body: Data(text.utf8))
    }
}

@Sendable func echo(_ request: HTTPRequest) async -> HTTPResponse { HTTPResponse(status: 200, body: request.body) }

@Sendable func render(_ refusal: HTTPRefusal) -> HTTPResponse {
    HTTPResponse(
        status: refusal.status, headers: [("Date", "Tue, 01 Jan 2030 00:00:00 GMT")],
        body: Data("refused: \(refusal.cause)".utf8))
}

func withListener(
    _ mode: Mode, limits: HTTPLimits = HTTPLimits(), threads: Int = 2,
    handler: @escaping @Sendable (HTTPRequest) async -> HTTPResponse,
    test: (HTTPListener) async throws -> Void
) async throws {
    let listener = try HTTPListener(
        addresses: .loopback, port: 0, limits: limits, engine: await mode.engine(threads: threads))
    try listener.serve(handler: handler, renderRefusal: render)
    do {
        try await test(listener)
    } catch {
        Issue.record(error)
    }
    await listener.stop()
}

func withEchoListener(
    _ mode: Mode, limits: HTTPLimits = HTTPLimits(), test: (HTTPListener) async throws -> Void
) async throws {
    try await withListener(mode, limits: limits, handler: echo, test: test)
}

/// Something that happens once, and that any number of tasks can wait for.
actor Event {
    private var hasHappened = false
    private var waiters: [CheckedContinuation<Void, Never>] = []

    func happen() {
        hasHappened = true
        while let waiter = waiters.popLast() { waiter.resume() }
    }

    /// When patience runs out, it fails the test and lets every waiter go on.
    func wait(sourceLocation: SourceLocation = #_sourceLocation) async {
        guard !hasHappened else { return }
        let alarm = Task {
            try await Task.sleep(for: patience)
            Issue.record(OutOfPatience(waitingFor: "an event"), sourceLocation: sourceLocation)
            happen()
        }
        defer { alarm.cancel() }
        await withCheckedContinuation { waiters.append($0) }
    }
}
