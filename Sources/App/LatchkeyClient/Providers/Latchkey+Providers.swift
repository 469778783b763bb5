import LatchkeyWire

extension Latchkey {
    /// Signs in with Google, GitHub or another of the server's providers, making the account if it is new.
    ///
    ///     let user = try await latchkey.signIn(with: .google)
    ///
    /// The server holds the provider's secret and talks to it. All that comes back through the browser is a code, which
    /// is useless to anyone but this call.
    ///
    /// - Throws: `userCanceled` if the person closes the browser or declines, `accountExists` if another account has
    ///   the address, or `providerRefused`.
    @discardableResult
    public func signIn(with provider: Provider, in browser: BrowserSession? = nil) async throws(LatchkeyError) -> User {
        try await signIn(with: provider, in: browser, hint: nil)
    }

    func signIn(with provider: Provider, in browser: BrowserSession?, hint: String?) async throws(LatchkeyError) -> User
    {
        try await withSignInSheets { [self] _ in
            let claim = SessionClaim(self)
            let reply = try await travel(to: provider, in: browser, token: nil, hint: hint, claim: claim)
            return try await signIn(after: reply, claim: claim)
        }
    }

    /// The browser for a call that names none.
    package var browser: BrowserSession { options.browser }

    /// With a token, this links or steps up, as the token allows.
    fileprivate func travel(
        to provider: Provider, in browser: BrowserSession?, token: String?, hint: String? = nil,
        claim: SessionClaim? = nil
    )
        async throws -> Verified
    {
        let trip = try BrowserTrip(returningTo: callbackURL(), on: keeper.device)
        let redirect = trip.redirectURL.absoluteString
        var start = ProviderStartRequest(
            provider: provider.id, redirectUrl: redirect, state: trip.state, nonce: trip.nonce,
            codeChallenge: try trip.challenge)
        start.loginHint = hint
        let started: ProviderStart = try await server.post("challenge/provider", start, bearer: token)
        let code = try await trip.code(from: started.url, in: browser ?? self.browser) { $0 == started.issuer }
        let finish = ProviderFinishRequest(
            code: code, codeVerifier: trip.verifier, nonce: trip.nonce, redirectUrl: redirect)
        return try await server.post("verify/provider", finish, bearer: token, claiming: claim)
    }

    private func callbackURL() throws -> URL {
        let scheme = keeper.device.host.bundleIdentifier.lowercased()
        guard let url = options.callbackURL ?? URL(string: "\(scheme)://callback") else {
            throw LatchkeyError(
                .invalidConfiguration, "The app's bundle ID cannot be a URL scheme.",
                fix: "Give Latchkey.Options a callbackURL, and list it in the server's LATCHKEY_REDIRECT_URLS.")
        }
        return url
    }
}

extension Authenticators {
    /// Links an account at one of the server's providers to the signed-in person. To unlink it, ``remove(_:)`` it.
    ///
    /// - Throws: `conflict` if it is linked to someone else.
    @discardableResult
    public func link(_ provider: Latchkey.Provider, in browser: BrowserSession? = nil) async throws(LatchkeyError)
        -> EnrolledAuthenticator
    {
        try await enroll { proof, _ in try await latchkey.travel(to: provider, in: browser, token: proof.token) }
    }
}

extension Challenge {
    /// Answers with an account at one of ``providers``.
    ///
    /// An OpenID provider is asked to sign the person in afresh. Google and GitHub only ask them to pick the account.
    public func verify(with provider: Latchkey.Provider, in browser: BrowserSession? = nil) async throws(LatchkeyError)
        -> Step
    {
        try await answerOnSheet { latchkey, action, _ in
            try await latchkey.travel(to: provider, in: browser, token: action.token, claim: action.claim)
        }
    }
}
