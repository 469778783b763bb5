import LatchkeyWire

/// A verified way for one user to pass a challenge.
package struct AuthenticatorRecord: Equatable, Sendable {
    package var id: String
    package var userID: String
    package var method: VerificationMethod
    package var name: String?
    /// Where codes go: a normalised email address or phone number.
    package var address: String?
    /// Who this is to someone else, such as `apple:001234.abc`. No two authenticators share one.
    package var subject: String?
    /// An address that the subject's provider last said was this person's. It is no way in.
    package var vouchedEmail: String?
    /// What its method keeps in the clear.
    package var details = JSONValue.null
    /// A shared secret, encrypted.
    package var sealedSecret: Data?
    package var createdAt: Timestamp
    package var lastVerifiedAt: Timestamp?
    package var passkey: PasskeyRecord?
    /// Rises when the credential is changed in place. A proof names it, and so does not outlive the change.
    package var revision = 0

    package init(
        id: String, userID: String, method: VerificationMethod, name: String? = nil, address: String? = nil,
        sealedSecret: Data? = nil, createdAt: Timestamp, lastVerifiedAt: Timestamp? = nil, passkey: PasskeyRecord? = nil
    ) {
        self.id = id
        self.userID = userID
        self.method = method
        self.name = name
        self.address = address
        self.sealedSecret = sealedSecret
        self.createdAt = createdAt
        self.lastVerifiedAt = lastVerifiedAt
        self.passkey = passkey
    }
}

package struct PasskeyRecord: Equatable, Sendable {
    package var credentialID: Data
    /// A COSE key.
    package var publicKey: Data
    /// Unknown for a passkey that was imported without it.
    package var userHandle: Data?
    package var signCount: UInt32
    package var isBackupEligible: Bool
    package var isBackedUp: Bool
    package var labels: PasskeyLabels

    package init(
        credentialID: Data, publicKey: Data, userHandle: Data? = nil, signCount: UInt32, isBackupEligible: Bool,
        isBackedUp: Bool, labels: PasskeyLabels
    ) {
        self.credentialID = credentialID
        self.publicKey = publicKey
        self.userHandle = userHandle
        self.signCount = signCount
        self.isBackupEligible = isBackupEligible
        self.isBackedUp = isBackedUp
        self.labels = labels
    }
}

/// What the client said about a passkey. It is shown to people and decides nothing.
package struct PasskeyLabels: Codable, Equatable, Sendable {
    package var username: String?
    package var displayName: String?
    package var aaguid: String?
    package var attachment: String?
    package var transports: [String]?
    package var deviceID: String?
    package var isAttested: Bool?

    package init(
        username: String? = nil, displayName: String? = nil, aaguid: String? = nil, attachment: String? = nil,
        transports: [String]? = nil, deviceID: String? = nil
    ) {
        self.username = username
        self.displayName = displayName
        self.aaguid = aaguid
        self.attachment = attachment
        self.transports = transports
        self.deviceID = deviceID
    }
}

extension AuthenticatorRecord {
    static var selection: SQL {
        """
        SELECT id, user_id, method, name, address, sealed_secret, created_at, last_verified_at, subject, details,
            revision, vouched_email, credential_id, public_key, user_handle, sign_count, is_backup_eligible, is_backed_up, labels
        FROM authenticators LEFT JOIN passkeys ON passkeys.authenticator_id = id
        """
    }

    static func selection(of userID: String) -> SQL {
        "\(sql: selection) WHERE user_id = \(userID) ORDER BY created_at, id"
    }

    init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), userID: row.next(), method: row.next(), name: row.next(), address: row.next(),
            sealedSecret: row.next(), createdAt: row.next(), lastVerifiedAt: row.next())
        (subject, details, revision, vouchedEmail) = try (
            row.next(), row.nextJSON(ifNull: .null), row.next(), row.next()
        )
        guard let credentialID = try row.next(Data?.self) else { return }
        passkey = try PasskeyRecord(
            credentialID: credentialID, publicKey: row.next(), userHandle: row.next(), signCount: row.next(),
            isBackupEligible: row.next(), isBackedUp: row.next(), labels: row.nextJSON())
    }
}

extension StoreReader {
    /// Oldest first.
    package func authenticators(of userID: String) throws -> [AuthenticatorRecord] {
        let account = heldAccount(userID)
        if let records = account?.authenticators { return records }
        let records = try all(AuthenticatorRecord.selection(of: userID), AuthenticatorRecord.init)
        if account?.isLocked == true { held?.account?.authenticators = records }
        return records
    }

    package func authenticator(_ id: String, of userID: String) throws -> AuthenticatorRecord? {
        if let records = heldAccount(userID)?.authenticators { return records.first { $0.id == id } }
        return try first(
            "\(sql: AuthenticatorRecord.selection) WHERE id = \(id) AND user_id = \(userID)", AuthenticatorRecord.init)
    }

    /// Nil if the user has no such authenticator.
    package func revision(ofAuthenticator id: String, of userID: String) throws -> Int? {
        if heldAccount(userID)?.authenticators != nil { return try authenticator(id, of: userID)?.revision }
        return try first("SELECT revision FROM authenticators WHERE id = \(id) AND user_id = \(userID)") {
            try $0.next()
        }
    }

