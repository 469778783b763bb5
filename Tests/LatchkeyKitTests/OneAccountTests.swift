import LatchkeyKit
import LatchkeySimulation
import LatchkeySupport
import LatchkeyTesting
import ServerTestSupport
import TestSupport
import Testing

/// Journeys that must end in the account that the person already has.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct OneAccountTests {
    @Test func aPasswordResetAfterAppleAsksForAppleOnce() async throws {
        let world = try await World()
        world.giveAppleAccount()
        let latchkey = world.launch()
        let ada = try await latchkey.signInWithApple()
        try await latchkey.signOut()
        let reset = try await latchkey.startPasswordReset(email: adasEmail, newPassword: adasPassword)
        let error = await expectError(.accountExists) { try await world.pass(reset) }
        let existing = try #require(error?.existingAccount)
        #expect(existing.methods == [.apple] && error?.secondFactor == nil && error?.enrollment == nil)
        #expect(try await existing.verifyWithApple().outcome().id == ada.id)
        #expect(try await latchkey.methods() == [.apple, .emailCode, .password])
    }

    @Test func appleAfterACodeIsLinkedAndDoesNotOwnTheSession() async throws {
        let world = try await World()
        let ada = try await world.signInByEmail(world.launch(on: world.anotherPhone()))
        world.giveAppleAccount()
        let latchkey = world.launch()
        let error = await expectError(.accountExists) { try await latchkey.signInWithApple() }
        #expect(try await world.pass(#require(error?.existingAccount)).outcome().id == ada.id)
        #expect(try await latchkey.signInWithApple().id == ada.id)
    }

    @Test(arguments: [false, true]) func theSignUpSheetsAddressLeadsToOneAccount(hadAccount: Bool) async throws {
        let world = try await World()
        let other = world.launch(on: world.anotherPhone())
        if hadAccount { try await world.signInByEmail(other) }
        let latchkey = world.launch()
        world.phone.network.loseNextReply(to: "user-authenticators/email-otp")
        let challenge = try #require(await latchkey.startSignUpWithSystemSheet())
        #expect(latchkey.state.user == nil && challenge.email == adasEmail)
        let ada = try await world.pass(challenge).outcome()
        #expect(try await Set(latchkey.methods()) == [.passkey, .emailCode])
        #expect(try await [world.signInByEmail(other).id, latchkey.signInWithPasskey().id] == [ada.id, ada.id])
    }

    @Test func aGuestWhoHasAnAccountJoinsItEvenIfAReplyIsLost() async throws {
        let world = try await World(settings: ["LATCHKEY_SELF_MERGE": "true"])
        let ada = try await world.signInByEmail(world.launch(on: world.anotherPhone()))
        let latchkey = world.launch()
        let guest = try await latchkey.signInAsGuest()
        try await latchkey.account.beginMerge()
        let challenge = try await latchkey.startSignIn(email: adasEmail)
        world.phone.network.loseNextReply(to: "me/merge")
        await expectError(.networkError) { try await world.pass(challenge) }
        #expect(try await challenge.verify("000000", using: .emailCode).outcome().id == ada.id)
        #expect(!latchkey.account.isMerging)
        try await latchkey.signOut()
        #expect(try await ![guest.id, ada.id].contains(latchkey.signInAsGuest().id))
    }

    @Test func aMergeThatIsGivenUpOrNotAllowedChangesNothing() async throws {
        let (closed, _) = try await World().signedUp()
        await expectError(.invalidConfiguration) { try await closed.account.beginMerge() }

        let world = try await World(settings: ["LATCHKEY_SELF_MERGE": "true"])
        let (latchkey, ada) = try await world.signedUp()
        try await latchkey.account.beginMerge()
        try await latchkey.signOut()
        #expect(try await world.signInByEmail(latchkey).id != ada.id)
        #expect(try await latchkey.signInWithPasskey().id == ada.id)
    }

    @Test func anInternationalDomainIsLeftForTheServer() async throws {
        let world = try await World()
        let challenge = try await world.launch().startSignIn(email: " Greta@bäckerei.example ")
        #expect(challenge.email == "greta@bäckerei.example")
        try await challenge.send(.emailCode)
    }
}
