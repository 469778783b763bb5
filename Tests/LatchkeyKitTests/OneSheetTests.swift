import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct OneSheetTests {
    private let world: World

    init() async throws { world = try await World() }

    @Test func oneSheetSignsInWithWhicheverIsPicked() async throws {
        let (latchkey, byPassword) = try await world.signedUpWithPassword(.init(upgradesToPasskey: false))
        world.savePassword()
        let byPasskey = try await latchkey.signUp(username: "kim")
        world.giveAppleAccount("grace@example.com")
        let byApple = try await latchkey.signInWithApple()
        let before = world.phone.sheetCount
        for (kind, user) in [(VirtualCredentialKind.password, byPassword), (.passkey, byPasskey), (.apple, byApple)] {
            world.phone.willAnswerSheets(.use(kind))
            #expect(try await latchkey.signIn().id == user.id)
            #expect(try await world.caller(latchkey) == user.id)
        }
        #expect(world.phone.sheetCount == before + 3)
    }

    @Test func methodThatIsOffIsLeftOffTheSheet() async throws {
        let (latchkey, _) = try await world.signedUpWithPassword()
        world.savePassword()
        try await world.server.restart(changing: ["LATCHKEY_METHODS": "PASSKEY,EMAIL_OTP"])
        await expectError(.userCanceled) { try await latchkey.signIn(using: .thisDevice) }
        #expect(world.phone.sheetCount == 0)
    }

    @Test func appWithoutTheAppleCapabilityKeepsItsPasskeys() async throws {
        let (latchkey, ada) = try await world.signedUp()
        world.phone.quirks = .lacksAppleEntitlement
        #expect(try await latchkey.signIn() == ada)
    }

    @Test func launchOffersWhatIsHereOnceButNotAfterASignOut() async throws {
        let (_, ada) = try await world.signedUp()
        #expect(try await world.launch().offerSignIn() == ada)
        #expect(world.phone.sheetCount == 1)

        world.phone.reinstall(World.app)
        var latchkey = world.launch()
        world.phone.willAnswerSheets(.cancel)
        for _ in 0..<2 { #expect(try await latchkey.offerSignIn() == nil) }
        #expect(world.phone.sheetCount == 2)

        latchkey = world.launch()
        #expect(try await latchkey.offerSignIn() == ada)
        try await latchkey.signOut()
        #expect(try await world.launch().offerSignIn() == nil)
        #expect(world.phone.sheetCount == 3)
    }

    @Test func launchShowsNothingToSomeoneNew() async throws {
        world.giveAppleAccount()
        #expect(try await world.launch().offerSignIn() == nil)
        #expect(world.phone.sheetCount == 0)
    }

    @Test func launchOfferGivesUpOnASlowServerButNotOnASlowPerson() async throws {
        let (_, ada) = try await world.signedUp()
        let tablet = world.anotherPhone()
        tablet.syncPasskeys(with: world.phone)
        world.wire.intercept = { [clock = world.clock] request in
            if request.isTo("/challenge") { try await clock.sleep(until: clock.elapsed + .seconds(30)) }
            return nil
        }
        let slow = Task { try await world.launch(on: tablet).offerSignIn() }
        await world.clock.untilSleeping()
        world.pass(.seconds(3))
        #expect(try await slow.value == nil)
        #expect(tablet.sheetCount == 0)

        world.wire.intercept = nil
        tablet.willAnswerSheets(.leaveOpen)
        let offer = Task { try await world.launch(on: tablet).offerSignIn() }
        try await tablet.until { $0.isShowingSheet }
        world.pass(.seconds(60))
        await deliverNotifications()
        tablet.answerSheet()
        #expect(try await offer.value == ada)
    }

    @Test(arguments: ["sheet", "passkey", "action"])
    func passkeyThatDidNotVerifyGoesOnToTheSecondFactor(way: String) async throws {
        try await world.server.restart(changing: ["LATCHKEY_USER_VERIFICATION": "preferred"])
        let (latchkey, ada) = try await world.signedUp()
        let secret = try await world.addAuthenticatorApp(to: latchkey)
        try await latchkey.signOut()
        world.phone.quirks = .skipsPreferredVerification
        let error = await expectError(.secondFactorRequired) {
            switch way {
            case "sheet": try await latchkey.signIn()
            case "passkey": try await latchkey.signInWithPasskey()
            default: try await latchkey.signIn(action: "openApp").user
            }
        }
        #expect(latchkey.state.user == nil)
        let code = try world.nextCode(of: secret)
        if way == "action" {
            let proof = try await #require(error?.secondFactorForProof).verify(code, using: .authenticatorApp).outcome()
            #expect(try await world.validates(proof, for: "openApp"))
        } else {
            _ = try await #require(error?.secondFactor).verify(code, using: .authenticatorApp).outcome()
            #expect(try await world.caller(latchkey) == ada.id)
        }
    }
}
