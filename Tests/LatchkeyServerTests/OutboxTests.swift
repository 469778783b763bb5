import Testing

/// A webhook receiver on loopback.
final class Receiver: Sendable {
    let status = Locked(200)
    let body = Locked("")
    /// Runs before each reply.
    let meanwhile = Locked<(@Sendable () async -> Void)?>(nil)
    let url: String
    private let listener: HTTPListener
    private let requests = Locked<[HTTPRequest]>([])

    var received: [HTTPRequest] { requests.value }
    var events: [JSONValue] { received.compactMap { try? JSON.decode(JSONValue.self, from: $0.body) } }

    init() throws {
        listener = try HTTPListener(addresses: [.loopbackV4], port: 0)
        url = "http://127.0.0.1:\(listener.port)/hook"
        try listener.serve(
            handler: { [requests, status, body, meanwhile] request in
                let reply = HTTPResponse(status: status.value, body: Data(body.value.utf8))
                requests.withLock { $0.append(request) }
                await meanwhile.value?()
                return reply
            }, renderRefusal: { HTTPResponse(status: $0.status) })
    }

    func stop() async { await listener.stop() }
}

@Suite(.timeLimit(.minutes(3))) struct OutboxTests {
    private let kim = "kim@example.com"

    private func until(_ condition: () async throws -> Bool) async throws {
        while try await !condition() { try await Task.sleep(for: .milliseconds(10)) }
    }

    private func failures(_ server: TestServer) async throws -> Reply {
        try await server.send("GET /v1/deliveries", as: .backend)
    }

    @Test(arguments: Engine.all) func eventsAreSignedAndSentOnceHoweverManyNodesRun(engine: Engine) async throws {
        let receiver = try Receiver()
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_WEBHOOK_URL": receiver.url])
        let node = try await server.makeNode()
        let person = try await server.signUp()
        var duplicate = try SoftPasskey().with { $0.id = person.passkey.id }
        #expect(
            try await server.register(&duplicate, with: server.signUpToken()).status == 409,
            "what is undone is never announced")
        try await server.send("DELETE /v1/users/\(person.id)", as: .backend).succeeded()
        try await until { receiver.events.count >= 4 }
        await node.stop()
        await server.stop()

        #expect(
            receiver.events.compactMap { $0["type"]?.string }.sorted() == [
                "authenticator.created", "authenticator.deleted", "user.created", "user.deleted",
            ])
        for (request, event) in zip(receiver.received, receiver.events) {
            let time = server.clock.now.seconds
            let code = try HashFunction.sha256.hmac(
                Data("\(time).".utf8) + request.body, key: Data(TestServer.secretKey.utf8))
            #expect(request.headers["x-signature-v2"] == "t=\(time),v2=\(code.base64EncodedString().dropLast())")
            #expect(event.at("data.userId") == .string(person.id) && event["tenantId"] == .string(TestServer.tenantID))
        }
        await receiver.stop()
    }

    @Test(arguments: Engine.all) func aFailureIsShownRetriedWithBackOffAndSurvivesARestart(engine: Engine) async throws
    {
        let receiver = try Receiver()
        receiver.status.withLock { $0 = 503 }
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_WEBHOOK_URL": receiver.url])
        try await server.track("kim").succeeded()
        for (attempts, wait) in [(1, 30), (2, 60)] {
            try await until { try await failures(server)["0.attempts"] == .integer(Int64(attempts)) }
            #expect(try await failures(server)["0.nextAttemptAt"] == "\(server.clock.now + .seconds(wait))")
            try await server.restart()
            server.clock.advance(by: .seconds(attempts == 1 ? wait : 3 * 86_400))
        }
        try await until { try await failures(server)["0.attempts"] == 3 }
        let givenUp = try await failures(server)
        #expect(givenUp["0.nextAttemptAt"] == nil && givenUp["0.type"] == "user.created")
        #expect(server.logLines.contains { $0.contains("delivery_failed") && $0.contains("503") })

        receiver.status.withLock { $0 = 200 }
        try await server.send("POST /v1/deliveries/\(givenUp.text("0.deliveryId"))/retry", as: .backend).succeeded()
        try await until { try await failures(server).json == [] }
        #expect(receiver.events.map { $0["id"] } == Array(repeating: givenUp["0.deliveryId"], count: 3))
        await server.stop()
        await receiver.stop()
    }

    @Test func aProvidersWebhookGetsTheSameCodeAgainAndAHangingOneDelaysNoOther() async throws {
        let (provider, events) = (try Receiver(), try Receiver())
        let (gate, opening) = AsyncStream.makeStream(of: Void.self)
        events.meanwhile.withLock { $0 = { for await _ in gate {} } }
        provider.status.withLock { $0 = 500 }
        let server = try await TestServer(settings: [
            "LATCHKEY_EMAIL_WEBHOOK_URL": provider.url, "LATCHKEY_WEBHOOK_URL": events.url,
        ])
        let token = try await server.track("kim", ["email": .string(kim), "idempotencyKey": "k"]).text("token")
        try await server.challenge(with: token).succeeded()
        try await until { try await failures(server).json.items.contains { $0["channel"] == "email" } }
        provider.status.withLock { $0 = 200 }
        server.clock.advance(by: .seconds(2))
        try await until { provider.events.count == 2 }

        let event = try #require(provider.events.last)
        #expect(event == provider.events.first && event["type"] == "email.created")
        #expect(
            ["to", "userId", "actionCode", "idempotencyKey"].map { event["data"]?[$0] } == [
                .string(kim), "kim", "withdraw", "k",
            ])
        let code = try #require(event.at("data.code")?.string)
        #expect(try await server.answer("email-otp", code, with: token).verdict == "verified")
        #expect(!server.logLines.contains { $0.contains("\"\(code)\"") || $0.contains(kim) })
        opening.finish()
        await server.stop()
        for receiver in [provider, events] { await receiver.stop() }
    }

    @Test(arguments: Engine.all) func theVerifyWebhookIsAskedFirstAndTheStateIsCheckedAgain(engine: Engine) async throws
    {
        let receiver = try Receiver()
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_VERIFY_WEBHOOK_URL": receiver.url])
        let person = try await server.signUp()
        let signIn = try await server.validate(server.proof(person))
        #expect(receiver.events.last?.at("data.idempotencyKey") == signIn["idempotencyKey"])
        #expect(receiver.events.map { $0.at("data.action") } == ["signUp", "signIn"])

        try await server.give(person.id, address: kim)
        let token = try await server.track(person.id, ["idempotencyKey": "k"]).text("token")
        try await server.challenge(with: token)
        let code = try await server.latestCode(kim)
        #expect(
            try await server.answer("email-otp", anotherCode(than: code), with: token).verdict
                == "CODE_INVALID_OR_EXPIRED")
        #expect(receiver.events.count == 2, "a wrong code is not put to the backend")
        receiver.status.withLock { $0 = 403 }
        #expect(try await server.answer("email-otp", code, with: token).outcome == "403 action_refused")
        #expect(try await server.validate(token)["state"] == "CHALLENGE_REQUIRED")

        // On SQLite this write would never finish if the webhook were called inside the transaction.
        receiver.status.withLock { $0 = 200 }
        receiver.meanwhile.withLock {
            $0 = {
                _ = try? await server.send(
                    "PATCH /v1/users/\(person.id)/actions/withdraw/k", ["state": "BLOCK"], as: .backend)
            }
        }
        #expect(try await server.answer("email-otp", code, with: token).outcome == "401 unauthorized")
        await receiver.stop()
        #expect(try await server.verify(person.passkey).outcome == "403 action_refused")
    }
}
