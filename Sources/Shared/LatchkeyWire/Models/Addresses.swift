/// Why what a person typed cannot be used, in words for them.
package struct TypingFault: Error, Equatable, Sendable {
    package let cause: String
}

/// An email address in the one form that is used for sending, lookup and counting: bare and in lower case.
package struct EmailAddress: Hashable, Sendable {
    package static let maximumByteCount = 254

    package let text: String

    package init?(_ typed: String) { try? self.init(typed: typed) }

    /// Also reads what a paste brings along: `mailto:`, `Name <address>` and invisible characters.
    package init(typed: String) throws(TypingFault) {
        var bare = typed.plainlyTyped.trimmed[...]
        if bare.hasSuffix(">"), bare.count(where: { $0 == "@" }) == 1, let start = bare.lastIndex(of: "<") {
            bare = bare[start...].dropFirst().dropLast()
        }
        guard bare.utf8.allSatisfy({ $0 < 0x80 }) else {
            // One such address has several spellings, which could become several accounts.
            throw TypingFault(cause: "must have only ASCII characters; write an international domain in its xn-- form")
        }
        var text = bare.trimmed.lowercased()
        if text.hasPrefix("mailto:") { text.removeFirst("mailto:".count) }
        let parts = text.split(separator: "@", omittingEmptySubsequences: false)
        guard parts.count == 2, let local = parts.first, let domain = parts.last, !local.isEmpty else {
            throw TypingFault(cause: "must be one address with an @ in it, such as kim@example.com")
        }
        // No real address needs another character, and several would change the meaning of a mail header.
        guard local.allSatisfy({ $0.isLetter || $0.isNumber || ".!#$%&'*+/=?^_`{|}~-".contains($0) }),
            domain.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" })
        else { throw TypingFault(cause: "must not contain a space, a comma, a quotation mark or the like") }
        let labels = domain.split(separator: ".", omittingEmptySubsequences: false)
        guard !local.split(separator: ".", omittingEmptySubsequences: false).contains(where: \.isEmpty) else {
            throw TypingFault(cause: "must have no stray full stop")
        }
        guard labels.count >= 2, !labels.contains(where: \.isEmpty) else {
            throw TypingFault(cause: "must end in a whole domain, such as example.com, with no stray full stop")
        }
        guard text.utf8.count <= Self.maximumByteCount else {
            throw TypingFault(cause: "must be at most \(Self.maximumByteCount) characters")
        }
        self.text = text
    }

    /// What a profile's address, which need not be valid, is found by.
    package static func searchKey(_ typed: String) -> String { Self(typed)?.text ?? typed.trimmed.lowercased() }
}

/// A phone number in E.164 form, such as `+447700900123`.
package struct PhoneNumber: Hashable, Sendable {
    /// Country codes are 1 and 7, these, and otherwise three digits long.
    private static let twoDigitCountries: [ClosedRange<Int>] = [
        20...20, 27...27, 30...34, 36...36, 39...41, 43...49, 51...58, 60...66, 81...82, 84...84, 86...86, 90...95,
        98...98,
    ]
    /// Where a leading zero is part of the number: Italy, Côte d'Ivoire, Benin, Gabon, Congo, San Marino, the Vatican.
    private static let countriesKeepingZero: Set<Substring> = ["39", "225", "229", "241", "242", "378", "379"]

    package let text: String

    package init?(_ typed: String) { try? self.init(typed: typed) }

    /// Accepts `+` or `00` before the country code, spaces and punctuation, and the zero that is dialled only at home.
    package init(typed: String) throws(TypingFault) {
        var digits = typed.plainlyTyped.lowercased().filter { !$0.isWhitespace && !"-.()/".contains($0) }[...]
        if digits.hasPrefix("tel:") { digits.removeFirst("tel:".count) }
        guard let prefix = ["+", "00"].first(where: { digits.hasPrefix($0) }),
            digits.dropFirst(prefix.count).first != "0"
        else {
            throw TypingFault(cause: "must begin with + and its country code, such as +44 7700 900123")
        }
        digits.removeFirst(prefix.count)
        guard digits.utf8.allSatisfy({ (48...57).contains($0) }) else {
            throw TypingFault(cause: "must have only digits, with no letters or extension")
        }
        let isTwoDigits = Self.twoDigitCountries.contains { $0.contains(Int(digits.prefix(2)) ?? 0) }
        let country = digits.prefix(digits.first == "1" || digits.first == "7" ? 1 : isTwoDigits ? 2 : 3)
        var national = digits.dropFirst(country.count)
        // What is dialled at home is 06 in Hungary, 1 in North America and 8 in Russia.
        if country == "36", national.hasPrefix("06") { national.removeFirst(2) }
        if country.count == 1, national.count == 11, national.first == (country == "1" ? "1" : "8") {
            national.removeFirst()
        }
        guard country.count > 1 || (national.count == 10 && national.first != "0") else {
            throw TypingFault(cause: "must have ten digits after +\(country), the first of which is not 0")
        }
        if !Self.countriesKeepingZero.contains(country) { national = national.drop { $0 == "0" } }
        guard (7...15).contains(country.count + national.count) else {
            throw TypingFault(cause: "must have 7 to 15 digits")
        }
        text = "+\(country)\(national)"
    }

    /// What a profile's number, which need not be valid, is found by.
    package static func searchKey(_ typed: String) -> String { Self(typed)?.text ?? typed.trimmed }
}

extension StringProtocol {
    /// With every script's digits, full-width forms and dashes as ASCII, and without invisible formatting marks.
    package var plainlyTyped: String {
        if String(self).utf8.allSatisfy({ $0 < 0x80 }) { return String(self) }
        var plain = String.UnicodeScalarView()
        for scalar in unicodeScalars where scalar.properties.generalCategory != .format {
            if scalar.properties.generalCategory == .decimalNumber, let digit = Character(scalar).wholeNumberValue {
                plain += String(digit).unicodeScalars
            } else if (0xFF01...0xFF5E).contains(scalar.value), let ascii = Unicode.Scalar(scalar.value - 0xFEE0) {
                plain.append(ascii)
            } else {
                plain.append(scalar.properties.generalCategory == .dashPunctuation ? "-" : scalar)
            }
        }
        return String(plain)
    }
}
