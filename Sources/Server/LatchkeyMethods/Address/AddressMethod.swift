/// An email address or a phone number that is the user's.
struct AddressMethod: Method {
    let name: VerificationMethod
    let traits: MethodTraits

    private let policy: CodePolicy
    private var kind: FactorKind { traits.kind }

    init(_ name: VerificationMethod, secondFactor: MethodTraits.SecondFactor, canSend: Bool, policy: CodePolicy) {
        (self.name, self.policy) = (name, policy)
        traits = MethodTraits(
            kind: name.addressKind, signsInAlone: true, isFirstFactor: true, strength: .weak,
            secondFactor: secondFactor, replacement: .bySameKind, signsStatements: false,
            availability: canSend ? .onByDefault : .notSetUp)
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) throws {
        record.address = try Address(kind, in: AddressRequest(email: request.email, phoneNumber: request.phoneNumber))
            .text
    }

    func isSame(_ stored: AuthenticatorRecord, as new: AuthenticatorRecord, keys: Keyring) -> Bool {
        stored.address == new.address
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, keys: Keyring) {
        if kind == .email { listing.email = record.address } else { listing.phoneNumber = record.address }
    }

    func isOffered(beside _: [AuthenticatorRecord]) -> Bool { true }

    /// Of several accounts that hold an address, it opens only the oldest.
    func isWayIn(_ record: AuthenticatorRecord, among _: [AuthenticatorRecord], in transaction: ReadTransaction) throws
        -> Bool
    {
        try Self.opens(record, in: transaction)
    }

    static func opens(_ record: AuthenticatorRecord, in transaction: ReadTransaction) throws -> Bool {
        try record.address.flatMap(transaction.store.authenticator(address:))?.userID.isSameIdentifier(
            as: record.userID)
            == true
    }

    /// The review code makes an account even with sign-up closed, so that account must not give its address up.
    func requireRemovable(_ record: AuthenticatorRecord, in transaction: ReadTransaction) throws {
        guard let review = policy.reviewAccount, transaction.now < review.expiresAt, record.address == review.address,
            !transaction.policy.isSignUpOpen
                || !transaction.policy.signUp.admits(record.address.map(Address.init(stored:)))
        else { return }
        throw Refusal(.actionRefused, "The App Review account keeps its address.").on(
            record.userID, reason: "review_account")
    }

    func admitsNotice(to record: AuthenticatorRecord, in transaction: WriteTransaction) throws -> Bool {
        try CodeSender(policy: policy, transaction: transaction).admitsNotice(to: Address(stored: record.address ?? ""))
    }

    func title(of record: AuthenticatorRecord) -> Wording {
        Wording(
            kind == .email ? "mail.way.email" : "mail.way.phone",
            ["address": Address(stored: record.address ?? "").masked])
    }

    /// The first method of each kind that can pass the action says where its code would go.
    func describe(among authenticators: [AuthenticatorRecord], in progress: inout ActionProgress) {
        let field: WritableKeyPath<ActionProgress, String?> = kind == .email ? \.maskedEmail : \.maskedPhoneNumber
        guard progress[keyPath: field] == nil else { return }
        progress[keyPath: field] = Self.enrolled(for: name, among: authenticators)?.address.masked
    }

    /// Where this method's codes go: its own newest address, or else the newest of its kind.
    static func enrolled(for method: VerificationMethod, among authenticators: [AuthenticatorRecord]) -> (
        id: String, address: Address
    )? {
        let record =
            authenticators.last { $0.method == method }
            ?? authenticators.last { $0.address.map(Address.init(stored:))?.kind == method.addressKind }
        return record.flatMap { record in record.address.map { (record.id, Address(stored: $0)) } }
    }

    /// Puts a newly verified address in the profile, unless the profile has another that is still in use.
    func enrolled(
        _ new: AuthenticatorRecord, replacing old: [AuthenticatorRecord], for user: inout LockedUser,
        in transaction: WriteTransaction
    ) throws {
        guard let address = new.address.map(Address.init(stored:)) else { return }
        let current =
            address.kind == .email
            ? user.profile.email.map(EmailAddress.searchKey) : user.profile.phoneNumber.map(PhoneNumber.searchKey)
        guard current == nil || address.isIn(user.profile) || old.contains(where: { $0.address == current }) else {
            return
        }
        try transaction.users.updateProfile(Profile().verifying(address), of: &user)
    }

    /// An address that the backend calls verified replaces the one that codes go to. An unverified one never does.
    func profileChanged(
        _ change: ProfileChange, for record: AuthenticatorRecord, of user: LockedUser, in transaction: WriteTransaction
    ) throws {
        guard let given = change.fromBackend else { return }
        let (typed, isVerified) =
            kind == .email ? (given.email, given.emailVerified) : (given.phoneNumber, given.phoneNumberVerified)
        guard typed != nil, isVerified == true else { return }
        let address = try Address(kind, in: AddressRequest(email: given.email, phoneNumber: given.phoneNumber)).text
        guard record.address.map(Address(stored: address).spellings.contains) != true else { return }
        let old = record
        var record = record
        // The oldest holder of an address signs in with it, and this one has only just become a holder.
        (record.address, record.createdAt) = (address, transaction.now)
        // An address that serves both codes and links comes here twice.
        if try transaction.store.authenticators(of: user.id).count(where: { $0.address == old.address }) == 1 {
            try transaction.authenticators.notifyOwner(of: record, replacing: old)
        }
        transaction.withdrawals.withdraw(earnedBy: &record)
        try transaction.authenticators.save(record, of: user, changed: "address")
    }
}

extension VerificationMethod {
    /// For one of this folder's methods.
    var addressKind: FactorKind { self == .sms ? .phone : .email }
}
