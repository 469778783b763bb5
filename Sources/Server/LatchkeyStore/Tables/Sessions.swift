import LatchkeyWire

/// Where a session was issued, which is the only place where it can be renewed.
package enum SessionChannel: String, Sendable, SQLConvertible {
    case clientAPI = "client"
    case serverAPI = "server"
    case pages
    /// The token endpoint, for an OpenID client.
    case openID = "openid"
}

/// A live session: one that ends is deleted. No token is stored. Each is derived from a server key and the salt.
package struct SessionRecord: Equatable, Sendable {
    package var id: String
    package var userID: String
    package var channel: SessionChannel
    package var clientID: String?
    /// The DPoP key that it is bound to.
    package var thumbprint: String?
    package var keyID: String
    package var salt: Data
    /// How many times its refresh token has rotated.
    package var generation: UInt32
    package var method: VerificationMethod
    /// What it was made with.
    package var authenticatorID: String?
    /// What came before that, if it took two factors.
    package var firstAuthenticatorID: String?
    package var amr: [String]
    package var authenticatedAt: Timestamp
    package var createdAt: Timestamp
    package var renewedAt: Timestamp
    package var expiresAt: Timestamp
    package var ipAddress: String?
    package var userAgent: String?
    /// What an OpenID client was granted.
    package var scopes: [String] = []
    package var resources: [String] = []
    /// The level of sign-in that an OpenID client asked for and got.
    package var acr: String?
    /// For a client that hears of sign-outs: the browser's session that began it.
    package var pageSessionID: String?
    /// Its user has no way in but a guest's key.
    package var isGuest = false
    /// The SDK that last used it.
    package var sdk: String?
    /// For a companion, such as a watch: the session that it ends with.
    package var parentID: String?
    /// Its parent's id, or its own.
    package var root: String { parentID ?? id }

    package init(
        id: String, userID: String, channel: SessionChannel, clientID: String? = nil, thumbprint: String? = nil,
        keyID: String, salt: Data, generation: UInt32 = 0, method: VerificationMethod, amr: [String],
        authenticatedAt: Timestamp, createdAt: Timestamp, renewedAt: Timestamp, expiresAt: Timestamp,
        ipAddress: String? = nil, userAgent: String? = nil
    ) {
        self.id = id
        self.userID = userID
        self.channel = channel
        self.clientID = clientID
        self.thumbprint = thumbprint
        self.keyID = keyID
        self.salt = salt
        self.generation = generation
        self.method = method
        self.amr = amr
        self.authenticatedAt = authenticatedAt
        self.createdAt = createdAt
        self.renewedAt = renewedAt
        self.expiresAt = expiresAt
        self.ipAddress = ipAddress
        self.userAgent = userAgent
    }
}

extension SessionRecord {
    fileprivate static var columns: SQL {
        """
        id, user_id, channel, client_id, thumbprint, key_id, salt, generation, method, amr, authenticated_at, \
        created_at, renewed_at, expires_at, ip_address, user_agent, authenticator_id, first_authenticator_id, scopes, \
        is_guest, sdk, parent_id, resources, acr, page_session_id
        """
    }

    fileprivate static func selection(_ id: String, liveAt now: Timestamp) -> SQL {
        "SELECT \(sql: columns) FROM sessions WHERE id = \(id) AND expires_at > \(now)"
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), userID: row.next(), channel: row.next(), clientID: row.next(), thumbprint: row.next(),
            keyID: row.next(), salt: row.next(), generation: row.next(), method: row.next(), amr: row.nextWords(),
            authenticatedAt: row.next(), createdAt: row.next(), renewedAt: row.next(), expiresAt: row.next(),
            ipAddress: row.next(), userAgent: row.next())
        authenticatorID = try row.next()
        firstAuthenticatorID = try row.next()
        scopes = try row.nextWords()
        (isGuest, sdk, parentID) = try (row.next(), row.next(), row.next())
        (resources, acr, pageSessionID) = try (row.nextWords(), row.next(), row.next())
    }
}

extension StoreReader {
    package func session(_ id: String, liveAt now: Timestamp) throws -> SessionRecord? {
        try first(SessionRecord.selection(id, liveAt: now), SessionRecord.init)
    }

    /// The most recently renewed first.
    package func sessions(of userID: String, liveAt now: Timestamp, limit: Int) throws -> [SessionRecord] {
        try all(
            """
            SELECT \(sql: SessionRecord.columns) FROM sessions WHERE user_id = \(userID) AND expires_at > \(now)
            ORDER BY renewed_at DESC, id DESC LIMIT \(limit)
            """, SessionRecord.init)
    }

