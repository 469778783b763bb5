/// Reads the `providers` setting, which docs/reference/provider-settings.md describes.
struct ProviderSettings {
    private typealias Members = [String: SettingNode]

    private static let ownParameters = [
        "client_id", "redirect_uri", "response_type", "response_mode", "scope", "state", "nonce", "code_challenge",
        "code_challenge_method",
    ]
    private static let common = [
        "name", "clientId", "clientSecret", "scopes", "parameters", "domains", "required", "button",
    ]
    private static let ofOpenID = ["issuer", "trustEmail", "pkce"]
    private static let ofOAuth = [
        "authorizationUrl", "tokenUrl", "userUrl", "fields", "promptParameters", "trustEmail", "pkce",
    ]

    let url: String
    let isDev: Bool

    func read(_ values: SettingValues<ProviderSetting>) throws -> [IdentityProvider] {
        let entries = try values.object(.providers).sorted { $0.key < $1.key }
        return try entries.reduce(into: []) { providers, entry in
            let node = SettingNode(
                entry.value, named: entry.key, in: ProviderSetting.providers, page: "reference/provider-settings.md")
            guard entry.key.wholeMatch(of: /[a-z0-9][a-z0-9-]{0,31}/) != nil, entry.key != "apple" else {
                throw node.wrong("named with 1 to 32 small letters, digits or hyphens, and not apple")
            }
            let new = try provider(entry.key, node)
            guard
                !providers.contains(where: {
                    $0.namespace.hasPrefix(new.namespace) || new.namespace.hasPrefix($0.namespace)
                })
            else {
                throw node.wrong("the only provider with its issuer")
            }
            guard !providers.flatMap(\.domains).contains(where: new.domains.contains) else {
                throw node.wrong("the only provider with each of its `domains`")
            }
            providers.append(new)
        }
    }

    private func provider(_ id: String, _ node: SettingNode) throws -> IdentityProvider {
        // An entry that says where its provider is stands for that one, whatever it is called.
        let isDescribed =
            !["google", "github"].contains(id) && (node.value["issuer"] ?? node.value["authorizationUrl"]) != nil
        let preset = isDescribed ? nil : ProviderPreset.all[id]
        let particular =
            preset.map { $0.members + (isDev ? ["url"] : []) }
            ?? (node.value["authorizationUrl"] == nil ? Self.ofOpenID : Self.ofOAuth)
        let members = try node.object(allowing: Self.common + particular)
        let name = try members["name"]?.text() ?? preset?.name ?? id
        var provider: IdentityProvider
        if isDev, members.keys.allSatisfy(["name", "domains", "required", "button"].contains) {
            provider = IdentityProvider(
                id: id, name: name, kind: .openID(issuer: IdentityProvider.fakeIssuer(at: url)), clientID: id)
            (provider.isFake, provider.isTrustedWithEmail) = (true, true)
        } else {
            guard let clientID = try members["clientId"]?.text(), let kind = try Self.kind(preset, members, node),
                preset == nil || members["clientSecret"] != nil
            else {
                throw node.wrong(
                    "a provider with a `clientId` and \(preset == nil ? "an `issuer` or an `authorizationUrl`" : "a `clientSecret`")"
                )
            }
            provider = IdentityProvider(id: id, name: name, kind: kind, clientID: clientID)
            provider.clientSecret = try members["clientSecret"]?.text(bytes: 1...2048)
            provider.standInURL = try members["url"].map { try Self.address($0) }
            provider.extraScopes = try members["scopes"]?.scopes() ?? []
            provider.isTrustedWithEmail = try members["trustEmail"]?.flag() ?? (preset != nil)
            provider.usesPKCE = try members["pkce"]?.flag() ?? preset?.usesPKCE ?? true
            provider.hostedDomains = try members["hostedDomains"].map(Self.hostedDomains) ?? []
            provider.parameters = try Self.parameters(members["parameters"])
            let isOneTenant =
                if case .openID = kind, id == "microsoft" { members["tenant"]?.value != "consumers" } else { false }
            provider.isPublic = preset != nil && !isOneTenant
        }
        provider.domains = try members["domains"]?.array().map(Self.mailDomain) ?? []
        provider.isRequired = try members["required"]?.flag() ?? false
        provider.hasButton = try members["button"]?.flag() ?? true
        guard !provider.domains.isEmpty || (provider.hasButton && !provider.isRequired) else {
            throw node.wrong("a provider with `domains`, since it is `required` or has no `button`")
        }
        guard !provider.isRequired || provider.canSpeakForDomains else {
            throw node.wrong(
                "a provider that is not `required`, or that can vouch for a company's addresses. Microsoft needs `tenant` or "
                    + "`tenants`, and plain OAuth `trustEmail`")
        }
        return provider
    }

