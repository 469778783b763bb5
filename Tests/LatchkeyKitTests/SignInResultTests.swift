import LatchkeyKit
import LatchkeySimulation
import Testing

extension SignInResult {
    fileprivate var step: String { Mirror(reflecting: self).children.first?.label ?? "" }

    fileprivate func answer(by answer: SignInAnswer) async throws -> SignInResult {
        switch self {
        case .needsCode(let next, _), .needsSecondFactor(let next), .needsEnrollment(let next),
            .needsNewPassword(let next), .needsExistingAccount(let next):
            try await next.answer(by: answer)
        default: throw LatchkeyError(.systemError, "There is no step to take.")
        }
    }
}

@MainActor @Suite(.timeLimit(.minutes(5)))
struct SignInResultTests {
    private let password = "a long walk by the canal"

    private func mailedCode(in world: World) async throws -> SignInAnswer {
        .code(try await world.outbox.latestCode(to: adasEmail), from: .emailCode)
    }

    @Test func aSecondFactorIsAValueAndAWrongCodeCanBeTriedAgain() async throws {
        let world = try await World()
        let latchkey = world.launch()
        let sent = try await latchkey.signIn(by: .newPassword(password, email: adasEmail))
        #expect(sent.step == "needsCode")
        #expect(try await sent.answer(by: mailedCode(in: world)).step == "signedIn")
        let secret = try await world.addAuthenticatorApp(to: latchkey)
        try await latchkey.signOut()

        await expectError(.wrongPassword) { try await latchkey.signIn(by: .password("no", email: adasEmail)) }
        let second = try await latchkey.signIn(by: .password(password, email: adasEmail))
        #expect(second.step == "needsSecondFactor" && latchkey.state.user == nil)
        let code = try world.nextCode(of: secret)
        await expectError(.invalidCode) { try await second.answer(by: .code(code.mistyped, from: .authenticatorApp)) }
        #expect(try await second.answer(by: .code(code, from: .authenticatorApp)).step == "signedIn")
        #expect(latchkey.state.user?.email == adasEmail)
    }

    @Test func enrolmentAndTermsComeInTurn() async throws {
        let world = try await World(settings: [
            "LATCHKEY_REQUIRE_SECOND_FACTOR": "true", "LATCHKEY_TERMS_VERSION": "1",
            "LATCHKEY_TERMS_URL": "https://example.com/terms",
        ])
        let latchkey = world.launch()
        let enrolment = try await latchkey.signIn(by: .emailCode(to: adasEmail)).answer(by: mailedCode(in: world))
        #expect(enrolment.step == "needsEnrollment")
        guard case .needsTerms(let terms) = try await enrolment.answer(by: .newPasskey) else {
            Issue.record("The terms were not asked for.")
            return
        }
        try await latchkey.account.accept(terms)
        #expect(try await latchkey.signIn(by: .passkey).step == "signedIn")
    }

    @Test func aSecurityKeyMeetsARequiredEnrolment() async throws {
        let world = try await World(settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
        let latchkey = world.launch()
        world.phone.securityKey = VirtualSecurityKey()
        let enrolment = try await latchkey.signIn(by: .emailCode(to: adasEmail)).answer(by: mailedCode(in: world))
        #expect(try await enrolment.answer(by: .newSecurityKey).step == "signedIn")
        #expect(try await latchkey.authenticators.list().map(\.method).contains(.securityKey))
    }

    @Test func anExpiredPasswordAsksForANewOne() async throws {
        let world = try await World()
        let latchkey = world.launch()
        _ = try await latchkey.signIn(by: .newPassword(password, email: adasEmail)).answer(by: mailedCode(in: world))
        try await world.backend("users/\(#require(latchkey.state.user).id)/password/expire")
        let expired = try await latchkey.signIn(by: .password(password, email: adasEmail))
        #expect(expired.step == "needsNewPassword")
        #expect(try await expired.answer(by: .newPassword("\(password), at dusk")).step == "signedIn")
    }
}
