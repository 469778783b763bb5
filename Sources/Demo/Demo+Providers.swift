import LatchkeyTesting

extension Demo {
    /// The server's fake provider plays Google and GitHub.
    func providers() async throws {
        let phone = SimulatedDevice()
        let latchkey = Latchkey(url: url, device: phone)
        phone.closeNextWebPage()
        try show(
            "Margaret closes the browser: user_canceled",
            if: await failure { try await latchkey.signIn(with: .google) } == .userCanceled)

        phone.submitNextWebPage(["email": "margaret@example.com"])
        let margaret = try await latchkey.signIn(with: .google)
        try show("She signs in with Google in one call", if: await callsAPI(latchkey))
        let callback = phone.webHistory.last.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: false) }
        try show(
            "The app got back a code, and no token", if: callback?.queryItems?.map(\.name) == ["code", "state", "iss"])

        phone.submitNextWebPage(["email": "hamilton@example.org"])
        try show("She links GitHub", if: await latchkey.authenticators.link(.gitHub).provider == .gitHub)
        let laptop = SimulatedDevice()
        laptop.submitNextWebPage(["email": "hamilton@example.org"])
        try show(
            "On another device, GitHub in an ephemeral browser reaches the same account",
            if: await Latchkey(url: url, device: laptop).signIn(with: .gitHub, in: .ephemeral).id == margaret.id)
    }

    /// The same fake, now as a company's own provider that the app talks to directly.
    func providerAlone() async throws {
        guard let redirect = URL(string: "com.example.notes://callback") else {
            throw Surprise(description: "The redirect is not a URL.")
        }
        let provider = OpenIDProvider(
            issuer: url.appendingPathComponent("dev/provider"), clientID: "notes", redirectURL: redirect)
        let (phone, options) = (SimulatedDevice(), Latchkey.Options(protection: .biometrics))
        var latchkey = Latchkey(provider: provider, options: options, device: phone)
        phone.submitNextWebPage(["email": "radia@example.com"])
        let radia = try await latchkey.signInWithProvider()
        try show(
            "Radia signs in at her company's provider, with PKCE and no secret",
            if: radia.username == "radia@example.com")

        latchkey = Latchkey(provider: provider, options: options, device: phone)
        try show("After a relaunch, her tokens are behind Face ID", if: await latchkey.restore() == .locked(radia))
        try await latchkey.unlock(reason: "Open your notes")
        var headers: Set<String?> = []
        for _ in 0..<3 {
            phone.advanceClock(by: .seconds(3600))
            headers.insert(try await latchkey.authorize(apiRequest).value(forHTTPHeaderField: "Authorization"))
        }
        try show(
            "Her refresh token rotates three times for that one prompt",
            if: headers.count == 3 && phone.promptCount == 1)
    }
}
