import LatchkeyWire

/// Someone else's OpenID Connect provider, for an app that has no Latchkey server.
///
///     let acme = OpenIDProvider(issuer: issuerURL, clientID: "notes-ios", redirectURL: callbackURL, name: "Acme")
///     let latchkey = Latchkey(provider: acme)
///     try await latchkey.signInWithProvider()
///
/// Register the app there as a public client that uses PKCE and may have refresh tokens. An app can keep no secret.
public struct OpenIDProvider: Sendable {
    /// Exactly as the provider writes it, with or without a slash at its end.
    public let issuer: URL
    /// What the provider calls this app.
    public let clientID: String
    /// Of the app's own scheme, or an `https` URL on one of its associated domains.
    public let redirectURL: URL
    /// For the sign-in button.
    public let name: String
    /// `openid` is always added, and `offline_access` if the provider lists it.
    public let scopes: [String]
    /// Further parameters of the authorization request, such as `audience` or `prompt`.
    ///
    /// With `offline_access`, `prompt` is `consent` unless it is given here.
    public let parameters: [String: String]
    /// Binds the tokens to a Secure Enclave key. The provider and your API must both understand DPoP.
    public let usesDPoP: Bool
    /// Where sign-out revokes the refresh token, for a provider whose discovery document leaves that out.
    public let revocationURL: URL?

    /// Describes a provider, and asks it nothing yet. `name` defaults to the issuer's host.
    public init(
        issuer: URL, clientID: String, redirectURL: URL, name: String? = nil, scopes: [String] = ["profile", "email"],
        parameters: [String: String] = [:], usesDPoP: Bool = false, revocationURL: URL? = nil
    ) {
        self.issuer = issuer
        self.clientID = clientID
        self.redirectURL = redirectURL
        self.name = name ?? issuer.host ?? issuer.absoluteString
        self.scopes = scopes
        self.parameters = parameters
        self.usesDPoP = usesDPoP
        self.revocationURL = revocationURL
    }

    /// Names its part of the Keychain, which is never that of another client or of a server at the same address.
    var storageURL: URL { issuer.appendingPathComponent("client \(clientID)") }
}
