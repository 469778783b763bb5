/// A WebAuthn credential that is a second factor: it need not be discoverable, and asks for a touch but no PIN.
struct SecurityKeyMethod: WebAuthnMethod, MethodModule {
    let name = VerificationMethod.securityKey
    let traits = MethodTraits(
        kind: FactorKind("securityKey"), signsInAlone: false, isFirstFactor: false, strength: .strong,
        secondFactor: .always(followedBy: []),
        replacement: .never, signsStatements: false, availability: .onByDefault)
    private let policy: PasskeyPolicy

    init(_ values: SettingValues<PasskeySetting>, _ site: Site) throws {
        policy = try PasskeyPolicy(for: .securityKey, values, site)
    }

    func addRoutes(to router: inout Router) {
        let keys = SecurityKeyFlows(router.flows, policy)
        router.client("POST /user-authenticators/security-key/registration-options", .accountToken) {
            try await keys.startEnrolment(with: $1, for: $0.caller)
        }
        router.client("POST /user-authenticators/security-key", .accountToken) { call, token in
            try await call.verdict { try await keys.finishEnrolment($1, with: token, for: $0.caller) }
        }
        router.client("POST /user-authenticators/security-key/authentication-options", .accountToken) {
            try await keys.start(with: $1, for: $0.caller)
        }
        router.verification(of: name, "POST /verify/security-key", .accountToken) {
            try await keys.finish($2, with: $1, for: $0.caller)
        }
    }

    func title(of record: AuthenticatorRecord) -> Wording { Wording("securityKey") }
}
