import LatchkeyCrypto

/// Where the answer to an authorization request goes. Only a redirect that the client has listed makes one.
struct ClientReturn: Codable, Sendable {
    let clientID: String
    let redirectURI: String
    let state: String?

    /// A refusal from here is shown to the person, since there is nowhere safe to send it.
    init(_ parameters: [String: String], in policy: Policy) throws {
        guard let client = policy.openIDClient(parameters["client_id"]) else {
            throw Refusal(.invalidClient, "`client_id` is not one of this server's clients.")
        }
        guard let uri = parameters["redirect_uri"], client.allowsRedirect(to: uri) else {
            throw Refusal.invalid("`redirect_uri` is not exactly one that is listed for this client.")
        }
        try Field.checkState(parameters["state"])
        (clientID, redirectURI, state) = (client.id, uri, parameters["state"])
    }

    /// `iss` lets a client of several providers see which one answered (RFC 9207).
    func url(with fields: [(String, String?)], from issuer: String) -> String {
        FormEncoding.url(redirectURI, adding: fields + [("state", state), ("iss", issuer)])
    }

    func url(refusing refusal: Refusal, from issuer: String) -> String {
        url(with: [("error", refusal.code.rawValue), ("error_description", refusal.description)], from: issuer)
    }
}

/// A client's request, checked. It is signed and not stored while the person signs in.
package struct AuthorizationRequest: Codable, Sendable {
    private static let type = "authorization+jwt"
    private static let lifetime: Duration = .seconds(1800)

    let destination: ClientReturn
    let scopes: [String]
    let nonce: String?
    let codeChallenge: String
    /// The DPoP key that must redeem the code.
    let thumbprint: String?
    let isSilent: Bool
    let needsConfirmation: Bool
    /// A sign-in from this moment or before is too old.
    package let staleUntil: Timestamp?
    let loginHint: String?
    /// The only user whom the client will take.
    var expectedUserID: String?
    private let expiresAt: Timestamp

    init(_ parameters: [String: String], for client: OpenIDClient, to destination: ClientReturn, at now: Timestamp)
        throws
    {
        try Self.requireCodeFlow(parameters)
        guard let challenge = parameters["code_challenge"], PKCE.isChallenge(challenge),
            parameters["code_challenge_method"] == "S256"
        else { throw Refusal.invalid("PKCE is required: `code_challenge`, with the `code_challenge_method` S256.") }
        for name in ["nonce", "login_hint", "dpop_jkt"] { try Field.check(parameters[name], named: name) }
        let prompts = Set((parameters["prompt"] ?? "").split(separator: " "))
        guard prompts == ["none"] || prompts.isSubset(of: ["login", "consent", "select_account"]) else {
            throw Refusal.invalid("`prompt` must be none alone, or any of login, consent and select_account.")
        }
        let maximumAge = try parameters["max_age"].map { text in
            guard let seconds = UInt32(text) else { throw Refusal.invalid("`max_age` must be a number of seconds.") }
            return Duration.seconds(seconds)
        }
        self.destination = destination
        scopes = client.allowedScopes(in: parameters["scope"] ?? "")
        (nonce, codeChallenge, thumbprint) = (parameters["nonce"], challenge, parameters["dpop_jkt"])
        isSilent = prompts.contains("none")
        needsConfirmation =
            !prompts.isDisjoint(with: ["consent", "select_account"])
            || client.canBeImpersonated(at: destination.redirectURI)
        staleUntil = prompts.contains("login") ? now : maximumAge.map { now - $0 }
        loginHint = parameters["login_hint"]
        expiresAt = now + Self.lifetime
    }

    package init(text: String, in context: FlowContext) throws {
        guard let (request, _) = context.keys.claims(Self.self, of: text, type: Self.type, with: \.challenges),
            context.clock.now < request.expiresAt
        else { throw Refusal(.invalidChallenge, "The authorization request is unknown or has expired.") }
        self = request
    }

    func text(in context: FlowContext) throws -> String {
        try context.keys.sign(self, type: Self.type, with: \.challenges)
    }

    private static func requireCodeFlow(_ parameters: [String: String]) throws {
        guard parameters["request"] == nil else { throw Refusal(.requestNotSupported, "Send plain parameters.") }
        guard parameters["request_uri"] == nil else { throw Refusal(.requestURINotSupported, "Send plain parameters.") }
        guard let type = parameters["response_type"] else { throw Refusal.invalid("`response_type` is required.") }
        guard type == "code" else { throw Refusal(.unsupportedResponseType, "`response_type` must be code.") }
        guard parameters["response_mode"] ?? "query" == "query" else {
            throw Refusal.invalid("`response_mode` must be query.")
        }
    }
}

extension Field {
    /// Some frameworks keep their whole context in `state`, so it may be longer than other text.
    static func checkState(_ state: String?) throws {
        guard let state, state.utf8.count > Limits.urlBytes || !state.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F })
        else { return }
        throw Refusal.invalid("`state` must be printable ASCII, of at most \(Limits.urlBytes) bytes.")
    }
}
