import LatchkeyDelivery
import LatchkeyHTTP
import LatchkeySupport
import TestSupport
import Testing

/// 2026-09-21T14:13:20Z.
let now = Timestamp(seconds: 1_790_000_000)

/// A server on loopback that keeps what it is sent.
struct Provider: Sendable {
    let url: String
    fileprivate let received: Locked<[HTTPRequest]>

    var requests: [HTTPRequest] { received.value }

    func waitForRequests(_ count: Int) async throws {
        try await waitFor("\(count) requests") { requests.count >= count }
    }
}

func withProvider(
    answering answer: @escaping @Sendable (HTTPRequest) async -> HTTPResponse, test: (Provider) async throws -> Void
) async throws {
    let listener = try HTTPListener(addresses: [.loopbackV4], port: 0)
    let provider = Provider(url: "http://127.0.0.1:\(listener.port)", received: Locked([]))
    try listener.serve(
        handler: { request in
            provider.received.withLock { $0.append(request) }
            return await answer(request)
        }, renderRefusal: { HTTPResponse(status: $0.status) })
    await #expect(throws: Never.self) { try await test(provider) }
    await listener.stop()
}

/// A provider that answers nothing until the test calls `release`, or ends.
func withSlowProvider(test: (Provider, _ release: () -> Void) async throws -> Void) async throws {
    let isReleased = Locked(false)
    let answer: @Sendable (HTTPRequest) async -> HTTPResponse = { _ in
        while !isReleased.value, (try? await Task.sleep(for: .milliseconds(5))) != nil {}
        return HTTPResponse(status: 200)
    }
    try await withProvider(answering: answer) { provider in
        defer { isReleased.withLock { $0 = true } }
        try await test(provider) { isReleased.withLock { $0 = true } }
    }
}

func failure<Value>(
    sourceLocation: SourceLocation = #_sourceLocation, of work: () async throws -> Value
) async throws -> DeliveryFailure {
    try await #require(throws: DeliveryFailure.self, sourceLocation: sourceLocation) { _ = try await work() }
}

/// All that `print` and `dump` would show.
func printed(_ value: some Any) -> String {
    var text = "\(value) \(String(reflecting: value))"
    dump(value, to: &text)
    return text
}
