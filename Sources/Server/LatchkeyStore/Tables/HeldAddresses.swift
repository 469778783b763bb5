import LatchkeyWire

/// Who has an address other than as a way in.
extension StoreReader {
    /// The user for whom a provider vouched for it first, or else the oldest whose profile has it verified.
    package func userID(vouchedFor address: String) throws -> String? {
        let isEmail = address.contains("@")
        let inProfile: SQL =
            isEmail
            ? "email_key = \(address) AND email_verified = 1"
            : "phone_number_key = \(address) AND phone_number_verified = 1"
        let byProvider: SQL =
            "SELECT user_id FROM authenticators WHERE vouched_email = \(address) ORDER BY created_at, id LIMIT 1"
        return try (isEmail ? first(byProvider) { try $0.next(String.self) } : nil)
            ?? first("SELECT id FROM users WHERE \(sql: inProfile) ORDER BY created_at, id LIMIT 1") {
                try $0.next(String.self)
            }
    }

    /// Each address that several users hold, with each of them, and every address that might be another's spelling.
    package func possiblySharedAddresses() throws -> [(address: String, userID: String)] {
        let prefixes = PhoneNumber.secondSpellings.map(\.country)
        let hasSpellings = prefixes.reduce("address LIKE '%@%xn--%'" as SQL) {
            "\(sql: $0) OR address LIKE \($1 + "%")"
        }
        return try all(
            """
            WITH held (address, user_id) AS (
                SELECT address, user_id FROM authenticators WHERE address IS NOT NULL
                UNION SELECT vouched_email, user_id FROM authenticators WHERE vouched_email IS NOT NULL
                UNION SELECT substr(subject, length('password:') + 1), user_id FROM authenticators WHERE subject LIKE 'password:%'
                UNION SELECT email_key, id FROM users WHERE email_verified = 1 AND email_key IS NOT NULL
                UNION SELECT phone_number_key, id FROM users WHERE phone_number_verified = 1 AND phone_number_key IS NOT NULL)
            SELECT address, user_id FROM held
            WHERE \(sql: hasSpellings) OR address IN (SELECT address FROM held GROUP BY address HAVING COUNT(*) > 1)
            """
        ) { try ($0.next(), $0.next()) }
    }
}
