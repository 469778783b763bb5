/// Signing in with Google, GitHub and other providers.
extension ProviderMethod {
    package func addRoutes(to router: inout Router) {
        let providers = ProviderFlows(router.flows, policy)
        let returned = router.page(script: "returned.js", title: "page.signingIn")

        router.client("POST /challenge/provider", .optionalAccountToken) {
            try await providers.start($0.body(), on: $0.body(), token: $1, for: $0.caller)
        }
        router.client("POST /home-provider", .anyone) { call, _ in try home(of: call.body()) }
        router.verification(of: name, "POST /verify/provider", .optionalAccountToken) {
            try await providers.finish($2, token: $1, for: $0.caller)
        }
        router.addForBrowsers("GET /providers/start") { call in
            let (url, cookie) = try await providers.authorize(call.request.query["trip"])
            let vacancy = providers.vacancy(among: call.cookies.attempts(in: call.request))
            return .redirect(to: url, headers: [call.cookies.setAttempt(cookie, at: vacancy)])
        }
        router.addForBrowsers("GET /providers/{name}/callback") { call in
            let (url, spent) = try await providers.callback(
                from: call.parameter("name"), with: call.oauthQuery, cookies: call.cookies.attempts(in: call.request))
            return .redirect(to: url, headers: [call.cookies.setAttempt("", at: spent)])
        }
        router.add(.site, "GET /returned") { try await returned($0) }
    }
}

/// Shows which browser went to a provider. It is Lax, because the way back begins on that provider's site.
extension Cookies {
    /// Each tab needs one of its own, and more than these would overfill a proxy's room for headers.
    private var attemptNames: [String] { ["trip", "trip2", "trip3", "trip4"].map(name) }

    fileprivate func attempts(in request: HTTPRequest) -> [String?] { attemptNames.map(request.cookie) }

    /// An empty one clears it.
    fileprivate func setAttempt(_ sealed: String, at index: Int) -> (String, String) {
        header(attemptNames[index], sealed, seconds: sealed.isEmpty ? 0 : 900, sameSite: "Lax")
    }
}
