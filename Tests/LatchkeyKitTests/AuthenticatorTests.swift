import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct AuthenticatorTests {
    private let world: World
    private let latchkey: Latchkey
    private let ada: User

    init() async throws {
        world = try await World()
        (latchkey, ada) = try await world.signedUp()
    }

    private func labels() async throws -> Set<String> {
        Set(try await latchkey.authenticators.list().compactMap(\.label))
    }

    @Test func afterLosingAPhoneAdaReturnsAndShutsItOut() async throws {
        #expect(try await latchkey.authenticators.suggestedWaysBackIn().contains(.emailCode))
        try await world.addEmail(to: latchkey)
        #expect(try await latchkey.authenticators.suggestedWaysBackIn().isEmpty)
        let oldPasskey = try #require(await latchkey.passkeys.list().first)

        let newPhone = world.anotherPhone()
        let fresh = world.launch(on: newPhone)
        await expectError(.userCanceled) { try await fresh.signIn(using: .thisDevice) }
        #expect(try await world.signInByEmail(fresh).id == ada.id)

        // She comes back to it later, when her sign-in no longer allows changes.
        world.pass(.seconds(601))
        await expectError(.reauthenticationRequired) { try await fresh.passkeys.add() }
        #expect(newPhone.sheetCount == 0)
        try await world.pass(fresh.startReauthentication()).outcome()
        let newPasskey = try await fresh.passkeys.add()
        try await fresh.passkeys.remove(oldPasskey)
        try await fresh.sessions.end(#require(await fresh.sessions.list().first { !$0.isCurrent }))

        await expectError(.signedOut) { try await world.caller(latchkey) }
        #expect(latchkey.state == .signedOut(.sessionEnded))
        await expectError(.unknownCredential) { try await latchkey.signIn() }
        try await fresh.signOut()
        #expect(try await fresh.signIn().id == ada.id)
        #expect(try await fresh.passkeys.list().map(\.id) == [newPasskey.id])
    }

    @Test func anAddressIsReplacedOnlyOnceTheNewOneIsConfirmed() async throws {
        try await world.addEmail(to: latchkey)
        let changing = try await latchkey.authenticators.add(.email("Ada@New.example"))
        try await changing.send(.emailCode)
        #expect(try await labels() == ["Apple Passwords", adasEmail])
        let changed = try await changing.confirm(world.outbox.latestCode(to: "ada@new.example"))
        #expect(try await labels() == ["Apple Passwords", "ada@new.example"])
        try await latchkey.authenticators.remove(changed)
        #expect(try await labels() == ["Apple Passwords"])
    }

    @Test func anAddressCanBeConfirmedByALink() async throws {
        let adding = try await latchkey.authenticators.add(.emailLink(adasEmail))
        try await world.outbox.answerLatestLink(to: adasEmail)
        #expect(try await adding.waitForLink().outcome().label == adasEmail)
    }

    @Test func anotherAccountsAddressAndARefusedCountryHaveTheirOwnCodes() async throws {
        try await world.signInByEmail(world.launch(on: world.anotherPhone()), "kim@example.com")
        await expectError(.conflict) { try await world.addEmail("kim@example.com", to: latchkey) }
        try await world.server.restart(changing: ["LATCHKEY_SMS_COUNTRIES": "+1"])
        let error = await expectError(.invalidAddress) {
            try await latchkey.authenticators.add(.phoneNumber(adasNumber))
        }
        #expect(error?.problem.contains("country") == true)
    }

    @Test func anAdditionWhoseReplyWasLostIsFound() async throws {
        let adding = try await latchkey.authenticators.add(.email(adasEmail))
        let code = try await world.outbox.latestCode(to: adasEmail)
        world.phone.network.loseNextReply(to: "/verify/email-otp")
        await expectError(.networkError) { try await adding.confirm(code) }
        #expect(try await adding.confirm(code).label == adasEmail)
    }

    @Test func anAuthenticatorAppsSecretComesInThreeFormsAndPrintsInNone() async throws {
        let adding = try await latchkey.authenticators.add(.authenticatorApp)
        let secret = try #require(adding.authenticatorAppSecret)
        #expect(secret.uri.query?.contains("secret=\(secret.key)") == true)
        #expect(secret.qrImage.dropFirst().starts(with: "PNG".utf8))
        var printed = "\(secret)"
        dump((adding, secret), to: &printed)
        #expect(!printed.contains(secret.key) && !printed.contains("eyJ"))

        let code = try world.nextCode(of: secret)
        await expectError(.invalidCode) { try await adding.confirm(code.mistyped) }
        #expect(try await adding.confirm(code).method == .authenticatorApp)
    }

    @Test func aRecoveryCodeWorksOnceAndNewOnesEndTheOld() async throws {
        let old = try await latchkey.authenticators.makeRecoveryCodes()
        let codes = try await latchkey.authenticators.makeRecoveryCodes()
        try await latchkey.startReauthentication().verify(codes[0], using: .recoveryCode).next().verifyWithPasskey()
            .outcome()
        for spent in [old[1], codes[0]] {
            await expectError(.invalidCode) {
                try await latchkey.startReauthentication().verify(spent, using: .recoveryCode)
            }
        }
        #expect(try await latchkey.authenticators.list().compactMap(\.remainingCodes) == [9])
    }

    @Test func aPasskeyOnThisDeviceReauthenticatesUnasked() async throws {
        let email = try await world.addEmail(to: latchkey)
        world.pass(.seconds(601))
        try await latchkey.authenticators.remove(email)
        #expect(world.phone.sheetCount == 2)
    }

    @Test func reauthenticatingByACodeNeedsTheSecondFactorToo() async throws {
        let kim = world.launch(on: world.anotherPhone())
        try await world.signInByEmail(kim)
        let secret = try await world.addAuthenticatorApp(to: kim)
        world.pass(.seconds(601))
        let second = try await world.pass(kim.startReauthentication()).next()
        await expectError(.reauthenticationRequired) { try await kim.authenticators.makeRecoveryCodes() }
        try await second.verify(world.nextCode(of: secret), using: .authenticatorApp).outcome()
        #expect(try await kim.authenticators.makeRecoveryCodes().count == 10)
    }

    @Test func aReauthenticationOutlastsTheAppLockButNotTheSession() async throws {
        try await world.addEmail(to: latchkey)
        try await latchkey.enableAppLock()
        let challenge = try await latchkey.startReauthentication()
        try await challenge.send(.emailCode)
        latchkey.lock()
        let code = try await world.outbox.latestCode(to: adasEmail)
        await expectError(.locked) { try await challenge.verify(code, using: .emailCode) }
        try await latchkey.unlock(reason: "Go on.")
        try await challenge.verify(code, using: .emailCode).outcome()
        _ = try await latchkey.authenticators.makeRecoveryCodes()
        #expect(world.phone.sheetCount == 1)

        try await latchkey.signUp(username: "kim")
        world.pass(.seconds(601))
        await expectError(.signedOut) { try await challenge.send(.emailCode) }
    }
}
