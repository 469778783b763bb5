import LatchkeyPasswords

/// A password. Its hash is also encrypted, so a copy of the database alone allows no guessing.
package struct PasswordMethod: Method, MethodModule {
    package static let kind = FactorKind("password")

    package let name = VerificationMethod.password
    package let traits: MethodTraits

    package init(_: SettingValues<NoSetting>, _ site: Site) {
        // The notice of a new password already says that the old one has gone.
        traits = MethodTraits(
            kind: Self.kind, signsInAlone: false, secondFactor: .never, replacement: .bySameKind(notifyingOwner: false),
            signsStatements: false, availability: site.isStandalone ? .onByDefault : .notSetUp)
    }

    package func addRoutes(to router: inout Router) {
        let passwords = PasswordFlows(router.flows)
        router.verification(of: name, "POST /verify/password", .optionalAccountToken) {
            try await passwords.verify($0.body(), token: $1, for: $0.caller)
        }
        router.client("POST /user-authenticators/password", .accountToken) {
            try Verified(await passwords.set($0.body(), with: $1, for: $0.caller))
        }
        router.add(.site, "GET /.well-known/change-password") { call in
            guard call.flows.policy.methods.enabled.contains(name) else {
                throw Refusal(.notFound, "This server holds no passwords.")
            }
            return HTTPResponse(status: 302, headers: [("Location", "\(call.flows.policy.issuer)/account#password")])
        }
    }

    package func isOffered(beside authenticators: [AuthenticatorRecord]) -> Bool {
        Self.email(among: authenticators) != nil
    }

    package func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) throws {
        throw Refusal.invalid("A password is set by its owner, through the Client API, or is imported.")
    }

    package func isSame(_ stored: AuthenticatorRecord, as new: AuthenticatorRecord, keys: Keyring) -> Bool {
        stored.id == new.id
    }

    package func title(of record: AuthenticatorRecord) -> String { "Password" }

    /// Finds an imported password whose address was never verified. That address is no way in by itself.
    package static func subject(_ email: Address) -> String { "password:\(email.text)" }

    package static func email(among authenticators: [AuthenticatorRecord]) -> Address? {
        AddressMethod.enrolled(for: .emailOTP, among: authenticators)?.address
            ?? authenticators.first { $0.method == .password }?.subject.map {
                Address(stored: String($0.drop { $0 != ":" }.dropFirst()))
            }
    }

    /// The password of whoever has verified the address comes first, so that no one can sit on another's.
    package static func record(for email: Address, in transaction: ReadTransaction) throws -> AuthenticatorRecord? {
        try transaction.store.authenticator(address: email.text).flatMap { try record(of: $0.userID, in: transaction) }
            ?? transaction.store.authenticator(subject: subject(email))
    }

    package static func record(of userID: String, in transaction: ReadTransaction) throws -> AuthenticatorRecord? {
        try transaction.store.authenticators(of: userID).last { $0.method == .password }
    }

    package static func store(_ hash: PasswordHash, into record: inout AuthenticatorRecord, keys: Keyring) throws {
        try record.seal([hash.text], with: keys)
    }

    package static func hash(of record: AuthenticatorRecord, keys: Keyring) throws -> PasswordHash? {
        let stored: [String] = try record.secret(with: keys)
        return stored.first.flatMap(PasswordHash.init)
    }
}
