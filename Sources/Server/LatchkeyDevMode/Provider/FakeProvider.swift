import LatchkeyCrypto
import LatchkeyMethods

/// An OpenID provider for development, at which anyone is whoever they type.
package struct FakeProvider: Sendable {
    /// A code or a refresh token. Each is good once.
    private struct Grant: Codable {
        var id: Base64Data
        var expiresAt: Timestamp
        let clientID: String?
        let nonce: String?
        let email: String
        let authTime: Int64?
        /// Only a code has these.
        var redirectURI: String?
        var codeChallenge: String?
    }

    private static let grantType = "fake-grant+jwt"

    private let context: FlowContext
    private let issuer: String

    package init(_ context: FlowContext) {
        self.context = context
        issuer = IdentityProvider.fakeIssuer(at: context.policy.issuer)
    }

    package var configuration: OpenIDConfiguration {
        var configuration = OpenIDConfiguration(
            issuer: issuer, authorizationEndpoint: "\(issuer)/authorize", tokenEndpoint: "\(issuer)/token")
        configuration.keysEndpoint = "\(issuer)/keys"
        configuration.clientAuthenticationMethods = ["none"]
        configuration.namesItselfInCallbacks = true
        return configuration
    }

    package func publicKeys() throws -> [JSONWebKey] {
        let key = try signingKey().publicKey
        var published = JSONWebKey(key)
        (published.kid, published.alg, published.use) = (try key.thumbprint(), "ES256", "sig")
        return [published]
    }

    /// - Returns: Where to send the browser.
    package func authorize(_ request: [String: String], answer: [String: String]) throws -> String {
        guard let redirect = request["redirect_uri"] else { throw Refusal.invalid("`redirect_uri` is required.") }
        for name in ["redirect_uri", "client_id", "nonce", "code_challenge"] {
            try Field.check(request[name], named: name)
        }
        let grant = Grant(
            id: Base64Data(context.randomness.bytes(16)), expiresAt: context.clock.now + .seconds(600),
            clientID: request["client_id"], nonce: request["nonce"],
            email: try Field.label(answer["email"], named: "email") ?? "ada@example.com",
            authTime: Int64(answer["auth_time"] ?? String(context.clock.now.seconds)), redirectURI: redirect,
            codeChallenge: request["code_challenge"] ?? "")
        let outcome: (String, String?) =
            answer["decline"] == nil ? ("code", try text(of: grant)) : ("error", "access_denied")
        return FormEncoding.url(redirect, adding: [outcome, ("state", request["state"]), ("iss", issuer)])
    }

    package func exchange(_ form: [String: String], for caller: Caller) async throws -> JSONValue {
        let now = context.clock.now
        guard let text = form["code"] ?? form["refresh_token"],
            let (grant, _) = context.keys.claims(Grant.self, of: text, type: Self.grantType, with: \.challenges),
            now < grant.expiresAt, grant.clientID == form["client_id"], grant.redirectURI == form["redirect_uri"],
            grant.codeChallenge.map({ PKCE.verifier(form["code_verifier"] ?? "", matches: $0) }) != false,
            try await context.write(
                for: caller, { try $0.expiringKeys.insert(.challenge(id: grant.id.data), until: grant.expiresAt) })
        else { throw Refusal(.invalidGrant, "The grant is unknown, used, or another request's.") }
        var next = grant
        (next.id, next.expiresAt) = (Base64Data(context.randomness.bytes(16)), now + .seconds(30 * 86_400))
        (next.redirectURI, next.codeChallenge) = (nil, nil)
        var claims: [String: JSONValue] = [
            "iss": .string(issuer), "aud": .string(grant.clientID ?? ""), "iat": .integer(now.seconds),
            "exp": .integer(now.seconds + 600), "nonce": .string(grant.nonce ?? ""),
            "sub": .string(try HashFunction.sha256.hash(Data(grant.email.lowercased().utf8)).prefix(12).hex),
            "email": .string(grant.email), "email_verified": true,
        ]
        claims["auth_time"] = grant.authTime.map(JSONValue.integer)
        let key = try signingKey()
        return [
            "token_type": "Bearer", "expires_in": 600, "access_token": .string(context.randomness.bytes(16).hex),
            "refresh_token": .string(try self.text(of: next)),
            "id_token": .string(try CompactJWS.sign(claims, type: "JWT", keyID: key.publicKey.thumbprint(), with: key)),
        ]
    }

    private func text(of grant: Grant) throws -> String {
        try context.keys.sign(grant, type: Self.grantType, with: \.challenges)
    }

    private func signingKey() throws -> P256PrivateKey {
        try P256PrivateKey(scalar: context.keys.secrets.ceremonies.authenticationCode(for: Data("fake provider".utf8)))
    }
}
