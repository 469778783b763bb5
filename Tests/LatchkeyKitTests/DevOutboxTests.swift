import LatchkeyTesting
import Testing

@MainActor
struct DevOutboxTests {
    /// Has a link in its outbox, and gives every answer to that link the same reply.
    private struct Server: Transport {
        let status: Int
        let body: String

        func send(_ request: URLRequest) throws -> (Data, HTTPURLResponse) {
            let outbox = #"[{"url": "http://localhost/link#secret"}]"#
            let (status, body) = request.httpMethod == "POST" ? (status, body) : (200, outbox)
            let url = try #require(request.url)
            let response = HTTPURLResponse(url: url, statusCode: status, httpVersion: nil, headerFields: nil)
            return (Data(body.utf8), try #require(response))
        }
    }

    @Test func aLinkCountsAsAnsweredOnlyIfTheServerSaysSo() async throws {
        let url = try #require(URL(string: "http://localhost"))
        try await DevOutbox(url: url, transport: Server(status: 200, body: "{}")).answerLatestLink(to: adasEmail)
        let behindProxy = DevOutbox(url: url, transport: Server(status: 502, body: "Bad Gateway"))
        await expectError(.invalidConfiguration) { try await behindProxy.answerLatestLink(to: adasEmail) }
    }
}
