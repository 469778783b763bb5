import LatchkeyWire

extension Latchkey {
    /// What the server has turned on, so that a screen offers only what works. It needs no session.
    ///
    /// The answer is cached for five minutes, or until the server refuses something as turned off. ``signIn(using:)``
    /// renews it.
    public func serverInfo() async throws(LatchkeyError) -> ServerInfo {
        if let cachedServerInfo { return cachedServerInfo }
        return try await withLatchkeyError { ServerInfo(try await server.fetchConfiguration()) }
    }

    package var cachedServerInfo: ServerInfo? { server.cachedConfiguration.map(ServerInfo.init) }
}

/// The public part of a server's configuration.
public struct ServerInfo: Hashable, Sendable {
    /// The name of the service, as people know it.
    public let name: String
    /// Whether it keeps accounts and sessions itself, and not only second factors for your backend.
    public let isStandalone: Bool
    /// Whether anyone may make an account.
    public let isSignUpOpen: Bool
    /// The methods that are on.
    public let methods: [AuthenticationMethod]
    /// Those that ``Latchkey/signIn(with:in:)`` can use.
    public let providers: [Latchkey.Provider]
    /// Whether a provider claims mail domains, so that ``Latchkey/companySignIn(for:)`` is worth asking.
    public let hasCompanySignIn: Bool
    /// Whether a person may ``Latchkey/Account/beginMerge()``.
    public let allowsMerging: Bool
    /// The tags of the languages that its pages and mail come in.
    public let languages: [String]
    /// Whether a newcomer should be asked for an address, with ``Latchkey/startSignUp(email:)``.
    public let asksForAddress: Bool
    /// Whether no account can be made without one.
    public let requiresAddress: Bool
    /// What people are asked to accept.
    public let terms: Latchkey.Terms?
    /// The pages that the server's `brand` names.
    public let links: Links

    /// A service's own pages.
    public struct Links: Hashable, Sendable {
        /// Its terms of service.
        public let terms: URL?
        /// Its privacy policy.
        public let privacy: URL?
        /// Who runs it.
        public let legalNotice: URL?
        /// Where to get help: a page, or a `mailto:` address.
        public let support: URL?
    }

    init(_ configuration: ServerConfiguration) {
        name = configuration.name
        isStandalone = configuration.isStandalone
        isSignUpOpen = configuration.isSignUpOpen
        hasCompanySignIn = configuration.hasCompanySignIn == true
        allowsMerging = configuration.allowsMerging == true
        languages = configuration.languages ?? []
        asksForAddress = configuration.signUpAddress != nil
        requiresAddress = configuration.signUpAddress == .require
        terms = configuration.terms.flatMap(Latchkey.Terms.init)
        let (brand, url) = (configuration.brand, { (text: String?) in text.flatMap { URL(string: $0) } })
        links = Links(
            terms: url(brand?.termsUrl) ?? terms?.url, privacy: url(brand?.privacyUrl) ?? terms?.privacyURL,
            legalNotice: url(brand?.legalUrl), support: url(brand?.supportUrl))
        providers = configuration.providers?.map(Latchkey.Provider.init) ?? []
        methods = configuration.verificationMethods.map(AuthenticationMethod.init)
    }
}
