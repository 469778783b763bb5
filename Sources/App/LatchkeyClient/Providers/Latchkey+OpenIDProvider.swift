import LatchkeyWire

extension Latchkey {
    /// The provider that this signs in with directly, or nil if it has a Latchkey server.
    public var provider: OpenIDProvider? { providerSessions?.connection.provider }

    /// Signs in at ``provider`` in the system's browser, with the authorization code flow and PKCE.
    ///
    /// The session is then stored, locked and refreshed as one from a Latchkey server is.
    ///
    /// - Throws: `userCanceled` if the person closes the browser or declines; `providerRefused`, `wrongState`,
    ///   `wrongIssuer`, `wrongRedirect`, `wrongNonce` or `invalidIDToken` if the answer is not to be trusted.
    @discardableResult
    public func signInWithProvider(in browser: BrowserSession? = nil) async throws(LatchkeyError) -> User {
        try await withLatchkeyError {
            guard let sessions = providerSessions else {
                throw LatchkeyError(
                    .invalidConfiguration, "This Latchkey was made for a server, and not for a provider.",
                    fix: "Call signIn(with:) for one of the server's providers, or make it with Latchkey(provider:).")
            }
            let connection = sessions.connection
            try await prepareForSignIn()
            let configuration = try await connection.configuration()
            await revocations.deliver()
            let trip = try BrowserTrip(returningTo: connection.provider.redirectURL, on: keeper.device)
            let address = try connection.authorizationAddress(for: trip, at: configuration)
            let code = try await sheets.withSheets { [self] _ in
                try await trip.code(from: address, in: browser ?? self.browser, isIssuer: configuration.isSender)
            }
            return try await redeem(code, of: trip, for: sessions)
        }
    }

    private func redeem(_ code: String, of trip: BrowserTrip, for sessions: ProviderSessions) async throws -> User {
        let connection = sessions.connection
        let (key, keys) = (try await keeper.makeKey(), keeper.device.keys)
        let grant: [(String, String?)] = [
            ("grant_type", "authorization_code"), ("code", code), ("code_verifier", trip.verifier),
            ("redirect_uri", trip.redirectURL.absoluteString),
        ]
        let reply = try await connection.tokens(for: grant, provingHoldOf: key) { try await keys.sign($0, with: key) }
        guard let tokens = reply else { throw LatchkeyError.refused(byProvider: .invalidGrant) }
        let user = try user(in: tokens.idToken, from: connection.provider, nonce: trip.nonce)
        guard let refreshToken = tokens.refreshToken else {
            throw LatchkeyError(
                .invalidConfiguration, "The provider issued no refresh token, so the session could not be kept.",
                fix: "Allow this client refresh tokens at the provider, and add offline_access to its scopes. "
                    + "If `parameters` sets a prompt, include consent: some providers need prompt=consent.")
        }
        let secret = SessionSecret(refreshToken: refreshToken, key: key, successorKey: Randomness.system.bytes(32))
        let replaced = try? await sessions.readableRevocation()
        try await keeper.expectSession(boundTo: key, revocationToken: nil)
        try await keeper.begin(user: user, secret: secret, appleUser: nil).accessToken = authorizer.accessToken(
            from: tokens)
        await sessions.settleRevocations(afterSignInOf: user, replacing: replaced)
        revocations.deliverSoon()
        return user
    }

    /// The token came straight from the provider over TLS, which stands in for its signature (OpenID Connect Core,
    /// 3.1.3.7).
    private func user(in idToken: String?, from provider: OpenIDProvider, nonce: String) throws -> User {
        let parts = idToken?.split(separator: ".", omittingEmptySubsequences: false) ?? []
        guard parts.count == 3, let payload = Data(anyBase64: parts[1]) else {
            throw LatchkeyError(.invalidIDToken, "The provider's reply has no ID token that can be read.")
        }
        do {
            let claims = try IdentityClaims(
                payload: payload, issuers: [provider.issuer.absoluteString], clientID: provider.clientID, nonce: nonce,
                at: server.now)
            return User(
                id: claims.subject, username: claims["preferred_username"]?.string ?? claims["email"]?.string,
                displayName: claims["name"]?.string)
        } catch {
            throw LatchkeyError(.init(error.code), error.description)
        }
    }
}
