import LatchkeyHTTP
import LatchkeyWire

extension Router {
    /// Adds a route and its `/web` twin, where Authsignal's browser SDK keeps the challenge in a cookie.
    /// On the twin, the handler also gets the challenge that the cookie already holds.
    package mutating func addWithCookieTwin<Principal, Reply: Encodable & Sendable>(
        _ line: String, _ access: Access<Principal>, challengeID: any KeyPath<Reply, String> & Sendable,
        handle: @escaping @Sendable (Call, Principal, _ kept: String?) async throws -> Reply
    ) {
        client(line, access) { try await handle($0, $1, nil) }
        add(.client, "\(line)/web") { call in
            let reply = try await handle(call, access.check(call), call.cookies.challenge(in: call.request))
            return try .json(reply, headers: [call.cookies.setChallenge(reply[keyPath: challengeID])])
        }
    }
}

extension Cookies {
    private var challengeName: String { name("challenge") }

    package func challenge(in request: HTTPRequest) -> String? { request.cookie(challengeName) }

    /// A challenge grants nothing, so another site's allowed page may send it back.
    func setChallenge(_ id: String) -> (String, String) {
        header(challengeName, id, seconds: 300, sameSite: publicURL.isSecure ? "None" : "Lax")
    }

    package func clearChallenge() -> (String, String) {
        header(challengeName, "", seconds: 0, sameSite: publicURL.isSecure ? "None" : "Lax")
    }
}
