import LatchkeyKit
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeySimulation

/// Whose phones a fixture holds.
enum Role: String, CaseIterable {
    /// A passkey, the app lock, the vault, and attested keys for push, QR and in-app approval.
    case ada
    /// A password, an email address, an authenticator app, a security key and recovery codes.
    case grace
    /// Sign in with Apple, with a session and an app lock that are shared with extensions.
    case kim
    /// GitHub.
    case lin
    /// Links by email and codes by SMS.
    case max
    case guest
    /// Max's other app, which is an OpenID client and has no Latchkey server.
    case client
    /// Another such app with no DPoP, whose refresh token has been replaced.
    case rotating
    /// Max's old phone, which was offline when he signed out.
    case offline
    /// The same for an OpenID client.
    case offlineClient
    /// Signed in with Apple, and unlinked it while Apple was down.
    case unlinked
    /// Holds the name that Apple gave for a sign-in which never reached the server.
    case interrupted
    /// The console's passkey.
    case admin

    var email: String { "\(rawValue)@example.com" }

    var options: Latchkey.Options {
        Latchkey.Options(
            protection: self == .grace ? .biometrics : nil, accessGroup: self == .kim ? World.group : nil,
            upgradesToPasskey: false)
    }
}

/// A server and a phone for each role, whether a fixture is being made or opened.
@MainActor
final class Stage {
    /// It names the Keychain's services and issues the tokens, so it cannot follow a port. Nothing connects to it.
    nonisolated static let url = "https://localhost"
    nonisolated static let wikiSecret = "wiki-secret-0123456789-0123456789"
    nonisolated static let password = "correct horse battery"
    nonisolated static let phoneNumber = "+447700900123"
    nonisolated static let vaultSecret = Data("0451".utf8)

    let world: World
    let outside: OutsideServices
    private var phones: [Role: VirtualDevice] = [:]

    /// Runs `body`, and stops the server and the outside services however it ends.
    static func run<Value>(
        on database: TestDatabase, at time: Timestamp, _ body: @MainActor (Stage) async throws -> Value
    ) async throws -> Value {
        let outside = try OutsideServices()
        var server: TestServer?
        let result: Result<Value, any Error>
        do {
            let started = try await TestServer(
                on: database, at: url, settings: outside.providerSettings, clock: TestClock(at: time))
            server = started
            result = .success(try await body(Stage(World(server: started, .init()), outside)))
        } catch {
            result = .failure(error)
        }
        await server?.stop()
        await outside.stop()
        return try result.get()
    }

    private init(_ world: World, _ outside: OutsideServices) {
        (self.world, self.outside) = (world, outside)
        world.wire.intercept = { request in
            try request.url.flatMap(outside.returnAddress).map { try request.reply(303, headers: ["Location": $0]) }
        }
        for role in [Role.kim, .unlinked, .interrupted] {
            world.giveAppleAccount(role.email, to: phone(role), hidesEmail: role == .kim)
        }
    }

    func phone(_ role: Role) -> VirtualDevice {
        let phone = phones[role] ?? world.anotherPhone()
        phones[role] = phone
        return phone
    }

    func launch(_ role: Role) throws -> Latchkey {
        let provider = OpenIDProvider(
            issuer: world.url, clientID: role == .client ? "notes" : "reader",
            redirectURL: try #require(URL(string: "com.example.notes:/back")),
            usesDPoP: role == .client)
        world.provider = [.client, .rotating, .offlineClient].contains(role) ? provider : nil
        defer { world.provider = nil }
        return world.launch(role.options, on: phone(role))
    }

    /// Who the server takes the app to be.
    func caller(_ latchkey: Latchkey) async throws -> String? {
        guard latchkey.provider != nil else { return try await world.caller(latchkey) }
        let request = URLRequest(url: world.url.appendingPathComponent("oauth/userinfo"))
        return try JSON.decode(JSONValue.self, from: await latchkey.data(for: request).0)["sub"]?.string
    }

