import Testing

/// What a client does with its code, and with the tokens that it gets for it.
struct OpenIDTokenTests {
    private static let tokenLine = "POST /oauth/token"

    @Test(arguments: Engine.all) func aCodeBecomesTokensThatThePublishedKeysVerify(engine: Engine) async throws {
        let wiki = try await OpenIDParty(engine: engine)
        let server = wiki.server
        try await server.send("PATCH /v1/users/\(wiki.person.id)", ["email": "ada@example.com"], as: .backend)
            .succeeded()
        let tokens = try await wiki.signIn(["scope": "email openid admin"])
        #expect([tokens["token_type"], tokens["scope"], tokens["expires_in"]] == ["Bearer", "openid email", 600])

        try await server.restart()
        let jws = try CompactJWS(tokens.text("id_token"))
        let keys = try await server.send("GET /.well-known/jwks.json")["keys"]?.items ?? []
        let published = try #require(keys.first { $0["kid"]?.string == jws.header.kid })
        let key = try JSON.decode(JSONWebKey.self, from: JSON.encode(published)).verifyingKey()
        let claims = try JSON.decode(JSONValue.self, from: jws.payload(signedBy: key, using: .rs256))
        #expect([claims["iss"], claims["aud"], claims["nonce"]] == [.string(server.url), "wiki", "n-1"])
        let known: JSONValue = ["sub": .string(wiki.person.id), "email": "ada@example.com", "email_verified": false]
        #expect(known.members.allSatisfy { claims[$0.key] == $0.value } && claims["preferred_username"] == nil)
        #expect(try await wiki.userInfo(tokens).json == known)

        let listed = try await server.send("GET /v1/client/sessions", as: wiki.browser).json.items
        #expect(listed.compactMap { $0["clientName"] } == ["Wiki"])
    }

