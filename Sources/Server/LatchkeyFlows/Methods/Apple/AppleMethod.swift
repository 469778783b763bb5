import LatchkeyStore
import LatchkeyWire

/// Sign in with Apple. Its secret is the refresh tokens with which the consent is checked and revoked.
struct AppleMethod: Method {
    let name = VerificationMethod.apple
    let kind = FactorKind.apple

    static func subject(_ sub: String) -> String { "apple:\(sub)" }

    static func isSubject(_ sub: String) -> Bool {
        (1...Limits.textBytes).contains(sub.utf8.count) && sub.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
    }

    /// The best that Apple has said of any of them.
    static func realUserStatus(among authenticators: [AuthenticatorRecord], in work: Work) throws -> Int? {
        try authenticators.filter { $0.method == .apple }.compactMap {
            try AppleAccount($0, in: work).details.realUserStatus
        }
        .max()
    }

    /// The relay addresses that take no mail, or will take none once `leaving` is unlinked and its consent revoked.
    static func deadRelays(among authenticators: [AuthenticatorRecord], leaving: String? = nil, in work: Work) throws
        -> [String]
    {
        try authenticators.filter { $0.method == .apple }.compactMap { record in
            let details = try AppleAccount(record, in: work).details
            return details.isPrivateEmail == true && (details.isEmailForwarded == false || record.id == leaving)
                ? details.email : nil
        }
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws {
        guard let sub = request.subject, Self.isSubject(sub) else {
            throw Refusal.invalid("`subject` must be the `sub` of the person's Apple identity token.")
        }
        record.subject = Self.subject(sub)
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) throws {
        let account = try AppleAccount(record, in: work)
        let details = account.details
        listing.identity = LinkedIdentity(
            provider: "apple", subject: account.subject, email: details.email, isPrivateEmail: details.isPrivateEmail,
            isEmailForwarded: details.isPrivateEmail == true ? details.isEmailForwarded ?? true : nil,
            realUserStatus: details.realUserStatus)
    }

    func title(of record: AuthenticatorRecord) -> String { "Sign in with Apple" }

    func didRemove(_ record: AuthenticatorRecord, in work: Work) throws {
        let account = try AppleAccount(record, in: work)
        for grant in account.grants {
            try AppleErrand.revoke(grant, subject: account.subject).post(about: record.userID, in: work)
        }
    }
}
