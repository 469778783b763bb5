import LatchkeyMethods
import LatchkeyPasswords

/// One user as a file gives them, whatever its format. Nothing in it has been checked.
package struct IncomingUser: Sendable {
    package var id: String
    package var profile = Profile()
    package var isBlocked = false
    package var createdAt: Timestamp?
    package var passwordHash: String?
    /// The address that the password is given with, where that is not one of the user's verified ones.
    var passwordEmail: String?
    /// Such as `apple:001234.abc` or `google:1089…`.
    package var subjects: [String] = []
    package var authenticators: [EnrolVerifiedRequest] = []
    /// Whether a verified address becomes a way in. Not when the file lists the authenticators itself, and then the
    /// profile is only text, as it is to the Server API.
    var enrolsAddresses = true
    /// The operator says that a user with this id is this person, whatever else they have in common.
    var isKnownByID = false
    /// The row only adds to a user whom another file has brought.
    var needsExistingUser = false

    package init(id: String) { self.id = id }
}

/// An incoming user, checked and turned into rows.
struct PreparedUser {
    static let providers: [Substring] = ["apple", "google", "github", "oidc"]

    var user: UserRecord
    var authenticators: [AuthenticatorRecord] = []
    let needsExistingUser: Bool
    let isKnownByID: Bool
    let hasNormalisedAddresses: Bool

    var key: Data { Data(user.id.utf8) }

    /// The address that the password is given with.
    private(set) var passwordAddress: Address?

    /// Everything that must be known of the database to place it.
    var claims: [Claim] {
        let emails = authenticators.compactMap(\.emailAddress)
        return authenticators.flatMap(Claim.all) + emails.map { .subject(PasswordMethod.subject($0)) }
            + (passwordAddress.map { [.address($0.text)] } ?? [])
    }

    /// Holds a row to the Server API's own limits, and reads each authenticator as its method would there.
    init(_ given: IncomingUser, in context: FlowContext) throws {
        try Field.checkIdentifier(given.id, named: "id")
        user = UserRecord(
            id: given.id, handle: context.randomness.bytes(16).hex,
            profile: try Self.checked(given.profile, normalising: given.enrolsAddresses),
            isBlocked: given.isBlocked, createdAt: given.createdAt ?? context.clock.now)
        (needsExistingUser, isKnownByID, hasNormalisedAddresses) = (
            given.needsExistingUser, given.isKnownByID, given.enrolsAddresses
        )
        let profile = user.profile
        if given.enrolsAddresses, profile.emailVerified == true {
            try add(.emailOTP, in: context) { $0.address = profile.email }
        }
        if given.enrolsAddresses, profile.phoneNumberVerified == true {
            try add(.sms, in: context) { $0.address = profile.phoneNumber }
        }
        for subject in given.subjects { try add(subject: subject, in: context) }
        for request in given.authenticators {
            let method = try context.policy.methods.named(
                request.verificationMethod ?? VerificationMethod(rawValue: ""), in: "verificationMethod")
            try add(method.name, in: context) { record in
                record.name = try Field.label(request.name, named: "name")
                try method.fill(&record, from: request, keys: context.keys)
            }
            if request.isDefault == true { user.defaultMethod = method.name }
        }
        if let text = given.passwordHash { try add(passwordHash: text, of: given, in: context) }
        try Limits.requireRoom(beside: authenticators.dropLast())
    }

    private static func checked(_ given: Profile, normalising: Bool) throws -> Profile {
        var profile = given
        if normalising {
            profile.email = try given.email.map { try Address(email: $0).text }
            profile.phoneNumber = try given.phoneNumber.map {
                try Address(.phone, in: AddressRequest(phoneNumber: $0)).text
            }
        } else {
            try Field.check(given.email, named: "email")
            try Field.check(given.phoneNumber, named: "phoneNumber")
        }
        profile.emailVerified = given.emailVerified == true && given.email != nil
        profile.phoneNumberVerified = given.phoneNumberVerified == true && given.phoneNumber != nil
        try Field.check(given.username, named: "username")
        try Field.check(given.displayName, named: "displayName")
        try Field.check(given.locale, named: "locale")
        try Field.checkCustom(given.custom)
        return profile
    }

    private mutating func add(subject: String, in context: FlowContext) throws {
        let parts = subject.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
        try Field.check(subject, named: "subject", limit: Limits.urlBytes)
        guard parts.count == 2, Self.providers.contains(parts[0]),
            parts[0] == "oidc" || AppleMethod.isSubject(String(parts[1]))
        else {
            throw Refusal.invalid("A subject must be the person's id at Apple, Google, GitHub or an OpenID provider.")
        }
        guard parts[0] != "oidc" || parts[1].wholeMatch(of: /https?:\/\/[!-~]+ .{1,255}/) != nil else {
            throw Refusal.invalid("An OpenID provider's subject must be `oidc:`, its issuer, a space and the `sub`.")
        }
        try add(parts[0] == "apple" ? .apple : .provider, in: context) {
            $0.subject = subject
        }
    }

    private mutating func add(passwordHash text: String, of given: IncomingUser, in context: FlowContext) throws {
        guard let hash = PasswordHash(text) else {
            throw Refusal.invalid(
                "The password hash is not bcrypt, Argon2 or Firebase scrypt, or its cost is past the limit.")
        }
        // An address that was never verified must not become a way in, so then the password is found by its subject.
        let verified = authenticators.compactMap(\.emailAddress).last?.text
        let unverified =
            try given.passwordEmail.map { try Address(email: $0).text }
            ?? (verified == nil && given.enrolsAddresses ? user.profile.email : nil)
        passwordAddress = (unverified ?? verified).map(Address.init(stored:))
        guard passwordAddress != nil || !given.enrolsAddresses else {
            throw Refusal.invalid("A password needs an email address to go with it.")
        }
        try add(.password, in: context) { record in
            record.subject = unverified.map { PasswordMethod.subject(Address(stored: $0)) }
            try PasswordMethod.store(hash, into: &record, keys: context.keys)
        }
    }

    private mutating func add(
        _ method: VerificationMethod, in context: FlowContext, fill: (inout AuthenticatorRecord) throws -> Void
    ) throws {
        var record = AuthenticatorRecord(
            id: context.makeID(), userID: user.id, method: method, createdAt: context.clock.now)
        try fill(&record)
        if try !authenticators.contains(where: { try context.isSameImport($0, as: record) }) {
            authenticators.append(record)
        }
    }
}

extension FlowContext {
    /// Any password counts as the same, so an import never replaces one.
    func isSameImport(_ held: AuthenticatorRecord, as new: AuthenticatorRecord) throws -> Bool {
        guard held.method == new.method else { return false }
        guard new.method != .password, new.subject == nil else {
            return new.method == .password || held.subject == new.subject
        }
        return try policy.methods[new.method]?.isSame(held, as: new, keys: keys) ?? false
    }
}

extension AuthenticatorRecord {
    var emailAddress: Address? { address.map(Address.init(stored:)).flatMap { $0.kind == .email ? $0 : nil } }
}
