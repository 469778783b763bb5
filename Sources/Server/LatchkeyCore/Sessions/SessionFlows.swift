/// What a client offers for a session.
package enum SessionGrant: Sendable {
    case proof(Proof)
    case signInToken(SignInToken)
    case companion(CompanionToken)
    /// One that this user has approved.
    case deviceCode(String, userID: String)

    var userID: String {
        switch self {
        case .proof(let proof): proof.userID
        case .signInToken(let token): token.userID
        case .companion(let token): token.userID
        case .deviceCode(_, let userID): userID
        }
    }
}

/// Sessions for apps, and for the hosted pages.
package struct SessionFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package func grant(_ text: String, for caller: Caller) async throws -> SessionGrant {
        try context.requireStandalone()
        if let token = try SignInToken(text, in: context) { return .signInToken(token) }
        if let token = try CompanionToken(text, in: context) { return .companion(token) }
        if DeviceGrant.isDeviceCode(text) {
            return .deviceCode(
                text, userID: try await context.requireApproved(deviceCode: text, for: nil, caller: caller))
        }
        return try await .proof(context.proof(context.token(text), for: caller))
    }

    package func begin(
        with grant: SessionGrant, on device: DeviceIntroduction?, dpop: ForwardedDPoPProof?, for caller: Caller
    )
        async throws -> SessionTokens
    {
        try context.requireStandalone()
        let check = DPoPCheck(dpop, at: context.clock.now)
        let (session, user) = try await context.write(for: caller) {
            try $0.sessions.begin(for: grant, on: device, dpop: check)
        }
        return try AccessToken.issue(for: session, of: user, in: context)
    }

    /// Only a session that has ended, or never was, is `invalid_grant`. Clients sign out on nothing else.
    package func refresh(_ refreshToken: String, dpop: ForwardedDPoPProof?, for caller: Caller) async throws
        -> SessionTokens
    {
        try context.requireStandalone()
        let ended = Refusal(.invalidGrant, "The session has ended. Sign in again.")
        guard let token = RefreshToken(refreshToken) else { throw ended }
        let check = DPoPCheck(dpop, at: context.clock.now)
        let renewed = try await context.write(for: caller) { transaction in
            guard let session = try transaction.sessions.lock(issuing: token, at: .clientAPI) else { throw ended }
            return try transaction.sessions.renew(session, for: token, dpop: check, orRefuse: ended)
        }.get()
        return try AccessToken.issue(for: renewed.session, of: renewed.user, in: context)
    }

    /// Signs out. A token that names no live session is no error, so the call can be repeated.
    package func revoke(_ refreshToken: String, for caller: Caller) async throws {
        try await signOut(refreshToken, at: .clientAPI, for: caller)
    }

    /// - Returns: The user, and the secret for the pages' cookie.
    package func beginForPages(with grant: SessionGrant, replacing oldCookie: String?, for caller: Caller) async throws
        -> (
            user: UserIdentity, cookie: String
        )
    {
        try context.requireStandalone()
        let session = try await context.write(for: caller) { transaction in
            let session = try transaction.sessions.begin(for: grant, at: .pages)
            // The browser is about to lose the cookie that it had, so that session would live on unseen.
            if let old = try oldCookie.flatMap(RefreshToken.init).flatMap({
                try transaction.sessions.find(issuing: $0, at: .pages)
            }) {
                try transaction.store.moveClientSessions(from: old.id, to: session.id, of: session.userID)
                try transaction.sessions.end(old.id, of: old.userID, because: .signedOut)
            }
            return session
        }
        let cookie = try RefreshToken.text(for: session, keys: context.keys)
        return (UserIdentity(userId: session.userID), cookie)
    }

    package func revoke(cookie: String, for caller: Caller) async throws {
        try await signOut(cookie, at: .pages, for: caller)
    }

    package func list(beside current: CurrentSession, for caller: Caller) async throws -> [SessionSummary] {
        try await context.read(for: caller) { transaction in
            try transaction.store.sessions(of: current.user.id, liveAt: transaction.now, limit: Limits.sessionsPerUser)
                .map {
                    try SessionSummary($0, isCurrent: $0.id == current.record.id, in: transaction)
                }
        }
    }

    package func end(_ id: String, from current: CurrentSession, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            if id != current.record.id { try current.requireOwnDevice() }
            guard try transaction.sessions.end(id, of: current.user.id, because: .endedByOwner) else {
                throw Refusal(.notFound, "The user has no session with that id.").on(
                    current.user.id, reason: "unknown_session")
            }
        }
    }

    /// Also withdraws whatever anyone else has under way, since an unspent proof is a session in waiting.
    package func endOthers(beside current: CurrentSession, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            try current.requireOwnDevice()
            var user = try transaction.users.lock(ownerOf: current)
            try transaction.rateLimits.use(
                Limits.endingsOfOthers, of: "end-others:\(current.record.id)",
                refusing: "This session has ended the others several times. End them one by one, or try again later.")
            try transaction.withdrawals.withdrawAll(of: &user, sparing: current.record)
            try transaction.sessions.endAll(of: user.id, because: .endedByOwner) { $0.id != current.record.id }
        }
    }

    private func signOut(_ text: String, at channel: SessionChannel, for caller: Caller) async throws {
        let found = try await context.read(for: caller) { transaction in
            try RefreshToken(text).map { try transaction.sessions.find(issuing: $0, at: channel) }
                ?? (channel == .clientAPI ? RevocationToken.session(namedBy: text, in: transaction) : nil)
        }
        guard let found else {
            // An app tries again until it is told that the session is gone, and so reaches the real database later.
            let id = channel == .pages ? nil : RefreshToken(text)?.sessionID ?? RevocationToken.sessionID(in: text)
            return try await context.requireNotOlder(sessionID: id, caller)
        }
        _ = try await context.write(for: caller) {
            try $0.sessions.end(found.id, of: found.userID, because: .signedOut)
        }
    }
}

extension SessionSummary {
    init(_ session: SessionRecord, isCurrent: Bool, in transaction: ReadTransaction) throws {
        let client = try transaction.openIDClient(session.clientID)?.label ?? session.clientID
        self.init(
            sessionId: session.id, isCurrent: isCurrent, isDeviceBound: session.thumbprint != nil,
            verificationMethod: session.method, createdAt: session.createdAt, lastUsedAt: session.renewedAt,
            userAgent: session.userAgent, ipAddress: session.ipAddress,
            clientName: session.channel == .openID ? client : nil)
        (sdk, parentSessionId) = (session.sdk, session.parentID)
    }
}