    func signInByLink(_ latchkey: Latchkey, as role: Role) async throws -> User {
        let challenge = try await latchkey.startSignIn(email: role.email)
        try await challenge.send(.emailLink)
        try await world.outbox.answerLatestLink(to: role.email)
        return try await challenge.waitForLink().outcome()
    }
}

/// Requests that are not the SDK's: a backend's, a page's, an OpenID client's and the console's.
extension Stage {
    struct Answer {
        let json: JSONValue
        let response: HTTPURLResponse

        var cookie: String { String(response.value(forHTTPHeaderField: "Set-Cookie")?.prefix { $0 != ";" } ?? "") }

        func text(_ name: String) throws -> String { try #require(json[name]?.string, "\(json)") }
    }

    /// Any status from 400 up fails the test.
    @discardableResult
    func send(_ line: String, _ body: Data? = nil, headers: [String: String] = [:]) async throws -> Answer {
        let words = line.split(separator: " ")
        var request = URLRequest(url: try #require(URL(string: Self.url + words[1])))
        (request.httpMethod, request.httpBody) = (String(words[0]), body)
        request.allHTTPHeaderFields = headers.merging(["Origin": Self.url]) { $1 }
        let (data, response) = try await world.wire.forward(request)
        try #require(response.statusCode < 400, "\(line): \(String(decoding: data, as: UTF8.self))")
        return Answer(json: (try? JSON.decode(JSONValue.self, from: data)) ?? .null, response: response)
    }

    @discardableResult
    func backend(_ line: String, _ body: JSONValue? = nil, key: String? = nil) async throws -> Answer {
        let name = Data("\(key ?? world.server.secretKey):".utf8).base64EncodedString()
        return try await send(line, body.map(JSON.encode), headers: ["Authorization": "Basic \(name)"])
    }

    @discardableResult
    func client(_ path: String, _ body: JSONValue = [:], bearer: String? = nil) async throws -> Answer {
        try await send(
            "POST /v1/client/\(path)", JSON.encode(body),
            headers: bearer.map { ["Authorization": "Bearer \($0)"] } ?? [:])
    }

    func wikiTokens(_ grant: [(String, String?)]) async throws -> Answer {
        let form = FormEncoding.encode(grant + [("client_id", "wiki"), ("client_secret", Self.wikiSecret)])
        return try await send("POST /oauth/token", Data(form.utf8), headers: ["Content-Type": FormEncoding.contentType])
    }

    /// Signs in to the console with the admin's passkey, or makes one by an invitation.
    ///
    /// - Returns: The session's cookie.
    func enterConsole(invitation: String? = nil) async throws -> String {
        let path = "POST /admin/api/\(invitation == nil ? "sign-in" : "set-up")"
        let started = try await send("\(path)/options", JSON.encode(["token": invitation]))
        func bytes(_ value: JSONValue?) throws -> Data { try #require(value?.string.flatMap { Data(anyBase64: $0) }) }
        let options = started.json["options"]
        let request = try VirtualPasskeyRequest(
            invitation == nil
                ? .assert(allowing: [])
                : .register(name: "admin", userHandle: bytes(options?["user"]?["id"]), excluding: []),
            relyingParty: "localhost", challenge: bytes(options?["challenge"]))
        let credential = try phone(.admin).answer(request, name: nil, isNearby: false).get()
        var response = ["clientDataJSON": credential.clientDataJSON]
        switch credential.response {
        case .registration(let object): response["attestationObject"] = object
        case .assertion(let data, let signature, let handle):
            (response["authenticatorData"], response["signature"], response["userHandle"]) = (data, signature, handle)
        }
        let body: [String: JSONValue] = [
            "challengeId": .string(try started.text("challengeId")),
            invitation == nil ? "authenticationCredential" : "registrationCredential": [
                "id": .string(credential.id.base64URL), "type": "public-key",
                "response": .object(response.mapValues { .string($0.base64URL) }),
            ],
        ]
        return try await send(path, JSON.encode(body)).cookie
    }
}
