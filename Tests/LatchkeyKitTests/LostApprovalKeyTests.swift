import LatchkeyKit
import LatchkeySimulation
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct LostApprovalKeyTests {
    /// An account with an address and a push credential, and no passkey.
    private func enrolled(in world: World) async throws -> Latchkey {
        let latchkey = world.launch()
        try await world.signInByEmail(latchkey)
        try await latchkey.push.addCredential()
        return latchkey
    }

    @Test func aNewFingerCannotRemoveTheKeyThatItKilled() async throws {
        let world = try await World()
        #expect(try await enrolled(in: world).authenticators.suggestedWaysBackIn() == [.passkey, .recoveryCode])
        world.phone.enrolBiometric()
        let latchkey = world.launch()
        await expectError(.reauthenticationRequired) { try await latchkey.push.addCredential() }
        _ = try await latchkey.restore()
        await expectError(.reauthenticationRequired) { try await latchkey.push.removeCredential() }
        try await latchkey.signOut()
        await expectError(.deviceKeyLost) { try await latchkey.push.removeCredential() }
        #expect(try await latchkey.push.credential()?.canApprove == false)
    }

    @Test func aLiveKeySignsForItsOwnRemovalAfterItsPrompt() async throws {
        let world = try await World()
        let latchkey = world.launch()
        try await latchkey.push.addCredential(token: world.track("enrol"))
        world.phone.willAnswerPrompts(.fail)
        await expectError(.authenticationFailed) { try await latchkey.push.removeCredential() }
        try await latchkey.push.removeCredential()
        #expect(try await latchkey.push.credential() == nil)
    }

    @Test func anUnprotectedKeyFromAnotherPhonesBackupIsCalledLost() async throws {
        let world = try await World()
        world.phone.quirks = .restoreKeepsDeviceOnlyItems
        let (latchkey, ada) = try await world.signedUp()
        try await latchkey.inApp.addCredential(protection: .unprotected)
        #expect(try await latchkey.inApp.signIn().id == ada.id)
        let restored = world.launch(on: world.phone.restoredToNewDevice())
        await expectError(.deviceKeyLost) { try await restored.inApp.signIn() }
    }

    @Test func aRecoveryCodeStandsInForADeadKeyAndReplacesIt() async throws {
        let world = try await World()
        let codes = try await enrolled(in: world).authenticators.makeRecoveryCodes()
        world.phone.enrolBiometric()
        let latchkey = world.launch()
        await expectError(.reauthenticationRequired) { try await latchkey.push.addCredential() }
        let second = try await world.pass(latchkey.startReauthentication()).next()
        #expect(Set(second.methods) == [.push, .recoveryCode])
        try await second.verify(codes[0], using: .recoveryCode).outcome()
        #expect(try await latchkey.push.addCredential().canApprove)
        #expect(try await latchkey.authenticators.list().filter { $0.method == .push }.count == 1)
        #expect(try await latchkey.authenticators.suggestedWaysBackIn() == [])
    }

    @Test func aNewFingerCannotEnrolItselfWithAStepUpsToken() async throws {
        let world = try await World()
        let latchkey = world.launch()
        try await latchkey.push.addCredential(token: world.track("enrol"))
        world.phone.enrolBiometric()
        await expectError(.unauthorized) { try await latchkey.push.addCredential(token: world.track("withdraw")) }
        #expect(try await latchkey.push.credential()?.canApprove == false)
    }

    @Test func aNewFingerCannotDropTheSecondFactorOfASignIn() async throws {
        let world = try await World()
        let latchkey = try await enrolled(in: world)
        try await latchkey.signOut()
        world.phone.enrolBiometric()
        let second = try await world.pass(latchkey.startSignIn(email: adasEmail)).next()
        await expectError(.noCredential) { try await second.verifyOnThisDevice() }
        #expect(try await latchkey.push.credential() != nil)
    }

    @Test func afterAReinstallTheOwnersPromptDropsTheCredential() async throws {
        let world = try await World(settings: World.attesting("required"))
        #expect(try await enrolled(in: world).push.credential()?.canApprove == true)
        world.phone.reinstall(World.app)
        let latchkey = world.launch()
        let second = try await world.pass(latchkey.startSignIn(email: adasEmail)).next()
        world.phone.willAnswerPrompts(.fail)
        await expectError(.authenticationFailed) { try await second.verifyOnThisDevice() }
        #expect(try await latchkey.push.credential()?.canApprove == false)

        await expectError(.deviceKeyLost) { try await second.verifyOnThisDevice() }
        world.pass(.seconds(60))
        try await world.signInByEmail(latchkey)
        #expect(try await latchkey.push.addCredential().canApprove)
    }
}
