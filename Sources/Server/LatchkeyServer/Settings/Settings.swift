import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyStore
import LatchkeyWebAuthn
import LatchkeyWire

/// Where to listen. It is read first, because in `--dev` the public URL depends on the port that was bound.
package struct ListenSettings: Sendable {
    package let addresses: [IPAddress]
    package let port: UInt16

    package init(_ values: SettingValues, isDev: Bool) throws {
        port = UInt16(clamping: try values.integer(.port, in: 0...65_535) ?? 8080)
        let given = try values.list(
            .listen, of: isDev ? "loopback addresses, as --dev listens nowhere else" : "IP addresses"
        ) {
            IPAddress($0).flatMap { isDev && !$0.isLoopback ? nil : $0 }
        }
        addresses = given.isEmpty ? (isDev ? .loopback : .allInterfaces) : given
    }
}

/// The settings, checked, with their defaults filled in.
package struct Settings: Sendable {
    private static let day = 86_400

    let isDev: Bool
    let folder: DataFolder
    let publicURL: WebAddress
    package let isStandalone: Bool
    let isSignUpOpen: Bool
    let database: Store.Location
    let credentials: GivenCredentials
    let retention: Retention
    let trustedProxies: [IPNetwork]
    let requestsPerMinute: Int
    let refusalsPerAccount: Int
    let strangers: StrangerPolicy
    /// The pages that may call the Client API and use passkeys.
    let webOrigins: [String]
    let apps: [AppleApp]
    let androidApps: [AndroidApp]
    let passkeys: PasskeyPolicy
    let methods: MethodSettings
    let devices: DeviceSettings
    let apple: AppleSettings
    let actions: [String: ActionPolicy]
    let redirectURLs: [String]
    let openIDClients: [OpenIDClient]
    let providers: ProviderPolicy
    let sessions: SessionPolicy
    /// What is allowed but is probably not what the operator meant.
    package let warnings: [String]

    package var url: String { publicURL.text }

    package init(_ values: SettingValues, folder: DataFolder, isDev: Bool, port: UInt16, now: Timestamp) throws {
        let expected = "the https:// address where people reach this server, such as https://auth.example.com"
        guard
            let url = try values.value(.publicUrl, expected: expected, WebAddress.init)
                ?? (isDev ? WebAddress("http://localhost:\(port)") : nil)
        else {
            throw StartError(
                "\(Setting.publicUrl.variable) is not set.",
                fix: "Set it to \(expected), or run with --dev to try Latchkey here.")
        }
        self.isDev = isDev
        self.folder = folder
        publicURL = url
        isStandalone = try values.flag(.standalone) ?? isDev
        isSignUpOpen = try values.flag(.openSignUp) ?? true
        database = try Self.database(values, in: folder)
        credentials = try GivenCredentials(values)
        retention = try Retention(values)
        trustedProxies = try values.list(
            .trustedProxies, of: "IP addresses or ranges such as 10.0.0.0/8", IPNetwork.init)
        requestsPerMinute = try values.integer(.requestsPerMinute, in: 1...1_000_000_000) ?? 1200
        refusalsPerAccount = try values.integer(.refusalsPerAccount, in: 1...1_000_000) ?? 60
        strangers = try Self.strangers(values)
        apps = try values.list(.apps, of: "app ids such as TEAMID1234.com.example.app", AppleApp.init)
        androidApps = try values.list(
            .androidApps, of: "entries such as com.example.app=AB:CD:… with a SHA-256 fingerprint", AndroidApp.init)
        let domain = "a domain name with no scheme or port, such as example.com"
        let rpID =
            try values.value(.rpId, expected: domain) { WebAddress.isDomain($0) ? $0.lowercased() : nil } ?? url.host
        // An Apple app's origin is always the RP ID's, even when the pages live on a subdomain.
        let origins = try [url.origin, "https://\(rpID)"] + Self.origins(.origins, values)
        webOrigins = origins.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
        var passkeys = try Self.passkeys(values, rpID: rpID, origins: webOrigins + androidApps.map(\.origin))
        passkeys.attestation = try AttestationSettings.read(values, folder: folder)
        self.passkeys = passkeys
        apple = try AppleSettings(values, apps: apps, url: url, folder: folder, isDev: isDev)
        devices = try DeviceSettings(values, folder: folder, apps: apps, isDev: isDev)
        let listedProviders = try ProviderSettings(url: url.text, isDev: isDev).read(values)
        methods = try MethodSettings(
            values, folder: folder, passkeys: passkeys, apple: apple, push: devices.courier,
            hasProviders: !listedProviders.isEmpty, isStandalone: isStandalone,
            isDev: isDev, now: now
        )
        actions = try RuleSettings(methods: methods.methods).read(values.object(.actions))
        redirectURLs = try values.list(.redirectUrls, of: "https URLs, or URLs of an app's own scheme, with no query") {
            WebAddress.isReturnAddress($0) ? $0 : nil
        }
        providers = ProviderPolicy(
            listed: listedProviders,
            returnURLs: ["\(url.text)/returned"] + redirectURLs + apps.map { "\($0.bundleID.lowercased())://callback" })
        openIDClients = try OpenIDClientSettings.read(values, isStandalone: isStandalone)
        sessions = try Self.sessions(values, issuer: url.text)
        let cannotRevoke = methods.methods.contains(.apple) && apple.key == nil
        warnings = try Self.warnings(values, url: url, rpID: rpID, cannotRevokeAtApple: cannotRevoke)
    }

    func policy(_ credentials: Credentials) -> Policy {
        var policy = Policy(
            issuer: url, tenantID: credentials.tenantID, secretKeys: credentials.secretKeys, isStandalone: isStandalone,
            isSignUpOpen: isSignUpOpen,
            refusalsPerAccount: refusalsPerAccount, methods: methods.methods, secondFactors: methods.secondFactors,
            actions: actions,
            redirects: RedirectPolicy(origins: webOrigins, urls: redirectURLs), passkeys: passkeys,
            codes: methods.codes, sessions: sessions,
            delivery: methods.delivery)
        policy.openIDClients = openIDClients
        policy.providers = providers
        policy.devices = devices.policy
        policy.strangers = strangers
        return policy
    }

    private static func strangers(_ values: SettingValues) throws -> StrangerPolicy {
        var policy = StrangerPolicy()
        policy.signUpsPerHour = try values.integer(.signUpsPerHour, in: 1...1_000_000_000) ?? policy.signUpsPerHour
        policy.mailPerHour = try values.integer(.mailPerHour, in: 1...1_000_000_000) ?? policy.mailPerHour
        return policy
    }

    private static func origins(_ setting: Setting, _ values: SettingValues) throws -> [String] {
        try values.list(setting, of: "origins with no path, such as https://www.example.com", WebAddress.origin)
    }

    private static func database(_ values: SettingValues, in folder: DataFolder) throws -> Store.Location {
        let expected = "a postgres:// URL with any / or @ in its password percent-encoded, or leave it unset for SQLite"
        let url = try values.value(.databaseUrl, expected: expected) { text -> String? in
            guard let scheme = ["postgres://", "postgresql://"].first(where: text.hasPrefix) else { return nil }
            // libpq would take part of such a password for the host or the port, and quote it in its error.
            let afterUser = text.dropFirst(scheme.count).drop { $0 != "/" && $0 != "@" }.dropFirst()
            return afterUser.contains("@") ? nil : text
        }
        let connections = try values.integer(.databaseConnections, in: 1...200) ?? 10
        let timeout = try values.seconds(.databaseTimeoutSeconds, in: 1...600, default: 5)
        return url.map { .postgres(url: $0, connections: connections, timeout: timeout) }
            ?? .sqlite(path: folder.path(of: "latchkey.db"))
    }

    private static func passkeys(_ values: SettingValues, rpID: String, origins: [String]) throws -> PasskeyPolicy {
        let topOrigins = try Self.origins(.topOrigins, values)
        return PasskeyPolicy(
            relyingParty: RelyingParty(
                id: rpID, origins: origins,
                crossOrigin: topOrigins.isEmpty ? .refused : .allowed(topOrigins: topOrigins)),
            name: try values.text(.rpName) ?? (rpID == "localhost" ? "Latchkey" : rpID),
            requiresUserVerification: try values.choice(.userVerification, "required", or: "preferred") == "required",
            refusesStaleCounter: try values.choice(.staleCounter, "record", or: "refuse") == "refuse")
    }

    private static func sessions(_ values: SettingValues, issuer: String) throws -> SessionPolicy {
        let extraClaims = try values.object(.extraClaims)
        guard !AccessToken.reservedClaims.contains(where: { extraClaims[$0] != nil }),
            try JSON.encode(extraClaims).count <= 2048
        else {
            let reserved = AccessToken.reservedClaims.joined(separator: ", ")
            throw values.wrong(.extraClaims, expected: "a JSON object of up to 2048 bytes that has none of \(reserved)")
        }
        return SessionPolicy(
            accessTokenLifetime: try values.seconds(.accessTokenSeconds, in: 1...day, default: 600),
            audience: try values.text(.audience) ?? issuer, extraClaims: extraClaims,
            issuesBearerTokens: try values.flag(.bearerAccessTokens) ?? false,
            idleLifetime: try values.seconds(.sessionIdleSeconds, in: 1...3650 * day, default: 180 * day),
            absoluteLifetime: try values.seconds(.sessionAbsoluteSeconds, in: 1...3650 * day, default: 730 * day),
            rotationGrace: try values.seconds(.refreshGraceSeconds, in: 0...3600, default: 60))
    }

    private static func warnings(_ values: SettingValues, url: WebAddress, rpID: String, cannotRevokeAtApple: Bool)
        throws -> [String]
    {
        var warnings: [String] = []
        if !WebAddress.isDomain(rpID) {
            warnings.append(
                "Browsers make no passkeys for an IP address. Put a name, such as localhost, in \(Setting.publicUrl.variable)."
            )
        } else if url.host != rpID, !url.host.hasSuffix(".\(rpID)") {
            warnings.append(
                "\(url.host) is not under the RP ID \(rpID), so its pages can use passkeys only if https://\(rpID)/.well-known/webauthn lists it."
            )
        }
        if cannotRevokeAtApple {
            warnings.append(
                "\(Setting.appleKey.variable) is not set, so a deleted account's consent is not revoked at Apple, as App Review expects."
            )
        }
        if let expiry = try values.text(.reviewExpires) {
            warnings.append("The App Review account's fixed code works until \(expiry).")
        }
        return warnings
    }
}
