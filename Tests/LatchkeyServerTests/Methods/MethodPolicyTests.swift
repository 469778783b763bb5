import Testing

/// What the methods' traits add up to. A change to a trait or to the policy shows here as a changed row.
struct MethodPolicyTests {
    static let everyMethod: [VerificationMethod] = [
        .passkey, .apple, .provider, .password, .emailOTP, .emailMagicLink, .sms, .authenticatorApp, .securityKey,
        .push, .qrCode, .inApp, .recoveryCode, .guest,
    ]

    static let firstFactors: [VerificationMethod] = [
        .passkey, .apple, .provider, .password, .emailOTP, .emailMagicLink, .sms, .qrCode, .inApp, .guest,
    ]

    /// An account that holds `first` and one other method owes a second factor only if that other is in `due`.
    @Test(arguments: [
        ("", VerificationMethod.password, [VerificationMethod.authenticatorApp, .securityKey, .push]),
        ("", .passkey, [.authenticatorApp, .securityKey, .push]),
        ("", .emailOTP, [.authenticatorApp, .securityKey, .push]),
        ("", .emailMagicLink, [.authenticatorApp, .securityKey, .push]),
        ("", .sms, [.authenticatorApp, .securityKey, .push]),
        ("", .qrCode, [.authenticatorApp, .securityKey, .push]),
        ("", .inApp, [.authenticatorApp, .securityKey, .push]),
        ("", .authenticatorApp, firstFactors),
        ("", .securityKey, firstFactors),
        ("", .recoveryCode, firstFactors),
        ("", .push, firstFactors),
        ("SMS", .password, [.sms, .authenticatorApp, .securityKey, .push]),
        ("SMS", .emailOTP, [.sms, .authenticatorApp, .securityKey, .push]),
        ("SMS", .sms, [.password, .emailOTP, .emailMagicLink, .authenticatorApp, .securityKey, .push]),
        ("EMAIL_OTP", .password, [.emailOTP, .emailMagicLink, .authenticatorApp, .securityKey, .push]),
        ("EMAIL_OTP", .emailMagicLink, [.password, .sms, .authenticatorApp, .securityKey, .push]),
        ("AUTHENTICATOR_APP", .password, [.authenticatorApp, .securityKey, .push]),
    ])
    func whatMakesASecondFactorDue(setting: String, first: VerificationMethod, due: [VerificationMethod]) async throws {
        let policy = try await MethodPolicyProbe(["LATCHKEY_SECOND_FACTORS": setting])
        for other in Self.everyMethod {
            let allowed = try await policy.secondFactors(after: Held(first), beside: [Held(other)])
            #expect((allowed != nil) == due.contains(other), "\(other.rawValue)")
        }
    }

    @Test(arguments: [
        ("", VerificationMethod.password, "PASSKEY AUTHENTICATOR_APP SECURITY_KEY PUSH RECOVERY_CODE"),
        ("", .passkey, "AUTHENTICATOR_APP SECURITY_KEY PUSH RECOVERY_CODE"),
        ("", .emailOTP, "PASSKEY AUTHENTICATOR_APP SECURITY_KEY PUSH RECOVERY_CODE"),
        ("", .authenticatorApp, firstFactors.map(\.rawValue).joined(separator: " ")),
        ("", .push, firstFactors.map(\.rawValue).joined(separator: " ")),
        ("SMS,EMAIL_OTP", .password, "PASSKEY EMAIL_OTP SMS AUTHENTICATOR_APP SECURITY_KEY PUSH RECOVERY_CODE"),
        ("SMS", .sms, "PASSKEY PASSWORD EMAIL_OTP AUTHENTICATOR_APP SECURITY_KEY PUSH RECOVERY_CODE"),
    ])
    func whatMayAnswerWhenTheAccountHoldsEverything(setting: String, first: VerificationMethod, allowed: String)
        async throws
    {
        let policy = try await MethodPolicyProbe(["LATCHKEY_SECOND_FACTORS": setting])
        let answer = try await policy.secondFactors(after: Held(first), beside: Self.everyMethod.map { Held($0) })
        #expect(answer?.map(\.rawValue).joined(separator: " ") == allowed)
    }

    @Test(arguments: [
        ([Held(.push, on: "phone")], [VerificationMethod]?.none),
        ([Held(.push, on: "tablet")], [.push]),
        ([Held(.push, on: "phone", checksOwner: true)], [.push]),
        ([Held(.qrCode, on: "phone"), Held(.emailOTP)], nil),
        ([Held(.push, on: "phone"), Held(.emailOTP)], [.emailOTP, .emailMagicLink]),
        ([Held(.push, on: "phone"), Held(.apple), Held(.provider), Held(.password)], [.apple]),
    ])
    func aKeyOnTheSameDeviceAddsNothingUnlessItChecksItsOwner(others: [Held], allowed: [VerificationMethod]?)
        async throws
    {
        let policy = try await MethodPolicyProbe()
        #expect(try await policy.secondFactors(after: Held(.inApp, on: "phone"), beside: others) == allowed)
    }

