import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct CodeSignInTests {
    private let world: World
    private let latchkey: Latchkey

    init() async throws {
        world = try await World()
        latchkey = world.launch()
    }

    private func sent(_ method: AuthenticationMethod = .emailCode) async throws -> Challenge<User> {
        let challenge = try await latchkey.startSignIn(email: adasEmail)
        try await challenge.send(method)
        return challenge
    }

    @Test func aPastedAddressAndCodeGiveADeviceBoundSession() async throws {
        let challenge = try await latchkey.startSignIn(email: " Ada <Ada@Example.com>\n")
        #expect(challenge.email == adasEmail && challenge.methods == [.emailCode, .emailLink])
        try await challenge.send(.emailCode)
        let code = try await world.outbox.latestCode(to: adasEmail)
        let user = try await challenge.verify("\(code.prefix(3)) \(code.suffix(3))\n", using: .emailCode).outcome()
        #expect(try await latchkey.sessions.list().map(\.isDeviceBound) == [true])

        let relaunched = world.launch()
        #expect(try await world.caller(relaunched) == user.id)
        #expect(try await world.signInByEmail(relaunched).id == user.id)
    }

    @Test func signsInByTextMessage() async throws {
        let challenge = try await latchkey.startSignIn(phoneNumber: "+44 (0) 7700 900123")
        let user = try await world.pass(challenge, by: .sms, at: adasNumber).outcome()
        #expect(latchkey.state == .signedIn(user))
    }

    @Test func aBadAddressIsNamedWithNoRequest() async {
        let email = await expectError(.invalidAddress) { try await latchkey.startSignIn(email: "ada@example") }
        #expect(email?.problem.contains("whole domain") == true)
        let number = await expectError(.invalidAddress) { try await latchkey.startSignIn(phoneNumber: "07700 900123") }
        #expect(number?.problem.contains("country code") == true)
        #expect(world.wire.count("/sign-in") == 0)
    }

    @Test func whatTheServerHasOffIsNotOffered() async throws {
        try await world.server.restart(changing: ["LATCHKEY_METHODS": "PASSKEY,EMAIL_OTP"])
        #expect(try await Set(latchkey.serverInfo().methods) == [.passkey, .emailCode])
        #expect(try await latchkey.startSignIn(email: adasEmail).methods == [.emailCode])
        await expectError(.invalidConfiguration) { try await latchkey.startSignIn(phoneNumber: adasNumber) }
    }

    @Test func wrongAndMalformedCodesLeaveTheRightOneWorking() async throws {
        let challenge = try await sent()
        let code = try await world.outbox.latestCode(to: adasEmail)
        await expectError(.invalidCode) { try await challenge.verify(code.mistyped, using: .emailCode) }
        let malformed = await expectError(.malformedCode) { try await challenge.verify("12a", using: .emailCode) }
        #expect(malformed?.problem.contains("6 digits") == true)
        await expectError(.malformedCode) {
            try await challenge.verify(String(repeating: "1", count: 257), using: .emailCode)
        }
        #expect(latchkey.state.user == nil)
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
    }

    @Test func tooManyGuessesStopEvenTheRightCodeForAWhile() async throws {
        let challenge = try await sent()
        let code = try await world.outbox.latestCode(to: adasEmail)
        for _ in 0..<10 {
            await expectError(.invalidCode) { try await challenge.verify(code.mistyped, using: .emailCode) }
        }
        await expectError(.tooManyAttempts) { try await challenge.verify(code, using: .emailCode) }
        world.pass(.seconds(601))
        #expect(try await world.pass(challenge).outcome() == latchkey.state.user)
    }

    @Test(arguments: [("block", LatchkeyError.Code.actionBlocked), ("review", .reviewRequired)])
    func aRuleHasItsOwnCode(outcome: String, code: LatchkeyError.Code) async throws {
        try await world.signInByEmail(latchkey)
        try await latchkey.signOut()
        try await world.server.restart(changing: ["LATCHKEY_ACTIONS": #"{"signIn": {"default": "\#(outcome)"}}"#])
        await expectError(code) { try await world.signInByEmail(latchkey) }
        #expect(latchkey.state.user == nil)
    }

    @Test func aLateResendOutlivesTheFirstToken() async throws {
        let challenge = try await sent()
        world.pass(.seconds(590))
        try await challenge.send(.emailCode)
        world.pass(.seconds(300))
        let code = try await world.outbox.latestCode(to: adasEmail)
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
    }

    @Test func aRefusedResendLeavesTheEarlierCodeWorking() async throws {
        let challenge = try await sent()
        world.pass(.seconds(400))
        world.wire.intercept = { $0.isTo("/challenge/email-otp") ? try $0.reply(429) : nil }
        await expectError(.tooManyRequests) { try await challenge.send(.emailCode) }
        let code = try await world.outbox.latestCode(to: adasEmail)
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
    }

    @Test func aCodeWorksThoughTheReplyToItsSendingWasLost() async throws {
        let challenge = try await latchkey.startSignIn(email: adasEmail)
        world.phone.network.loseNextReply(to: "/challenge/email-otp")
        await expectError(.networkError) { try await challenge.send(.emailCode) }
        let code = try await world.outbox.latestCode(to: adasEmail)
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
    }

    @Test func afterAnOlderServersLostVerdictAnotherCodeGoesOn() async throws {
        world.wire.reachesOlderServer = true
        let challenge = try await sent()
        let code = try await world.outbox.latestCode(to: adasEmail)
        world.wire.loseReplies(to: "/verify/email-otp")
        await expectError(.networkError) { try await challenge.verify(code, using: .emailCode) }
        world.wire.intercept = nil
        await expectError(.invalidCode) { try await challenge.verify(code, using: .emailCode) }
        #expect(try await world.pass(challenge).outcome() == latchkey.state.user)
    }

    @Test(arguments: [false, true]) func aLostSessionCostsNoSecondCode(isServerOlder: Bool) async throws {
        world.wire.reachesOlderServer = isServerOlder
        let challenge = try await sent()
        let code = try await world.outbox.latestCode(to: adasEmail)
        world.wire.loseReplies(to: isServerOlder ? "/client/sessions" : "/verify/email-otp")
        await expectError(.networkError) { try await challenge.verify(code, using: .emailCode) }
        world.wire.intercept = nil
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
        #expect(try await latchkey.sessions.list().count == 1)
    }

    @Test func aLinkIsAwaitedThroughALostNetwork() async throws {
        let challenge = try await sent(.emailLink)
        world.phone.network.isOnline = false
        let waiting = Task { try await challenge.waitForLink() }
        await world.clock.untilSleeping()
        try await world.outbox.answerLatestLink(to: adasEmail)
        world.phone.network.isOnline = true
        world.pass(.seconds(1))
        #expect(try await waiting.value.outcome() == latchkey.state.user)
    }

    @Test func waitingCanBeCancelledAndTakenUpAgain() async throws {
        let challenge = try await sent(.emailLink)
        let waiting = Task { try await challenge.waitForLink() }
        await world.clock.untilSleeping()
        waiting.cancel()
        await expectError(.canceled) { try await waiting.value }
        try await world.outbox.answerLatestLink(to: adasEmail)
        #expect(latchkey.state.user == nil)
        #expect(try await challenge.waitForLink().outcome() == latchkey.state.user)
    }

    @Test func aDeclinedOrExpiredLinkEndsTheWait() async throws {
        let challenge = try await sent(.emailLink)
        try await world.outbox.answerLatestLink(to: adasEmail, approving: false)
        await expectError(.invalidCode) { try await challenge.waitForLink() }
        try await challenge.send(.emailLink)
        world.pass(.seconds(601))
        await expectError(.invalidCode) { try await challenge.waitForLink() }
        await expectError(.invalidChallenge) { try await world.outbox.answerLatestLink(to: adasEmail) }
    }

    @Test(arguments: [AuthenticationMethod.authenticatorApp, .recoveryCode, .passkey, .sms])
    func aSecondFactorIsTheNextStep(method: AuthenticationMethod) async throws {
        try await world.server.restart(changing: ["LATCHKEY_SECOND_FACTORS": "AUTHENTICATOR_APP,SMS"])
        let user = try await latchkey.signUp(username: "ada")
        try await world.addEmail(to: latchkey)
        try await latchkey.authenticators.add(.phoneNumber(adasNumber)).confirm(world.outbox.latestCode(to: adasNumber))
        let secret = try await world.addAuthenticatorApp(to: latchkey)
        let recoveryCodes = try await latchkey.authenticators.makeRecoveryCodes()
        try await latchkey.signOut()

        let second = try await world.pass(latchkey.startSignIn(email: adasEmail)).next()
        #expect(Set(second.methods) == [.authenticatorApp, .recoveryCode, .passkey, .sms])
        #expect(second.phoneNumber != nil && second.phoneNumber != adasNumber)
        #expect(latchkey.state.user == nil)
        let step =
            switch method {
            case .passkey: try await second.verifyWithPasskey()
            case .sms: try await world.pass(second, by: .sms, at: adasNumber)
            case .recoveryCode: try await second.verify(recoveryCodes[0].uppercased(), using: method)
            default: try await second.verify(world.nextCode(of: secret), using: method)
            }
        #expect(try step.outcome().id == user.id)
        #expect(try await world.caller(latchkey) == user.id)
    }

    @Test func emailIsASecondFactorAfterATextAndAnOlderServersLostVerdictMeansStartingAgain() async throws {
        try await world.server.restart(changing: ["LATCHKEY_SECOND_FACTORS": "EMAIL_OTP"])
        let user = try await world.pass(latchkey.startSignIn(phoneNumber: adasNumber), by: .sms, at: adasNumber)
            .outcome()
        try await world.addEmail(to: latchkey)
        try await latchkey.signOut()

        let second = try await world.pass(latchkey.startSignIn(phoneNumber: adasNumber), by: .sms, at: adasNumber)
            .next()
        world.wire.reachesOlderServer = true
        world.phone.network.loseNextReply(to: "/verify/email-otp")
        await expectError(.networkError) { try await world.pass(second) }
        await expectError(.expiredToken) { try await world.pass(second) }
        let again = try await world.pass(latchkey.startSignIn(phoneNumber: adasNumber), by: .sms, at: adasNumber).next()
        #expect(try await world.pass(again).outcome().id == user.id)
    }
}
