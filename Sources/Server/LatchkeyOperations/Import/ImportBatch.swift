import LatchkeyMethods

package enum ImportOutcome: Equatable, Sendable {
    case added
    case extended
    case unchanged
    /// On purpose, and why.
    case skipped(String)
    case refused(String)
}

/// What happened to a row, and anything that the operator should know.
package typealias ImportResult = (outcome: ImportOutcome, note: String?)

/// Stores many users in one transaction. A row goes in whole or not at all, and nothing that is there is replaced.
///
/// It sends no mail or webhook and audits only what it adds to a user who was there: moving in is no news.
struct ImportBatch {
    /// After one of these, what a file says of the user may be what someone has chosen to take away.
    private static let decisions: [AuditType] = [
        .userDeleted, .userUnblocked, .authenticatorDeleted, .authenticatorUpdated,
    ]

    private let transaction: WriteTransaction
    private let connection: ImportConnection
    private var existing: Set<Data>
    private let decided: Set<Data>
    private var holders: [Claim: String]
    private var pendingUsers: [UserRecord] = []
    private var pendingAuthenticators: [AuthenticatorRecord] = []
    private var pendingKeys: Set<Data> = []
    private var note: String?

    static func store(_ rows: [Result<PreparedUser, Refusal>], on connection: ImportConnection, _ context: FlowContext)
        throws -> [ImportResult]
    {
        var batch = try ImportBatch(rows.compactMap { try? $0.get() }, on: connection, context)
        let results = try rows.map { row -> ImportResult in
            batch.note = nil
            do {
                return (try batch.take(row.get()), batch.note)
            } catch let refusal as Refusal {
                return (.refused(refusal.description), nil)
            }
        }
        try batch.flush()
        return results
    }

    private init(_ users: [PreparedUser], on connection: ImportConnection, _ context: FlowContext) throws {
        let transaction = WriteTransaction(command: connection.store, context: context)
        self.connection = connection
        let ids = users.map(\.user.id)
        self.transaction = transaction
        existing = try transaction.store.existingUserIDs(among: ids)
        decided = try transaction.store.userIDs(among: ids, withEvent: Self.decisions.map(\.rawValue))
        holders = try transaction.store.holders(of: Array(Set(users.flatMap(\.claims))))
    }

    private mutating func take(_ row: PreparedUser) throws -> ImportOutcome {
        guard !decided.contains(row.key) else {
            return .skipped("The user has been deleted or changed here, and is left so.")
        }
        guard !existing.contains(row.key) else { return try extend(with: row) }
        guard !row.needsExistingUser else {
            throw Refusal.invalid("There is no such user. Import the users' own file first.")
        }
        let authenticators = try available(row.authenticators, to: row)
        existing.insert(row.key)
        pendingKeys.insert(row.key)
        pendingUsers.append(row.user)
        queue(authenticators)
        if !row.hasNormalisedAddresses {
            // Saving it again makes the keys that its addresses are found by.
            try flush()
            try transaction.store.lockUser(row.user.id).map(transaction.store.update)
        }
        return .added
    }

    /// Fills in what the user lacks, which is how a repeat changes nothing and a second file adds to the first.
    private mutating func extend(with row: PreparedUser) throws -> ImportOutcome {
        if pendingKeys.contains(row.key) { try flush() }
        try connection.requireOwnerIndex()
        guard var user = try transaction.store.lockUser(row.user.id) else { throw StoreError.contended }
        let before = user.record
        try Self.fill(&user.profile, from: row.user.profile)
        let held = try transaction.store.authenticators(of: user.id)
        guard row.isKnownByID || held.isEmpty || Self.isSamePerson(row, as: before, holding: held) else {
            throw Refusal.invalid(
                "The id belongs to a user who has nothing else in common with this row. If they are one person, add --trust-ids."
            )
        }
        let missing = try row.authenticators.filter { new in
            try !held.contains { try transaction.context.isSameImport($0, as: new) }
        }
        let new = try available(missing, to: row)
        if !new.isEmpty { try Limits.requireRoom(beside: held + new.dropLast()) }

        if user.record != before { try transaction.store.update(user) }
        if row.user.isBlocked { try transaction.users.setBlocked(true, &user) }
        if !new.isEmpty { pendingKeys.insert(row.key) }
        queue(new)
        for record in new { try transaction.audit.record(.authenticatorCreated, of: user.id, record.auditDetails) }
        return user.record == before && new.isEmpty ? .unchanged : .extended
    }

