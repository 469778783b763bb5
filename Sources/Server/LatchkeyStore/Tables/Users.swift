import LatchkeyWire

package struct UserRecord: Equatable, Sendable {
    package let id: String
    /// 32 random hexadecimal digits, which passkeys hold in place of the id.
    package let handle: String
    package var profile: Profile
    package var defaultMethod: VerificationMethod?
    package var isBlocked: Bool
    package var createdAt: Timestamp
    /// Action tokens name this, so raising it withdraws all that were issued before.
    package internal(set) var tokenEpoch = 0
    /// When the epoch last rose, for what began before it was known whose it was.
    package internal(set) var withdrawnAt: Timestamp?
    /// The latest, which may be long over.
    package internal(set) var recovery: RecoveryRecord?

    package init(
        id: String, handle: String, profile: Profile = Profile(emailVerified: false, phoneNumberVerified: false),
        defaultMethod: VerificationMethod? = nil, isBlocked: Bool = false, createdAt: Timestamp
    ) {
        self.id = id
        self.handle = handle
        self.profile = profile
        self.defaultMethod = defaultMethod
        self.isBlocked = isBlocked
        self.createdAt = createdAt
    }
}

/// A wait that began when someone without one of the account's passkeys changed it, or tried to.
package struct RecoveryRecord: Codable, Equatable, Sendable {
    package let startedAt: Timestamp
    package let availableAt: Timestamp
    /// The ids of the authenticators that they have added.
    package var added: [String] = []
    /// The methods that they showed to add those, and the first one's `amr`. What they added is worth only as much.
    package var methods: [VerificationMethod] = []
    package var amr: [String] = []

    package init(startedAt: Timestamp, availableAt: Timestamp) {
        (self.startedAt, self.availableAt) = (startedAt, availableAt)
    }
}

/// A user whose row this transaction holds, so that no one else can change the account before the commit.
///
/// Only the locking query and the insertion make one, and whatever changes an account asks for one.
@dynamicMemberLookup
package struct LockedUser {
    package private(set) var record: UserRecord

    fileprivate init(_ record: UserRecord) { self.record = record }

    package subscript<Value>(dynamicMember field: KeyPath<UserRecord, Value>) -> Value { record[keyPath: field] }

    package subscript<Value>(dynamicMember field: WritableKeyPath<UserRecord, Value>) -> Value {
        get { record[keyPath: field] }
        set { record[keyPath: field] = newValue }
    }

    /// One user's lock is no licence to change another's rows.
    func checkOwnership(ofRowFor userID: String) throws {
        guard !record.id.utf8.elementsEqual(userID.utf8) else { return }
        throw StoreError.statementFailed("a row was to be changed under another user's lock")
    }
}

/// A transaction's result must be `Sendable`, so this cannot outlive its lock.
@available(*, unavailable)
extension LockedUser: Sendable {}

/// Users who match every field that is given.
package struct UserFilter: Sendable {
    package var username: String?
    package var email: String?
    package var phoneNumber: String?
    package var after: String?

    package init(username: String? = nil, email: String? = nil, phoneNumber: String? = nil, after: String? = nil) {
        self.username = username
        self.email = email
        self.phoneNumber = phoneNumber
        self.after = after
    }
}

extension UserRecord {
    fileprivate static var columns: SQL {
        """
        id, handle, email, email_verified, phone_number, phone_number_verified, username, display_name, locale, \
        custom, default_method, is_blocked, created_at, token_epoch, withdrawn_at, recovery, given_name, family_name, \
        picture_url, preferences, accepted_terms
        """
    }

    fileprivate static func selection(_ id: String) -> SQL { "SELECT \(sql: columns) FROM users WHERE id = \(id)" }

    static func selection(bySession id: String) -> SQL {
        "SELECT \(sql: columns) FROM users WHERE id = (SELECT user_id FROM sessions WHERE id = \(id))"
    }

    fileprivate static let insertedColumns = [
        "id", "handle", "email", "email_key", "email_verified", "phone_number", "phone_number_key",
        "phone_number_verified", "username", "display_name", "locale", "custom", "default_method", "is_blocked",
        "token_epoch", "created_at", "given_name", "family_name", "picture_url", "preferences", "accepted_terms",
    ]

    fileprivate func row() throws -> [SQLValue] {
        [
            id.sqlValue, handle.sqlValue, profile.email.sqlValue, profile.email.map(EmailAddress.searchKey).sqlValue,
            (profile.emailVerified ?? false).sqlValue, profile.phoneNumber.sqlValue,
            profile.phoneNumber.map(PhoneNumber.searchKey).sqlValue, (profile.phoneNumberVerified ?? false).sqlValue,
            profile.username.sqlValue, profile.displayName.sqlValue, profile.locale.sqlValue,
            .text(try profile.custom.map(jsonText) ?? "null"), defaultMethod.sqlValue, isBlocked.sqlValue,
            tokenEpoch.sqlValue, createdAt.sqlValue, profile.givenName.sqlValue, profile.familyName.sqlValue,
            profile.pictureUrl.sqlValue, .text(try profile.preferences.map(jsonText) ?? "null"),
            .text(try profile.acceptedTerms.map(jsonText) ?? "null"),
        ]
    }

    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), handle: row.next(),
            profile: Profile(
                email: row.next(), emailVerified: row.next(), phoneNumber: row.next(), phoneNumberVerified: row.next(),
                username: row.next(), displayName: row.next(), locale: row.next(), custom: row.nextJSON(ifNull: nil)),
            defaultMethod: row.next(), isBlocked: row.next(), createdAt: row.next())
        (tokenEpoch, withdrawnAt, recovery) = try (row.next(), row.next(), row.nextJSON(ifNull: nil))
        (profile.givenName, profile.familyName, profile.pictureUrl) = try (row.next(), row.next(), row.next())
        (profile.preferences, profile.acceptedTerms) = try (row.nextJSON(ifNull: nil), row.nextJSON(ifNull: nil))
    }
}

