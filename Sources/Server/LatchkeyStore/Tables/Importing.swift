import LatchkeyWire

/// Something that leads to one account.
package enum Claim: Hashable, Sendable {
    case address(String)
    case subject(String)
    case credential(Data)

    package static func all(of record: AuthenticatorRecord) -> [Claim] {
        [record.address.map(address), record.subject.map(subject), record.passkey.map { credential($0.credentialID) }]
            .compactMap { $0 }
    }
}

extension StoreReader {
    /// Those of `ids` that are users now, as bytes, because two Unicode spellings are two ids.
    package func existingUserIDs(among ids: [String]) throws -> Set<Data> {
        Set(
            try all("SELECT id FROM users WHERE id IN ", among: ids.map(\.sqlValue)) {
                Data(try $0.next(String.self).utf8)
            })
    }

    /// Those of `ids` that have an audit event of one of these types.
    package func userIDs(among ids: [String], withEvent types: [String]) throws -> Set<Data> {
        // Filtered here, or the planner might go by the type's index.
        let events = try all(
            "SELECT DISTINCT user_id, type FROM audit_events WHERE user_id IN ", among: ids.map(\.sqlValue)
        ) {
            try (id: $0.next(String.self), type: $0.next(String.self))
        }
        return Set(events.filter { types.contains($0.type) }.map { Data($0.id.utf8) })
    }

    /// Those of `addresses` for which ``userID(vouchedFor:)`` would find someone.
    package func vouchedAddresses(among addresses: [String]) throws -> Set<String> {
        let queries: [SQL] = [
            "SELECT DISTINCT vouched_email FROM authenticators WHERE vouched_email IN ",
            "SELECT DISTINCT email_key FROM users WHERE email_verified = 1 AND email_key IN ",
            "SELECT DISTINCT phone_number_key FROM users WHERE phone_number_verified = 1 AND phone_number_key IN ",
        ]
        return Set(try queries.flatMap { try all($0, among: addresses.map(\.sqlValue)) { try $0.next(String.self) } })
    }

    /// The users who have none of these methods. An address that is verified in the profile can be a way in too.
    package func countUsers(withNoneOf methods: [VerificationMethod], orVerifiedEmail: Bool) throws -> Int {
        let query: SQL = """
            SELECT COUNT(*) FROM users WHERE (email_verified = 0 OR \(orVerifiedEmail) = 0)
                AND NOT EXISTS (SELECT 1 FROM authenticators WHERE user_id = users.id AND \(sql: Self.isOneOf(methods)))
            """
        return try first(query) { try $0.next(Int.self) } ?? 0
    }

    /// The passwords whose owners no mailed code would reach: they have no address, or it signs in to someone else.
    package func countPasswords(_ password: VerificationMethod, outOfReachOf mail: [VerificationMethod]) throws -> Int {
        let query: SQL = """
            SELECT COUNT(*) FROM authenticators own WHERE method = \(password)
                AND NOT EXISTS (SELECT 1 FROM authenticators WHERE user_id = own.user_id AND \(sql: Self.isOneOf(mail)))
                AND (\(mail.isEmpty) = 1 OR subject IS NULL
                    OR EXISTS (SELECT 1 FROM authenticators WHERE address = substr(own.subject, length('password:') + 1)))
            """
        return try first(query) { try $0.next(Int.self) } ?? 0
    }

    private static func isOneOf(_ methods: [VerificationMethod]) -> SQL {
        "(\(sql: methods.reduce("1 = 0") { "\(sql: $0) OR method = \($1)" }))"
    }

    /// The user who has each of the claims that are taken. Of several with one address, the one who signs in with it.
    package func holders(of claims: [Claim]) throws -> [Claim: String] {
        var (addresses, subjects, credentials) = ([SQLValue](), [SQLValue](), [SQLValue]())
        for claim in claims {
            switch claim {
            case .address(let text): addresses.append(.text(text))
            case .subject(let text): subjects.append(.text(text))
            case .credential(let id): credentials.append(.blob(id))
            }
        }
        func find(
            _ column: SQL, from source: SQL = "authenticators", _ keys: [SQLValue], _ claim: (inout Row) throws -> Claim
        )
            throws -> [(claim: Claim, userID: String, since: Timestamp)]
        {
            try all(
                "SELECT \(sql: column), user_id, created_at FROM \(sql: source) WHERE \(sql: column) IN ", among: keys
            ) {
                try (claim(&$0), $0.next(), $0.next())
            }
        }
        var found = try find("address", addresses) { .address(try $0.next()) }
        found += try find("subject", subjects) { .subject(try $0.next()) }
        found += try find("credential_id", from: "passkeys JOIN authenticators ON authenticator_id = id", credentials) {
            .credential(try $0.next())
        }
        return Dictionary(found.sorted { $0.since < $1.since }.map { ($0.claim, $0.userID) }) { oldest, _ in oldest }
    }
}

extension StoreWriter {
    /// Throws ``StoreError/contended`` if any id, subject or credential is taken.
    package func insert(users: [UserRecord], authenticators: [AuthenticatorRecord]) throws {
        guard try insert(new: users) else { throw StoreError.contended }
        let plain = try authenticators.filter { $0.passkey == nil }.map { record in
            [
                record.id.sqlValue, record.userID.sqlValue, record.method.sqlValue, record.name.sqlValue,
                record.address.sqlValue,
                record.subject.sqlValue, .text(try jsonText(record.details)),
                record.sealedSecret.sqlValue, record.createdAt.sqlValue,
            ]
        }
        let inserted = try insert(
            plain, into: "authenticators",
            columns: [
                "id", "user_id", "method", "name", "address", "subject", "details", "sealed_secret", "created_at",
            ], ending: " ON CONFLICT DO NOTHING")
        guard inserted == plain.count else { throw StoreError.contended }
        for record in authenticators where record.passkey != nil {
            guard try insertRows(of: record) else { throw StoreError.contended }
        }
    }

    /// Makes whoever counts under one of these ids wait for the commit, as ``count(_:at:window:)`` does, and leaves no rows.
    package func lockCounts(_ ids: Set<String>) throws {
        // In one order, so that two imports do not deadlock on them.
        let keys = ids.sorted().map(\.sqlValue)
        try insert(
            keys.map { [$0, .integer(0), .integer(0)] }, into: "counters", columns: ["id", "tally", "expires_at"],
            ending: " ON CONFLICT (id) DO UPDATE SET tally = 0")
        try run("DELETE FROM counters WHERE id IN ", among: keys)
    }

    /// Adds the event, or replaces its details if it is there.
    package func save(_ event: AuditEvent) throws {
        let changed = try run("UPDATE audit_events SET details = \(try jsonText(event.details)) WHERE id = \(event.id)")
        if changed == 0 { try insert(event) }
    }

    package func setCreationTime(_ time: Timestamp, of user: inout LockedUser) throws {
        user.createdAt = time
        try run("UPDATE users SET created_at = \(time) WHERE id = \(user.id)")
    }
}