    @Test func aWrongRedemptionIsRefusedByNameAndSpendsNothing() async throws {
        let wiki = try await OpenIDParty()
        let code = try await wiki.code()
        let cases: [([String: String], String, String)] = [
            (["code_verifier": String(repeating: "a", count: 43)], "400 invalid_grant", "code_verifier"),
            (["code_verifier": ""], "400 invalid_grant", "code_verifier"),
            (["code_verifier": OpenIDParty.challenge], "400 invalid_grant", "code_verifier"),
            (["redirect_uri": "https://wiki.example/bye"], "400 invalid_grant", "redirect_uri"),
            (["redirect_uri": ""], "400 invalid_grant", "redirect_uri"),
            (["client_id": "spa", "client_secret": ""], "400 invalid_grant", "another client"),
            (["code": String(code.dropLast(4))], "400 invalid_grant", "not one that"),
            (["client_secret": "wrong"], "401 invalid_client", "secret"),
            (["client_secret": ""], "401 invalid_client", "secret"),
            (["client_id": "spa"], "401 invalid_client", "secret"),
            (["grant_type": "password"], "400 unsupported_grant_type", "grant_type"),
        ]
        for (changes, outcome, words) in cases {
            let reply = try await wiki.redeem(code, changes)
            #expect(
                reply.oauthOutcome == outcome && reply["error_description"]?.string?.contains(words) == true,
                "\(changes)")
        }
        #expect(
            try await wiki.server.send(Self.tokenLine, ["code": .string(code)]).oauthOutcome == "400 invalid_request")
        try await wiki.redeem(code).succeeded()
        let audit = try await wiki.server.audit(of: wiki.person.id)
        #expect(["wrong_verifier", "wrong_redirect"].allSatisfy { audit.contains("request.refused \($0)") })
    }

    @Test(arguments: Engine.all) func aReusedCodeEndsWhatItBegan(engine: Engine) async throws {
        let wiki = try await OpenIDParty(engine: engine)
        let code = try await wiki.code()
        let tokens = try await wiki.redeem(code).succeeded()
        #expect(try await wiki.redeem(code, ["code_verifier": ""]).status == 400)
        try await wiki.userInfo(tokens).succeeded()
        #expect(try await wiki.redeem(code)["error_description"] == "The code has already been used.")
        #expect(try await wiki.userInfo(tokens).oauthOutcome == "401 invalid_token")

        let raced = try await wiki.code()
        #expect(try await race(6) { _ in try await wiki.redeem(raced) } == ["200": 1, "400": 5])
    }

    @Test func aCodeDiesInAMinuteOrWithItsSession() async throws {
        let wiki = try await OpenIDParty()
        let late = try await wiki.code()
        wiki.server.clock.advance(by: .seconds(60))
        #expect(try await wiki.redeem(late)["error_description"] == "The code has expired.")
        let code = try await wiki.code()
        try await wiki.server.send("POST /v1/sessions/user/revoke", ["userId": .string(wiki.person.id)], as: .backend)
        #expect(try await wiki.redeem(code).oauthOutcome == "400 invalid_grant")
    }

    @Test func theSecretMayComeInAHeaderEscapedOrNot() async throws {
        let wiki = try await OpenIDParty()
        for secret in [OpenIDParty.secret, FormEncoding.escape(OpenIDParty.secret)] {
            let basic = Auth.header("Authorization", "Basic \(Data("wiki:\(secret)".utf8).base64EncodedString())")
            #expect(try await wiki.redeem(wiki.code(), as: basic).oauthOutcome == "400 invalid_request")
            try await wiki.redeem(wiki.code(), ["client_id": "", "client_secret": ""], as: basic).succeeded()
        }
    }

    @Test(arguments: Engine.all) func refreshRotatesNarrowsAndStaysWithItsClient(engine: Engine) async throws {
        let wiki = try await OpenIDParty(engine: engine)
        let first = try await wiki.signIn()
        #expect(try await wiki.named("spa").refresh(first).oauthOutcome == "400 invalid_grant")
        #expect(try await wiki.server.refresh(first.text("refresh_token")).outcome == "401 invalid_grant")
        #expect(try await wiki.refresh(first, ["scope": "openid email"]).oauthOutcome == "400 invalid_scope")

        let narrow = try await wiki.refresh(first, ["scope": "profile"]).succeeded()
        #expect(narrow["id_token"] == nil && narrow["refresh_token"] != first["refresh_token"])
        #expect(try await wiki.userInfo(narrow).oauthOutcome == "403 insufficient_scope")
        let whole = try await wiki.refresh(narrow)
        #expect(try await wiki.userInfo(whole)["preferred_username"] == "ada")
        #expect(try jwtPart(1, of: whole.text("id_token"))["nonce"] == nil)

        #expect(try await wiki.refresh(first).oauthOutcome == "400 invalid_grant")
        #expect(try await wiki.refresh(whole).oauthOutcome == "400 invalid_grant")
    }

    @Test func aClientsSessionIsListedEndedAndAged() async throws {
        let server = try await TestServer(
            settings: OpenIDParty.settings.merging(["LATCHKEY_SESSION_ABSOLUTE_SECONDS": "1000"]) { $1 })
        let wiki = try await OpenIDParty(server, as: server.signUp())
        let (ended, aged) = (try await wiki.signIn(), try await wiki.signIn())
        let id = try #require(try jwtPart(1, of: ended.text("access_token"))["sid"]?.string)
        let own = Auth.bearer(try await server.signIn(wiki.person).accessToken)
        #expect(
            try await server.send("GET /v1/client/sessions", as: own).json.items.contains {
                $0["sessionId"]?.string == id
            })
        try await server.send("DELETE /v1/client/sessions/\(id)", as: own).succeeded()
        #expect(try await wiki.refresh(ended).oauthOutcome == "400 invalid_grant")
        server.clock.advance(by: .seconds(999))
        let last = try await wiki.refresh(aged).succeeded()
        server.clock.advance(by: .seconds(1))
        #expect(try await wiki.refresh(last).oauthOutcome == "400 invalid_grant")
    }

    @Test func aClientHasOnlyTheGrantsThatAreListed() async throws {
        let clients =
            #"{"spa": {"redirectUris": ["https://spa.example/back?tenant=1"], "grants": ["authorization_code"]}}"#
        let server = try await TestServer(settings: ["LATCHKEY_OPENID_CLIENTS": clients])
        let spa = try await OpenIDParty(server, as: server.signUp()).named("spa")
        let tokens = try await spa.signIn()
        #expect(tokens["access_token"] != nil && tokens["refresh_token"] == nil)
        #expect(try await spa.refresh(OpenIDParty().named("spa").signIn()).oauthOutcome == "400 unauthorized_client")
    }

    @Test func aClientsTokensOpenNothingOfTheAccountsOwn() async throws {
        let spa = try await OpenIDParty().named("spa")
        let tokens = try await spa.signIn(["scope": "openid notes:read email"])
        let access = try tokens.text("access_token")
        let claims = try jwtPart(1, of: access)
        #expect(
            [claims["aud"], claims["client_id"], claims["scope"]] == [
                "https://api.example", "spa", "openid notes:read",
            ])
        for token in [access, try tokens.text("id_token")] {
            #expect(try await spa.server.send(Line.me, as: .bearer(token)).status == 401)
        }
        let validate = "POST /v1/sessions/validate"
        let body: JSONValue = ["accessToken": .string(access)]
        #expect(try await spa.server.send(validate, body, as: .backend).status == 401)
        try await spa.server.send(validate, body.setting("clientIds", to: ["https://api.example"]), as: .backend)
            .succeeded()

        try await spa.server.restart(changing: ["LATCHKEY_OPENID_CLIENTS": ""])
        #expect(try await spa.userInfo(tokens).status == 401)
        #expect(try await spa.refresh(tokens).oauthOutcome == "401 invalid_client")
    }

    @Test(arguments: ["access_token", "refresh_token"]) func eitherTokenRevokesItsSession(kind: String) async throws {
        let wiki = try await OpenIDParty()
        let tokens = try await wiki.signIn()
        let fields = ["token": try tokens.text(kind)]
        #expect(try await wiki.named("spa").post("/oauth/revoke", fields).oauthOutcome == "400 invalid_grant")
        try await wiki.userInfo(tokens).succeeded()
        for _ in 0..<2 { try await wiki.post("/oauth/revoke", fields).succeeded() }
        #expect(try await wiki.userInfo(tokens).header("WWW-Authenticate")?.contains("invalid_token") == true)
        #expect(try await wiki.refresh(tokens).oauthOutcome == "400 invalid_grant")
    }

    @Test func dpopBindsAPublicClientsCodeAndBothItsTokens() async throws {
        let bound = try await OpenIDParty().named("bound")
        let (key, other) = (try P256PrivateKey(randomness: .system), try P256PrivateKey(randomness: .system))
        func proof(_ key: P256PrivateKey) throws -> Auth { try bound.server.dpop(key, Self.tokenLine) }
        let code = try await bound.code(["dpop_jkt": key.publicKey.thumbprint()])
        #expect(try await bound.redeem(code).oauthOutcome == "400 invalid_dpop_proof")
        #expect(try await bound.redeem(code, as: proof(other)).oauthOutcome == "400 invalid_grant")
        let tokens = try await bound.redeem(code, as: proof(key))
        #expect(tokens["token_type"] == "DPoP")

        #expect(try await bound.userInfo(tokens).oauthOutcome == "401 invalid_dpop_proof")
        let line = "GET /oauth/userinfo"
        let shown = try bound.server.dpop(key, line, token: tokens.text("access_token"))
        #expect(
            try await [bound.server.send(line, as: shown), bound.server.send(line, as: shown)].map(\.status) == [
                200, 401,
            ])
        #expect(try await bound.refresh(tokens, as: proof(other)).oauthOutcome == "400 invalid_dpop_proof")
        #expect(try await bound.refresh(tokens, as: proof(key))["refresh_token"] == tokens["refresh_token"])

        // A confidential client is known by its secret, so it may change keys.
        let wiki = bound.named("wiki")
        let rekeyed = try await wiki.refresh(wiki.signIn(as: proof(key)), as: proof(other))
        #expect(try jwtPart(1, of: rekeyed.text("access_token")).at("cnf.jkt")?.string == other.publicKey.thumbprint())
    }

    @Test func anyPageMayCallAndOnlyAClientWithItsSecretIsUnlimited() async throws {
        let wiki = try await OpenIDParty(engine: .sqlite)
        try await wiki.server.restart(changing: ["LATCHKEY_REQUESTS_PER_MINUTE": "2"])
        let preflight = try await wiki.server.send("OPTIONS /oauth/token", as: .header("Origin", "https://spa.example"))
        #expect((preflight.status, preflight.header("Access-Control-Allow-Origin")) == (204, "*"))
        #expect(preflight.header("Access-Control-Allow-Credentials") == nil)
        #expect(try await race(4) { _ in try await wiki.post("/oauth/revoke", ["token": "x"]) } == ["200": 4])
        let guesses = try await race(4) { _ in try await wiki.post("/oauth/revoke", ["client_secret": "x"]) }
        #expect(guesses == ["401": 2, "429": 2])
    }

    @Test(arguments: Engine.all) func nodesThatMakeTheKeyAtOnceAgreeOnOne(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: OpenIDParty.settings)
        let other = try await server.makeNode()
        let request = try HTTPRequest(method: "GET", target: "/.well-known/jwks.json")
        async let (first, second) = (server.respond(to: request), other.respond(to: request))
        let bodies = await [first.body, second.body]
        await other.stop()
        #expect(bodies[0] == bodies[1] && String(decoding: bodies[0], as: UTF8.self).contains("RS256"))
    }
}
