extension AppleMethod {
    private static let longestAppleForm = 8192
    private static let longestAppleAnswer = 16_384

    package func addRoutes(to router: inout Router) {
        let flows = router.flows
        router.verification(of: name, "POST /verify/apple", .optionalAccountToken) {
            try await AppleSignInFlows(flows).verify($2, token: $1, for: $0.caller)
        }
        router.client("POST /apple/notifications", .anyone) { call, _ in
            try await AppleConsentFlows(flows).receive(call.body(), for: call.caller)
            return EmptyBody()
        }
        // Nothing is believed here. The page hands the answer to the tab that asked, which holds the nonce's challenge.
        let page = router.page(
            "apple.html", script: "apple-callback.js", title: "signInWithApple",
            filling: ["origins": router.site.webOrigins.joined(separator: " ")])
        router.add(.site, "POST /apple/callback", isLimited: true) { call in
            let tooLarge = Refusal.invalid("The form is larger than any that Apple sends.")
            guard call.request.body.count <= Self.longestAppleForm else { throw tooLarge }
            guard let fields = try? FormEncoding.decode(call.request.body) else {
                throw Refusal.invalid("The body is not a form.")
            }
            // It comes back in the page, which waits in memory for as long as the client takes to read it.
            let answer = try JSON.encode(fields).base64URL
            guard answer.utf8.count <= Self.longestAppleAnswer else { throw tooLarge }
            return try await page(call, filling: ["answer": answer])
        }
    }
}
