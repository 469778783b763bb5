import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct GuestAndDeletionTests {
    private let world: World

    init() async throws { world = try await World() }

    @Test func guestComesBackOnlyForTheOwnerAndOnlyOnThisDevice() async throws {
        world.wire.loseReplies(to: "/verify/guest")
        await expectError(.networkError) { try await world.launch().signInAsGuest() }
        world.wire.intercept = nil
        let latchkey = world.launch()
        let guest = try await latchkey.signInAsGuest()
        #expect(try await latchkey.account.details().isGuest)
        #expect(world.phone.sheetCount == 0 && world.phone.promptCount == 0)
        let keys = try world.wire.log.filter { $0.isTo("/verify/guest") }.map {
            try JSON.decode(GuestRequest.self, from: #require($0.httpBody)).publicKey
        }
        #expect(keys.count == 4 && keys.allSatisfy { $0 == keys[0] })

        try await latchkey.signOut()
        world.phone.willAnswerPrompts(.fail)
        await expectError(.authenticationFailed) { try await latchkey.signInAsGuest() }
        #expect(try await latchkey.signInAsGuest().id == guest.id)

        world.phone.quirks = .restoreKeepsDeviceOnlyItems
        #expect(try await world.launch(on: world.phone.restoredToNewDevice()).signInAsGuest().id != guest.id)
    }

    @Test(arguments: [AuthenticationMethod.passkey, .apple, .emailCode])
    func guestKeepsItsIDWhenItGainsAMethod(method: AuthenticationMethod) async throws {
        let guest = try await world.launch().signInAsGuest()
        let latchkey = world.launch()
        world.giveAppleAccount()
        switch method {
        case .passkey: try await latchkey.passkeys.add()
        case .apple: try await latchkey.authenticators.linkApple()
        default: try await world.addEmail(to: latchkey)
        }
        #expect(try await latchkey.methods() == [method])
        #expect(try await !latchkey.account.details().isGuest)
        #expect(!world.phone.keychainItems.contains { $0.service.contains("guest") })

        let sheets = world.phone.sheetCount
        _ = try await latchkey.authenticators.makeRecoveryCodes()
        #expect(world.phone.sheetCount == sheets)
        try await latchkey.signOut()
        let again = method == .emailCode ? try await world.signInByEmail(latchkey) : try await latchkey.signIn()
        #expect(again.id == guest.id)
    }

    @Test func aSignedOutGuestsKeyIsBehindTheKeychainsOwnGate() async throws {
        let latchkey = world.launch()
        let guest = try await latchkey.signInAsGuest()
        func opensUnasked() -> Bool {
            world.phone.keychainItems.contains {
                $0.service.contains("guest") && $0.account == "key"
                    && String(decoding: $0.data, as: UTF8.self).contains(#""key":"#)
            }
        }
        #expect(opensUnasked())
        try await latchkey.signOut()
        #expect(!opensUnasked())
        #expect(try await latchkey.signInAsGuest().id == guest.id && world.phone.promptCount == 1)

        try await latchkey.signOut()
        world.phone.removePasscode()
        await expectError(.passcodeRemoved) { try await latchkey.signInAsGuest() }
        #expect(try await latchkey.signInAsGuest().id != guest.id)
    }

    @Test func guestsKeyPassesAChallenge() async throws {
        let latchkey = world.launch()
        try await latchkey.signInAsGuest()
        let challenge = try await latchkey.startReauthentication()
        #expect(challenge.methods == [.guest])
        try await challenge.verifyAsGuest().outcome()
        try await latchkey.account.delete()
        #expect(world.wire.count("/verify/guest") == 2)
    }

    @Test func anotherAccountOnTheDeviceLeavesTheGuestAlone() async throws {
        let guest = try await world.launch().signInAsGuest()
        let (latchkey, _) = try await world.signedUp()
        try await world.addEmail(to: latchkey)
        try await latchkey.account.delete()
        #expect(try await latchkey.signInAsGuest().id == guest.id)
        try await latchkey.account.delete()
        #expect(try await latchkey.signInAsGuest().id != guest.id)
    }

    @Test func deletionNeedsAFreshChallengeAndTakesThePasskeyWithIt() async throws {
        let (latchkey, ada) = try await world.signedUp()
        world.phone.willAnswerSheets(.cancel)
        await expectError(.userCanceled) { try await latchkey.account.delete() }
        #expect(try await world.caller(latchkey) == ada.id)

        try await latchkey.account.delete()
        #expect(world.phone.passkeys.isEmpty)
        #expect(try await !world.isAlive(world.wire.issued.last))
        let relaunched = world.launch()
        #expect(try await relaunched.restore() == .signedOut(.accountDeleted))
        #expect(!relaunched.isSignInOfferDue)
    }
}
