/// Reads the `providers` setting, which docs/providers.md describes.
struct ProviderSettings {
    private static let ownParameters = [
        "client_id", "redirect_uri", "response_type", "response_mode", "scope", "state", "nonce", "code_challenge",
        "code_challenge_method",
    ]
    private static let brands: [String: (name: String, kind: IdentityProvider.Kind)] = [
        "google": ("Google", .google), "github": ("GitHub", .gitHub),
    ]

    let url: String
    let isDev: Bool

    func read(_ values: SettingValues<ProviderSetting>) throws -> [IdentityProvider] {
        let entries = try values.object(.providers).sorted { $0.key < $1.key }
        return try entries.reduce(into: []) { providers, entry in
            let node = SettingNode(entry.value, named: entry.key, in: ProviderSetting.providers, page: "providers.md")
            guard entry.key.wholeMatch(of: /[a-z0-9][a-z0-9-]{0,31}/) != nil, entry.key != "apple" else {
                throw node.wrong("named with 1 to 32 small letters, digits or hyphens, and not apple")
            }
            let provider = try provider(entry.key, node)
            guard !providers.contains(where: { $0.namespace == provider.namespace }) else {
                throw node.wrong("the only provider with its issuer")
            }
            providers.append(provider)
        }
    }

    private func provider(_ id: String, _ node: SettingNode) throws -> IdentityProvider {
        let brand = Self.brands[id]
        let particular = brand == nil ? ["issuer", "trustEmail"] : id == "google" ? ["hostedDomains"] : []
        let members = try node.object(
            allowing: ["name", "clientId", "clientSecret", "scopes", "parameters"] + particular
                + (isDev && brand != nil ? ["url"] : []))
        let name = try members["name"]?.text() ?? brand?.name ?? id
        if isDev, members.keys.allSatisfy({ $0 == "name" }) {
            var fake = IdentityProvider(
                id: id, name: name, kind: .openID(issuer: IdentityProvider.fakeIssuer(at: url)), clientID: id)
            (fake.isFake, fake.isTrustedWithEmail) = (true, true)
            return fake
        }
        guard let clientID = try members["clientId"]?.text(),
            let kind = try brand?.kind ?? members["issuer"].map({ .openID(issuer: try Self.address($0)) }),
            brand == nil || members["clientSecret"] != nil
        else {
            throw node.wrong("a provider with a `clientId` and \(brand == nil ? "an `issuer`" : "a `clientSecret`")")
        }
        var provider = IdentityProvider(id: id, name: name, kind: kind, clientID: clientID)
        provider.clientSecret = try members["clientSecret"]?.text(bytes: 1...2048)
        provider.standInURL = try members["url"].map(Self.address)
        provider.extraScopes = try members["scopes"]?.scopes() ?? []
        provider.isTrustedWithEmail = try members["trustEmail"]?.flag() ?? false
        provider.hostedDomains = try members["hostedDomains"].map(Self.domains) ?? []
        for (name, value) in try members["parameters"]?.object(allowing: nil) ?? [:] {
            guard !Self.ownParameters.contains(name) else { throw value.wrong("left out, since Latchkey sets it") }
            provider.parameters[name] = try value.text()
        }
        return provider
    }

    /// Kept as it was written, because an issuer is compared letter by letter.
    private static func address(_ node: SettingNode) throws -> String {
        guard let text = node.value.string, text.utf8.count <= 256, text.isOAuthWord, WebAddress(text) != nil else {
            throw node.wrong("an https URL with no query")
        }
        return text
    }

    private static func domains(_ node: SettingNode) throws -> [String] {
        let domains = try node.array().map { item in
            guard let text = item.value.string, WebAddress.isDomain(text) else { throw item.wrong("a domain name") }
            return text.lowercased()
        }
        guard !domains.isEmpty else { throw node.wrong("at least one domain, or left out to let anyone in") }
        return domains
    }
}

package enum ProviderSetting: String, SettingName {
    case providers
}
