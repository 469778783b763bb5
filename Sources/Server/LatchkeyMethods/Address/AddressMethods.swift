/// Codes by email and SMS, and links by email.
struct AddressMethods: MethodModule {
    let methods: [any Method]
    private let policy: CodePolicy
    private let paysForTexts: Bool

    init(_ values: SettingValues<AddressSetting>, _ site: Site) throws {
        let hasMail = site.isDev || site.channels.contains(.email)
        let hasTexts = site.isDev || site.channels.contains(.sms)
        policy = try CodePolicy(values, now: site.startedAt)
        // A second factor by setting must not be the whole sign-in, so what it would have followed follows it.
        let bySetting = MethodTraits.SecondFactor.bySetting(followedBy: [.password, .emailOTP, .sms])
        methods = [
            AddressMethod(.emailOTP, secondFactor: bySetting, canSend: hasMail, policy: policy),
            AddressMethod(.emailMagicLink, secondFactor: .never, canSend: hasMail, policy: policy),
            AddressMethod(.sms, secondFactor: bySetting, canSend: hasTexts, policy: policy),
        ]
        paysForTexts = !site.isDev
    }

    func warnings(withEnabled enabled: [VerificationMethod]) throws -> [String] {
        if paysForTexts, enabled.contains(.sms), policy.smsPrefixes == nil {
            throw StartError(
                "\(AddressSetting.smsCountries.variable) is not set, and a stranger could run up a bill with texts to costly countries.",
                fix: "Set it to the calling codes that your users have, such as +1,+44.")
        }
        return policy.reviewAccount.map { ["The App Review account's fixed code works until \($0.expiryAsWritten)."] }
            ?? []
    }

    func addRoutes(to router: inout Router) {
        let flows = router.flows
        router.client("POST /sign-in", .anyone) { call, _ in
            TokenBody(token: try AddressFlows.startSignIn(call.body(), in: flows).text)
        }
        for method in methods.map(\.name) {
            let (name, addresses) = (method.pathSegment, AddressFlows(method, flows, policy))
            router.client("POST /user-authenticators/\(name)", .accountToken) {
                try await addresses.enrol($0.body(), with: $1, for: $0.caller)
            }
            router.client("POST /challenge/\(name)", .anyToken) {
                try await addresses.challenge(with: $1, for: $0.caller)
            }
            if method == .emailMagicLink {
                router.client("POST /verify/\(name)/finalize", .anyToken, verifying: method) { call, token in
                    try await call.verdict(asking: call.optionalBody()) {
                        try await addresses.finalize(with: token, for: $0.caller)
                    }
                }
            } else {
                router.verification(of: method, "POST /verify/\(name)", .anyToken) {
                    try await addresses.verify($2, with: $1, for: $0.caller)
                }
            }
        }
        router.client("POST /magic-link", .anyone) { call, _ in
            try await MagicLinkFlows(flows).answer(call.body(), for: call.caller)
        }

        let backend = BackendChallengeFlows(flows, policy)
        router.server("POST /challenge") { try await backend.start($0.body(), for: $0.caller) }
        router.server("POST /verify") { call in
            let (method, outcome) = try await backend.verify(call.body(), for: call.caller)
            switch outcome {
            case .success(let address):
                return BackendVerification(
                    isVerified: true, verificationMethod: method, email: address?.email,
                    phoneNumber: address?.phoneNumber)
            case .committedRefusal(let refusal):
                return BackendVerification(
                    isVerified: false, verificationMethod: method, failureReason: refusal.failure?.reason,
                    failureDescription: refusal.failure?.hint)
            }
        }
        router.server("POST /claim") { try await backend.claim($0.body(), for: $0.caller) }
        router.server("GET /challenges") { call in
            let query = call.request.query
            return try await backend.find(
                id: query["challengeId"], userID: query["userId"], action: query["action"],
                method: query["verificationMethod"], for: call.caller)
        }
    }
}
