import LatchkeyHTTP
import LatchkeyKit
import LatchkeySimulation
import LatchkeyWire
import ServerTestSupport
import Testing

#if os(Linux)
import StandInAuthenticationServices

/// The public initialiser with nothing in between: Apple's API, URLSession and a socket.
@MainActor
struct PublicInitialiserTests {
    @Test(arguments: [true, false])
    func signsUpOverASocket(withOwnWindowAndSession: Bool) async throws {
        let world = try await World()
        try world.server.listen()
        try await world.phone.launch().run {
            let window = ASPresentationAnchor()
            let configuration = URLSessionConfiguration.ephemeral
            configuration.httpAdditionalHeaders = ["User-Agent": "Notes/1"]
            let latchkey =
                withOwnWindowAndSession
                ? Latchkey(url: world.url, urlSession: URLSession(configuration: configuration)) { window }
                : Latchkey(url: world.url)

            let ada = try await latchkey.signUp(username: "ada")
            #expect(try await world.caller(latchkey) == ada.id)
            #expect(window.anchorCount == (withOwnWindowAndSession ? 1 : 0))
            #expect(try await (latchkey.sessions.list().first?.userAgent == "Notes/1") == withOwnWindowAndSession)

            await world.server.stop()
            await expectError(.networkError) { try await world.caller(latchkey) }
            #expect(latchkey.state == .signedIn(ada))
        }
    }
}
#endif

@MainActor
struct TransportTests {
    private let listener: HTTPListener
    private let url: URL

    init() throws {
        listener = try HTTPListener(addresses: .loopback, port: 0)
        url = try #require(URL(string: "http://localhost:\(listener.port)/first"))
    }

    @Test(arguments: [true, false])
    func followsNoRedirect(withOwnSession: Bool) async throws {
        try listener.serve(
            handler: { HTTPResponse(status: $0.rawPath == "/first" ? 307 : 200, headers: [("Location", "/second")]) },
            renderRefusal: { _ in HTTPResponse(status: 400) })
        let transport = URLSessionTransport(session: withOwnSession ? URLSession(configuration: .ephemeral) : nil)
        #expect(try await transport.send(URLRequest(url: url)).1.statusCode == 307)
        await listener.stop()
    }

    @Test func keepsNoCookieAndSendsTheRequestsOwn() async throws {
        try listener.serve(
            handler: { request in
                let headers = [("Set-Cookie", "who=ada; Path=/"), ("X-Sent", request.headers["cookie"] ?? "nothing")]
                return HTTPResponse(status: 200, headers: headers)
            }, renderRefusal: { _ in HTTPResponse(status: 400) })
        for own in [nil, nil, "who=grace"] {
            var request = URLRequest(url: url)
            request.setValue(own, forHTTPHeaderField: "Cookie")
            let response = try await URLSessionTransport(session: nil).send(request).1
            #expect(response.value(forHTTPHeaderField: "X-Sent") == own ?? "nothing")
        }
        await listener.stop()
    }

    @Test func refusesASessionThatWouldStoreTokensOrCrash() async throws {
        await expectError(.invalidConfiguration) {
            try await URLSessionTransport(session: URLSession(configuration: .default)).send(URLRequest(url: url))
        }
        #if os(Linux)
        let background = URLSessionConfiguration.ephemeral
        background.identifier = "uploads"
        #else
        let background = URLSessionConfiguration.background(withIdentifier: "uploads")
        #endif
        #expect(URLSessionTransport.refusal(of: background)?.problem.contains("background") == true)
        await listener.stop()
    }

    @Test func cancellingTheTaskEndsTheRequest() async throws {
        let held = HeldReply()
        try listener.serve(
            handler: { _ in
                await held.hold()
                return HTTPResponse(status: 200)
            }, renderRefusal: { _ in HTTPResponse(status: 400) })
        let request = Task { try await URLSessionTransport(session: nil).send(URLRequest(url: url)) }
        await held.untilHeld()
        request.cancel()
        await #expect(throws: CancellationError.self) { try await request.value }
        held.release()
        await listener.stop()
    }
}