    /// The most recently renewed first.
    package func companions(ofSession id: String) throws -> [SessionRecord] {
        try all("SELECT \(sql: SessionRecord.columns) FROM sessions WHERE parent_id = \(id)", SessionRecord.init)
            .sorted { $0.renewedAt > $1.renewedAt }
    }

    package func clientSessions(begunBy pageSessionID: String) throws -> [SessionRecord] {
        try all(
            "SELECT \(sql: SessionRecord.columns) FROM sessions WHERE page_session_id = \(pageSessionID)",
            SessionRecord.init)
    }

    package func sessionCount(of userID: String, liveAt now: Timestamp) throws -> Int {
        try first("SELECT COUNT(*) FROM sessions WHERE user_id = \(userID) AND expires_at > \(now)") {
            try $0.next(Int.self)
        } ?? 0
    }

    /// The id of the one that was used longest ago, among all of the user's or among OpenID clients' alone.
    package func idlestSession(of userID: String, liveAt now: Timestamp, ofClients: Bool) throws -> String? {
        let among: SQL = ofClients ? "AND channel = 'openid'" : ""
        return try first(
            "SELECT id FROM sessions WHERE user_id = \(userID) AND expires_at > \(now) \(sql: among) ORDER BY renewed_at, id LIMIT 1"
        ) { try $0.next() }
    }

    /// The ids of one OpenID client's sessions, with the one that was used longest ago first.
    package func sessionIDs(of userID: String, heldBy clientID: String, liveAt now: Timestamp) throws -> [String] {
        try all(
            """
            SELECT id FROM sessions WHERE user_id = \(userID) AND expires_at > \(now) AND channel = 'openid'
            AND client_id = \(clientID) ORDER BY renewed_at, id
            """
        ) { try $0.next() }
    }
}

extension StoreWriter {
    /// Its user is read in the same wait, since a refresh needs them next.
    package func lockSession(_ id: String, liveAt now: Timestamp) throws -> SessionRecord? {
        let selection = forUpdate(SessionRecord.selection(id, liveAt: now))
        guard held != nil, held?.account == nil else { return try first(selection, SessionRecord.init) }
        let (sessions, users) = try rows(of: selection, then: UserRecord.selection(bySession: id))
        let user = try users.read(UserRecord.init).first
        held?.account = user.map { HeldRows.Account(user: $0, isLocked: false) }
        return try sessions.read(SessionRecord.init).first
    }

    package func insert(_ session: SessionRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: session.userID)
        try send(
            """
            INSERT INTO sessions (\(sql: SessionRecord.columns))
            VALUES (\(session.id), \(session.userID), \(session.channel), \(session.clientID), \(session.thumbprint),
                \(session.keyID), \(session.salt), \(session.generation), \(session.method),
                \(session.amr.joined(separator: " ")), \(session.authenticatedAt), \(session.createdAt),
                \(session.renewedAt), \(session.expiresAt), \(session.ipAddress), \(session.userAgent),
                \(session.authenticatorID), \(session.firstAuthenticatorID), \(session.scopes.joined(separator: " ")),
                \(session.isGuest), \(session.sdk), \(session.parentID), \(session.resources.joined(separator: " ")),
                \(session.acr), \(session.pageSessionID))
            """)
    }

    /// Saves a renewal.
    package func update(_ session: SessionRecord) throws {
        try send(
            """
            UPDATE sessions SET generation = \(session.generation), renewed_at = \(session.renewedAt),
                expires_at = \(session.expiresAt), ip_address = \(session.ipAddress), sdk = \(session.sdk)
            WHERE id = \(session.id)
            """)
    }

    /// The same person has signed in again in that browser.
    package func moveClientSessions(from old: String, to new: String, of userID: String) throws {
        try run("UPDATE sessions SET page_session_id = \(new) WHERE page_session_id = \(old) AND user_id = \(userID)")
    }

    package func unmarkGuestSessions(of user: LockedUser) throws {
        try run("UPDATE sessions SET is_guest = 0 WHERE user_id = \(user.id)")
    }

    /// - Returns: False if that user has no such session.
    package func deleteSession(_ id: String, of userID: String) throws -> Bool {
        try run("DELETE FROM sessions WHERE id = \(id) AND user_id = \(userID)") == 1
    }

    /// - Returns: How many there were.
    package func deleteSessions(of userID: String) throws -> Int {
        try run("DELETE FROM sessions WHERE user_id = \(userID)")
    }
}
