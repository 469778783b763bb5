import Testing

/// A phone's credential that signs statements, spoken in plain JSON.
struct SoftDevice: Sendable {
    let server: TestServer
    let kind: String
    let key: P256PrivateKey
    let approvalKey: P256PrivateKey
    var id = ""
    var userID = ""

    init(_ kind: String = "push", on server: TestServer) throws {
        (self.server, self.kind) = (server, kind)
        (key, approvalKey) = try (P256PrivateKey(randomness: .system), P256PrivateKey(randomness: .system))
    }

    init(_ kind: String = "push", of userID: String, on server: TestServer, changing changes: [String: JSONValue] = [:])
        async throws
    {
        try self.init(kind, on: server)
        let token = try await server.track(userID, ["scope": "add:authenticators"], action: "enrol").text("token")
        let body = JSONValue.object(try enrolment.members.merging(changes) { $1 })
        id = try await server.send("POST \(path)", body, as: .bearer(token)).text("userAuthenticatorId")
        self.userID = userID
    }

    var path: String { "/v1/client/user-authenticators/\(kind)" }
    var query: String { get throws { "?publicKey=\(try key.publicKey.subjectPublicKeyInfo().base64URL)" } }
    var publicKey: JSONValue { get throws { .string(try key.publicKey.subjectPublicKeyInfo().base64URL) } }

    var enrolment: JSONValue {
        get throws {
            [
                "publicKey": try publicKey, "keyProtection": "BIOMETRICS",
                "approvalKey": .string(try approvalKey.publicKey.subjectPublicKeyInfo().base64URL),
            ]
        }
    }

    func signed(_ message: String, challengeID: String? = nil) throws -> JSONValue {
        let signature = try key.derSignature(of: Data(message.utf8)).base64URL
        return [
            "publicKey": try publicKey, "signature": .string(signature), "challengeId": .string(challengeID ?? message),
        ]
    }

    func pollSignature() async throws -> Auth {
        let message = try await server.send("POST \(path)/challenge/sign\(query)").text("message")
        return .header("X-Authsignal-Signature", try key.derSignature(of: Data(message.utf8)).base64URL)
    }

    func poll() async throws -> Reply { try await server.send("GET \(path)/challenge\(query)", as: pollSignature()) }

    func claim(_ code: Reply) async throws -> Reply {
        try await server.send("POST \(path)/challenge/claim", signed(code.text("challengeId")))
    }

    /// Starts a push, and gives the request as the phone sees it, with the number that the other screen shows.
    func receivePush(for token: String) async throws -> JSONValue {
        let started = try await server.push(token).succeeded()
        return try await poll().json.setting("number", to: started["verificationCode"])
    }

    func statement(_ request: JSONValue, _ decision: String = "approve") -> JSONValue {
        let terms = request.members.filter {
            ["issuer", "challengeId", "actionCode", "idempotencyKey", "details"].contains($0.key)
        }
        let own: [String: JSONValue] = [
            "type": "latchkey.approval.v1", "userId": .string(userID), "decision": .string(decision),
        ]
        return .object(terms.merging(own) { $1 })
    }

    func answer(
        _ request: JSONValue, _ decision: String = "approve", signing changed: JSONValue? = nil,
        with signer: P256PrivateKey? = nil
    )
        throws -> JSONValue
    {
        let bytes = try JSON.encode(changed ?? statement(request, decision))
        return [
            "challengeId": request["challengeId"] ?? .null, "publicKey": try publicKey,
            "approved": .bool(decision == "approve"), "statement": .string(bytes.base64URL),
            "signature": .string(try (signer ?? approvalKey).derSignature(of: bytes).base64URL),
            "verificationCode": request["number"] ?? .null,
        ]
    }

    @discardableResult
    func send(_ answer: JSONValue, as auth: Auth = .nobody) async throws -> Reply {
        try await server.send(
            kind == "in-app" ? "POST /v1/client/verify/in-app" : "POST \(path)/challenge", answer, as: auth)
    }
}

extension TestServer {
    func push(_ token: String, _ body: JSONValue = [:]) async throws -> Reply {
        try await send("POST /v1/client/challenge/push", body, as: .bearer(token))
    }

    func pushResult(_ request: JSONValue, with token: String) async throws -> Reply {
        try await send(
            "POST /v1/client/verify/push", ["challengeId": request["challengeId"] ?? .null], as: .bearer(token))
    }

    func qrResult(_ code: Reply) async throws -> Reply { try await send("POST /v1/client/verify/qr-code", code.json) }
}
