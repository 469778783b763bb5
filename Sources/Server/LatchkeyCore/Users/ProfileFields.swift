extension Profile {
    /// What is only shown. A sign-in, a merge or an import fills in those that an account lacks.
    package static var labels: [(name: String, field: WritableKeyPath<Profile, String?>)] {
        [
            ("username", \.username), ("displayName", \.displayName), ("givenName", \.givenName),
            ("familyName", \.familyName), ("pictureUrl", \.pictureUrl), ("locale", \.locale),
        ]
    }

    /// The labels of `other` that this has none of, as a change to it.
    func lackedLabels(of other: Profile) -> Profile {
        var change = Profile()
        for (_, field) in Self.labels where self[keyPath: field] == nil {
            change[keyPath: field] = other[keyPath: field]
        }
        return change
    }

    /// Takes the fields that are given. Empty text clears a field, and a new address is unverified unless it says so.
    ///
    /// - Returns: The names of the fields that changed.
    mutating func apply(_ given: Profile) throws -> [String] {
        let old = self
        var profile = old
        var changed: [String] = []
        guard given.pictureUrl ?? "" == Field.httpsURL(given.pictureUrl) ?? "" else {
            throw Refusal.invalid("`pictureUrl` must be an https URL of at most \(Limits.urlBytes) bytes.")
        }
        for (name, field) in [("email", \Profile.email), ("phoneNumber", \.phoneNumber)] + Profile.labels {
            if field != \.pictureUrl { try Field.check(given[keyPath: field], named: name) }
            if let text = given[keyPath: field] { profile[keyPath: field] = text.isEmpty ? nil : text }
            if profile[keyPath: field] != old[keyPath: field] { changed.append(name) }
        }
        if profile.email.map(EmailAddress.searchKey) != old.email.map(EmailAddress.searchKey) {
            profile.emailVerified = false
        }
        if profile.phoneNumber.map(PhoneNumber.searchKey) != old.phoneNumber.map(PhoneNumber.searchKey) {
            profile.phoneNumberVerified = false
        }
        profile.emailVerified = given.emailVerified ?? profile.emailVerified
        profile.phoneNumberVerified = given.phoneNumberVerified ?? profile.phoneNumberVerified
        try Field.checkCustom(given.custom)
        profile.custom = given.custom?.filter { $0.value != .null } ?? profile.custom
        try Field.checkPreferences(given.preferences)
        profile.preferences = given.preferences?.filter { $0.value != .null } ?? profile.preferences
        if profile.emailVerified != old.emailVerified { changed.append("emailVerified") }
        if profile.phoneNumberVerified != old.phoneNumberVerified { changed.append("phoneNumberVerified") }
        if profile.custom != old.custom { changed.append("custom") }
        if profile.preferences ?? [:] != old.preferences ?? [:] { changed.append("preferences") }
        if let accepted = given.acceptedTerms, accepted != old.acceptedTerms {
            try Field.check(accepted.version, named: "acceptedTerms.version")
            profile.acceptedTerms = accepted
            changed.append("acceptedTerms")
        }
        self = profile
        return changed
    }

    /// This change, and also `address` as a verified one.
    package func verifying(_ address: Address?) -> Profile {
        var change = self
        if let email = address?.email { (change.email, change.emailVerified) = (email, true) }
        if let number = address?.phoneNumber { (change.phoneNumber, change.phoneNumberVerified) = (number, true) }
        return change
    }
}

extension Field {
    /// Nil unless it is an https URL, so that no app is handed one that runs code or reads a file.
    package static func httpsURL(_ text: String?) -> String? {
        guard let url = text?.trimmed, url.utf8.count <= Limits.urlBytes,
            url.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F && !"\"<>\\".utf8.contains($0) }),
            url.lowercased().hasPrefix("https://"), url.dropFirst(8).first.map({ $0.isLetter || $0.isNumber }) == true
        else { return nil }
        return url
    }

    /// A BCP 47 tag from one as systems write it, such as `de_DE` or `en_US@rg=gbzzzz`. Empty text stays empty.
    static func languageTag(_ text: String) throws -> String {
        let subtags = text.trimmed.prefix { $0 != "@" && $0 != "." }.split { $0 == "-" || $0 == "_" }
        if text.trimmed.isEmpty { return "" }
        guard let language = subtags.first, text.utf8.count <= 64, (2...3).contains(language.count),
            language.allSatisfy(\.isLetter),
            subtags.allSatisfy({ $0.count <= 8 && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) } })
        else { throw Refusal.invalid("`locale` must be a language tag, such as de or pt-BR.") }
        return ([language.lowercased()] + subtags.dropFirst().map(String.init)).joined(separator: "-")
    }

    /// A reply wraps `custom` in a few levels of its own, and must stay shallow enough to be read.
    static func checkDepth(ofChange change: [String: JSONValue]?) throws {
        guard JSONValue.object(change ?? [:]).depth > Limits.changeDepth else { return }
        throw Refusal.invalid("The change is nested more than \(Limits.changeDepth) levels deep.")
    }

    package static func checkPreferences(_ preferences: [String: JSONValue]?) throws {
        guard let preferences else { return }
        guard try JSON.encode(preferences).count <= Limits.preferencesBytes else {
            throw Refusal.invalid("`preferences` is larger than \(Limits.preferencesBytes) bytes.")
        }
        // They travel inside replies, and one that was nested too deep for an app to read would stop its refreshes.
        guard JSONValue.object(preferences).depth <= Limits.preferencesDepth else {
            throw Refusal.invalid("`preferences` is nested more than \(Limits.preferencesDepth) levels deep.")
        }
    }
}

extension JSONValue {
    var depth: Int {
        switch self {
        case .object(let members): 1 + (members.values.map(\.depth).max() ?? 0)
        case .array(let items): 1 + (items.map(\.depth).max() ?? 0)
        default: 0
        }
    }
}

extension [String: JSONValue] {
    /// RFC 7396: null removes a key, an object is merged into the one that is there, and anything else replaces it.
    func applying(mergePatch patch: Self) -> Self {
        patch.reduce(into: self) { result, change in
            guard case .object(let inner) = change.value else {
                result[change.key] = change.value == .null ? nil : change.value
                return
            }
            let old: Self = if case .object(let members)? = result[change.key] { members } else { [:] }
            result[change.key] = .object(old.applying(mergePatch: inner))
        }
    }
}
