package struct SessionPolicy: Sendable {
    package var accessTokenLifetime: Duration
    package var audience: String
    package var extraClaims: [String: JSONValue]
    package var tokenClaims = TokenClaims()
    /// Leaves `cnf` out of a bound session's access tokens, for gateways that cannot check a DPoP proof.
    package var issuesBearerTokens: Bool
    package var idleLifetime: Duration
    package var absoluteLifetime: Duration
    /// How long a rotated refresh token still gets its successor, in case the reply was lost.
    package var rotationGrace: Duration

    /// How stale a bound session's time of last use may be, so that most refreshes leave its row alone.
    var renewalPrecision: Duration { min(.seconds(3600), idleLifetime / 100) }

    package init(
        accessTokenLifetime: Duration, audience: String, extraClaims: [String: JSONValue], issuesBearerTokens: Bool,
        idleLifetime: Duration, absoluteLifetime: Duration, rotationGrace: Duration
    ) {
        self.accessTokenLifetime = accessTokenLifetime
        self.audience = audience
        self.extraClaims = extraClaims
        self.issuesBearerTokens = issuesBearerTokens
        self.idleLifetime = idleLifetime
        self.absoluteLifetime = absoluteLifetime
        self.rotationGrace = rotationGrace
    }
}
