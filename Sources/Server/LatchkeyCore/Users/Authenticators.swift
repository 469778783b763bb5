/// Steps on a user's authenticators.
package struct Authenticators<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// Another user's authenticator gets the same answer as one that does not exist.
    package func require(_ id: String, of userID: String) throws -> AuthenticatorRecord {
        guard let authenticator = try store.authenticator(id, of: userID) else { throw Self.unknown(to: userID) }
        return authenticator
    }

    func list(of user: UserRecord) throws -> [Authenticator] {
        try store.authenticators(of: user.id).map { try listing(of: $0, for: user) }
    }

    package func listing(of record: AuthenticatorRecord, for user: UserRecord?) throws -> Authenticator {
        var listing = Authenticator(
            userId: record.userID, userAuthenticatorId: record.id, verificationMethod: record.method,
            createdAt: record.createdAt, verifiedAt: record.createdAt, lastVerifiedAt: record.lastVerifiedAt,
            isDefault: record.method == user?.defaultMethod)
        try policy.methods[record.method]?.describe(record, in: &listing, keys: context.keys)
        return listing
    }

    static func unknown(to userID: String) -> Refusal {
        Refusal(.notFound, "The user has no authenticator with that id.").on(userID, reason: "unknown_authenticator")
    }
}

extension Authenticators<WriteTransaction> {
    package func add(_ authenticator: AuthenticatorRecord, to user: LockedUser, notifyingOwner: Bool) throws {
        guard try store.insert(authenticator, of: user) else {
            throw Refusal(.conflict, "That credential is already enrolled.").on(user.id, reason: "credential_taken")
        }
        try report(.authenticatorCreated, authenticator, at: "createdAt")
        if notifyingOwner { try notifyOwner(of: authenticator, wasAdded: true) }
    }

    package func save(_ authenticator: AuthenticatorRecord, of user: LockedUser, changed field: String) throws {
        try store.update(authenticator, of: user)
        try report(.authenticatorUpdated, authenticator, at: "updatedAt", details: ["fields": field])
    }

    package func remove(
        _ authenticator: AuthenticatorRecord, from user: LockedUser, because reason: RemovalReason = .requested
    ) throws {
        // Before it goes, so that an address hears of its own removal.
        if policy.methods.notifiesOwner(ofRemoving: authenticator.method, because: reason) {
            try notifyOwner(of: authenticator, wasAdded: false)
        }
        try store.delete(authenticator, of: user)
        try policy.methods[authenticator.method]?.removed(
            authenticator, because: reason, in: transaction)
        try report(.authenticatorDeleted, authenticator, at: "deletedAt")
    }

    /// Mails every address that is known to be the owner's, except one that has only just been added.
    package func notifyOwner(of authenticator: AuthenticatorRecord, wasAdded: Bool) throws {
        guard let title = policy.methods[authenticator.method]?.title(of: authenticator),
            let user = try store.user(authenticator.userID)
        else { return }
        let all = try store.authenticators(of: user.id)
        let enrolled = all.filter { policy.methods.kind(of: $0.method) == .email }.compactMap(\.address)
        let vouched = user.profile.emailVerified == true ? user.profile.email.flatMap { EmailAddress($0)?.text } : nil
        let addresses = Set(enrolled + [vouched].compactMap { $0 }).subtracting(
            try policy.methods.deadRelays(among: all))
        for address in addresses.sorted() where !wasAdded || address != authenticator.address {
            try transaction.outbox.mail(
                wasAdded ? .authenticatorAdded(title, at: now) : .authenticatorRemoved(title, at: now), to: address,
                locale: user.profile.locale, data: ["userId": user.id])
        }
    }

    /// Audits a change, and tells the backend's webhook under the same name.
    private func report(
        _ type: AuditType, _ record: AuthenticatorRecord, at timeField: String, details: [String: String] = [:]
    ) throws {
        try audit.record(type, of: record.userID, record.auditDetails.merging(details) { $1 })
        let listing = try listing(of: record, for: nil)
        let passkey = listing.webauthnCredential
        try transaction.outbox.emit(
            type.rawValue, about: record.userID,
            [
                "userAuthenticatorId": record.id, "verificationMethod": record.method.rawValue,
                timeField: now.description, "email": listing.email,
                "phoneNumber": listing.phoneNumber, "credentialId": passkey?.credentialId.data.base64URL,
                "aaguid": passkey?.aaguid,
                "credentialName": passkey?.name, "keyFingerprint": listing.deviceKey?.keyFingerprint,
                "rejectionKeyFingerprint": listing.deviceKey?.rejectionKeyFingerprint,
            ])
    }
}
