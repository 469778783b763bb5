import LatchkeyKit
import LatchkeySimulation
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyClient

/// Signing in through the server's providers, here its fake one.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct ProviderTests {
    private let acme = Latchkey.Provider(id: "acme")

    private func run(_ body: @MainActor (World) async throws -> Void) async throws {
        let world = try await World(settings: [
            "LATCHKEY_PROVIDERS": #"{"acme": {"name": "Acme"}}"#, "LATCHKEY_REDIRECT_URLS": "https://example.com/back",
        ])
        try world.server.listen()
        do { try await body(world) } catch { Issue.record(error) }
        await world.server.stop()
    }

    @Test func oneCallMakesADeviceBoundSessionAndNoTokenIsInAnyAddress() async throws {
        try await run { world in
            let latchkey = world.launch()
            #expect(try await latchkey.serverInfo().providers.map(\.name) == ["Acme"])
            let ada = try await latchkey.signIn(with: acme)
            #expect(try await world.caller(latchkey) == ada.id)
            #expect(try await world.launch(on: world.anotherPhone()).signIn(with: acme, in: .ephemeral) == ada)

            let callback = try #require(world.phone.web.visited.last).absoluteString
            #expect(callback.hasPrefix("dev.latchkey.demo://callback?"))
            #expect(try Set(FormEncoding.query(of: callback).keys) == ["code", "state", "iss"])
            #expect(world.wire.issued.first?.isDeviceBound == true)
        }
    }

    @Test func closingOrDecliningIsTheUsersCancellation() async throws {
        try await run { world in
            let latchkey = world.launch()
            for answer in [VirtualWeb.Answer.close, .submit(["decline": "yes"])] {
                world.phone.web.willAnswerNextPage(answer)
                await expectError(.userCanceled) { try await latchkey.signIn(with: acme) }
            }
            await expectError(.invalidConfiguration) { try await latchkey.signIn(with: .google) }
            await expectError(.invalidConfiguration) { try await latchkey.signInWithProvider() }
            await expectError(.promptUnavailable) { try await world.launch(.shared, World.widget).signIn(with: acme) }
            try await latchkey.signIn(with: acme)
        }
    }

    @Test func cancellingTheTaskEndsTheBrowserAndFreesItForTheNextCall() async throws {
        try await run { world in
            let (latchkey, page) = (world.launch(), HeldReply())
            world.phone.web.willAnswerNextPage(.work { _ in await page.hold() })
            let signingIn = Task { try await latchkey.signIn(with: acme) }
            await page.untilHeld()
            await expectError(.requestInProgress) { try await latchkey.signIn(with: acme) }
            signingIn.cancel()
            #if !os(Linux)
            page.release()
            #endif
            await expectError(.canceled) { try await signingIn.value }
            page.release()
            try await latchkey.signIn(with: acme)
        }
    }

    @Test(arguments: [
        ("state=", "state=x", LatchkeyError.Code.wrongState), ("iss=", "iss=x", .wrongIssuer),
        ("iss=", "x=", .wrongIssuer),
        ("://callback", "://elsewhere", .wrongRedirect), ("code=", "error=server_error&x=", .serverError),
        ("code=", "error=invalid_scope&x=", .providerRefused), ("code=", "state=x&code=", .wrongState),
    ])
    func anAlteredCallbackIsRefusedByName(old: String, new: String, code: LatchkeyError.Code) async throws {
        try await run { world in
            let latchkey = world.launch()
            world.wire.alterRedirect(from: "/callback") { $0.replacing(old, with: new) }
            await expectError(code) { try await latchkey.signIn(with: acme) }
            #expect(world.wire.count("/verify/provider") == 0)
            try await latchkey.signIn(with: acme)
        }
    }

    @Test func aCodeFromAnotherSignInIsUseless() async throws {
        try await run { world in
            let latchkey = world.launch()
            try await latchkey.signIn(with: acme)
            let earlier = try #require(
                FormEncoding.query(of: world.phone.web.visited.last?.absoluteString ?? "")["code"])
            world.wire.alterRedirect(from: "/callback") { $0.replacing("code=", with: "code=\(earlier)&x=") }
            await expectError(.wrongVerifier) { try await latchkey.signIn(with: acme) }
        }
    }

    @Test func anHTTPSCallbackNeedsItsDomainAndItsPlaceOnTheServersList() async throws {
        try await run { world in
            let options = Latchkey.Options(callbackURL: URL(string: "https://example.com/back"))
            let error = await expectError(.appNotAssociated) { try await world.launch(options).signIn(with: acme) }
            #expect(error?.fix?.contains("webcredentials:example.com") == true)
            let app = VirtualApp(associatedDomains: ["webcredentials:example.com"])
            try await world.launch(options, app).signIn(with: acme)

            let unlisted = Latchkey.Options(callbackURL: URL(string: "https://example.com/other"))
            await expectError(.wrongRedirect) { try await world.launch(unlisted, app).signIn(with: acme) }
            let plain = Latchkey.Options(callbackURL: URL(string: "http://localhost/back"))
            await expectError(.invalidConfiguration) { try await world.launch(plain).signIn(with: acme) }
        }
    }

    @Test func aLinkedAccountSignsInConfirmsAndIsNobodyElses() async throws {
        try await run { world in
            let (latchkey, ada) = try await world.signedUp()
            let linked = try await latchkey.authenticators.link(acme)
            #expect(linked.method == .provider && linked.provider?.name == "Acme" && linked.label == "ada@example.com")
            #expect(try await latchkey.authenticators.link(acme).id == linked.id)

            let challenge = try await latchkey.startReauthentication()
            #expect(challenge.providers == [acme])
            world.phone.web.willAnswerNextPage(.submit(["email": "eve@example.com"]))
            await expectError(.invalidCredential) { try await challenge.verify(with: acme) }
            guard case .done = try await challenge.verify(with: acme) else { throw CancellationError() }

            let bob = world.launch(on: world.anotherPhone())
            try await bob.signUp(username: "bob")
            await expectError(.conflict) { try await bob.authenticators.link(acme) }
            #expect(try await bob.signIn(with: acme).id == ada.id)
        }
    }

    @Test(.enabled(if: Vectors.areExpected)) func thePKCEVectorPasses() async throws {
        struct File: Decodable {
            let cases: [[String: String]]
        }
        let vector = try #require(Vectors.load("pkce-rfc7636.json", as: File.self).cases.first)
        let keys = try await World().launch().keeper.device.keys
        #expect(try BrowserTrip.challenge(for: vector["codeVerifier"] ?? "", with: keys) == vector["codeChallenge"])
    }
}

extension Wire {
    /// Changes where the next reply from `path` sends the browser.
    func alterRedirect(from path: String, _ change: @escaping @MainActor (String) -> String) {
        intercept = { [unowned self] request in
            guard request.isTo(path) else { return nil }
            intercept = nil
            let location = try #require(await forward(request).1.value(forHTTPHeaderField: "Location"))
            return try request.reply(303, headers: ["Location": change(location)])
        }
    }
}
