/// An Apple authenticator, opened.
struct AppleAccount: Sendable {
    struct Details: Codable {
        var email: String?
        var isPrivateEmail: Bool?
        var isEmailForwarded: Bool?
        var forwardingChangedAt: Timestamp?
        var realUserStatus: Int?
        /// When Apple last signed the person in. Nil once that consent is known to be gone.
        var consentedAt: Timestamp?
        var revokedAt: Timestamp?
    }

    /// A refresh token, which works only for the app and the team that it was issued to.
    struct Grant: Codable, Equatable {
        let clientID: String
        let teamID: String
        let token: String
        /// When Apple last showed that it was good.
        var goodAt: Timestamp
    }

    static let checkInterval: Duration = .seconds(86_400)

    var record: AuthenticatorRecord
    var details: Details
    /// One for each app.
    var grants: [Grant]

    /// Without this server's namespace.
    var subject: String {
        get { String((record.subject ?? "").drop { $0 != ":" }.dropFirst()) }
        set { record.subject = AppleMethod.subject(newValue) }
    }

    init(_ record: AuthenticatorRecord, keys: Keyring) throws {
        self.record = record
        details = try Details(of: record)
        grants = record.sealedSecret == nil ? [] : try record.secret(with: keys)
    }

    func sealed(with keys: Keyring) throws -> AuthenticatorRecord {
        var record = record
        try record.setDetails(details)
        if grants.isEmpty { record.sealedSecret = nil } else { try record.seal(grants, with: keys) }
        return record
    }

    /// Follows a relay address that was switched or replaced, if it is the one in the profile.
    ///
    /// One that does not forward stops counting as verified, so that no notice is sent to it.
    func updateProfile(from oldEmail: String?, in transaction: WriteTransaction) throws {
        guard let oldEmail, var user = try transaction.store.lockUser(record.userID),
            user.profile.email.map(EmailAddress.searchKey) == oldEmail, let email = details.email
        else { return }
        try transaction.users.updateProfile(
            Profile(email: email, emailVerified: details.isEmailForwarded != false), of: &user)
    }
}

extension AppleAccount.Details {
    /// An imported account has none.
    init(of record: AuthenticatorRecord) throws {
        self = record.details == .null ? Self() : try record.decodedDetails()
    }
}
