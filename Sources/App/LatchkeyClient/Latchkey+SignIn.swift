import LatchkeyWire

/// The ending that every sign-in method shares.
extension Latchkey {
    /// Refuses early if no session could be stored, so that nobody passes a challenge for nothing.
    func prepareForSignIn() async throws { try await keeper.requireRoomForSession() }

    /// Runs a sign-in that shows sheets, once it is known that its session could be stored.
    func withSignInSheets(_ flow: @escaping @MainActor (any CredentialSheets) async throws -> User)
        async throws(LatchkeyError) -> User
    {
        try await withLatchkeyError {
            try await sheets.withSheets { [self] sheets in
                try await prepareForSignIn()
                return try await flow(sheets)
            }
        }
    }

    /// Ends a sign-in whose first step has been answered with `claim`, or throws its second factor.
    func signIn(
        after reply: Verified, claim: SessionClaim, appleUser: String? = nil,
        then: @escaping @MainActor (Proof) -> Void = { _ in }
    ) async throws -> User {
        try await outcome(of: reply, claim: claim) { [self] passed in
            // Time has gone by if there was a second factor.
            if !reply.isVerified { try await prepareForSignIn() }
            let proof = try Proof(passed)
            // After `accountExists` the session is another method's, and must not end with Apple's consent.
            let user = try await startSession(
                with: proof, claim: claim, given: passed.session,
                appleUser: reply.failureReason == nil ? appleUser : nil)
            signals.sendSoon(with: proof)
            then(proof)
            return user
        }
    }

    /// Stores the session that was `given` with the verdict, or else trades the proof for one. It replaces any other.
    func startSession(with proof: Proof, claim: SessionClaim, given: SessionTokens? = nil, appleUser: String? = nil)
        async throws -> User
    {
        let key = try await claim.key()
        try await finishMerge(into: proof)
        return try await startSession(key: key, proof: proof, appleUser: appleUser) {
            if let given { return given }
            return try await authorizer.requestSession(for: proof.token, key: key)
        }
    }

    /// Signs in as the user for whom your backend made this sign-in token. It shows nothing.
    ///
    /// Use it to move someone who is signed in to your old system. The session is bound like any other, and changing the
    /// account asks for one of its ways in, as it always does.
    ///
    /// - Throws: `expiredToken`, or `unauthorized` if it was used. Ask your backend for another.
    @discardableResult
    public func signIn(token: String) async throws(LatchkeyError) -> User {
        try await withLatchkeyError {
            await withdrawSignInOffer()
            try await prepareForSignIn()
            pendingMerge = nil
            let key = try await keeper.makeKey()
            return try await startSession(key: key) {
                try await authorizer.requestSession(for: token.trimmed, key: key)
            }
        }
    }

    /// Stores the session that `request` gets from the server.
    func startSession(
        key: DeviceKey, proof: Proof? = nil, appleUser: String? = nil, parent: String? = nil,
        request: @MainActor () async throws -> SessionTokens
    ) async throws -> User {
        let tokens = try await request()
        try await authorizer.expect(tokens, boundTo: key)
        let user = User(id: tokens.userId, username: proof?.user.username, displayName: proof?.user.displayName)
        let secret = SessionSecret(refreshToken: tokens.refreshToken, key: key)
        do {
            let session = try await keeper.begin(
                user: user, profile: tokens.user, secret: secret, appleUser: appleUser, parent: parent)
            session.accessToken = authorizer.accessToken(from: tokens)
            session.proof = proof
        } catch {
            try? await revocations.revoke(tokens.refreshToken)
            throw error
        }
        sheets.cancelAutoFill()
        revocations.deliverSoon()
        return state.user.flatMap { $0.id == user.id ? $0 : nil } ?? user
    }
}
