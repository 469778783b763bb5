import LatchkeyKit
import LatchkeySimulation
import LatchkeyWire
import ServerTestSupport
import Testing

/// The SDK alone, as a public client. The server plays someone else's provider, and ends a session whose token is reused.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct OpenIDProviderTests {
    private static let token = "/oauth/token"

    private let world: World

    init() async throws {
        world = try await World(settings: [
            "LATCHKEY_OPENID_CLIENTS": #"{"notes": {"redirectUris": ["com.example.notes:/back"]}}"#,
            "LATCHKEY_REFRESH_GRACE_SECONDS": "5",
        ])
        try use()
    }

    private func use(issuer: String = "", usesDPoP: Bool = false, parameters: [String: String] = [:]) throws {
        world.provider = OpenIDProvider(
            issuer: try #require(URL(string: world.server.url + issuer)), clientID: "notes",
            redirectURL: try #require(URL(string: "com.example.notes:/back")), parameters: parameters,
            usesDPoP: usesDPoP)
    }

    private func signIn(
        _ latchkey: Latchkey, in browser: BrowserSession = .shared, as email: String = "ada@example.com"
    )
        async throws -> User
    {
        world.phone.web.willAnswerNextPage(
            .work { [url = world.server.url] in try await $0.approve(at: url, as: email) })
        return try await latchkey.signInWithProvider(in: browser)
    }

    /// Who the provider takes `latchkey` to be.
    private func caller(_ latchkey: Latchkey) async throws -> String? {
        let request = URLRequest(url: world.url.appendingPathComponent("oauth/userinfo"))
        return try JSON.decode(JSONValue.self, from: await latchkey.data(for: request).0)["sub"]?.string
    }

    private var sentRefreshTokens: [String] {
        world.wire.log.filter { $0.isTo(Self.token) }.compactMap {
            try? FormEncoding.decode($0.httpBody ?? Data())["refresh_token"]
        }
    }

    private func isAlive(_ refreshToken: String?) async throws -> Bool {
        var request = URLRequest(url: world.url.appendingPathComponent("oauth/token"))
        request.httpMethod = "POST"
        request.setValue(FormEncoding.contentType, forHTTPHeaderField: "Content-Type")
        request.httpBody = Data(
            "client_id=notes&grant_type=refresh_token&refresh_token=\(try #require(refreshToken))".utf8)
        return try await world.wire.forward(request).1.statusCode == 200
    }

    private func alterTokens(_ change: @escaping @MainActor (inout [String: JSONValue]) throws -> Void) {
        world.wire.intercept = { [unowned wire = world.wire] request in
            guard request.isTo(Self.token) else { return nil }
            wire.intercept = nil
            var tokens = try JSON.decode([String: JSONValue].self, from: await wire.forward(request).0)
            try change(&tokens)
            return try request.reply(200, JSON.encode(tokens))
        }
    }

    @Test(arguments: [false, true]) func theSessionOutlivesLaunchesAndRefreshes(usesDPoP: Bool) async throws {
        try use(usesDPoP: usesDPoP)
        world.phone.clock.setError(.seconds(900))
        let ada = try await signIn(world.launch())
        #expect(ada.username == "ada@example.com")
        for _ in 0..<3 {
            world.expireAccessTokens()
            #expect(try await caller(world.launch()) == ada.id)
        }
        #expect(Set(sentRefreshTokens).count == (usesDPoP ? 1 : 3))
        await expectError(.invalidConfiguration) { try await world.launch().signUp(username: "ada") }
    }

    @Test func onlyASharedBrowserRemembersThePerson() async throws {
        let latchkey = world.launch()
        for browser in [BrowserSession.ephemeral, .shared, .shared, .ephemeral] {
            _ = try await signIn(latchkey, in: browser)
        }
        #expect(world.wire.count("/sessions/web") == 3)
    }

    @Test func behindBiometricsTokensRotateWithNoPromptAndAreNeverStoredInTheClear() async throws {
        let options = Latchkey.Options(protection: .biometrics)
        let ada = try await signIn(world.launch(options))
        for launches in 1...2 {
            let latchkey = world.launch(options)
            await expectError(.locked) { try await caller(latchkey) }
            try await latchkey.unlock(reason: "Open your notes")
            for _ in 0..<2 {
                world.expireAccessTokens()
                #expect(try await caller(latchkey) == ada.id)
            }
            #expect(world.phone.promptCount == launches)
        }
        let newest = try #require(sentRefreshTokens.last)
        #expect(!world.keychainHolds(String(newest.prefix { $0 != "." } + ".4.")))
        world.phone.enrolBiometric()
        #expect(try await world.launch(options).restore() == .signedOut(.biometricsChanged))
    }

    @Test func anAppAndItsWidgetTakeTurnsAndNeverSpendOneTokenTwice() async throws {
        let app = world.launch(.shared)
        let ada = try await signIn(app)
        let widget = world.launch(.shared, World.widget)
        world.expireAccessTokens()
        let held = world.wire.holdNextReply(to: Self.token)
        let first = Task { try await caller(app) }
        await held.untilHeld()
        let second = Task { try await caller(widget) }
        await world.clock.untilSleeping()
        world.pass(.seconds(10))
        await world.clock.untilSleeping()
        held.release()
        #expect(try await first.value == ada.id)
        world.pass(.seconds(1))
        #expect(try await second.value == ada.id)
        #expect(Set(sentRefreshTokens).count == 2)
    }

    @Test func aLeaseThatAKilledProcessLeftRunsOut() async throws {
        let ada = try await signIn(world.launch(.shared))
        let (widget, stall) = (world.launch(.shared, World.widget), HeldReply())
        world.wire.intercept = { [unowned wire = world.wire] request in
            guard request.isTo(Self.token) else { return nil }
            wire.intercept = nil
            await stall.hold()
            throw CancellationError()
        }
        let doomed = Task { try await caller(widget) }
        await stall.untilHeld()
        try world.process(of: widget).kill()
        stall.release()
        _ = await doomed.result

        let app = world.launch(.shared)
        let waiting = Task { try await caller(app) }
        await world.clock.untilSleeping()
        world.pass(.seconds(71))
        #expect(try await waiting.value == ada.id)
        #expect(!world.phone.keychainItems.contains { $0.account.hasPrefix("lease") })
    }

    @Test func aLostReplyIsAskedForAgainAtOnce() async throws {
        let latchkey = world.launch()
        let ada = try await signIn(latchkey)
        world.expireAccessTokens()
        world.phone.network.loseNextReply(to: Self.token)
        #expect(try await caller(latchkey) == ada.id)
        world.expireAccessTokens()
        #expect(try await caller(latchkey) == ada.id)
    }

    @Test func aPhoneThatLocksDuringARefreshKeepsTheNewToken() async throws {
        let latchkey = world.launch()
        let ada = try await signIn(latchkey)
        world.expireAccessTokens()
        let held = world.wire.holdNextReply(to: Self.token)
        let calling = Task { try await caller(latchkey) }
        await held.untilHeld()
        world.phone.lock()
        held.release()
        _ = await calling.result
        world.phone.unlock()
        world.expireAccessTokens()
        #expect(try await caller(world.launch()) == ada.id)
    }

    @Test func suspensionIsPutOffForAsLongAsARefreshTakes() async throws {
        var parts = Device.underTest(in: world.phone.launch(World.app), wire: world.wire) {}
        let host = MacHost(wrapping: parts.host)
        (parts.host, parts.clock) = (host, world.clock)
        let latchkey = Latchkey(url: world.url, provider: world.provider, options: .init(), device: parts)
        let ada = try await signIn(latchkey)
        world.expireAccessTokens()
        let held = world.wire.holdNextReply(to: Self.token)
        let calling = Task { try await caller(latchkey) }
        await held.untilHeld()
        #expect(host.suspensionDelays == 1)
        held.release()
        #expect(try await calling.value == ada.id)
        #expect(host.suspensionDelays == 0)

        world.expireAccessTokens()
        world.phone.network.isOnline = false
        await expectError(.networkError) { try await caller(latchkey) }
        #expect(host.suspensionDelays == 0)
    }

    @Test func onlyInvalidGrantSignsOut() async throws {
        let latchkey = world.launch()
        let ada = try await signIn(latchkey)
        let setbacks: [(Int, String, LatchkeyError.Code)] = [
            (503, #"{"error": "invalid_grant"}"#, .serverError), (429, "", .tooManyRequests),
            (200, "<html>Log in to the Wi-Fi</html>", .unexpectedResponse),
            (401, #"{"error": "invalid_client", "error_description": "lkr_secret"}"#, .providerRefused),
        ]
        for (status, body, code) in setbacks {
            world.expireAccessTokens()
            world.wire.intercept = { $0.isTo(Self.token) ? try $0.reply(status, Data(body.utf8)) : nil }
            let error = await expectError(code) { try await caller(latchkey) }
            #expect(error?.description.contains("lkr_") == false)
            #expect(latchkey.state == .signedIn(ada))
        }
        world.wire.intercept = nil
        try await world.revokeSessions(of: ada)
        await expectError(.signedOut) { try await caller(latchkey) }
        #expect(latchkey.state == .signedOut(.sessionEnded))
    }

    @Test func signingOutOfflineRevokesOnceTheProviderCanBeReached() async throws {
        let latchkey = world.launch()
        _ = try await signIn(latchkey)
        world.expireAccessTokens()
        _ = try await caller(latchkey)
        world.phone.network.isOnline = false
        try await latchkey.signOut()
        #expect(latchkey.state == .signedOut(.requested))
        #expect(try await isAlive(sentRefreshTokens.last))

        world.phone.network.isOnline = true
        let relaunched = world.launch()
        await world.wire.untilCount("/oauth/revoke", is: 1)
        #expect(try await !isAlive(sentRefreshTokens.last))
        #expect(try await relaunched.restore() == .signedOut(.requested))
    }

    @Test(arguments: [nil, "select_account"]) func offlineAccessIsAskedForWithConsent(prompt: String?) async throws {
        try use(parameters: prompt.map { ["prompt": $0] } ?? [:])
        _ = try await signIn(world.launch())
        let address = try #require(world.wire.log.first { $0.url?.path == "/authorize" }?.url)
        #expect(try FormEncoding.query(of: address.absoluteString)["prompt"] == prompt ?? "consent")
    }

    @Test func anUndeliveredRevocationIsDroppedOnlyWhenItsOwnerSignsInAgain() async throws {
        let latchkey = world.launch()
        var pending: Int { world.phone.keychainItems.count { $0.account.hasSuffix(".revoke") } }
        _ = try await signIn(latchkey)
        let intercept = { [wire = world.wire] (refusesCodes: Bool) in
            wire.intercept = { request in
                guard request.isTo("/oauth/revoke") || (refusesCodes && request.isTo(Self.token)) else { return nil }
                return try request.reply(503, Data())
            }
        }
        intercept(true)
        try await latchkey.signOut()
        await expectError(.serverError) { try await signIn(latchkey) }
        #expect(pending == 1)

        intercept(false)
        _ = try await signIn(latchkey, in: .ephemeral, as: "bob@example.com")
        #expect(pending == 1)
        try await latchkey.signOut()
        #expect(pending == 2)
        _ = try await signIn(latchkey)
        #expect(pending == 1)
    }

    @Test func aSessionThatSomeoneElseReplacesIsRevoked() async throws {
        let latchkey = world.launch()
        for _ in 0..<2 { _ = try await signIn(latchkey) }
        world.expireAccessTokens()
        _ = try await caller(latchkey)
        #expect(world.wire.count("/oauth/revoke") == 0)
        let bob = try await signIn(latchkey, in: .ephemeral, as: "bob@example.com")
        await world.wire.untilCount("/oauth/revoke", is: 1)
        let sent = try #require(world.wire.log.first { $0.isTo("/oauth/revoke") }?.httpBody)
        let revoked = try #require(FormEncoding.decode(sent)["token"])
        #expect(revoked.prefix { $0 != "." } == sentRefreshTokens.last?.prefix { $0 != "." })
        #expect(try await caller(latchkey) == bob.id)
    }

    @Test func aRefreshThatEndsAfterSignOutRevivesNothing() async throws {
        let latchkey = world.launch()
        _ = try await signIn(latchkey)
        world.expireAccessTokens()
        let held = world.wire.holdNextReply(to: Self.token)
        let calling = Task { try await caller(latchkey) }
        await held.untilHeld()
        try await latchkey.signOut()
        held.release()
        await expectError(.signedOut) { try await calling.value }
        #expect(!world.phone.keychainItems.contains { $0.service.hasPrefix("latchkey session ") })
    }

    @Test(arguments: [
        ("nonce", JSONValue.string("another"), LatchkeyError.Code.wrongNonce),
        ("iss", "https://evil.example", .wrongIssuer),
        ("aud", "another", .invalidIDToken), ("aud", JSONValue.array(["notes", "another"]), .invalidIDToken),
        ("exp", 1, .invalidIDToken),
    ])
    func aFaultyIDTokenIsRefusedByName(claim: String, value: JSONValue, code: LatchkeyError.Code) async throws {
        let latchkey = world.launch()
        alterTokens { tokens in
            let parts = try #require(tokens["id_token"]?.string).split(separator: ".")
            var claims = try JSON.decode([String: JSONValue].self, from: #require(Data(anyBase64: parts[1])))
            claims[claim] = value
            tokens["id_token"] = "\(parts[0]).\(try JSON.encode(claims).base64URL).\(parts[2])"
        }
        await expectError(code) { try await signIn(latchkey) }
        #expect(try await latchkey.restore() == .signedOut(.noSession))
    }

    @Test func mistakesInSettingUpComeWithAFix() async throws {
        alterTokens { $0["refresh_token"] = nil }
        let error = await expectError(.invalidConfiguration) { try await signIn(world.launch()) }
        #expect(error?.fix?.contains("offline_access") == true)
        #expect(error?.fix?.contains("prompt=consent") == true)
        try use(issuer: "/")
        let misnamed = await expectError(.wrongIssuer) { try await signIn(world.launch()) }
        #expect(misnamed?.fix != nil)
    }

    @Test func aProviderThatWantsADPoPNonceGetsIt() async throws {
        try use(usesDPoP: true)
        world.wire.intercept = { request in
            guard request.isTo(Self.token),
                let claims = request.value(forHTTPHeaderField: "DPoP")?.split(separator: ".")[1],
                try JSON.decode(JSONValue.self, from: Data(anyBase64: claims) ?? Data())["nonce"] != "n-1"
            else { return nil }
            return try request.reply(400, Data(#"{"error": "use_dpop_nonce"}"#.utf8), headers: ["DPoP-Nonce": "n-1"])
        }
        _ = try await signIn(world.launch())
        #expect(world.wire.count(Self.token) == 2)
    }
}

extension VirtualWebTab {
    /// Does what the hosted pages' scripts would: signs in by a code if it must, and approves the request.
    func approve(at server: String, as email: String) async throws {
        @discardableResult
        func call(_ path: String, _ body: JSONValue?, bearer: JSONValue? = nil) async throws -> JSONValue {
            var request = try VirtualWebRequest(#require(URL(string: server + path)), posting: body.map(JSON.encode))
            request.headers["Authorization"] = bearer?.string.map { "Bearer \($0)" }
            return try JSON.decode(JSONValue.self, from: await fetch(request).body)
        }
        let address = try #require(page).absoluteString
        if !address.contains("/continue?") {
            let token = try await call("/v1/client/sign-in", ["email": .string(email)])["token"]
            try await call("/v1/client/challenge/email-otp", [:], bearer: token)
            guard case .array(let sent) = try await call("/dev/outbox", nil), let code = sent.first?["code"] else {
                return
            }
            let proof = try await call("/v1/client/verify/email-otp", ["verificationCode": code], bearer: token)
            try await call("/v1/client/sessions/web", ["token": proof["accessToken"] ?? .null])
        }
        let request = try FormEncoding.query(of: address)["authorization"] ?? ""
        let done = try await call("/v1/client/authorization", ["authorization": .string(request), "approved": true])
        try await go(to: VirtualWebRequest(#require(URL(string: done["redirectUrl"]?.string ?? ""))))
    }
}
