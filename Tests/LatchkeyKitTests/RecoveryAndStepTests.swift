import LatchkeyKit
import LatchkeySimulation
import LatchkeySupport
import LatchkeyTesting
import ServerTestSupport
import TestSupport
import Testing

/// The recovery delay, and the steps that a server can add to a sign-in.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct RecoveryAndStepTests {
    @Test(arguments: [true, false]) func theOwnerSettlesARecoveryWithAnOlderPasskey(approving: Bool) async throws {
        let world = try await World(settings: ["LATCHKEY_RECOVERY_DELAY_SECONDS": "3600"])
        let (owner, _) = try await world.signedUp()
        try await world.addEmail(to: owner)
        let other = world.launch(on: world.anotherPhone())
        try await world.signInByEmail(other)
        let old = try #require(await other.passkeys.list().first)
        let refusal = await expectError(.recoveryDelayed) { try await other.passkeys.remove(old) }
        #expect(refusal?.availableAt == world.server.clock.now.date + 3600)
        try await other.passkeys.add()
        await expectError(.recoveryDelayed) { try await other.account.approveRecovery() }
        #expect(try await owner.account.details().recovery?.availableAt == refusal?.availableAt)
        #expect(try await owner.authenticators.list().filter(\.isAddedInRecovery).map(\.method) == [.passkey])

        if approving { try await owner.account.approveRecovery() } else { try await owner.account.cancelRecovery() }
        #expect(try await owner.account.details().recovery == nil)
        #expect(try await owner.passkeys.list().count == (approving ? 2 : 1))
        #expect(try await owner.sessions.list().count == (approving ? 2 : 1))
    }

    @Test func oneCallEndsTheOtherSessionsAndTheCallerGoesOn() async throws {
        let world = try await World()
        let (here, there) = (world.launch(), world.launch(on: world.anotherPhone()))
        for latchkey in [there, here] { try await world.signInByEmail(latchkey) }
        try await here.sessions.endOthers()
        #expect(try await here.sessions.list().map(\.isCurrent) == [true])
        try await here.passkeys.add()
    }

    @Test(arguments: [AuthenticationMethod.authenticatorApp, .passkey])
    func aSignUpAddsTheSecondFactorThatIsRequired(method: AuthenticationMethod) async throws {
        let world = try await World(settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
        let latchkey = world.launch()
        let challenge = try await latchkey.startSignUp(email: adasEmail, password: adasPassword)
        let error = await expectError(.secondFactorEnrollmentRequired) { try await world.pass(challenge) }
        let step = try #require(error?.enrollment)
        #expect(error?.secondFactor == nil && step.enrollableMethods == [.passkey, .authenticatorApp, .securityKey])
        if method == .passkey {
            _ = try await step.enrollPasskey().outcome()
        } else {
            let adding = try await step.enroll(.authenticatorApp)
            _ = try await adding.verify(world.nextCode(of: #require(adding.authenticatorAppSecret)), using: method)
                .outcome()
        }
        #expect(try await latchkey.methods() == [.emailCode, .password, method])
    }

    @Test func anExpiredPasswordIsChangedOnTheWayIn() async throws {
        let world = try await World()
        let (latchkey, ada) = try await world.signedUpWithPassword()
        try await latchkey.signOut()
        _ = try await world.backend("users/\(ada.id)/password/expire")
        let error = await expectError(.passwordChangeRequired) {
            try await latchkey.signIn(email: adasEmail, password: adasPassword)
        }
        let step = try #require(error?.enrollment)
        await expectError(.weakPassword) { try await step.changePassword(to: adasPassword) }
        #expect(try await step.changePassword(to: "difference engine").outcome().id == ada.id)
    }

    @Test func aCommonPasswordIsRefusedBeforeACodeIsSent() async throws {
        let world = try await World()
        await expectError(.weakPassword) {
            try await world.launch().startSignUp(email: adasEmail, password: "jennifer")
        }
        #expect(world.wire.count("/sign-in") == 0)
    }
}
