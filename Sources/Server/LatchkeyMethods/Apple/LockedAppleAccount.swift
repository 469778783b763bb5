/// An Apple authenticator with its user's lock, as it was stored when that was taken.
@dynamicMemberLookup
struct LockedAppleAccount {
    private var account: AppleAccount
    private var user: LockedUser
    private let transaction: WriteTransaction

    init?(subject: String, in transaction: WriteTransaction) throws {
        guard let found = try transaction.store.authenticator(subject: AppleMethod.subject(subject)),
            let user = try transaction.store.lockUser(found.userID),
            let record = try transaction.store.authenticator(found.id, of: found.userID)
        else { return nil }
        (account, self.user, self.transaction) = (
            try AppleAccount(record, keys: transaction.keys), user, transaction
        )
    }

    subscript<Value>(dynamicMember field: WritableKeyPath<AppleAccount, Value>) -> Value {
        get { account[keyPath: field] }
        set { account[keyPath: field] = newValue }
    }

    /// With a `field`, the change is audited and the backend is told.
    func save(changed field: String? = nil) throws {
        let record = try account.sealed(with: transaction.keys)
        guard let field else { return try transaction.store.update(record, of: user) }
        try transaction.authenticators.save(record, of: user, changed: field)
    }

    func remove() throws {
        try transaction.authenticators.remove(account.sealed(with: transaction.keys), from: user)
    }

    /// Brings the profile in line with whether the relay address forwards.
    func updateRelayInProfile() throws {
        if account.details.isPrivateEmail == true {
            try account.updateProfile(from: account.details.email, in: transaction)
        }
    }

    mutating func keep(_ grant: AppleAccount.Grant) throws {
        account.grants = account.grants.filter { $0.clientID != grant.clientID } + [grant]
        try save()
        try transaction.store.scheduleAppleCheck(
            of: account.record.id, at: transaction.now + AppleAccount.checkInterval)
    }

    /// Ends what rests on a consent that was withdrawn at `time`. Whatever came later rests on a new one.
    ///
    /// The authenticator stays, since the person keeps their subject and may come back.
    mutating func withdrawConsent(givenUpTo time: Timestamp) throws {
        try transaction.sessions.endAll(of: user.id, because: SessionEnding("revoked_at_apple")) {
            [id = account.record.id] in
            $0.authenticatorID == id && $0.authenticatedAt <= time
        }
        guard account.details.consentedAt.map({ $0 <= time }) != false else { return try save() }
        account.grants = []
        (account.details.consentedAt, account.details.revokedAt) = (nil, time)
        try save(changed: "consent")
        // An unspent proof is a session in waiting.
        try transaction.withdrawals.withdrawAll(of: &user)
    }

    /// Takes the ids of the team that the app has moved to. The old team's tokens are of no more use.
    mutating func move(to newSubject: String, relayEmail: Address?) throws {
        let oldEmail = account.details.email
        account.subject = newSubject
        account.grants = []
        if let relayEmail { account.details.email = relayEmail.text }
        try save(changed: "subject")
        try transaction.store.setTransferSubject(nil, of: account.record.id)
        if account.details.email != oldEmail { try account.updateProfile(from: oldEmail, in: transaction) }
    }
}