    @Test func aMethodThatIsOffIsNeverDueAndNothingIsDueBesideAnExistingLogin() async throws {
        for settings in [["LATCHKEY_METHODS": "EMAIL_OTP,PASSKEY"], ["LATCHKEY_STANDALONE": "false"]] {
            let policy = try await MethodPolicyProbe(settings)
            #expect(try await policy.secondFactors(after: Held(.emailOTP), beside: [Held(.authenticatorApp)]) == nil)
        }
    }

    @Test(arguments: [
        (VerificationMethod.passkey, true, [VerificationMethod]()),
        (.apple, true, []),
        (.provider, true, []),
        (.password, false, [.password]),
        (.emailOTP, true, [.emailOTP, .emailMagicLink]),
        (.emailMagicLink, true, [.emailOTP, .emailMagicLink]),
        (.sms, true, [.sms]),
        (.authenticatorApp, false, [.authenticatorApp]),
        (.securityKey, false, []),
        (.push, false, []),
        (.qrCode, false, []),
        (.inApp, false, []),
        (.recoveryCode, false, [.recoveryCode]),
        (.guest, true, []),
    ])
    func whatAnEnrolmentBeginsAndReplaces(method: VerificationMethod, isWayIn: Bool, replaced: [VerificationMethod])
        async throws
    {
        let (policy, held) = (try await MethodPolicyProbe(), Self.everyMethod.map { Held($0) })
        #expect(try await policy.beginsAnAccount(method) == isWayIn)
        #expect(
            try await policy.retired(by: method, among: [Held(.guest)]) == (isWayIn && method != .guest ? [.guest] : [])
        )
        #expect(try await policy.replaced(by: method, among: held) == replaced)
    }

    @Test func pagesOfferNoDeviceKeyOrGuestAndNothingThatLacksWhatItRestsOn() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_PROVIDERS": #"{"work": {}}"#])
        func offered() async throws -> String {
            let token = try await server.track("ada", ["scope": "add:authenticators"]).text("token")
            let progress = try await server.send("GET /v1/client/action", as: .bearer(token))
            return (progress["enrollableVerificationMethods"]?.items ?? []).compactMap(\.string).joined(separator: " ")
        }
        let (first, rest) = (
            "PASSKEY APPLE_ID_TOKEN OIDC_PROVIDER", "EMAIL_OTP EMAIL_MAGIC_LINK SMS AUTHENTICATOR_APP SECURITY_KEY"
        )
        #expect(try await offered() == "\(first) \(rest)")
        try await server.give("ada", address: "ada@example.com")
        #expect(try await offered() == "\(first) PASSWORD \(rest) RECOVERY_CODE")
    }

    @Test func onlyKeysThatCanShowDetailsSignStatements() async throws {
        let server = try await TestServer()
        let tracked = try await server.track("ada", ["details": [["label": "Amount", "value": "5"]]])
        #expect(tracked["allowedVerificationMethods"] == ["PASSKEY", "PUSH", "QR_CODE", "IN_APP"])
    }

    @Test(arguments: [
        ([String: String](), ""),
        (["LATCHKEY_GUESTS": "true"], ""),
        (["LATCHKEY_STANDALONE": "true"], "PASSWORD"),
        (["LATCHKEY_STANDALONE": "true", "LATCHKEY_GUESTS": "true"], "PASSWORD GUEST"),
        (["LATCHKEY_APPS": "TEAMID1234.com.example.app"], ""),
        (["LATCHKEY_EMAIL_WEBHOOK_URL": "http://127.0.0.1:1/mail"], "EMAIL_OTP EMAIL_MAGIC_LINK"),
        (["LATCHKEY_SMS_WEBHOOK_URL": "http://127.0.0.1:1/sms", "LATCHKEY_SMS_COUNTRIES": "+44"], "SMS"),
        (["LATCHKEY_PROVIDERS": #"{"work": {"clientId": "a", "issuer": "http://127.0.0.1:1"}}"#], "OIDC_PROVIDER"),
    ])
    func whatIsOnInProductionWithoutBeingListed(settings: [String: String], added: String) throws {
        let always = "PASSKEY AUTHENTICATOR_APP SECURITY_KEY PUSH IN_APP RECOVERY_CODE"
        let expected = "\(always) \(added)".split(separator: " ").map { VerificationMethod(rawValue: String($0)) }
        #expect(try MethodPolicyProbe.enabledInProduction(settings) == Self.everyMethod.filter(expected.contains))
    }
}

/// One authenticator of an account. A device's key is on a device of its own unless it names one.
struct Held: Sendable {
    let method: VerificationMethod
    let device: String?
    let checksOwner: Bool

    init(_ method: VerificationMethod, on device: String? = nil, checksOwner: Bool = false) {
        (self.method, self.device, self.checksOwner) = (method, device, checksOwner)
    }
}