    private static func kind(_ preset: ProviderPreset?, _ members: Members, _ node: SettingNode) throws
        -> IdentityProvider.Kind?
    {
        if case .microsoft = preset?.kind { return try microsoft(members) }
        if let preset { return preset.kind }
        guard let authorization = members["authorizationUrl"] else {
            return try members["issuer"].map { .openID(issuer: try address($0)) }
        }
        guard let token = members["tokenUrl"],
            let user = try members["userUrl"].map({ try address($0, allowsQuery: true) })
        else {
            throw node.wrong("a provider with a `tokenUrl` and a `userUrl` beside its `authorizationUrl`")
        }
        var dialect = try OAuthDialect(
            namespace: "oauth:\(user.prefix { $0 != "?" }) ",
            authorizationURL: address(authorization, allowsQuery: true),
            tokenURL: address(token, allowsQuery: true), userURL: user,
            promptParameters: parameters(members["promptParameters"]))
        let fields = try members["fields"]?.object(allowing: OAuthDialect.Fact.allCases.map(\.rawValue)) ?? [:]
        for fact in OAuthDialect.Fact.allCases {
            if let path = try fields[fact.rawValue]?.text() { dialect.paths[fact] = [path] }
        }
        return .oauth(dialect)
    }

    private static func microsoft(_ members: Members) throws -> IdentityProvider.Kind {
        func id(_ node: SettingNode) throws -> String {
            guard let id = UUID(uuidString: try node.text()) else {
                throw node.wrong(
                    "a tenant's id, which is a UUID. `tenant` may also be common, organizations or consumers")
            }
            return id.uuidString.lowercased()
        }
        let endpoint = try members["tenant"]?.text() ?? "common"
        guard let single = members["tenant"], !["common", "organizations"].contains(endpoint) else {
            let admitted = try members["tenants"]?.array().map(id)
            if let list = members["tenants"], admitted == [] {
                throw list.wrong("at least one id, or left out to let anyone in")
            }
            return .microsoft(MicrosoftTenants(endpoint: endpoint, admitted: admitted ?? []))
        }
        if let list = members["tenants"] { throw list.wrong("left out, since `tenant` names one") }
        return .openID(
            issuer: MicrosoftTenants.issuer(of: endpoint == "consumers" ? MicrosoftTenants.consumers : try id(single)))
    }

    private static func parameters(_ node: SettingNode?) throws -> [String: String] {
        try (node?.object(allowing: nil) ?? [:]).reduce(into: [:]) { parameters, member in
            guard !ownParameters.contains(member.key) else {
                throw member.value.wrong("left out, since Latchkey sets it")
            }
            parameters[member.key] = try member.value.text()
        }
    }

    /// Kept as it was written, because an issuer is compared letter by letter.
    private static func address(_ node: SettingNode, allowsQuery: Bool = false) throws -> String {
        guard let text = node.value.string, text.utf8.count <= 256, text.isOAuthWord, !text.contains("#"),
            WebAddress(String(text.prefix { !allowsQuery || $0 != "?" })) != nil
        else { throw node.wrong(allowsQuery ? "an https URL" : "an https URL with no query") }
        return text
    }

    private static func mailDomain(_ node: SettingNode) throws -> String {
        guard let domain = node.value.string.flatMap(SignUpPolicy.domain), !domain.hasPrefix("*") else {
            throw node.wrong("one mail domain, such as example.com")
        }
        return domain
    }

    private static func hostedDomains(_ node: SettingNode) throws -> [String] {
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
