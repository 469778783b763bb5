import LatchkeyKit
import LatchkeySimulation
import LatchkeyWire
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct HeadersAndLogTests {
    @Test func headersForAWebSocketServeItsHandshakeOnce() async throws {
        let world = try await World()
        let (latchkey, ada) = try await world.signedUp()
        let socket = try #require(URL(string: "ws" + world.server.url.dropFirst(4) + "/v1/client/me?room=1"))
        var handshake = world.me
        handshake.allHTTPHeaderFields = try await latchkey.headers(url: socket)
        #expect(try await JSON.decode(UserIdentity.self, from: world.wire.forward(handshake).0).userId == ada.id)
        #expect(try await world.wire.forward(handshake).1.statusCode == 401)
        await #expect(throws: LatchkeyError.self) {
            try await latchkey.headers(url: #require(URL(string: "ws://api.example/live")))
        }
    }

    @Test func theServerRecordsTheSDKOnTheSession() async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        let list = try await latchkey.data(for: URLRequest(url: world.url.appendingPathComponent("v1/client/sessions")))
        #expect(try JSON.decode([SessionSummary].self, from: list.0).map(\.sdk) == ["swift/\(Release.version)"])
    }

    @Test func theLogHasNothingThatWasSentOrReceived() async throws {
        let world = try await World()
        let lines = Locked<[String]>([])
        var options = Latchkey.Options()
        options.logger = { entry in lines.withLock { $0.append(entry.message) } }
        let latchkey = world.launch(options)
        let ada = try await world.signInByEmail(latchkey)
        let code = try await world.outbox.latestCode(to: adasEmail)
        let passkey = try await latchkey.passkeys.add()
        try await latchkey.passkeys.rename(passkey, to: "Ada's key")
        try await latchkey.signOut()

        let log = lines.value.joined(separator: "\n")
        #expect(log.contains("POST verify/email-otp: 200") && log.contains("Signed out: requested"))
        let tokens = world.wire.issued.flatMap { [$0.accessToken, $0.refreshToken, $0.revocationToken] }
        #expect((tokens + [" \(code)", adasEmail, ada.id, passkey.id, "Ada"]).filter(log.contains) == [])
        #expect(world.phone.systemLog.isEmpty)
    }

    #if os(Linux)
    @Test func withNoLoggerItWritesToTheSystemsLog() async throws {
        let world = try await World()
        _ = try await world.signedUp()
        #expect(world.phone.systemLog.contains { $0.subsystem == "dev.latchkey" && $0.text == "Signed in" })
    }
    #endif
}
