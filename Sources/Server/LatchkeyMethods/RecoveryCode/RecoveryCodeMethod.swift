/// A sheet of one-time codes that stand in for a lost second factor.
struct RecoveryCodeMethod: Method, MethodModule {
    static let kind = FactorKind("recovery")

    let name = VerificationMethod.recoveryCode
    let traits = MethodTraits(
        kind: kind, signsInAlone: false, isFirstFactor: false, strength: .strong, secondFactor: .standsIn,
        replacement: .bySameKind,
        signsStatements: false, availability: .onByDefault)

    init(_: SettingValues<NoSetting>, _: Site) {}

    func addRoutes(to router: inout Router) {
        let codes = RecoveryCodeFlows(router.flows)
        router.client("POST /user-authenticators/recovery-codes", .accountToken) {
            try await codes.generate(with: $1, for: $0.caller)
        }
        router.verification(of: name, "POST /verify/recovery-code", .accountToken) {
            try await codes.verify($2, with: $1, for: $0.caller)
        }
    }

    func isOffered(beside authenticators: [AuthenticatorRecord]) -> Bool { !authenticators.isEmpty }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) throws {
        throw Refusal.invalid("Recovery codes are made by their owner, through the Client API.")
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, keys: Keyring) throws {
        let unused: [Base64Data] = try record.secret(with: keys)
        listing.remainingRecoveryCodes = unused.count
    }

    func title(of record: AuthenticatorRecord) -> Wording { Wording("recoveryCodes") }
}
