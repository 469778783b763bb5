import LatchkeyStore
import LatchkeyWire

enum SessionEnding: String {
    case signedOut = "signed_out"
    case endedByOwner = "ended_by_owner"
    case endedByOperator = "ended_by_operator"
    case revokedByBackend = "revoked_by_backend"
    case tokenReused = "refresh_token_reused"
    case codeReused = "code_reused"
    case userBlocked = "user_blocked"
    case passwordChanged = "password_changed"
    case revokedAtApple = "revoked_at_apple"
    case tooMany = "too_many_sessions"
}

/// How a session begins, goes on and ends, whichever API it was issued at.
extension Work {
    /// Gives a proof its one session. Asking again with the same DPoP key returns that session, for a lost reply.
    func beginSession(
        for proof: ActionToken, at channel: SessionChannel, clientID: String? = nil, thumbprint: String? = nil
    ) throws
        -> SessionRecord
    {
        func refusal(_ description: String, _ reason: String) -> Refusal {
            Refusal(.unauthorized, description).on(proof.userID, reason: reason)
        }
        let origins: [ActionOrigin] = channel == .serverAPI ? [.signUp, .signIn, .backend] : [.signUp, .signIn]
        guard proof.isProof else {
            throw refusal("The token is not a proof: its challenge has not been passed with it.", "not_a_proof")
        }
        guard origins.contains(proof.origin) else {
            throw refusal("A proof of this kind cannot begin a session here.", "wrong_origin")
        }
        let action = try openAction(for: proof, locking: true).action
        try requireAuthenticator(of: proof, passing: action)
        guard let method = action.passedWith else {
            throw refusal("The proof's action was never passed.", "not_a_proof")
        }
        var session = SessionRecord(
            id: context.makeID(), userID: proof.userID, channel: channel, clientID: clientID, thumbprint: thumbprint,
            keyID: context.keys.secrets.id, salt: context.randomness.bytes(16), method: method, amr: action.amr,
            authenticatedAt: proof.earlierSignIn ?? action.stateUpdatedAt, createdAt: now, renewedAt: now,
            expiresAt: now,
            userAgent: caller.actor == .client ? caller.userAgent : action.context.userAgent)
        session.authenticatorID = proof.authenticatorID
        session.firstAuthenticatorID = action.context.firstAuthenticatorID
        extend(&session)
        guard try store.claimAction(action.id, forSession: session.id) else {
            if let thumbprint, let id = action.sessionID, let existing = try store.session(id, liveAt: now),
                existing.thumbprint == thumbprint
            {
                return existing
            }
            throw refusal("The proof has already been used for a session.", "proof_reused")
        }
        try add(session, noting: ["idempotencyKey": action.idempotencyKey])
        return session
    }

    /// Hold the user's lock.
    func add(_ session: SessionRecord, noting details: [String: String]) throws {
        try makeRoom(for: session)
        try store.insert(session)
        try audit(
            .sessionCreated, of: session.userID,
            details.merging(["sessionId": session.id, "channel": session.channel.rawValue]) { $1 })
    }

    /// The live session that issued this token, at any generation, if it was issued at `channel`.
    func session(issuing token: RefreshToken, at channel: SessionChannel, locking: Bool) throws -> SessionRecord? {
        guard let session = try store.session(token.sessionID, liveAt: now, locking: locking),
            session.channel == channel,
            try token.wasIssued(for: session, keys: context.keys)
        else { return nil }
        return session
    }

    /// Renews a session for its refresh token.
    ///
    /// - Returns: Nil if the token was reused and has ended the session. That is not thrown, because it must commit.
    func renew(_ session: SessionRecord, for token: RefreshToken, dpop: DPoPCheck) throws -> SessionRecord? {
        var session = session
        if let thumbprint = session.thumbprint {
            // Without the key this token is worthless, so it need not rotate, and no lost reply can break it.
            try dpop.spend(in: self, for: session.userID, expecting: thumbprint)
        } else if token.generation >= session.generation, token.generation < .max {
            // A generation from the future is genuine: the database was restored from before it was issued.
            session.generation = token.generation + 1
        } else if Int64(token.generation) + 1 == session.generation,
            now <= session.renewedAt + policy.sessions.rotationGrace
        {
            return session
        } else {
            try endSession(session.id, of: session.userID, because: .tokenReused)
            return nil
        }
        extend(&session)
        try store.update(session)
        return session.expiresAt > now ? session : nil
    }

    /// Starts the idle lifetime again, as far as the absolute one allows.
    func extend(_ session: inout SessionRecord) {
        session.renewedAt = now
        session.expiresAt = min(
            now + policy.sessions.idleLifetime, session.createdAt + policy.sessions.absoluteLifetime)
        if caller.actor == .client { session.ipAddress = caller.ipAddress }
    }

    /// - Returns: False if that user has no such session.
    @discardableResult
    func endSession(_ id: String, of userID: String, because ending: SessionEnding) throws -> Bool {
        guard try store.deleteSession(id, of: userID) else { return false }
        try audit(.sessionEnded, of: userID, ["sessionId": id, "reason": ending.rawValue])
        return true
    }

    func endSessions(of userID: String, because ending: SessionEnding, where ends: (SessionRecord) -> Bool) throws {
        for session in try store.sessions(of: userID, liveAt: now, limit: Limits.sessionsPerUser) where ends(session) {
            try endSession(session.id, of: userID, because: ending)
        }
    }

    /// Also withdraws the user's action tokens, since an unspent proof is a session in waiting.
    func signOutEverywhere(_ user: inout UserRecord, because ending: SessionEnding) throws {
        user.tokenEpoch += 1
        try store.update(user)
        let count = try store.deleteSessions(of: user.id)
        try audit(.sessionEnded, of: user.id, ["count": String(count), "reason": ending.rawValue])
    }

    /// Keeps an account to as many sessions as its owner can see.
    private func makeRoom(for session: SessionRecord) throws {
        let fewest = session.channel == .openID ? Limits.sessionsPerUserAndClient : Limits.sessionsPerUser
        guard try store.sessionCount(of: session.userID) >= fewest else { return }
        let live = try store.sessions(of: session.userID, liveAt: now, limit: Limits.sessionsPerUser)
        guard let displaced = session.displaced(among: live) else { return }
        try endSession(displaced.id, of: session.userID, because: .tooMany)
    }
}

extension SessionRecord {
    /// The session that must end for this one to begin, from those of its user with the most recently used first.
    ///
    /// An OpenID client gets sessions with no one there, so those give way before any that the person began.
    func displaced(among live: [SessionRecord]) -> SessionRecord? {
        let ofClients = live.filter { $0.channel == .openID }
        let ofThisClient = ofClients.filter { $0.clientID == clientID }
        if channel == .openID, ofThisClient.count >= Limits.sessionsPerUserAndClient { return ofThisClient.last }
        return live.count >= Limits.sessionsPerUser ? ofClients.last ?? live.last : nil
    }
}
