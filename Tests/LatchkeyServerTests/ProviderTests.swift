import Testing

@testable import LatchkeyDevMode
@testable import LatchkeyMethods
@testable import LatchkeyRouting
@testable import LatchkeyServer

/// Trips to another provider. Tests/EndToEnd has them with a provider that is not ours, and with Google's and GitHub's ways.
struct ProviderTests {
    @Test(arguments: Engine.all) func aSubjectSignsUpOnceAndThenSignsIn(engine: Engine) async throws {
        try await TestServer.withProviders(engine) { server in
            let offered = try await server.send("GET /v1/client/configuration")["providers"]
            #expect(offered == [["id": "acme", "name": "Acme"], ["id": "other", "name": "other"]])
            let first = try await server.passProvider()
            let session = try Session(await server.send(Line.sessions, ["token": .string(first.text("accessToken"))]))
            let me = try await server.send(Line.me, as: .bearer(session.accessToken))
            #expect([me["email"], me["emailVerified"]] == ["ada@example.com", true])
            let identity = try await server.send(Line.authenticators, as: .bearer(session.accessToken))["0.identity"]
            #expect(
                [identity?["provider"], identity?["providerName"], identity?["email"]] == [
                    "acme", "Acme", "ada@example.com",
                ])

            #expect(try await server.passProvider().text("userId") == first.text("userId"))
            // The same subject and address at another provider does not sign in as this one.
            #expect(try await server.passProvider(at: "other").outcome == "409 account_exists")
        }
    }

    @Test func eachLegHasSecretsOfItsOwnAndOnlyACodeComesBack() async throws {
        try await TestServer.withProviders { server in
            let trip = try await ProviderTrip(server)
            #expect(trip.page["redirect_uri"] == "\(server.url)/providers/acme/callback")
            #expect([trip.page["code_challenge_method"], trip.page["prompt"]] == ["S256", "login"])
            for name in ["state", "nonce", "code_challenge"] {
                let value = try #require(trip.page[name])
                #expect(!ProviderTrip.request.members.values.contains(.string(value)))
            }
            let back = try await trip.comeBack(with: trip.signIn())
            #expect(back.place == ProviderTrip.redirect)
            #expect(back.returned.filter { $0.key != "code" } == ["state": "state-0123456789ab", "iss": server.url])
            #expect(back.header("Set-Cookie")?.contains("Max-Age=0") == true)
            let code = try #require(back.returned["code"])
            #expect(try await server.send(Line.sessions, ["token": .string(code)]).status == 401)
        }
    }

    @Test func aCallbackThatIsNotThisBrowsersOrThisProvidersIsRefusedByName() async throws {
        try await TestServer.withProviders { server in
            let trip = try await ProviderTrip(server)
            let answer = try await trip.signIn()
            for state in ["", "x", trip.cookie.split(separator: "=").last.map(String.init) ?? ""] {
                let reply = try await trip.comeBack(with: answer.merging(["state": state]) { $1 })
                #expect(reply.status == 400 && reply.page.contains("wrong_state"))
            }
            var elsewhere = try await ProviderTrip(server)
            #expect(try await elsewhere.comeBack(with: answer).page.contains("wrong_browser"))
            elsewhere.cookie = "a=b"
            #expect(try await elsewhere.comeBack(with: answer).page.contains("wrong_browser"))
            for issuer in ["", "https://evil.example"] {
                let returned = try await trip.comeBack(with: answer.merging(["iss": issuer]) { $1 }).returned
                #expect([returned["error"], returned["code"]] == ["wrong_issuer", nil])
            }
            #expect(try await trip.comeBack(with: answer, from: "other").returned["error"] == "wrong_issuer")
            #expect(try await trip.comeBack(with: trip.signIn(["decline": "yes"])).returned["error"] == "access_denied")
            #expect(try await trip.comeBack(with: answer).returned["code"] != nil)
            server.clock.advance(by: .seconds(900))
            #expect(try await trip.comeBack(with: answer).page.contains("took too long"))
        }
    }

    @Test(arguments: Engine.all) func aCodeWorksOnceAndOnlyForWhoeverBeganItsTrip(engine: Engine) async throws {
        try await TestServer.withProviders(engine) { server in
            let trip = try await ProviderTrip(server)
            let code = try await trip.code()
            let faults: [(JSONValue, String)] = [
                (["codeVerifier": .string(String(repeating: "v", count: 43))], "400 wrong_verifier"),
                (["nonce": "nonce-0123456789xy"], "400 wrong_nonce"),
                (["redirectUrl": "com.example.other://callback"], "400 wrong_redirect"),
                (["code": .string(String(code.dropLast(4)))], "400 invalid_challenge"),
            ]
            for (changes, outcome) in faults {
                #expect(try await trip.finish(code, changing: changes).outcome == outcome)
            }
            let stranger = Auth.bearer(try await server.signUp().proof)
            #expect(try await trip.finish(code, as: stranger).outcome == "400 invalid_challenge")
            #expect(try await race(4) { _ in try await trip.finish(code) } == ["200": 1, "400 code_reused": 3])

            let late = try await ProviderTrip(server)
            let stale = try await late.code()
            server.clock.advance(by: .seconds(120))
            #expect(try await late.finish(stale).outcome == "400 invalid_challenge")
        }
    }

    @Test func theProvidersLegIsHeldToItsOwnNonceAndVerifier() async throws {
        try await TestServer.withProviders { server in
            var tampered = try await ProviderTrip(server)
            tampered.page["nonce"] = "another"
            #expect(try await tampered.finish(tampered.code()).outcome == "400 wrong_nonce")

            // A code that was stolen from one trip, and put into the thief's own.
            let (victim, thief) = (try await ProviderTrip(server), try await ProviderTrip(server))
            var answer = try await thief.signIn()
            answer["code"] = try await victim.signIn()["code"]
            let code = try #require(await thief.comeBack(with: answer).returned["code"])
            #expect(try await thief.finish(code).outcome == "400 provider_refused")
        }
    }

    @Test func aTripEndsOnlyAtAListedAddress() async throws {
        let settings = [
            "LATCHKEY_PROVIDERS": #"{"github": {"clientId": "a", "clientSecret": "b", "url": "http://localhost:1"}}"#,
            "LATCHKEY_APPS": "TEAMID1234.com.Example.app", "LATCHKEY_REDIRECT_URLS": "https://example.com/back",
        ]
        let server = try await TestServer(settings: settings)
        let request = ProviderTrip.request.setting("provider", to: "github")
        let allowed = ["com.example.app://callback", "https://example.com/back", "\(server.url)/returned"]
        for url in allowed + [ProviderTrip.redirect, "https://example.com/back?x", "\(server.url)/account", ""] {
            let reply = try await server.send(ProviderTrip.start, request.setting("redirectUrl", to: .string(url)))
            #expect(reply.outcome == (allowed.contains(url) ? "200" : "400 wrong_redirect"), "\(url)")
        }
        let good = request.setting("redirectUrl", to: "com.example.app://callback")
        for name in ["state", "nonce", "codeChallenge"] {
            #expect(
                try await server.send(ProviderTrip.start, good.setting(name, to: "short")).explanation.contains(name))
        }
        #expect(try await server.send(ProviderTrip.start, ProviderTrip.request).outcome == "400 invalid_configuration")
        #expect(try await server.send("GET /dev/provider/keys").status == 404)
    }

    @Test(arguments: Engine.all) func linkingNeedsAProofAndStepUpALinkedAccount(engine: Engine) async throws {
        try await TestServer.withProviders(engine) { server in
            let (ada, bob) = (try await server.signUp(), try await server.signUp())
            #expect(
                try await server.passProvider(with: server.track(ada.id).text("token")).outcome
                    == "400 invalid_credential")
            #expect(try await server.passProvider(with: ada.proof).text("userId") == ada.id)
            #expect(try await server.passProvider(with: bob.proof).outcome == "409 conflict")
            #expect(try await server.passProvider().text("userId") == ada.id)

            let token = try await server.track(ada.id).text("token")
            #expect(
                try await server.send("GET /v1/client/action", as: .bearer(token))["providers"] == [
                    ["id": "acme", "name": "Acme"]
                ])
            let trip = try await ProviderTrip(server, as: .bearer(token))
            #expect([trip.page["prompt"], trip.page["max_age"]] == ["login", "0"])
            let code = try await trip.code()
            #expect(try await trip.finish(code, as: .nobody).outcome == "400 invalid_challenge")
            #expect(try await server.validate(trip.finish(code).text("accessToken"))["isValid"] == true)
        }
    }

    @Test func anAddressNeverMergesAccounts() async throws {
        try await TestServer.withProviders { server in
            try await server.give(server.signUp().id, address: "ada@example.com")
            #expect(try await server.passProvider().outcome == "409 account_exists")
        }
    }

    @Test func aProviderThatIsNoLongerListedIsNoWayIn() async throws {
        try await TestServer.withProviders { server in
            let ada = try await server.signUp()
            try await server.passProvider(with: ada.proof).succeeded()
            try await server.restart(changing: ["LATCHKEY_PROVIDERS": #"{"other": {}}"#])
            let line = "DELETE /v1/client/user-authenticators/\(ada.authenticatorID)"
            #expect(try await server.send(line, as: .bearer(ada.proof)).outcome == "409 last_authenticator")
            #expect(
                try await server.send(Line.authenticators, as: .bearer(ada.proof))["1.identity.providerName"] == "Acme")
        }
    }

    @Test func theBackendCanLinkASubjectThatItKnows() async throws {
        try await TestServer.withProviders { server in
            let subject = try HashFunction.sha256.hash(Data("ada@example.com".utf8)).prefix(12).hex
            let body: JSONValue = [
                "verificationMethod": "OIDC_PROVIDER", "provider": "acme", "subject": .string(subject),
            ]
            let line = "POST /v1/users/ada/authenticators"
            #expect(try await server.send(line, body.setting("provider", to: "none"), as: .backend).status == 400)
            try await server.send(line, body, as: .backend).succeeded()
            #expect(try await server.passProvider().text("userId") == "ada")
        }
    }

    @Test(arguments: [
        (#"{"google": {"clientId": "a"}}"#, "clientSecret"), (#"{"acme": {"clientId": "a"}}"#, "issuer"),
        (#"{"acme": {"clientId": "a", "issuer": "http://example.com"}}"#, "https"), (#"{"Acme": {}}"#, "named"),
        (#"{"google": {"clientId": "a", "clientSecret": "b", "hostedDomains": []}}"#, "at least one"),
        (#"{"github": {"clientId": "a", "clientSecret": "b", "parameters": {"state": "x"}}}"#, "left out"),
        (#"{"github": {"clientId": "a", "clientSecret": "b", "trustEmail": true}}"#, "one of"),
    ])
    func aWrongProviderStopsTheStart(json: String, words: String) async throws {
        let error = await #expect(throws: StartError.self) {
            try await TestServer(settings: ["LATCHKEY_PROVIDERS": json])
        }
        #expect(error?.description.contains(words) == true, "\(String(describing: error))")
    }

    @Test(arguments: [
        #"{"google": {}}"#, #"{"github": {"clientId": "a", "clientSecret": "b", "url": "https://a.example"}}"#,
    ])
    func nothingStandsInForAProviderInProduction(json: String) async throws {
        let server = try await TestServer()
        let values = try SettingValues(
            for: DevMode.modules(isDev: true), folder: server.folder, environment: ["LATCHKEY_PROVIDERS": json])
        #expect(try ProviderSettings(url: server.url, isDev: true).read(values.scoped()).count == 1)
        #expect(throws: StartError.self) { try ProviderSettings(url: server.url, isDev: false).read(values.scoped()) }
    }
}