    package func authenticator(credentialID: Data) throws -> AuthenticatorRecord? {
        try first(
            "\(sql: AuthenticatorRecord.selection) WHERE credential_id = \(credentialID)", AuthenticatorRecord.init)
    }

    package func authenticator(subject: String) throws -> AuthenticatorRecord? {
        try first("\(sql: AuthenticatorRecord.selection) WHERE subject = \(subject)", AuthenticatorRecord.init)
    }

    /// The oldest that has this address.
    package func authenticator(address: String) throws -> AuthenticatorRecord? {
        try first(
            "\(sql: AuthenticatorRecord.selection) WHERE address = \(address) ORDER BY created_at, id LIMIT 1",
            AuthenticatorRecord.init)
    }

    package func hasPasskeys() throws -> Bool { try first("SELECT 1 FROM passkeys LIMIT 1") { _ in true } ?? false }
}

extension StoreWriter {
    /// - Returns: False, having added nothing, if its subject or its passkey's credential id is taken.
    package func insert(_ authenticator: AuthenticatorRecord, of user: LockedUser) throws -> Bool {
        try user.checkOwnership(ofRowFor: authenticator.userID)
        return try insertRows(of: authenticator)
    }

    func insertRows(of authenticator: AuthenticatorRecord) throws -> Bool {
        let id = authenticator.id
        let inserted = try run(
            """
            INSERT INTO authenticators (id, user_id, method, name, address, subject, details, sealed_secret, created_at,
                last_verified_at, vouched_email)
            VALUES (\(id), \(authenticator.userID), \(authenticator.method), \(authenticator.name), \(authenticator.address),
                \(authenticator.subject), \(try jsonText(authenticator.details)), \(authenticator.sealedSecret),
                \(authenticator.createdAt), \(authenticator.lastVerifiedAt), \(authenticator.vouchedEmail))
            ON CONFLICT DO NOTHING
            """)
        guard inserted == 1, let passkey = authenticator.passkey else { return inserted == 1 }
        let added = try run(
            """
            INSERT INTO passkeys (authenticator_id, credential_id, public_key, user_handle, sign_count,
                is_backup_eligible, is_backed_up, labels)
            VALUES (\(id), \(passkey.credentialID), \(passkey.publicKey), \(passkey.userHandle), \(passkey.signCount),
                \(passkey.isBackupEligible), \(passkey.isBackedUp), \(try jsonText(passkey.labels)))
            ON CONFLICT DO NOTHING
            """)
        if added == 0 { try run("DELETE FROM authenticators WHERE id = \(id)") }
        return added == 1
    }

    package func update(_ authenticator: AuthenticatorRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: authenticator.userID)
        // Most updates only note a use, and so need touch no indexed column.
        if var stored = heldAccount(user.id)?.authenticators?.first(where: { $0.id == authenticator.id }) {
            (stored.lastVerifiedAt, stored.passkey) = (authenticator.lastVerifiedAt, authenticator.passkey)
            if stored == authenticator {
                return try send(
                    "UPDATE authenticators SET last_verified_at = \(stored.lastVerifiedAt) WHERE id = \(stored.id)",
                    changing: stored
                ) { $0.lastVerifiedAt = authenticator.lastVerifiedAt }
            }
        }
        try run(
            """
            UPDATE authenticators SET name = \(authenticator.name), address = \(authenticator.address),
                subject = \(authenticator.subject), details = \(try jsonText(authenticator.details)),
                sealed_secret = \(authenticator.sealedSecret), created_at = \(authenticator.createdAt),
                last_verified_at = \(authenticator.lastVerifiedAt), revision = \(authenticator.revision),
                vouched_email = \(authenticator.vouchedEmail)
            WHERE id = \(authenticator.id)
            """)
    }

    /// Saves the counter, the backup flags and the labels.
    package func update(_ passkey: PasskeyRecord, in record: AuthenticatorRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: record.userID)
        try send(
            """
            UPDATE passkeys SET sign_count = \(passkey.signCount), is_backup_eligible = \(passkey.isBackupEligible),
                is_backed_up = \(passkey.isBackedUp), labels = \(try jsonText(passkey.labels))
            WHERE authenticator_id = \(record.id)
            """, changing: record
        ) {
            guard var stored = $0.passkey else { return }
            (stored.signCount, stored.labels) = (passkey.signCount, passkey.labels)
            (stored.isBackupEligible, stored.isBackedUp) = (passkey.isBackupEligible, passkey.isBackedUp)
            $0.passkey = stored
        }
    }

    /// Makes the statement's change to the held copy too, so that the account need not be read again.
    private func send(_ sql: SQL, changing record: AuthenticatorRecord, by change: (inout AuthenticatorRecord) -> Void)
        throws
    {
        var account = heldAccount(record.userID)
        try send(sql)
        if var records = account?.authenticators, let index = records.firstIndex(where: { $0.id == record.id }) {
            change(&records[index])
            account?.authenticators = records
        }
        held?.account = account
    }

    package func delete(_ authenticator: AuthenticatorRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: authenticator.userID)
        try run("DELETE FROM authenticators WHERE id = \(authenticator.id)")
    }
}
