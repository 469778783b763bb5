import LatchkeyCore
import LatchkeyFiles

/// Other products' exports. They have many fields that mean nothing here, so unknown ones are passed over.
extension RowReader {
    private static let providers = [
        "apple": "apple", "apple.com": "apple", "google": "google", "google.com": "google", "google-oauth2": "google",
        "github": "github", "github.com": "github",
    ]
    /// What each product calls its own passwords and codes.
    private static let builtIn: Set = ["password", "phone", "email", "sms", "auth0"]

    /// `firebase auth:export users.json`
    mutating func firebase(_ fields: Fields) throws -> IncomingUser {
        var user = try newUser(fields.identifier("localid"))
        // Firebase has no unverified phone numbers.
        user.profile = try Profile(
            email: fields.text("email"), emailVerified: fields.flag("emailverified"),
            phoneNumber: fields.text("phonenumber"),
            phoneNumberVerified: true, displayName: fields.text("displayname"),
            custom: fields.object("customattributes"))
        user.isBlocked = try fields.flag("disabled") ?? false
        user.createdAt = try fields.time("createdat")
        if let digest = try fields.text("passwordhash") {
            guard let prefix = options.firebasePrefix else {
                throw FileFault(
                    "Firebase's password hashes need the project's parameters. Save the `hash_config` from Authentication > "
                        + "Users > Password hash parameters in a file, and give it with --firebase-hash.")
            }
            user.passwordHash = "\(prefix)$\(try fields.text("salt") ?? "")$\(digest)"
        }
        for identity in try fields.list("provideruserinfo") {
            try link(identity.text("providerid"), identity.text("rawid"), to: &user)
        }
        if try !fields.list("mfainfo").isEmpty { notes.append("The user's second factor is not imported.") }
        return user
    }

    /// The users' export, the password hashes' export, and the form that Auth0 itself imports.
    mutating func auth0(_ given: Fields) throws -> IncomingUser {
        var fields = given
        if fields.isFromCSV {
            // Its CSV puts an apostrophe before text, to keep spreadsheets from running it.
            fields.values = fields.values.mapValues {
                $0.string?.first == "'" ? .string(String($0.string?.dropFirst() ?? "")) : $0
            }
        }
        let id = try fields.text("userid", "altid") ?? fields.values["id"]?["$oid"]?.string ?? fields.text("id")
        var user = try newUser(id.map { $0.contains("|") ? $0 : "auth0|\($0)" })
        let listed = try fields.list("identifiers").first { $0.values["type"] == "email" }
        user.profile = try Profile(
            email: fields.text("email") ?? listed?.text("value"),
            emailVerified: fields.flag("emailverified") ?? listed?.flag("verified"),
            phoneNumber: fields.text("phonenumber"), phoneNumberVerified: fields.flag("phoneverified"),
            username: fields.text("username"),
            displayName: fields.text("name"), locale: fields.text("locale"),
            custom: Self.custom(trusted: fields.object("appmetadata"), editable: fields.object("usermetadata")))
        user.isBlocked = try fields.flag("blocked") ?? false
        user.createdAt = try fields.time("createdat")
        let custom = try fields.object("custompasswordhash").map { $0["hash"]?["value"]?.string ?? "" }
        user.passwordHash = try fields.text("passwordhash") ?? custom
        link(String(user.id.prefix { $0 != "|" }), String(user.id.drop { $0 != "|" }.dropFirst()), to: &user)
        for identity in try fields.list("identities") {
            try link(identity.text("provider"), identity.text("userid"), to: &user)
        }
        let factors = try fields.list("mfafactors")
        user.authenticators = try factors.compactMap { $0.values["totp"]?["secret"]?.string }.map(authenticatorApp)
        if factors.count > user.authenticators.count
            || (factors.isEmpty && ![nil, "", [], "[]"].contains(fields.values["multifactor"]))
        {
            notes.append("A second factor of the user's is not imported.")
        }
        return user
    }

    /// The tables `auth.users`, `auth.identities` and `auth.mfa_factors`, each as a file.
    mutating func supabase(_ given: Fields) throws -> IncomingUser {
        var fields = given
        if fields.isFromCSV { fields.values = fields.values.filter { $0.value != "null" && $0.value != "NULL" } }
        if let owner = try fields.identifier("userid") { return try supabaseAddition(fields, to: owner) }
        guard try fields.time("deletedat") == nil else { throw Skip(reason: "The user was deleted at Supabase.") }
        var user = try newUser(fields.identifier("id"))
        let editable = try fields.object("rawusermetadata")
        user.profile = try Profile(
            email: fields.text("email"), emailVerified: fields.time("emailconfirmedat") != nil,
            phoneNumber: fields.identifier("phone").map { $0.hasPrefix("+") ? $0 : "+\($0)" },
            phoneNumberVerified: fields.time("phoneconfirmedat") != nil,
            displayName: (editable?["full_name"] ?? editable?["name"])?.string,
            custom: Self.custom(
                trusted: fields.object("rawappmetadata")?.filter { $0.key != "provider" && $0.key != "providers" },
                editable: editable))
        user.isBlocked = try fields.values["banneduntil"] == "infinity" || fields.time("banneduntil") ?? now > now
        user.createdAt = try fields.time("createdat")
        if let hash = try fields.text("encryptedpassword") {
            if user.profile.email != nil {
                user.passwordHash = hash
            } else {
                notes.append("The password is not imported: it has no email address.")
            }
        }
        return user
    }

    private mutating func supabaseAddition(_ fields: Fields, to owner: String) throws -> IncomingUser {
        var user = IncomingUser(id: owner)
        user.needsExistingUser = true
        guard let kind = try fields.text("factortype") else {
            try link(fields.text("provider"), fields.identifier("providerid"), to: &user)
            return user
        }
        guard try fields.text("status") == "verified" else { throw Skip(reason: "The factor was never verified.") }
        guard kind == "totp", let secret = try fields.text("secret"), !secret.hasPrefix("{") else {
            throw Refusal.invalid("Only a TOTP factor whose secret is not encrypted can be imported.")
        }
        user.authenticators = [try authenticatorApp(secret: secret)]
        return user
    }

    private mutating func link(_ provider: String?, _ subject: String?, to user: inout IncomingUser) {
        guard let provider, !Self.builtIn.contains(provider) else { return }
        if let name = Self.providers[provider] {
            user.subjects.append("\(name):\(subject ?? "")")
        } else if case let note = "Sign-in with \(provider.prefix(40)) is not imported.", !notes.contains(note) {
            notes.append(note)
        }
    }

    /// Rules read the top level, so what a user could edit at the old service goes one level down.
    private static func custom(trusted: [String: JSONValue]?, editable: [String: JSONValue]?) -> [String: JSONValue]? {
        var custom = trusted ?? [:]
        if let editable, !editable.isEmpty { custom["user_metadata"] = .object(editable) }
        return custom.isEmpty ? nil : custom
    }
}
