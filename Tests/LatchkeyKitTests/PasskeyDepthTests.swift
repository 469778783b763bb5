import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct PasskeyDepthTests {
    private let world: World

    init() async throws { world = try await World() }

    @Test func sharedPasskeyDerivesOneKeyAndAnotherPasskeyAnother() async throws {
        let (latchkey, _) = try await world.signedUp()
        let key = try await latchkey.passkeys.deriveKey(for: "notes")
        #expect(key.bytes.count == 32)
        #expect(try await latchkey.passkeys.deriveKey(for: "photos").bytes != key.bytes)

        let (tablet, laptop) = (world.anotherPhone(), world.anotherPhone())
        tablet.syncPasskeys(with: world.phone)
        let onTablet = world.launch(on: tablet)
        try await onTablet.signIn()
        #expect(try await onTablet.passkeys.deriveKey(for: "notes") == key)

        world.phone.willAnswerSheets(.useNearby(laptop), .useNearby(laptop))
        try await latchkey.passkeys.add()
        let other = try await latchkey.passkeys.deriveKey(for: "notes")
        #expect(other.bytes != key.bytes && other.credentialID != key.credentialID)

        let sent = world.wire.log.compactMap(\.httpBody).map { String(decoding: $0, as: UTF8.self) }.joined()
        for spelling in [key.bytes.base64URL, key.bytes.base64EncodedString(), key.bytes.hex] {
            #expect(!sent.contains(spelling) && !world.keychainHolds(spelling))
        }
    }

    @Test func keyComesOnlyFromTheSignedInPersonsPasskeys() async throws {
        let (latchkey, _) = try await world.signedUp()
        let adas = try await latchkey.passkeys.deriveKey(for: "notes")
        try await latchkey.signUp(username: "kim")
        await expectError(.notFound) { try await latchkey.passkeys.deriveKey(for: "notes", from: [adas.credentialID]) }
        world.phone.willAnswerSheets(.choose("ada"))
        await expectError(.userCanceled) { try await latchkey.passkeys.deriveKey(for: "notes") }
        world.phone.quirks = .lacksPRF
        await expectError(.unsupported) { try await latchkey.passkeys.deriveKey(for: "notes") }
    }

    @Test func oldSystemSaysWhatItLacksAndSendsNoSignal() async throws {
        let world = try await World(.init(systemVersion: 17))
        let (latchkey, _) = try await world.signedUp()
        #expect(!latchkey.offersSystemSignUpSheet)
        await expectError(.unsupported) { try await latchkey.signUpWithSystemSheet() }
        await expectError(.unsupported) { try await latchkey.passkeys.deriveKey(for: "notes") }
        try await latchkey.account.changeNames(username: "countess")
        #expect(world.phone.passkeys.map(\.name) == ["ada"])
    }

    @Test func changedNameAndRemovedPasskeyReachEachPasswordManager() async throws {
        let (latchkey, _) = try await world.signedUp()
        let tablet = world.anotherPhone()
        tablet.syncPasskeys(with: world.phone)
        try await latchkey.account.changeNames(username: "countess")
        #expect(world.phone.passkeys.map(\.name) == ["countess"])
        let onTablet = world.launch(on: tablet)
        try await onTablet.signIn()
        await onTablet.finishBackgroundWork()
        #expect(tablet.passkeys.map(\.name) == ["countess"])

        try await world.addEmail(to: latchkey)
        try await latchkey.passkeys.remove(#require(await latchkey.passkeys.list().first))
        #expect(world.phone.passkeys.isEmpty)
        await expectError(.unknownCredential) { try await onTablet.signIn() }
        #expect(tablet.passkeys.isEmpty)
    }

    @Test func aChangeMadeElsewhereReachesThePasswordManagerOnRequest() async throws {
        let (latchkey, _) = try await world.signedUp()
        await latchkey.finishBackgroundWork()
        let tablet = world.anotherPhone()
        tablet.syncPasskeys(with: world.phone)
        let onTablet = world.launch(on: tablet)
        try await onTablet.signIn()
        try await onTablet.account.changeNames(username: "countess")
        #expect(world.phone.passkeys.map(\.name) == ["ada"])
        try await latchkey.passkeys.updatePasswordManager()
        #expect(world.phone.passkeys.map(\.name) == ["countess"])
    }

    @Test func listFromBeforeANewPasskeyIsNeverReported() async throws {
        let latchkey = world.launch()
        let held = world.wire.holdNextReply(to: "/signals")
        try await world.signInByEmail(latchkey)
        await held.untilHeld()
        let adding = Task { try await latchkey.passkeys.add() }
        // Time enough for the two requests that adding takes, were it not waiting.
        for _ in 0..<10 { _ = try await world.caller(latchkey) }
        held.release()
        _ = try await adding.value
        await latchkey.finishBackgroundWork()
        #expect(world.phone.passkeys.count == 1)
    }

    @Test(arguments: [(ContactKind.email, adasEmail), (.phoneNumber, adasNumber)])
    func systemSheetMakesAnAccountWithAnUnverifiedAddress(kind: ContactKind, address: String) async throws {
        let latchkey = world.launch()
        let ada = try await latchkey.signUpWithSystemSheet(accepting: [kind])
        #expect([ada.username, ada.displayName] == [address, "Ada Lovelace"])
        #expect(world.phone.passkeys.map(\.name) == [address])
        #expect(try await latchkey.methods() == [.passkey])
        #expect(try await latchkey.signIn().id == ada.id)
    }

    @Test func systemSheetGivesWayToAppleOrToTheAppsOwnForm() async throws {
        world.giveAppleAccount()
        let latchkey = world.launch()
        let ada = try await latchkey.signInWithApple()
        world.phone.willAnswerSheets(.use(.apple))
        #expect(try await latchkey.signUpWithSystemSheet().id == ada.id)
        world.phone.removePasscode()
        await expectError(.unsupported) { try await latchkey.signUpWithSystemSheet() }
    }

    @Test func appNeedsTheRelyingPartysDomainAndNotTheServers() async throws {
        let world = try await World(settings: ["LATCHKEY_RP_ID": "example.com"])
        let refusal = await expectError(.appNotAssociated) { try await world.launch().signUp(username: "ada") }
        #expect(refusal?.fix?.contains("webcredentials:example.com") == true)
        let app = VirtualApp(associatedDomains: ["webcredentials:example.com"])
        let ada = try await world.launch(.init(), app).signUp(username: "ada")

        let device = SimulatedDevice(world.phone)
        device.associatedDomains = ["example.com"]
        #expect(try await Latchkey(url: world.url, device: device, transport: world.wire).signIn() == ada)
    }

    @Test func securityKeyIsASecondFactor() async throws {
        let (latchkey, ada) = try await world.signedUpWithPassword()
        let key = VirtualSecurityKey()
        world.phone.securityKey = key
        #expect(try await latchkey.authenticators.addSecurityKey().method == .securityKey)
        await expectError(.matchedExcludedCredential) { try await latchkey.authenticators.addSecurityKey() }

        let tablet = world.anotherPhone()
        let onTablet = world.launch(on: tablet)
        let due = await expectError(.secondFactorRequired) {
            try await onTablet.signIn(email: adasEmail, password: adasPassword)
        }
        let challenge = try #require(due?.secondFactor)
        tablet.securityKey = VirtualSecurityKey()
        await expectError(.userCanceled) { try await challenge.verifyWithSecurityKey() }
        tablet.securityKey = key
        #expect(try await challenge.verifyWithSecurityKey().outcome().id == ada.id)
    }

    @Test func securityKeyHoldsAPasskey() async throws {
        let (latchkey, ada) = try await world.signedUp()
        world.phone.securityKey = VirtualSecurityKey()
        #expect(try await !latchkey.passkeys.add(onSecurityKey: true).isSynced)
        let tablet = world.anotherPhone()
        tablet.securityKey = world.phone.securityKey
        #expect(try await world.launch(on: tablet).signIn().id == ada.id)
        try await world.launch(on: tablet).startReauthentication().verifyWithPasskey().outcome()
    }

    @Test func securityKeyEnrolsAndStepsUpForABackend() async throws {
        let latchkey = world.launch()
        world.phone.securityKey = VirtualSecurityKey()
        let enrolled = try await latchkey.challenge(token: world.track("enrol")).enrollSecurityKey().outcome()
        #expect(enrolled.user.id == "customer-7")
        let proof = try await latchkey.challenge(token: world.track("withdraw")).verifyWithSecurityKey().outcome()
        #expect(try await world.validates(proof, for: "withdraw"))
    }
}
