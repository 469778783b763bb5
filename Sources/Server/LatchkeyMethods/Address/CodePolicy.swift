struct CodePolicy: Sendable {
    private static let longestReview: Duration = .seconds(90 * 86_400)

    /// Prefixes such as `+44`. Nil is any number.
    let smsPrefixes: [String]?
    let smsPerDay: Int
    let reviewAccount: ReviewAccount?

    init(_ values: SettingValues<AddressSetting>, now: Timestamp) throws {
        let prefixes = try values.list(.smsCountries, of: "calling codes such as +44") {
            $0.hasPrefix("+") && (2...8).contains($0.count) && $0.utf8.dropFirst().allSatisfy { (48...57).contains($0) }
                ? $0 : nil
        }
        smsPrefixes = prefixes.isEmpty ? nil : prefixes
        smsPerDay = try values.integer(.smsPerDay, in: 0...100_000_000) ?? 1000
        reviewAccount = try Self.reviewAccount(values, now: now)
    }

    /// The fixed code, if this one is for the review account.
    func reviewCode(for details: PendingCode.Details, at now: Timestamp) -> String? {
        guard let account = reviewAccount, now < account.expiresAt, details.address?.text == account.address,
            details.method != .emailMagicLink
        else { return nil }
        return account.code
    }

    func digits(of code: PendingCode, in transaction: ReadTransaction) throws -> String {
        if let fixed = reviewCode(for: code.details, at: transaction.now) { return fixed }
        // The bias of reducing 56 bits is below one part in ten billion.
        let number = try code.secret(with: transaction.keys).prefix(7).reduce(0) { $0 << 8 | Int64($1) }
        return String(String(1_000_000 + number % 1_000_000).dropFirst())
    }

    private static func reviewAccount(_ values: SettingValues<AddressSetting>, now: Timestamp) throws -> ReviewAccount?
    {
        guard let parts = try values.together([.reviewAddress, .reviewCode, .reviewExpires]) else { return nil }
        guard let address = EmailAddress(parts[0])?.text ?? PhoneNumber(parts[0])?.text else {
            throw values.wrong(.reviewAddress, expected: "an email address, or a phone number with its country code")
        }
        guard parts[1].utf8.count == 6, parts[1].utf8.allSatisfy({ (48...57).contains($0) }) else {
            throw values.wrong(.reviewCode, expected: "six random digits, in quotation marks if it is in the file")
        }
        guard let expiry = Timestamp(iso8601: parts[2]), expiry <= now + longestReview else {
            throw values.wrong(
                .reviewExpires,
                expected:
                    "a date such as \((now + .seconds(30 * 86_400)).description.prefix(10)), at most 90 days ahead")
        }
        return ReviewAccount(address: address, code: parts[1], expiresAt: expiry, expiryAsWritten: parts[2])
    }
}

/// An address whose code is fixed and never sent, because App Review cannot read its mail.
struct ReviewAccount: Sendable {
    let address: String
    let code: String
    let expiresAt: Timestamp
    let expiryAsWritten: String
}

enum AddressSetting: String, SettingName {
    case smsCountries, smsPerDay, reviewAddress, reviewCode, reviewExpires
}
