/// Signing in with Google, GitHub and other providers.
extension ProviderMethod {
    package func addRoutes(to router: inout Router) {
        let providers = ProviderFlows(router.flows, policy)
        let problem = router.problemPage()
        let returned = router.page(script: "returned.js", title: "Signing in")

        router.client("POST /challenge/provider", .optionalAccountToken) {
            try await providers.start($0.body(), on: $0.body(), token: $1, for: $0.caller)
        }
        router.verification(of: name, "POST /verify/provider", .optionalAccountToken) {
            try await providers.finish($0.body(), token: $1, for: $0.caller)
        }
        router.add(.site, "GET /providers/start", isLimited: true, refusing: problem) { call in
            let (url, cookie) = try await providers.authorize(call.request.query["trip"])
            return .redirect(to: url, headers: [call.cookies.setAttempt(cookie)])
        }
        router.add(.site, "GET /providers/{name}/callback", isLimited: true, refusing: problem) { call in
            let url = try await providers.callback(
                from: call.parameter("name"), with: call.oauthQuery, cookie: call.cookies.attempt(in: call.request))
            return .redirect(to: url, headers: [call.cookies.clearAttempt()])
        }
        router.add(.site, "GET /returned") { _ in try returned() }
    }
}

/// Shows which browser went to a provider. It is Lax, because the way back begins on that provider's site.
extension Cookies {
    private var attemptName: String { name("trip") }

    fileprivate func attempt(in request: HTTPRequest) -> String? { request.cookie(attemptName) }

    fileprivate func setAttempt(_ sealed: String) -> (String, String) {
        header(attemptName, sealed, seconds: 900, sameSite: "Lax")
    }

    fileprivate func clearAttempt() -> (String, String) { header(attemptName, "", seconds: 0, sameSite: "Lax") }
}
