import LatchkeyWire

/// The settings that flows obey.
package struct Policy: Sendable {
    /// The public URL, with no slash at the end.
    package var issuer: String
    package var tenantID: String
    /// Each signs webhooks. There are two during a rotation, which changes them while the server runs.
    package let secretKeys: Locked<[String]>
    package var isStandalone: Bool
    package var isSignUpOpen: Bool
    /// How many refusals one budget of one account takes in ``Limits/refusalWindow``.
    package var refusalsPerAccount: Int
    /// The methods that are on.
    package var methods: [VerificationMethod]
    package var secondFactors: [VerificationMethod]
    package var actions: [String: ActionPolicy]
    package var redirects: RedirectPolicy
    package var passkeys: PasskeyPolicy
    package var codes: CodePolicy
    package var sessions: SessionPolicy
    package var delivery: DeliveryPolicy
    package var openIDClients: [OpenIDClient] = []
    package var providers = ProviderPolicy()
    package var devices = DevicePolicy()
    package var strangers = StrangerPolicy()

    package init(
        issuer: String, tenantID: String, secretKeys: [String], isStandalone: Bool, isSignUpOpen: Bool,
        refusalsPerAccount: Int, methods: [VerificationMethod], secondFactors: [VerificationMethod],
        actions: [String: ActionPolicy], redirects: RedirectPolicy, passkeys: PasskeyPolicy, codes: CodePolicy,
        sessions: SessionPolicy, delivery: DeliveryPolicy
    ) {
        self.issuer = issuer
        self.tenantID = tenantID
        self.secretKeys = Locked(secretKeys)
        self.isStandalone = isStandalone
        self.isSignUpOpen = isSignUpOpen
        self.refusalsPerAccount = refusalsPerAccount
        self.methods = methods
        self.secondFactors = secondFactors
        self.actions = actions
        self.redirects = redirects
        self.passkeys = passkeys
        self.codes = codes
        self.sessions = sessions
        self.delivery = delivery
    }
}

extension Policy {
    package var apple: AppleService? {
        if case .apple(let service) = delivery.couriers[.apple] { service } else { nil }
    }

    package static let knownMethods: [VerificationMethod] = Methods.all.map(\.name)

    func requireOn(_ method: VerificationMethod) throws {
        guard !methods.contains(method) else { return }
        throw Refusal(
            .invalidConfiguration,
            "\(method.rawValue) is off. docs/settings.md says, under LATCHKEY_METHODS, what turns it on.")
    }

    /// An action with settings of its own expects the backend to say what it is about.
    func requireAnonymous(_ code: String) throws {
        guard actions[code]?.allowsAnonymous == false else { return }
        throw Refusal(
            .actionRefused, "Only the backend may start \(code). Its settings can allow more with `allowAnonymous`.")
    }
}

/// How much callers who have proved nothing can make the whole service store or send.
package struct StrangerPolicy: Sendable {
    package var signUpsPerHour = 10_000
    package var mailPerHour = 5000

    package init() {}
}

/// Where the hosted page may hand over a proof.
package struct RedirectPolicy: Sendable {
    /// Any page of these.
    package var origins: [String]
    /// Exactly these, with any query.
    package var urls: [String]

    package init(origins: [String], urls: [String]) {
        self.origins = origins
        self.urls = urls
    }
}

extension RedirectPolicy {
    func allows(_ url: String) -> Bool {
        let base = url.prefix { $0 != "?" && $0 != "#" }
        return url.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
            && (urls.contains(String(base)) || origins.contains { base == $0 || base.hasPrefix("\($0)/") })
    }
}
