import Testing

@testable import LatchkeyCore
@testable import LatchkeyServer

extension Line {
    static let apple = "POST /v1/client/verify/apple"
    static let password = "POST /v1/client/verify/password"
    static let setPassword = "POST /v1/client/user-authenticators/password"
    static let guest = "POST /v1/client/verify/guest"
    static let deleteAccount = "DELETE /v1/client/me"
}

/// The usual journeys with the fake Apple, passwords and guests.
extension TestServer {
    var flows: FlowContext { get throws { try #require(server).installation.flows } }

    /// The body for `verify/apple`, as an app makes it.
    func appleAnswer(_ account: String, with token: String? = nil, asking more: JSONValue = [:]) async throws
        -> JSONValue
    {
        let challenge = try await send("POST /v1/client/challenge", [:], as: token.map(Auth.bearer) ?? .nobody)
        let usual: [String: JSONValue] = [
            "account": .string(account), "clientId": "com.example.app", "nonce": .string(try challenge.text("nonce")),
            "scopes": ["name", "email"],
        ]
        let granted = try await send("POST /dev/apple/device/authorize", .object(usual.merging(more.members) { $1 }))
        return [
            "challengeId": .string(try challenge.text("challengeId")),
            "identityToken": .string(try granted.text("identityToken")),
            "authorizationCode": .string(try granted.text("authorizationCode")),
        ]
    }

    @discardableResult
    func passApple(_ account: String, with token: String? = nil, asking more: JSONValue = [:]) async throws -> Reply {
        try await send(
            Line.apple, appleAnswer(account, with: token, asking: more), as: token.map(Auth.bearer) ?? .nobody)
    }

    func atApple(_ type: String, of account: String, _ more: JSONValue = [:]) async throws {
        try await send(
            "POST /dev/apple/events", more.setting("type", to: .string(type)).setting("account", to: .string(account))
        )
        .succeeded()
    }

    func makeApple(_ control: JSONValue) async throws { try await send("POST /dev/apple/control", control).succeeded() }

    func appleState(of account: String) async throws -> String {
        try await send("POST /dev/apple/device/state", ["account": .string(account), "clientId": "com.example.app"])
            .text("state")
    }

    func session(from verified: Reply) async throws -> Session {
        try Session(await send(Line.sessions, ["token": .string(verified.text("accessToken"))]))
    }

    /// Asks the store, since a refresh would rotate the token.
    func isLive(_ session: Session) async throws -> Bool {
        try await flows.store.read { [id = try session.id, now = clock.now] in try $0.session(id, liveAt: now) != nil }
    }

    func reauthentication(of session: Session) async throws -> String {
        try await send("POST /v1/client/reauthenticate", as: .bearer(session.accessToken)).text("token")
    }

    func user(_ id: String) async throws -> Reply { try await send("GET /v1/users/\(id)", as: .backend).succeeded() }

    func authenticators(of id: String) async throws -> [JSONValue] {
        try await send("GET /v1/users/\(id)/authenticators", as: .backend).succeeded().json.items
    }

    @discardableResult
    func setPassword(_ password: String, with proof: String, _ more: JSONValue = [:]) async throws -> Reply {
        try await send(Line.setPassword, more.setting("password", to: .string(password)), as: .bearer(proof))
    }

    @discardableResult
    func signUp(_ email: String, password: String) async throws -> Reply {
        try await setPassword(password, with: passCode(at: email).text("accessToken"))
    }

    func signIn(_ email: String, password: String) async throws -> Reply {
        try await send(Line.password, ["email": .string(email), "password": .string(password)])
    }

    func guestAnswer(_ key: P256PrivateKey) async throws -> JSONValue {
        let challenge = try await send("POST /v1/client/challenge", [:])
        let signature = try key.rawSignature(of: Data("latchkey-guest:\(challenge.text("nonce"))".utf8))
        return [
            "challengeId": .string(try challenge.text("challengeId")), "publicKey": .string(key.publicPoint.base64URL),
            "signature": .string(signature.base64URL),
        ]
    }

    func passGuest(_ key: P256PrivateKey, with token: String? = nil) async throws -> Reply {
        try await send(Line.guest, guestAnswer(key), as: token.map(Auth.bearer) ?? .nobody)
    }
}
