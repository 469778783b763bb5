import LatchkeyMethods

/// Users as JSON Lines that need no key to read, for another Latchkey or another product.
package enum UserExport {
    private struct Account: Codable {
        let id: String
        let isBlocked: Bool
        let createdAt: Timestamp
        var passwordHash: String?
        var passwordEmail: String?
        var subjects: [String] = []
        var authenticators: [EnrolVerifiedRequest] = []
    }

    private static let pageSize = 500

    /// - Returns: How many users there were, and how many authenticators of each method could not be carried.
    package static func write(from database: WholeDatabase, _ context: FlowContext, line: (Data) throws -> Void) throws
        -> (users: Int, leftBehind: [String: Int])
    {
        let store = database.store
        var (count, leftBehind, last) = (0, [String: Int](), String?.none)
        try database.atOneMoment {
            repeat {
                let page = try store.users(matching: UserFilter(after: last), limit: pageSize)
                for user in page {
                    var account = Account(id: user.id, isBlocked: user.isBlocked, createdAt: user.createdAt)
                    for record in try store.authenticators(of: user.id)
                    where try !carry(record, of: user, in: &account, keys: context.keys) {
                        leftBehind[record.method.rawValue, default: 0] += 1
                    }
                    try line(JSON.encode(Merged(account, user.profile)))
                }
                count += page.count
                last = page.last?.id
            } while last != nil
        }
        return (count, leftBehind)
    }

    private static func carry(
        _ record: AuthenticatorRecord, of user: UserRecord, in account: inout Account, keys: Keyring
    ) throws -> Bool {
        var request = EnrolVerifiedRequest(
            verificationMethod: record.method, isDefault: record.method == user.defaultMethod ? true : nil,
            name: record.name)
        if record.method == .password {
            account.passwordHash = try PasswordMethod.hash(of: record, keys: keys)?.text
            account.passwordEmail = PasswordMethod.email(among: [record])?.text
            return account.passwordHash != nil
        } else if let passkey = record.passkey {
            (request.credentialId, request.credentialPublicKey) = (
                Base64Data(passkey.credentialID), Base64Data(passkey.publicKey)
            )
            (request.userHandle, request.signCount) = (
                passkey.userHandle.map(Base64Data.init), Int64(passkey.signCount)
            )
        } else if let address = record.address.map(Address.init(stored:)) {
            (request.email, request.phoneNumber) = (address.email, address.phoneNumber)
        } else if record.method == .authenticatorApp {
            let secret: TOTPSecret = try record.secret(with: keys)
            request.otpUri = secret.exportedURI
        } else if let subject = record.subject, PreparedUser.providers.contains(subject.prefix { $0 != ":" }) {
            account.subjects.append(subject)
            return true
        } else {
            return false
        }
        account.authenticators.append(request)
        return true
    }
}