    /// Ids from two sources can collide. A row that names no new address claims to be no one else.
    private static func isSamePerson(_ row: PreparedUser, as user: UserRecord, holding held: [AuthenticatorRecord])
        -> Bool
    {
        func addresses(_ profile: Profile) -> [Claim] {
            [profile.email.map(EmailAddress.searchKey), profile.phoneNumber.map(PhoneNumber.searchKey)].compactMap {
                $0.map(Claim.address)
            }
        }
        let offered = addresses(row.user.profile) + row.claims
        let namesAnAddress = offered.contains { if case .address = $0 { true } else { false } }
        return !namesAnAddress || !Set(offered).isDisjoint(with: addresses(user.profile) + held.flatMap(Claim.all))
    }

    private static func fill(_ profile: inout Profile, from given: Profile) throws {
        // Two people with one id must not become one account.
        func agree(_ field: KeyPath<Profile, String?>, by key: (String) -> String) -> Bool {
            Set([profile[keyPath: field], given[keyPath: field]].compactMap { $0.map(key) }).count < 2
        }
        guard agree(\.email, by: EmailAddress.searchKey), agree(\.phoneNumber, by: PhoneNumber.searchKey)
        else { throw Refusal.invalid("The id already belongs to a user with another email address or phone number.") }
        let texts: [WritableKeyPath<Profile, String?>] = [\.email, \.phoneNumber, \.username, \.displayName, \.locale]
        for field in texts where profile[keyPath: field] == nil { profile[keyPath: field] = given[keyPath: field] }
        if given.emailVerified == true { profile.emailVerified = true }
        if given.phoneNumberVerified == true { profile.phoneNumberVerified = true }
        profile.custom = profile.custom ?? given.custom
    }

    /// Refuses what is another user's, but for an address that this one can do without.
    private mutating func available(_ wanted: [AuthenticatorRecord], to row: PreparedUser) throws
        -> [AuthenticatorRecord]
    {
        var kept: [AuthenticatorRecord] = []
        for var record in wanted {
            if record.method == .password { try place(password: &record, of: row) }
            if let address = record.emailAddress,
                let other = rival(of: row, for: .subject(PasswordMethod.subject(address)))
            {
                note =
                    "User \(other) has a password at this address, unverified. It works only while this user has none."
            }
            // Beside an existing login an address signs no one in, and users may share one.
            guard let other = Claim.all(of: record).compactMap({ rival(of: row, for: $0) }).first,
                record.address == nil || transaction.policy.isStandalone
            else {
                kept.append(record)
                continue
            }
            guard record.address != nil else {
                throw Refusal.invalid("The \(record.method.rawValue) credential already belongs to user \(other).")
            }
            note = "The address already signs in to user \(other), so it is only in this user's profile."
        }
        return kept
    }

    /// A password whose address signs in to someone else is found by its subject, for as long as they have none.
    private mutating func place(password record: inout AuthenticatorRecord, of row: PreparedUser) throws {
        guard let address = row.passwordAddress, let other = rival(of: row, for: .address(address.text)) else { return }
        try flush()
        try connection.requireOwnerIndex()
        guard try PasswordMethod.record(of: other, in: transaction) == nil else {
            throw Refusal.invalid(
                "The email address signs in to user \(other), who has a password, so this one could never be used.")
        }
        record.subject = PasswordMethod.subject(address)
        note = "The address signs in to user \(other) by code. This user's password works only while they have none."
    }

    private func rival(of row: PreparedUser, for claim: Claim) -> String? {
        holders[claim].flatMap { $0.isSameIdentifier(as: row.user.id) ? nil : $0 }
    }

    private mutating func queue(_ authenticators: [AuthenticatorRecord]) {
        pendingAuthenticators += authenticators
        for record in authenticators {
            for claim in Claim.all(of: record) where holders[claim] == nil { holders[claim] = record.userID }
        }
    }

    private mutating func flush() throws {
        try transaction.store.insert(users: pendingUsers, authenticators: pendingAuthenticators)
        (pendingUsers, pendingAuthenticators, pendingKeys) = ([], [], [])
    }
}