extension StoreReader {
    package func user(_ id: String) throws -> UserRecord? {
        try heldAccount(id)?.user ?? first(UserRecord.selection(id), UserRecord.init)
    }

    /// In the order of their ids.
    package func users(matching filter: UserFilter, limit: Int) throws -> [UserRecord] {
        var sql: SQL = "SELECT \(sql: UserRecord.columns) FROM users WHERE id > \(filter.after ?? "")"
        if let username = filter.username { sql += " AND username = \(username)" }
        if let email = filter.email { sql += " AND email_key = \(EmailAddress.searchKey(email))" }
        if let number = filter.phoneNumber { sql += " AND phone_number_key = \(PhoneNumber.searchKey(number))" }
        return try all("\(sql: sql) ORDER BY id LIMIT \(limit)", UserRecord.init)
    }
}

extension StoreWriter {
    /// Makes every other change to this account wait for the commit. Take this lock before any other.
    package func lockUser(_ id: String) throws -> LockedUser? {
        if let account = heldAccount(id), account.isLocked { return LockedUser(account.user) }
        let user = try first(forUpdate(UserRecord.selection(id)), UserRecord.init)
        held?.account = user.map { HeldRows.Account(user: $0, isLocked: true) }
        return user.map(LockedUser.init)
    }

    /// The same, for a flow that will read the user's authenticators, which then costs no second wait.
    package func lockUserWithAuthenticators(_ id: String) throws -> LockedUser? {
        guard heldAccount(id)?.isLocked != true else { return try lockUser(id) }
        let (users, authenticators) = try rows(
            of: forUpdate(UserRecord.selection(id)), then: AuthenticatorRecord.selection(of: id))
        guard let user = try users.read(UserRecord.init).first else { return nil }
        let account = HeldRows.Account(
            user: user, isLocked: true, authenticators: try authenticators.read(AuthenticatorRecord.init))
        held?.account = account
        return LockedUser(user)
    }

    /// - Returns: Nil if the id is taken. No one else can see a new row, so it counts as locked.
    package func insertUser(id: String, handle: String, profile: Profile = Profile(), at time: Timestamp) throws
        -> LockedUser?
    {
        var user = UserRecord(id: id, handle: handle, profile: profile, createdAt: time)
        user.profile.emailVerified = profile.emailVerified ?? false
        user.profile.phoneNumberVerified = profile.phoneNumberVerified ?? false
        return try insert(new: [user]) ? LockedUser(user) : nil
    }

    /// - Returns: False if any id is taken. The others' rows are then unfinished, and must not be committed.
    func insert(new users: [UserRecord]) throws -> Bool {
        let inserted = try insert(
            users.map { try $0.row() }, into: "users", columns: UserRecord.insertedColumns,
            ending: " ON CONFLICT DO NOTHING")
        guard inserted == users.count else { return false }
        try indexNames(ofNew: users.map { ($0.id, $0.profile) })
        return true
    }

    package func update(_ user: LockedUser) throws {
        let profile = user.profile
        try run(
            """
            UPDATE users SET email = \(profile.email), email_key = \(profile.email.map(EmailAddress.searchKey)),
                email_verified = \(profile.emailVerified ?? false), phone_number = \(profile.phoneNumber),
                phone_number_key = \(profile.phoneNumber.map(PhoneNumber.searchKey)),
                phone_number_verified = \(profile.phoneNumberVerified ?? false), username = \(profile.username),
                display_name = \(profile.displayName), locale = \(profile.locale), custom = \(try jsonText(profile.custom)),
                given_name = \(profile.givenName), family_name = \(profile.familyName), picture_url = \(profile.pictureUrl),
                preferences = \(try profile.preferences.map(jsonText) ?? "null"),
                accepted_terms = \(try profile.acceptedTerms.map(jsonText) ?? "null"),
                default_method = \(user.defaultMethod), is_blocked = \(user.isBlocked)
            WHERE id = \(user.id)
            """)
        try indexNames(of: user)
    }

    /// Raises the epoch and saves nothing else, so that it cannot undo a change made through another copy.
    package func withdrawTokens(of user: inout LockedUser, at now: Timestamp) throws {
        let epoch = try first(
            "UPDATE users SET token_epoch = token_epoch + 1, withdrawn_at = \(now) WHERE id = \(user.id) RETURNING token_epoch"
        ) { try $0.next(Int.self) }
        guard let epoch else { throw StoreError.contended }
        (user.tokenEpoch, user.withdrawnAt) = (epoch, now)
    }

    /// Saves nothing else, for the same reason.
    package func setRecovery(_ recovery: RecoveryRecord?, of user: inout LockedUser) throws {
        user.recovery = recovery
        try run("UPDATE users SET recovery = \(try jsonText(recovery)) WHERE id = \(user.id)")
    }

    /// Authenticators and sessions go with the user. Actions and audit events stay.
    package func delete(_ user: LockedUser) throws { try run("DELETE FROM users WHERE id = \(user.id)") }
}
