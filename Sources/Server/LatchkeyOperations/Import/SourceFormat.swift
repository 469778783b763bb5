import LatchkeyCore

/// One kind of file that a product exports: how to know it, and what its columns are in our own names.
struct SourceTable: Sendable {
    /// It is known by having all the columns of any one of these.
    let marks: [[String]]
    /// Their names, and ours. An empty name means that `refine` reads it, or that it is known to be harmless.
    var columns: [String: String] = [:]
    /// Each row adds to a user whom another file has brought.
    var addsToUser = false
    /// What the operator must know that the file cannot say.
    var advice: String?
    /// For a product whose columns alone do not tell it from another.
    var isConfirmed: @Sendable (Fields) -> Bool = { _ in true }
    /// Reads what is more than a change of name. It gets the row under their names.
    var refine: @Sendable (Fields, inout RowReader) throws -> Void = { _, _ in }

    func matches(_ row: Fields) -> Bool {
        marks.contains { $0.allSatisfy { row.values[$0] != nil } } && isConfirmed(row)
    }

    /// `"email name=displayname secret="` keeps the first name, changes the second, and leaves the third to `refine`.
    static func columns(_ list: String) -> [String: String] {
        let pairs = list.split(whereSeparator: \.isWhitespace).map {
            $0.split(separator: "=", omittingEmptySubsequences: false).map(String.init)
        }
        return Dictionary(pairs.map { ($0.first ?? "", $0.last ?? "") }) { $1 }
    }
}

/// Whose names a file's fields have. docs/reference/import.md lists what is read from each.
package struct SourceFormat: Sendable {
    /// In the order in which they are tried, since some tables' marks are among another's columns.
    package static let all: [Self] = [
        firebase, clerk, cognito, django, keycloak, betterAuth, authJS, supabase, devise, auth0, latchkey,
    ]
    static let latchkey = Self(name: "latchkey", tables: [])

    package let name: String
    /// The first is the users'. Our own format needs none.
    let tables: [SourceTable]
    /// Flattens a row whose fields are nested or marked.
    var unwrap: @Sendable (Fields) throws -> Fields = { $0 }

    package static func named(_ name: String) -> Self? { all.first { Fields.name($0.name) == Fields.name(name) } }

    static func detected(in first: Fields) -> Self {
        all.first { format in
            let row = (try? format.unwrap(first)) ?? first
            return format.tables.contains { $0.matches(row) }
        } ?? latchkey
    }
}

/// Our own names, which every other format is turned into.
enum OwnColumns {
    static let ids: Set = ["id", "userid", "uid"]

    /// Any other is refused, since it could be a password or a ban that would silently be lost.
    static let all = ids.union(unmistakable).union([
        "email", "emailaddress", "emailverified", "phone", "phonenumber", "phoneverified", "phonenumberverified",
        "username", "name", "displayname", "givenname", "familyname", "locale", "blocked", "active", "blockeduntil",
        "deleted", "createdat", "passwordhash", "provider", "providersubject", "pictureurl", "preferences",
        "acceptedterms",
    ])

    /// What no other product has, so that a file with one is most likely ours.
    static let unmistakable: Set = [
        "custom", "isblocked", "passwordemail", "totpsecret", "otpuri", "applesubject", "googlesubject",
        "githubsubject", "subjects", "passkeyid", "passkeypublickey", "passkeyuserhandle", "authenticators",
    ]

    /// Parts of the names that products give to blocks, second factors, passwords and linked accounts.
    private static let guardWords = [
        "lock", "ban", "approved", "expired", "disab", "enabled", "suspen", "activ", "delet", "discard", "archiv",
        "status", "otp", "mfa",
        "2fa", "factor", "secret", "passw", "pepper", "subject", "provider", "passkey", "webauthn", "authenticator",
    ]

    /// Whether passing over another product's column of this name could leave an account less safe, or out of reach.
    static func mayGuardAccount(_ name: String) -> Bool {
        unmistakable.contains(name) || guardWords.contains { name.contains($0) }
    }
}

/// A row that is left out on purpose.
struct Skip: Error {
    let reason: String
}
