import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

/// Signing in with Google, GitHub and other providers.
extension Router {
    mutating func addProviderRoutes(_ settings: Settings, _ flows: FlowContext) {
        let providers = ProviderFlows(flows)
        let problem = Page.problem(settings)
        let returned = Page(script: "returned.js", title: "Signing in", settings)

        client("POST /challenge/provider", .optionalToken) {
            try await providers.start($0.body(), on: $0.body(), token: $1, for: $0.caller)
        }
        client("POST /verify/provider", .optionalToken) {
            try await providers.finish($0.body(), token: $1, for: $0.caller)
        }
        add(.site, "GET /providers/start", isLimited: true, refusing: problem) { call in
            let (url, cookie) = try await providers.setOut(call.request.query["trip"])
            return .redirect(to: url, headers: [call.cookies.setTrip(cookie)])
        }
        add(.site, "GET /providers/{name}/callback", isLimited: true, refusing: problem) { call in
            let url = try await providers.comeBack(
                from: call.parameter("name"), with: call.oauthQuery, cookie: call.cookies.trip(in: call.request))
            return .redirect(to: url, headers: [call.cookies.clearTrip()])
        }
        add(.site, "GET /returned") { _ in try returned() }
    }

    mutating func addFakeProvider(_ settings: Settings, _ flows: FlowContext) {
        let fake = FakeProvider(flows)
        let page = Page("fake-provider.html", settings)
        func add(_ line: String, handle: @escaping @Sendable (Call) async throws -> HTTPResponse) {
            self.add(.site, line, refusing: HTTPResponse.refusingClient) { call in
                try Self.requireLocal(call.request)
                guard settings.providers.listed.contains(where: \.isFake),
                    [nil, settings.publicURL.origin].contains(call.request.headers["origin"])
                else { throw Refusal(.notFound, "The fake provider is off, or was asked by another site's page.") }
                return try await handle(call)
            }
        }
        add("GET /dev/provider/.well-known/openid-configuration") { _ in try .json(fake.configuration) }
        add("GET /dev/provider/keys") { _ in try .json(["keys": fake.publicKeys()]) }
        add("GET /dev/provider/authorize") { _ in
            // Its form's answer leads to an app's own scheme, which `form-action` would stop.
            var response = try page()
            response.headers = response.headers.map { ($0, $1.replacing("form-action 'self'; ", with: "")) }
            return response
        }
        add("POST /dev/provider/authorize") { .redirect(to: try fake.authorize($0.oauthQuery, answer: $0.form())) }
        add("POST /dev/provider/token") { try .json(await fake.exchange($0.form(), for: $0.caller)) }
    }
}
