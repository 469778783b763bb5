import LatchkeyPasswords

/// A password. Its hash is also encrypted, so a copy of the database alone allows no guessing.
package struct PasswordMethod: Method, MethodModule {
    package static let kind = FactorKind("password")
    package static let expiredDetails: JSONValue = ["isExpired": true]

    package let name = VerificationMethod.password
    package let traits: MethodTraits

    private let policy: PasswordPolicy

    package init(_ values: SettingValues<PasswordSetting>, _ site: Site) throws {
        policy = try PasswordPolicy(values, site)
        traits = MethodTraits(
            kind: Self.kind, signsInAlone: false, isFirstFactor: true, strength: .weak, secondFactor: .never,
            replacement: .asSecret, signsStatements: false, availability: site.isStandalone ? .onByDefault : .notSetUp)
    }

    package func addRoutes(to router: inout Router) {
        let passwords = PasswordFlows(router.flows, policy)
        router.verification(of: name, "POST /verify/password", .optionalAccountToken) {
            try await passwords.verify($2, token: $1, for: $0.caller)
        }
        router.client("POST /user-authenticators/password", .accountToken) { call, token in
            try await call.verdict { try await passwords.set($1, with: token, for: $0.caller) }
        }
        router.client("POST /passwords/check", .anyone) { call, _ in
            try await passwords.check(call.body())
            return EmptyBody()
        }
        router.server("POST /users/{userId}/password/expire") { call in
            try await Self.expire(of: call.userID(), in: call.flows, for: call.caller)
            return SuccessBody()
        }
        router.add(.site, "GET /.well-known/change-password") { call in
            guard call.flows.policy.methods.enabled.contains(name) else {
                throw Refusal(.notFound, "This server holds no passwords.")
            }
            return HTTPResponse(status: 302, headers: [("Location", "\(call.flows.policy.issuer)/account#password")])
        }
    }

    /// Makes the next sign-in with the user's password replace it.
    package static func expire(of userID: String, in context: FlowContext, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            guard let user = try transaction.store.lockUser(userID),
                var record = try record(of: userID, in: transaction)
            else { throw Refusal(.notFound, "The user has no password.") }
            try expire(&record, of: user, in: transaction)
        }
    }

    static func expire(_ record: inout AuthenticatorRecord, of user: LockedUser, in transaction: WriteTransaction)
        throws
    {
        guard record.details["isExpired"] != true else { return }
        record.details = expiredDetails
        transaction.withdrawals.withdraw(earnedBy: &record)
        try transaction.authenticators.save(record, of: user, changed: "mustBeChanged")
    }

    package func facts(about record: AuthenticatorRecord) -> AuthenticatorFacts {
        var facts = AuthenticatorFacts()
        facts.mustBeReplaced =
            record.details["isExpired"] == true || policy.changeIfSetBefore.map { record.createdAt < $0 } == true
        return facts
    }

    /// A password signs in only together with an address that finds it.
    package func isWayIn(
        _ record: AuthenticatorRecord, among held: [AuthenticatorRecord], in transaction: ReadTransaction
    )
        throws -> Bool
    {
        let isEmail: (AuthenticatorRecord) -> Bool = { $0.address.map(Address.init(stored:))?.kind == .email }
        if try held.contains(where: { try isEmail($0) && AddressMethod.opens($0, in: transaction) }) { return true }
        // An imported address that was verified, and is now being removed, goes for good.
        guard let imported = Self.importedEmail(of: record),
            try !transaction.store.authenticators(of: record.userID).contains(where: { $0.address == imported.text })
        else { return false }
        return try Self.record(for: imported, in: transaction)?.id == record.id
    }

    package func claimant(of address: Address, in transaction: ReadTransaction) throws -> AuthenticatorRecord? {
        address.kind == .email ? try Self.imported(at: address, in: transaction) : nil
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

    package func title(of record: AuthenticatorRecord) -> Wording { Wording("password") }

    /// Finds an imported password whose address was never verified. That address is no way in by itself.
    package static func subject(_ email: Address) -> String { "password:\(email.text)" }

    package static func email(among authenticators: [AuthenticatorRecord]) -> Address? {
        AddressMethod.enrolled(for: .emailOTP, among: authenticators)?.address
            ?? authenticators.first { $0.method == .password }.flatMap(importedEmail)
    }

    private static func importedEmail(of record: AuthenticatorRecord) -> Address? {
        record.subject.map { Address(stored: String($0.drop { $0 != ":" }.dropFirst())) }
    }

    /// The password of whoever has verified the address comes first, so that no one can sit on another's.
    package static func record(for email: Address, in transaction: ReadTransaction) throws -> AuthenticatorRecord? {
        try transaction.store.authenticator(address: email.text).flatMap { try record(of: $0.userID, in: transaction) }
            ?? imported(at: email, in: transaction)
    }

    /// The address that a password was imported with finds it until its owner removes that address, or replaces it.
    private static func imported(at email: Address, in transaction: ReadTransaction) throws -> AuthenticatorRecord? {
        guard let record = try transaction.store.authenticator(subject: subject(email)),
            let profile = try transaction.store.user(record.userID)?.profile, profile.email != nil
        else { return nil }
        let held = try transaction.store.authenticators(of: record.userID)
        return email.isIn(profile) || AddressMethod.enrolled(for: .emailOTP, among: held) == nil ? record : nil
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
