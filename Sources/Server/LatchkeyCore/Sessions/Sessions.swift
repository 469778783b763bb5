/// How a session begins, goes on and ends, whichever API it was issued at.
package struct Sessions<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// The session that issued this token, at any generation, if it was issued at `channel`.
    ///
    /// After a leap of the clock it may be past its expiry, since it must still be possible to end it.
    func find(issuing token: RefreshToken, at channel: SessionChannel) throws -> SessionRecord? {
        try checked(store.session(token.sessionID, liveAt: time.earliest), issued: token, at: channel)
    }

    /// What a session's tokens are made from. The user is read in the same transaction, so a claim is never older than it.
    func withUser(_ session: SessionRecord) throws -> (session: SessionRecord, user: UserRecord) {
        guard let user = try store.user(session.userID) else {
            throw StoreError.statementFailed("a session has no user")
        }
        return (session, user)
    }

    private func checked(_ session: SessionRecord?, issued token: RefreshToken, at channel: SessionChannel) throws
        -> SessionRecord?
    {
        guard let session, session.channel == channel, try token.wasIssued(for: session, keys: context.keys) else {
            return nil
        }
        return session
    }
}

extension Sessions<WriteTransaction> {
    /// Nil only if the session has certainly ended, because a client that is told so signs out.
    func lock(issuing token: RefreshToken, at channel: SessionChannel) throws -> SessionRecord? {
        guard let stored = try store.lockSession(token.sessionID, liveAt: time.earliest) else {
            try transaction.freshStart.requireNotOlder(sessionID: token.sessionID)
            return nil
        }
        guard let session = try checked(stored, issued: token, at: channel) else { return nil }
        guard session.expiresAt > time.latest else { throw Refusal.clockInDoubt }
        return session
    }

    /// Gives a proof its one session. Asking again with the same DPoP key returns that session, for a lost reply.
    func begin(
        for proof: Proof, at channel: SessionChannel, clientID: String? = nil, thumbprint: String? = nil
    ) throws
        -> SessionRecord
    {
        func refusal(_ description: String, _ reason: String) -> Refusal {
            Refusal(.unauthorized, description).on(proof.userID, reason: reason)
        }
        let origins: [ActionOrigin] = channel == .serverAPI ? [.signUp, .signIn, .backend] : [.signUp, .signIn]
        guard origins.contains(proof.origin) else {
            throw refusal("A proof of this kind cannot begin a session here.", "wrong_origin")
        }
        let locked = try transaction.actions.lock(proof)
        guard let last = proof.shown.last else {
            throw refusal("The proof's action was never passed.", "not_a_proof")
        }
        var session = newSession(after: locked, at: channel, by: last.method, thumbprint: thumbprint)
        (session.clientID, session.amr, session.authenticatedAt) = (clientID, proof.shown.amr, proof.shownAt)
        session.authenticatorID = last.authenticatorID
        session.firstAuthenticatorID = proof.shown.dropLast().first?.authenticatorID
        return try claim(locked, for: session)
    }

    func begin(for grant: SessionGrant, at channel: SessionChannel, thumbprint: String? = nil) throws -> SessionRecord {
        switch grant {
        case .proof(let proof): return try begin(for: proof, at: channel, thumbprint: thumbprint)
        case .companion(let token): return try begin(for: token, thumbprint: thumbprint)
        case .deviceCode(let text, let userID):
            return try begin(forDeviceCode: text, of: userID, client: nil, thumbprint: thumbprint)
        case .signInToken(let token):
            let locked = try transaction.actions.pass(token)
            return try claim(
                locked, for: newSession(after: locked, at: channel, by: SignInToken.method, thumbprint: thumbprint))
        }
    }

    /// Begins an app's session, which is bound to the DPoP key if a proof was sent.
    func begin(for grant: SessionGrant, on device: DeviceIntroduction?, dpop: DPoPCheck) throws
        -> (session: SessionRecord, user: UserRecord)
    {
        let device = try device.map { try DeviceLabel($0, userID: grant.userID) }
        let session = try begin(for: grant, at: .clientAPI, thumbprint: dpop.spend(in: transaction, for: grant.userID))
        if let device { try store.place(session: session.id, on: device) }
        return try withUser(session)
    }

