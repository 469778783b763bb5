import LatchkeyMethods

/// Sign in with Apple in development. The fake plays Apple, unless the settings say where Apple is.
struct AppleWithFake: MethodModule {
    let fake: FakeApple?
    private let apple: AppleMethod

    var methods: [any Method] { [apple] }
    var periodicJob: (name: String, run: @Sendable (FlowContext) async throws -> Void)? { apple.periodicJob }

    init(_ values: SettingValues<AppleSetting>, _ site: Site) throws {
        let settings = try AppleSettings(values, site)
        guard settings.wantsFake else {
            (fake, apple) = (nil, AppleMethod(service: settings.service, site))
            return
        }
        let key =
            try settings.key.map { FakeApple.TeamKey(teamID: $0.teamID, id: $0.id, key: $0.key) }
            ?? .builtIn(for: settings.team ?? AppleSettings.exampleTeam)
        let web = (settings.servicesID ?? "dev.latchkey.web", settings.redirectURI)
        let fake = FakeApple(file: site.folder.path(of: "fake-apple.json"), teamKey: key, web: web)
        let service = AppleService(
            url: "\(site.url)/dev/apple", bundleIDs: site.apps.isEmpty ? nil : site.apps.map(\.bundleID), web: web,
            key: AppleKey(teamID: key.teamID, id: key.id, key: key.key)
        ) { path, headers, body, now in
            let request = try HTTPRequest(
                method: body == nil ? "GET" : "POST", target: path, headers: headers, body: body ?? Data())
            let reply = try await fake.answer(request, at: now)
            return (reply.status, reply.body)
        }
        (self.fake, apple) = (fake, AppleMethod(service: service, site))
    }

    func warnings(withEnabled enabled: [VerificationMethod]) -> [String] { apple.warnings(withEnabled: enabled) }

    func describe(in configuration: inout ServerConfiguration) { apple.describe(in: &configuration) }

    func addRoutes(to router: inout Router) {
        apple.addRoutes(to: &router)
        guard let fake else { return }
        let (flows, origin) = (router.flows, router.site.publicURL.origin)
        func add(_ line: String, handle: @escaping @Sendable (Call, Timestamp) async throws -> HTTPResponse) {
            router.add(.site, line) { call in
                try call.request.requireLocal()
                guard call.request.headers["origin"] ?? origin == origin else {
                    throw Refusal(.notFound, "The fake Apple answers no other site's page.")
                }
                do {
                    return try await handle(call, flows.clock.now)
                } catch let mistake as FakeApple.Mistake {
                    throw Refusal.invalid(mistake.description)
                }
            }
        }
        add("GET /dev/apple/auth/{name}") { try await fake.answer($0.request, at: $1) }
        add("POST /dev/apple/auth/{name}") { try await fake.answer($0.request, at: $1) }
        add("POST /dev/apple/device/authorize") { try .json(await fake.authorize($0.body(), at: $1)) }
        add("POST /dev/apple/device/state") { call, now in
            guard let state = try await fake.state(call.body(), at: now) else {
                throw Refusal(.unavailable, "The fake Apple is down.")
            }
            return try .json(state)
        }
        add("POST /dev/apple/events") { call, now in
            if let notification = try await fake.happen(call.body(), at: now) {
                try await AppleConsentFlows(flows).receive(notification, for: call.caller)
            }
            return try .json(EmptyBody())
        }
        add("POST /dev/apple/control") { call, now in
            try await fake.control(call.body(), at: now)
            return try .json(EmptyBody())
        }
    }
}
