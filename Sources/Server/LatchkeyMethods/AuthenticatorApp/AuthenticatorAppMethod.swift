import LatchkeyCrypto

/// A TOTP secret that the user's authenticator app holds.
struct AuthenticatorAppMethod: Method, MethodModule {
    static let kind = FactorKind("app")

    let name = VerificationMethod.authenticatorApp
    let traits = MethodTraits(
        kind: kind, signsInAlone: false, isFirstFactor: false, strength: .strong, secondFactor: .always(followedBy: []),
        replacement: .bySameKind, signsStatements: false, availability: .onByDefault)

    init(_: SettingValues<NoSetting>, _: Site) {}

    func addRoutes(to router: inout Router) {
        let apps = AuthenticatorAppFlows(router.flows)
        router.client("POST /user-authenticators/totp", .accountToken) {
            try await apps.enrol(with: $1, for: $0.caller)
        }
        router.verification(of: name, "POST /verify/totp", .accountToken) {
            try await apps.verify($2, with: $1, for: $0.caller)
        }
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) throws {
        try Field.check(request.otpUri, named: "otpUri", limit: Limits.urlBytes)
        try record.seal(TOTPSecret(uri: request.otpUri ?? ""), with: keys)
    }

    func isSame(_ stored: AuthenticatorRecord, as new: AuthenticatorRecord, keys: Keyring) throws -> Bool {
        let (old, new): (TOTPSecret, TOTPSecret) = (try stored.secret(with: keys), try new.secret(with: keys))
        return try constantTimeEquals(JSON.encode(old), JSON.encode(new))
    }

    func isOffered(beside _: [AuthenticatorRecord]) -> Bool { true }

    func title(of record: AuthenticatorRecord) -> Wording { Wording("authenticatorApp") }
}