    /// It has no time of authentication, so one from a sign-in token never counts as a recent sign-in.
    private func newSession(
        after locked: LockedAction, at channel: SessionChannel, by method: VerificationMethod, thumbprint: String?
    )
        -> SessionRecord
    {
        SessionRecord(
            id: context.makeSessionID(), userID: locked.user.id, channel: channel, thumbprint: thumbprint,
            keyID: context.keys.secrets.id, salt: context.randomness.bytes(16), method: method, amr: locked.action.amr,
            authenticatedAt: Timestamp(milliseconds: 0), createdAt: time.latest, renewedAt: now, expiresAt: now,
            userAgent: transaction.caller.actor == .client
                ? transaction.caller.userAgent : locked.action.context.userAgent)
    }

    private func claim(_ locked: LockedAction, for session: SessionRecord) throws -> SessionRecord {
        var session = session
        session.isGuest = try transaction.authenticators.isGuest(session.userID)
        try extend(&session)
        guard try store.claimAction(locked.action.id, forSession: session.id) else {
            if let thumbprint = session.thumbprint, let id = locked.action.sessionID,
                let existing = try store.session(id, liveAt: now), existing.thumbprint == thumbprint
            {
                return existing
            }
            throw Refusal(.unauthorized, "The proof has already been used for a session.")
                .on(session.userID, reason: "proof_reused")
        }
        try add(session, of: locked.user, noting: ["idempotencyKey": locked.action.idempotencyKey])
        return session
    }

    func add(_ session: SessionRecord, of user: LockedUser, noting details: [String: String]) throws {
        try makeRoom(for: session)
        try store.insert(session, of: user)
        // A guest who has only just signed up was noted then.
        if session.isGuest, user.createdAt != now { try store.noteActivity(ofGuest: user, at: session.renewedAt) }
        if let signIn = transaction.passedSignIn.take() {
            try audit.record(signIn, beginning: session)
        } else {
            try audit.record(
                .sessionCreated, of: session.userID,
                details.merging(["sessionId": session.id, "channel": session.channel.rawValue]) { $1 })
        }
        try transaction.outbox.emit(
            AuditType.sessionCreated.rawValue, about: session.userID,
            [
                "sessionId": session.id, "createdAt": now.description, "verificationMethod": session.method.rawValue,
                "clientId": session.clientID, "ipAddress": session.ipAddress, "userAgent": session.userAgent,
            ])
    }

    /// Renews a session for its refresh token. A token that was reused ends its session, and gets `ended`.
    func renew(_ session: SessionRecord, for token: RefreshToken, dpop: DPoPCheck, orRefuse ended: Refusal) throws
        -> Outcome<(session: SessionRecord, user: UserRecord)>
    {
        let stored = session
        var session = session
        if let thumbprint = session.thumbprint {
            // Without the key this token is worthless, so it need not rotate, and no lost reply can break it.
            try dpop.spend(in: transaction, for: session.userID, expecting: thumbprint)
        } else if token.generation >= session.generation, token.generation < .max {
            // A generation from the future is genuine: the database was restored from before it was issued.
            session.generation = token.generation + 1
        } else if Int64(token.generation) + 1 == session.generation,
            time.earliest <= session.renewedAt + policy.sessions.rotationGrace
        {
            guard time.latest <= session.renewedAt + policy.sessions.rotationGrace else { throw Refusal.clockInDoubt }
            return .success(try withUser(session))
        } else {
            try end(session.id, of: session.userID, because: .tokenReused)
            return .committedRefusal(ended)
        }
        // A parent that expired was swept, and ended nothing.
        if let parent = session.parentID, try store.session(parent, liveAt: time.earliest) == nil {
            try end(session.id, of: session.userID, because: .parentEnded)
            return .committedRefusal(ended)
        }
        try extend(&session)
        guard session.expiresAt > time.latest || session.expiresAt <= time.earliest else { throw Refusal.clockInDoubt }
        if session.differsLittle(from: stored, by: policy.sessions.renewalPrecision) {
            session = stored
        } else {
            try store.update(session)
        }
        return session.expiresAt > now ? .success(try withUser(session)) : .committedRefusal(ended)
    }

