import LatchkeyCrypto
import LatchkeyDelivery

/// A team's private key from Apple's developer site.
package struct AppleKey: Sendable {
    package let teamID: String
    package let id: String
    package let key: P256PrivateKey

    package init(teamID: String, id: String, key: P256PrivateKey) {
        self.teamID = teamID
        self.id = id
        self.key = key
    }

    /// Teams and keys both have IDs of this form.
    package static func isID(_ text: String) -> Bool {
        text.utf8.count == 10 && text.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber) }
    }
}

/// Sign in with Apple's endpoints, and this server's standing there.
package struct AppleService: Sendable {
    /// Sends to a path such as `/auth/token`: a POST if there is a body.
    package typealias Transport =
        @Sendable (_ path: String, _ headers: [(String, String)], _ body: Data?, Timestamp) async throws -> (
            status: Int, body: Data
        )

    /// Apple said no, in OAuth's words.
    struct Denial: Error {
        let code: String
    }

    package static let address = "https://appleid.apple.com"
    private static let timeout: Duration = .seconds(5)
    private static let errorCodes = [
        "invalid_request", "invalid_client", "invalid_grant", "unauthorized_client", "unsupported_grant_type",
        "invalid_scope",
    ]

    /// Bundle IDs. Nil is any, which only the built-in fake is given.
    let bundleIDs: [String]?
    /// The Services ID and return address of the hosted pages.
    let web: (clientID: String, redirectURI: String)?
    package let key: AppleKey?
    let keys: RemoteKeys
    private let url: String
    private let transport: Transport

    package init(
        url: String, bundleIDs: [String]?, web: (clientID: String, redirectURI: String)?, key: AppleKey?,
        transport: Transport? = nil
    ) {
        let transport = transport ?? Self.network(to: url)
        self.url = url
        self.bundleIDs = bundleIDs
        self.web = web
        self.key = key
        self.transport = transport
        keys = RemoteKeys { now in
            let reply = try await transport("/auth/keys", [], nil, now)
            return reply.status == 200 ? reply.body : Data()
        }
    }

    /// Where a browser goes, once it has added `state` and `nonce`.
    var authorizationURL: String? {
        web.map { web in
            "\(url)/auth/authorize?"
                + FormEncoding.encode([
                    ("client_id", web.clientID), ("redirect_uri", web.redirectURI), ("response_type", "code id_token"),
                    ("scope", "name email"), ("response_mode", "form_post"),
                ])
        }
    }

    func accepts(audience: String) -> Bool { audience == web?.clientID || bundleIDs?.contains(audience) != false }

    /// Posts a form, with a client secret that is minted for this call.
    ///
    /// - Throws: ``Denial``, or ``DeliveryFailure`` for whatever says nothing about the request.
    func call(
        _ path: String, _ fields: [(String, String?)], as clientID: String, bearer: String? = nil, at now: Timestamp
    )
        async throws -> JSONValue
    {
        guard let key else { throw DeliveryFailure(reason: "LATCHKEY_APPLE_KEY is not set.", isPermanent: false) }
        // Dated a little early, in case Apple's clock is behind.
        let claims: JSONValue = [
            "iss": .string(key.teamID), "sub": .string(clientID), "aud": .string(Self.address),
            "iat": .integer(now.seconds - 60), "exp": .integer(now.seconds + 600),
        ]
        let secret = try CompactJWS.sign(claims, type: "JWT", keyID: key.id, with: key.key)
        let form = FormEncoding.encode([("client_id", clientID), ("client_secret", secret)] + fields)
        let headers =
            [("Content-Type", FormEncoding.contentType)] + (bearer.map { [("Authorization", "Bearer \($0)")] } ?? [])
        let reply = try await transport(path, headers, Data(form.utf8), now)
        let json = (try? JSON.decode(JSONValue.self, from: reply.body, maximumValues: 256)) ?? .null
        if reply.status == 200 { return json }
        if reply.status == 400, let code = Self.errorCodes.first(where: { $0 == json["error"]?.string }) {
            throw Denial(code: code)
        }
        throw DeliveryFailure(reason: "Apple answered with HTTP \(reply.status).", isPermanent: false)
    }

    private static func network(to url: String) -> Transport {
        let client = OutgoingClient()
        return { path, headers, body, _ in
            let reply = try await client.send(
                OutgoingRequest(
                    body == nil ? .get : .post, Destination(web: url + path), headers: headers, body: body,
                    timeout: timeout))
            return (reply.status, reply.body)
        }
    }
}

extension AppleService.Denial: CustomStringConvertible {
    var description: String {
        let fix = code == "invalid_client" ? " Check LATCHKEY_APPLE_KEY, LATCHKEY_APPLE_KEY_ID and the team." : ""
        return "Apple answered \(code).\(fix)"
    }
}
