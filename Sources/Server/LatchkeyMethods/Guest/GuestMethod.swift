/// A key on one device, which stands for an account until that has a real way in. Its subject is the key's thumbprint.
struct GuestMethod: Method, MethodModule {
    enum Name: String, SettingName { case guests }

    let name = VerificationMethod.guest
    let traits: MethodTraits

    init(_ values: SettingValues<Name>, _ site: Site) throws {
        let isWanted = try values.flag(.guests) ?? site.isDev
        traits = MethodTraits(
            kind: FactorKind("guest"), signsInAlone: true, isFirstFactor: true, strength: .weak, secondFactor: .never,
            replacement: .byAnyWayIn,
            signsStatements: false, availability: site.isStandalone && isWanted ? .onByDefault : .notSetUp)
    }

    func addRoutes(to router: inout Router) {
        let guests = GuestFlows(router.flows)
        router.verification(of: name, "POST /verify/guest", .optionalAccountToken) {
            try await guests.verify($2, token: $1, for: $0.caller)
        }
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) throws {
        throw Refusal.invalid("A guest is made by its device, through the Client API.")
    }

    func isOffered(beside _: [AuthenticatorRecord]) -> Bool { false }

    func title(of record: AuthenticatorRecord) -> Wording { Wording("mail.way.guest") }
}