    /// Starts the idle lifetime again, as far as the absolute one allows.
    func extend(_ session: inout SessionRecord) throws {
        let isNewDay = session.renewedAt.seconds / 86_400 != time.latest.seconds / 86_400
        session.renewedAt = time.latest
        if session.isGuest, isNewDay { try store.noteActivity(in: session) }
        session.expiresAt = min(
            time.latest + policy.sessions.idleLifetime, session.createdAt + policy.sessions.absoluteLifetime)
        if transaction.caller.actor == .client { session.ipAddress = transaction.caller.ipAddress }
        session.sdk = transaction.caller.sdk ?? session.sdk
    }

    /// Without `isSignOut`, no OpenID client is told to sign its user out.
    ///
    /// - Returns: False if that user has no such session.
    @discardableResult
    func end(_ id: String, of userID: String, because ending: SessionEnding, isSignOut: Bool = true) throws -> Bool {
        let ended = isSignOut && policy.hasBackchannelLogout ? try store.session(id, liveAt: time.earliest) : nil
        guard try store.deleteSession(id, of: userID) else { return false }
        if let ended { try logOutClients(after: ended) }
        try audit.record(.sessionEnded, of: userID, ["sessionId": id, "reason": ending.rawValue])
        try emitEnd(id, of: userID, because: ending)
        for companion in try store.companions(ofSession: id) {
            try end(companion.id, of: userID, because: .parentEnded)
        }
        return true
    }

    /// Call it before they are deleted together.
    func emitEndOfAll(of userID: String, because ending: SessionEnding) throws {
        guard transaction.outbox.wants(AuditType.sessionEnded.rawValue) || policy.hasBackchannelLogout else { return }
        for session in try store.sessions(of: userID, liveAt: time.earliest, limit: Limits.sessionsPerUser) {
            try emitEnd(session.id, of: userID, because: ending)
            try tellClient(ofEndOf: session)
        }
    }

    private func emitEnd(_ id: String, of userID: String, because ending: SessionEnding) throws {
        try transaction.outbox.emit(
            AuditType.sessionEnded.rawValue, about: userID,
            ["sessionId": id, "reason": ending.rawValue, "endedAt": now.description])
    }

    package func endAll(of userID: String, because ending: SessionEnding, where ends: (SessionRecord) -> Bool) throws {
        for session in try store.sessions(of: userID, liveAt: time.earliest, limit: Limits.sessionsPerUser)
        where ends(session) {
            try end(session.id, of: userID, because: ending)
        }
    }

    /// Also withdraws the user's action tokens, since an unspent proof is a session in waiting.
    func signOutEverywhere(_ user: inout LockedUser, because ending: SessionEnding) throws {
        try transaction.withdrawals.withdrawAll(of: &user)
        try emitEndOfAll(of: user.id, because: ending)
        let count = try store.deleteSessions(of: user.id)
        try audit.record(.sessionEnded, of: user.id, ["count": String(count), "reason": ending.rawValue])
    }

    /// Keeps an account to as many sessions as its owner can see.
    private func makeRoom(for session: SessionRecord) throws {
        guard let id = try displaced(by: session) else { return }
        try end(id, of: session.userID, because: .tooMany, isSignOut: false)
    }

    /// An OpenID client gets sessions with no one there, so those give way before any that the person began.
    private func displaced(by session: SessionRecord) throws -> String? {
        let userID = session.userID
        if session.channel == .openID, let clientID = session.clientID {
            let ofClient = try store.sessionIDs(of: userID, heldBy: clientID, liveAt: now)
            if ofClient.count >= Limits.sessionsPerUserAndClient { return ofClient.first }
        }
        guard try store.sessionCount(of: userID, liveAt: now) >= Limits.sessionsPerUser else { return nil }
        return try store.idlestSession(of: userID, liveAt: now, ofClients: true)
            ?? store.idlestSession(of: userID, liveAt: now, ofClients: false)
    }
}

extension SessionRecord {
    /// Whether a renewal has only moved its times a little later. A new day counts, since activity is told by the day.
    fileprivate func differsLittle(from stored: SessionRecord, by precision: Duration) -> Bool {
        let little = Duration.zero..<precision
        return generation == stored.generation && ipAddress == stored.ipAddress && sdk == stored.sdk
            && little.contains(renewedAt - stored.renewedAt) && little.contains(expiresAt - stored.expiresAt)
            && renewedAt.seconds / 86_400 == stored.renewedAt.seconds / 86_400
    }
}
