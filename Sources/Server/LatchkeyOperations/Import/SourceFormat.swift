import LatchkeyCore
import LatchkeyMethodNames

/// Whose names a file's fields have. docs/moving-in.md lists what is read from each.
package enum SourceFormat: String, CaseIterable, Sendable {
    case latchkey, firebase, auth0, supabase

    static let idNames: Set = ["id", "userid", "uid", "localid"]

    /// Our own names. Any other is refused, since it could be a password or a ban that would silently be lost.
    static let ownNames = idNames.subtracting(["localid"]).union(neverVendors).union([
        "email", "emailaddress", "emailverified", "phone", "phonenumber", "phoneverified", "phonenumberverified",
        "username",
        "name", "displayname", "locale", "blocked", "createdat", "passwordhash",
    ])

    /// What no other product's reader reads, and none may silently drop.
    static let neverVendors: Set = [
        "custom", "isblocked", "passwordemail", "totpsecret", "otpuri", "applesubject", "googlesubject",
        "githubsubject",
        "subjects", "passkeyid", "passkeypublickey", "passkeyuserhandle", "authenticators",
    ]

    init(detectedIn first: Fields) {
        func has(_ names: String...) -> Bool { names.allSatisfy { first.values[$0] != nil } }
        let hasAuth0ID =
            (first.values["userid"] ?? (has("nickname") ? first.values["id"] : nil))?.string?.contains("|") == true
        let hasOwnName = has("displayname") || has("phone") || !Self.neverVendors.isDisjoint(with: first.values.keys)
        self =
            if has("localid") {
                .firebase
            } else if has("encryptedpassword") || has("userid", "providerid") || has("userid", "factortype") {
                .supabase
            } else if has("tenant", "connection") || (hasAuth0ID && !hasOwnName) {
                .auth0
            } else {
                .latchkey
            }
    }
}

/// A row that is left out on purpose.
struct Skip: Error {
    let reason: String
}

/// Turns one row into a user.
struct RowReader {
    let format: SourceFormat
    let options: UserImport.Options
    let now: Timestamp
    /// What the row has that cannot come along.
    var notes: [String] = []

    mutating func user(in fields: Fields) throws -> IncomingUser {
        if !fields.isFromCSV, let name = unknownName(among: fields.values.keys) {
            throw Refusal.invalid(
                "`\(name.prefix(64))` is not a field of \(format.rawValue)'s format. Rename it, or add --ignore.")
        }
        var user =
            switch format {
            case .latchkey: try own(fields)
            case .firebase: try firebase(fields)
            case .auth0: try auth0(fields)
            case .supabase: try supabase(fields)
            }
        user.isKnownByID = options.trustsIDs
        return user
    }

    func unknownName(among names: some Sequence<String>) -> String? {
        names.filter { name in
            (format == .latchkey ? !SourceFormat.ownNames.contains(name) : SourceFormat.neverVendors.contains(name))
                && !options.ignored.contains(name)
        }.min()
    }

    func newUser(_ id: String?) throws -> IncomingUser {
        guard let id else { throw Refusal.invalid("The row has no id.") }
        return IncomingUser(id: id)
    }

    func authenticatorApp(secret: String) throws -> EnrolVerifiedRequest {
        guard let key = Data(base32: secret) else { throw Refusal.invalid("The TOTP secret must be base32.") }
        return EnrolVerifiedRequest(
            verificationMethod: .authenticatorApp, otpUri: "otpauth://totp/?secret=\(key.base32)")
    }

    private func own(_ fields: Fields) throws -> IncomingUser {
        var user = try newUser(fields.identifier("id", "userid", "uid"))
        user.profile = try Profile(
            email: fields.text("email", "emailaddress"), emailVerified: fields.flag("emailverified"),
            phoneNumber: fields.text("phonenumber", "phone"),
            phoneNumberVerified: fields.flag("phonenumberverified", "phoneverified"),
            username: fields.text("username"), displayName: fields.text("displayname", "name"),
            locale: fields.text("locale"),
            custom: fields.object("custom"))
        user.isBlocked = try fields.flag("isblocked", "blocked") ?? false
        user.createdAt = try fields.time("createdat")
        (user.passwordHash, user.passwordEmail) = try (fields.text("passwordhash"), fields.text("passwordemail"))
        user.subjects = try fields.json([String].self, "subjects") ?? []
        for provider in ["apple", "google", "github"] {
            if let subject = try fields.identifier("\(provider)subject") {
                user.subjects.append("\(provider):\(subject)")
            }
        }
        if let listed = try fields.json([EnrolVerifiedRequest].self, "authenticators") {
            (user.authenticators, user.enrolsAddresses) = (listed, false)
        }
        if let secret = try fields.text("totpsecret") {
            user.authenticators.append(try authenticatorApp(secret: secret))
        }
        if let uri = try fields.text("otpuri") {
            user.authenticators.append(EnrolVerifiedRequest(verificationMethod: .authenticatorApp, otpUri: uri))
        }
        if fields.value(["passkeyid", "passkeypublickey"]) != nil {
            user.authenticators.append(
                try EnrolVerifiedRequest(
                    verificationMethod: .passkey, credentialId: fields.bytes("passkeyid"),
                    credentialPublicKey: fields.bytes("passkeypublickey"), userHandle: fields.bytes("passkeyuserhandle")
                ))
        }
        return user
    }
}
