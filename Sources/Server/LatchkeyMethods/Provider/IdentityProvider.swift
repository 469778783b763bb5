/// Another place that a person can sign in with, as the settings describe it.
package struct IdentityProvider: Sendable {
    enum Kind: Sendable {
        case openID(issuer: String)
        case google
        case gitHub
    }

    let id: String
    var name: String
    let kind: Kind
    let clientID: String
    var clientSecret: String?
    /// Where it really is, when a mock or the development server's fake plays it.
    var standInURL: String?
    var isFake = false
    var extraScopes: [String] = []
    var parameters: [String: String] = [:]
    /// Whether its `email_verified` is to be believed. Anyone who runs a provider can claim any address.
    var isTrustedWithEmail = false
    /// The Google Workspace domains that may sign in. Empty is anyone.
    var hostedDomains: [String] = []

    /// Where development's fake provider is.
    package static func fakeIssuer(at url: String) -> String { "\(url)/dev/provider" }

    init(id: String, name: String, kind: Kind, clientID: String) {
        self.id = id
        self.name = name
        self.kind = kind
        self.clientID = clientID
    }

    var summary: ProviderSummary { ProviderSummary(id: id, name: name) }

    /// What its subjects begin with. It is not the id, which an operator may rename or point at another issuer.
    var namespace: String {
        switch kind {
        case .google: "google:"
        case .gitHub: "github:"
        case .openID(let issuer): isFake ? "fake:\(id) " : "oidc:\(issuer) "
        }
    }
}

struct ProviderPolicy: Sendable {
    let listed: [IdentityProvider]
    /// Exactly where a browser may be sent back to.
    let returnURLs: [String]

    /// Nil for an authenticator of another kind, or of a provider that is no longer listed.
    func provider(of record: AuthenticatorRecord) -> IdentityProvider? {
        listed.first { record.subject?.utf8.starts(with: $0.namespace.utf8) == true }
    }
}
