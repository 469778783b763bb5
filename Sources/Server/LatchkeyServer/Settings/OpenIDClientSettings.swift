import LatchkeyDelivery
import LatchkeyRouting

/// Reads the settings `openidClients` and `openidResources`, which docs/reference/openid.md describes.
enum OpenIDClientSettings {
    private static let secretLength = 32...256

    static func resources(_ values: SettingValues<Setting>, isStandalone: Bool) throws -> [APIResource] {
        try entries(of: .openidResources, in: values, isStandalone: isStandalone).map { uri, node in
            guard uri.utf8.count <= 256, uri.isOAuthWord, !uri.contains("#"), URLComponents(string: uri)?.scheme != nil
            else {
                throw node.wrong("named by an absolute URI of up to 256 characters, with no fragment")
            }
            let members = try node.object(allowing: ["scopes", "openRegistration"])
            let scopes = try members["scopes"]?.scopes() ?? []
            guard !scopes.contains(where: OpenIDClient.standardScopes.contains) else {
                throw node.wrong("an API whose `scopes` are its own, and none of OpenID Connect's")
            }
            return APIResource(
                uri: uri, scopes: scopes, isRegistrationOpen: try members["openRegistration"]?.flag() ?? false)
        }
    }

    static func read(_ values: SettingValues<Setting>, among resources: [APIResource], isStandalone: Bool) throws
        -> [OpenIDClient]
    {
        try entries(of: .openidClients, in: values, isStandalone: isStandalone).map { id, node in
            guard (1...128).contains(id.utf8.count), id.isOAuthWord, !id.contains(":") else {
                throw node.wrong("named with 1 to 128 ASCII characters, and no space, quotation mark or colon")
            }
            return try client(id, node, among: resources)
        }
    }

    private static func entries(of setting: Setting, in values: SettingValues<Setting>, isStandalone: Bool) throws
        -> [(String, SettingNode)]
    {
        let entries = try values.object(setting).sorted { $0.key < $1.key }
        guard entries.isEmpty || isStandalone else {
            throw StartError(
                "\(setting.variable) is set, but this server holds no accounts to sign in to.",
                fix: "Set \(Setting.standalone.variable)=true, or remove that setting.")
        }
        return entries.map { ($0, SettingNode($1, named: $0, in: setting, page: "reference/openid.md")) }
    }

    private static func client(_ id: String, _ node: SettingNode, among resources: [APIResource]) throws -> OpenIDClient
    {
        let members = try node.object(allowing: [
            "name", "secret", "jwks", "jwksUri", "redirectUris", "postLogoutRedirectUris", "backchannelLogoutUri",
            "scopes",
            "resources", "audience", "requireDpop", "requirePkce", "requirePushedRequests", "requireEmail", "grants",
        ])
        guard ["secret", "jwks", "jwksUri"].count(where: { members[$0] != nil }) <= 1 else {
            throw node.wrong("a client with only one of `secret`, `jwks` and `jwksUri`")
        }
        let redirects = try members["redirectUris"]?.array().map(redirect) ?? []
        var client = try OpenIDClient(
            id: id, secret: members["secret"]?.text(bytes: secretLength), redirectURIs: redirects)
        client.keys =
            try members["jwks"].map(keys) ?? members["jwksUri"].map { RemoteKeys(at: try server($0).destination) }
        client.name = try members["name"]?.text() ?? id
        client.audience = try members["audience"]?.text() ?? id
        client.signOutURIs = try members["postLogoutRedirectUris"]?.array().map(redirect) ?? []
        client.backchannelLogoutURI = try members["backchannelLogoutUri"].map(server)?.text
        client.requiresDPoP = try members["requireDpop"]?.flag() ?? false
        client.requiresPKCE = try members["requirePkce"]?.flag() ?? false
        client.requiresPushedRequests = try members["requirePushedRequests"]?.flag() ?? false
        client.requiresEmail = try members["requireEmail"]?.flag() ?? false
        client.scopes = try members["scopes"]?.scopes()
        client.resources =
            try members["resources"]?.array().map { item in
                guard let known = resources.first(where: { $0.uri == item.value.string }) else {
                    throw item.wrong("one of the keys of \(Setting.openidResources.rawValue)")
                }
                return known
            } ?? resources
        client.grants =
            try members["grants"].map { try grants($0, isConfidential: client.isConfidential) } ?? client.grants
        guard !redirects.isEmpty || !client.grants.contains(.authorizationCode) else {
            throw node.wrong("a client with at least one entry in `redirectUris`")
        }
        return client
    }

    /// An API that only introspects needs none.
    private static func grants(_ node: SettingNode, isConfidential: Bool) throws -> Set<GrantType> {
        let listed = try node.array().map { $0.value.string.flatMap(GrantType.init) }
        guard !listed.contains(nil), listed != [.refreshToken] else {
            throw node.wrong(
                "a list of authorization_code, device_code or client_credentials, and perhaps refresh_token")
        }
        guard isConfidential || !(listed.isEmpty || listed.contains(.clientCredentials)) else {
            throw node.wrong(
                "a list with a grant other than client_credentials, since the client has no secret or keys")
        }
        return Set(listed.compactMap { $0 })
    }

    private static func keys(_ node: SettingNode) throws -> RemoteKeys {
        let document = try JSON.encode(node.value)
        guard case .array(let listed) = node.value["keys"], !listed.contains(where: { $0["d"] != nil }),
            try !RemoteKeys.keys(in: document).isEmpty
        else { throw node.wrong("a JWK set, with public signing keys in `keys` and no private one") }
        return RemoteKeys { _ in document }
    }

    private static func server(_ node: SettingNode) throws -> (text: String, destination: Destination) {
        let text = try node.text(bytes: 1...512)
        guard let destination = try? Destination(web: text) else {
            throw node.wrong("an https URL, or a local http one")
        }
        return (text, destination)
    }

    private static func redirect(_ node: SettingNode) throws -> String {
        guard let text = node.value.string, OpenIDClient.isRedirect(text, by: WebAddress.isReturnAddress) else {
            throw node.wrong("an https URL, a local http one or one of an app's own scheme, with no fragment or *")
        }
        return text
    }
}
