import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// How many requests a person waits for, and that having so few loses nothing.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct RequestCountTests {
    enum Way: CaseIterable {
        case sheetPasskey, sheetApple, sheetPassword, passkey, apple, password, provider, guest, inApp, invitation
        case newPasskey, emailCode, sms, emailLink, authenticatorApp, securityKey, push, requiredPasskey
    }

    enum Server: CaseIterable {
        case current, losingTheVerdict, older
    }

    /// A sign-in that is ready for its last call, and what that call should ask.
    private struct Prepared {
        var before: [String] = []
        let verdict: String
        let signIn: @MainActor () async throws -> User
    }

    private static let passkeys = "user-authenticators/passkey"

    private let world: World
    private let latchkey: Latchkey

    init() async throws {
        world = try await World(settings: ["LATCHKEY_PROVIDERS": #"{"acme": {"name": "Acme"}}"#])
        latchkey = world.launch(.init(upgradesToPasskey: false))
    }

    @Test(arguments: Way.allCases, Server.allCases)
    func theSessionComesWithTheVerdict(way: Way, server: Server) async throws {
        if way == .provider { try world.server.listen() }
        let prepared = try await prepare(way)
        if latchkey.state.user != nil { try await latchkey.signOut() }
        await latchkey.finishBackgroundWork()
        world.wire.reachesOlderServer = server == .older
        if server == .losingTheVerdict { world.phone.network.loseNextReply(to: prepared.verdict) }

        let (user, asked) = try await requests(during: prepared.signIn)
        switch server {
        case .current: #expect(asked == prepared.before + [prepared.verdict])
        case .losingTheVerdict: #expect(asked == prepared.before + [prepared.verdict, prepared.verdict])
        case .older: #expect(asked.suffix(2) == [prepared.verdict, "sessions"])
        }
        #expect(try await world.caller(latchkey) == user.id)
        #expect(try await latchkey.sessions.list().map(\.isDeviceBound) == [true])
        #expect(try await latchkey.devices.list().map(\.isCurrent) == [true])
        if way == .provider { await world.server.stop() }
    }

    @Test func aFirstLaunchMakesOneRequestBeforeTheSheetAndOneAfter() async throws {
        let ada = try await latchkey.signUp(username: "ada")
        await latchkey.finishBackgroundWork()
        let tablet = world.anotherPhone()
        tablet.syncPasskeys(with: world.phone)
        world.giveAppleAccount(to: tablet)
        tablet.willAnswerSheets(.leaveOpen)
        let (offer, before) = try await requests {
            let offer = Task { try await world.launch(on: tablet).offerSignIn() }
            try await tablet.until { $0.isShowingSheet }
            return offer
        }
        let (user, after) = try await requests {
            tablet.answerSheet()
            return try await offer.value
        }
        #expect(before == ["challenge"] && after == ["verify/passkey"] && user == ada)
    }

    @Test func autoFillAndABackendsSignInMakeOneRequestOnEachSide() async throws {
        try await latchkey.signUp(username: "ada")
        try await latchkey.signOut()
        #expect(
            try await requests { try await latchkey.signIn(action: "openApp") }.asked == [
                "challenge", "verify/passkey",
            ])
        #if !STAND_IN_MACOS
        let (_, asked) = try await requests {
            let offer = Task { try await latchkey.signInWithAutoFill() }
            try await world.phone.until { $0.isAutoFillArmed }
            world.phone.pickAutoFillSuggestion()
            return try await offer.value
        }
        #expect(asked == ["\(Self.passkeys)/authentication-options", "verify/passkey"])
        #endif
    }

    @Test(arguments: [true, false]) func aLaunchKnowsItsStateWithNoRequest(isSignedIn: Bool) async throws {
        world.giveAppleAccount()
        try await latchkey.signInWithApple()
        await latchkey.finishBackgroundWork()
        if !isSignedIn { try await latchkey.signOut() }
        let count = world.wire.log.count
        let relaunched = world.launch()
        #expect(try await (relaunched.restore().user != nil) == isSignedIn)
        await relaunched.finishBackgroundWork()
        #expect(world.wire.log.count == count)
    }

    @Test func whatTheServerOffersIsCachedUntilItIsOldRenewedOrRefused() async throws {
        func offers(_ method: AuthenticationMethod) async throws -> Bool {
            try await latchkey.serverInfo().methods.contains(method)
        }
        #expect(try await offers(.sms))
        try await world.server.restart(changing: ["LATCHKEY_METHODS": "PASSKEY,EMAIL_OTP,PASSWORD"])
        #expect(try await offers(.sms) && world.wire.count("/configuration") == 1)
        world.pass(.seconds(300))
        #expect(try await !offers(.sms) && world.wire.count("/configuration") == 2)

        try await world.server.restart(changing: ["LATCHKEY_METHODS": "PASSKEY,EMAIL_OTP"])
        await expectError(.invalidConfiguration) { try await latchkey.signIn(email: adasEmail, password: adasPassword) }
        #expect(try await !offers(.password) && world.wire.count("/configuration") == 3)

        try await world.server.restart(changing: ["LATCHKEY_METHODS": "PASSKEY"])
        await expectError(.userCanceled) { try await latchkey.signIn(using: .thisDevice) }
        #expect(try await !offers(.emailCode) && world.wire.count("/configuration") == 3)
    }

    @Test func aWrongClockCostsOneRequestAndNoTry() async throws {
        let ada = try await world.pass(latchkey.startSignUp(email: adasEmail, password: adasPassword)).outcome()
        try await latchkey.signOut()
        world.phone.clock.setError(.seconds(-86_400))
        let relaunched = world.launch(.init(upgradesToPasskey: false))
        let (user, asked) = try await requests { try await relaunched.signIn(email: adasEmail, password: adasPassword) }
        #expect(user.id == ada.id && asked == ["verify/password", "verify/password"])
    }

    @Test func aWrongCodeShowsNoPromptAndStoresNothing() async throws {
        let latchkey = world.launch(.init(protection: .biometrics))
        let (challenge, code) = try await sentCode(by: latchkey)
        await expectError(.invalidCode) { try await challenge.verify(code.mistyped, using: .emailCode) }
        let services = Set(world.phone.keychainItems.map(\.service))
        #expect(world.phone.promptCount == 0 && !services.contains { $0.contains("session") })
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
    }

    @Test func aCodeThatIsSentTwiceDoesNotEndItsOwnSession() async throws {
        let (challenge, code) = try await sentCode(by: latchkey)
        let held = world.wire.holdNextReply(to: "/verify/email-otp")
        let first = Task { try await challenge.verify(code, using: .emailCode).outcome() }
        await held.untilHeld()
        await expectError(.invalidCode) { try await challenge.verify(code, using: .emailCode) }
        held.release()
        let ada = try await first.value
        await expectError(.invalidCode) { try await challenge.verify(code, using: .emailCode) }
        world.expireAccessTokens()
        #expect(try await world.caller(latchkey) == ada.id)
    }

    @Test(arguments: [true, false]) func aPhoneThatLocksCostsNoSecondCode(isBeforeSending: Bool) async throws {
        let (challenge, code) = try await sentCode(by: latchkey)
        if isBeforeSending { world.phone.lock() }
        world.wire.intercept = { [phone = world.phone] _ in
            phone.lock()
            return nil
        }
        await expectError(.deviceLocked) { try await challenge.verify(code, using: .emailCode) }
        #expect(world.wire.issued.count == (isBeforeSending ? 0 : 1))
        world.wire.intercept = nil
        world.phone.unlock()
        #expect(try await challenge.verify(code, using: .emailCode).outcome() == latchkey.state.user)
        #expect(try await latchkey.sessions.list().count == 1)
    }

    @Test func anOlderServersLostVerdictIsStillANetworkError() async throws {
        try await latchkey.signUp(username: "ada")
        world.wire.reachesOlderServer = true
        world.phone.network.loseNextReply(to: "/verify/passkey")
        await expectError(.networkError) { try await latchkey.signIn() }
        try await latchkey.signIn()
    }

    @Test func aNewPasswordAndAMergeComeBeforeTheSession() async throws {
        try await world.server.restart(changing: ["LATCHKEY_SELF_MERGE": "true"])
        let reset = try await latchkey.startSignUp(email: adasEmail, password: adasPassword)
        let afterCode = try await requests { try await world.pass(reset) }.asked.dropFirst()
        #expect(afterCode == ["verify/email-otp", "user-authenticators/password", "sessions"])

        try await latchkey.signInAsGuest()
        try await latchkey.account.beginMerge()
        let merging = try await requests { try await latchkey.signIn(email: adasEmail, password: adasPassword) }
        #expect(merging.asked == ["verify/password", "me/merge", "sessions"])
    }

    // MARK: Support

    /// It leaves out what is sent unasked, which nobody waits for.
    private func requests<Value>(during work: @MainActor () async throws -> Value) async throws -> (
        value: Value, asked: [String]
    ) {
        let start = world.wire.log.count
        let value = try await work()
        let paths = world.wire.log[start...].compactMap(\.url?.path).filter { $0.hasPrefix("/v1/client/") }
        let awaited = paths.filter { !$0.hasSuffix("/signals") && !$0.hasSuffix("/revoke") }
        return (value, awaited.map { String($0.dropFirst("/v1/client/".count)) })
    }

    private func sentCode(by latchkey: Latchkey) async throws -> (Challenge<User>, String) {
        let challenge = try await latchkey.startSignIn(email: adasEmail)
        try await challenge.send(.emailCode)
        return (challenge, try await world.outbox.latestCode(to: adasEmail))
    }

    private func secondFactor() async throws -> Challenge<User> {
        try await world.pass(latchkey.startSignIn(email: adasEmail)).next()
    }

    private func prepare(_ way: Way) async throws -> Prepared {
        switch way {
        case .sheetPasskey:
            try await latchkey.signUp(username: "ada")
            return Prepared(before: ["challenge"], verdict: "verify/passkey") { try await latchkey.signIn() }
        case .sheetApple:
            world.giveAppleAccount()
            try await latchkey.signInWithApple()
            world.phone.willAnswerSheets(.use(.apple))
            return Prepared(before: ["challenge"], verdict: "verify/apple") { try await latchkey.signIn() }
        case .sheetPassword:
            _ = try await world.pass(latchkey.startSignUp(email: adasEmail, password: adasPassword))
            world.savePassword()
            world.phone.willAnswerSheets(.use(.password))
            return Prepared(before: ["challenge"], verdict: "verify/password") { try await latchkey.signIn() }
        case .passkey:
            try await latchkey.signUp(username: "ada")
            return Prepared(before: ["\(Self.passkeys)/authentication-options"], verdict: "verify/passkey") {
                try await latchkey.signInWithPasskey()
            }
        case .apple:
            world.giveAppleAccount()
            return Prepared(before: ["challenge"], verdict: "verify/apple") { try await latchkey.signInWithApple() }
        case .password:
            _ = try await world.pass(latchkey.startSignUp(email: adasEmail, password: adasPassword))
            return Prepared(verdict: "verify/password") {
                try await latchkey.signIn(email: adasEmail, password: adasPassword)
            }
        case .provider:
            return Prepared(before: ["challenge/provider"], verdict: "verify/provider") {
                try await latchkey.signIn(with: Latchkey.Provider(id: "acme"))
            }
        case .guest:
            return Prepared(before: ["challenge"], verdict: "verify/guest") { try await latchkey.signInAsGuest() }
        case .inApp:
            try await latchkey.signUp(username: "ada")
            try await latchkey.inApp.addCredential()
            return Prepared(before: ["challenge/in-app"], verdict: "verify/in-app") {
                try await latchkey.inApp.signIn()
            }
        case .invitation:
            let text = try #require(await world.backend("invitations", ["email": adasEmail])["url"]?.string)
            let link = try await latchkey.accountLink(at: #require(URL(string: text)))
            return Prepared(verdict: "account-link/use") { try await latchkey.signIn(with: link, offersPasskey: false) }
        case .newPasskey:
            return Prepared(before: ["sign-up"], verdict: Self.passkeys) {
                try await latchkey.signUp(username: "ada")
            }
        case .emailCode:
            let (challenge, code) = try await sentCode(by: latchkey)
            return Prepared(verdict: "verify/email-otp") {
                try await challenge.verify(code, using: .emailCode).outcome()
            }
        case .sms:
            let challenge = try await latchkey.startSignIn(phoneNumber: adasNumber)
            return Prepared(before: ["challenge/sms"], verdict: "verify/sms") {
                try await world.pass(challenge, by: .sms, at: adasNumber).outcome()
            }
        case .emailLink:
            let challenge = try await latchkey.startSignIn(email: adasEmail)
            try await challenge.send(.emailLink)
            try await world.outbox.answerLatestLink(to: adasEmail)
            return Prepared(verdict: "verify/email-magic-link/finalize") { try await challenge.waitForLink().outcome() }
        case .authenticatorApp:
            try await world.signInByEmail(latchkey)
            let code = try await world.nextCode(of: world.addAuthenticatorApp(to: latchkey))
            let second = try await secondFactor()
            return Prepared(verdict: "verify/totp") {
                try await second.verify(code, using: .authenticatorApp).outcome()
            }
        case .securityKey:
            try await world.signInByEmail(latchkey)
            world.phone.securityKey = VirtualSecurityKey()
            try await latchkey.authenticators.addSecurityKey()
            let second = try await secondFactor()
            return Prepared(
                before: ["user-authenticators/security-key/authentication-options"], verdict: "verify/security-key"
            ) {
                try await second.verifyWithSecurityKey().outcome()
            }
        case .push:
            try await world.signInByEmail(latchkey)
            try await latchkey.push.addCredential()
            let second = try await secondFactor()
            let sent = try await second.sendPush()
            try await latchkey.push.nextRequest().approve(number: sent.number)
            return Prepared(verdict: "verify/push") { try await second.waitForApproval(of: sent).outcome() }
        case .requiredPasskey:
            try await world.server.restart(changing: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
            let error = await expectError(.secondFactorEnrollmentRequired) { try await world.signInByEmail(latchkey) }
            let step = try #require(error?.enrollment)
            return Prepared(before: ["\(Self.passkeys)/registration-options"], verdict: Self.passkeys) {
                try await step.enrollPasskey().outcome()
            }
        }
    }
}
