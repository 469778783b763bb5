import LatchkeyTesting

extension Demo {
    func apple() async throws {
        let phone = SimulatedDevice()
        phone.setAppleAccount(FakeApple(url: url).account("hedy@example.com", givenName: "Hedy", hidesEmail: true))
        var latchkey = Latchkey(url: url, device: phone)
        // The SDK tries three times.
        for _ in 0..<3 { phone.loseNextReply(to: "/verify/apple") }
        try show(
            "Hedy consents to Sign in with Apple, and every reply is lost",
            if: await failure { try await latchkey.signInWithApple() } == .networkError)
        latchkey = Latchkey(url: url, device: phone)
        let hedy = try await latchkey.offerSignIn()
        try show(
            "The next launch offers her Apple Account, and her name was kept",
            if: await latchkey.account.details().user.displayName == "Hedy")

        try await phone.stopUsingAppleAccount()
        await latchkey.finishBackgroundWork()
        try show("She revokes her consent, which signs her out", if: latchkey.state == .signedOut(.appleRevoked))
        phone.loseNextReply(to: "/verify/apple")
        try show(
            "She returns to the same account, though one reply is lost",
            if: await latchkey.signInWithApple().id == hedy?.id)
        try await latchkey.account.delete()
        try show("She confirms with Apple and deletes it", if: latchkey.state == .signedOut(.accountDeleted))
    }

    func passwordsAndGuests() async throws {
        let (phone, outbox) = (SimulatedDevice(), DevOutbox(url: url))
        let (email, password) = ("joan@example.com", "eight huts and a bombe")
        let latchkey = Latchkey(url: url, device: phone)
        let joan = try await latchkey.signInAsGuest()
        try show("Joan starts as a guest", if: await latchkey.account.details().isGuest)
        try await latchkey.authenticators.add(.email(email)).confirm(outbox.latestCode(to: email))
        try await latchkey.authenticators.setPassword(password)
        phone.savePassword(password, for: email)
        try await latchkey.signOut()
        try show("She adds an address and a password, and keeps her id", if: await latchkey.signIn().id == joan.id)
        await latchkey.finishBackgroundWork()
        try show(
            "That sign-in made her a passkey, with no second sheet",
            if: phone.passkeyUsernames == [email] && phone.sheetCount == 1)

        phone.plugIn(SimulatedSecurityKey())
        try await latchkey.authenticators.addSecurityKey()
        var second: Challenge<Latchkey.User>?
        do { try await latchkey.signIn(email: email, password: password) } catch { second = error.secondFactor }
        guard case .done(let user)? = try await second?.verifyWithSecurityKey() else {
            throw Surprise(description: "Her security key was not asked for.")
        }
        try show("With a security key, her password alone is not enough", if: user.id == joan.id)
    }

    func passkeysInDepth() async throws {
        let (phone, tablet) = (SimulatedDevice(), SimulatedDevice())
        phone.setContactCard(email: "mary@example.com", givenName: "Mary")
        let latchkey = Latchkey(url: url, device: phone)
        try show(
            "Mary signs up in the system's one sheet", if: await latchkey.signUpWithSystemSheet().displayName == "Mary")

        tablet.syncPasskeys(with: phone)
        let onTablet = Latchkey(url: url, device: tablet)
        try await onTablet.signIn()
        let key = try await latchkey.passkeys.deriveKey(for: "notes")
        try show(
            "Her passkey derives the same key on her iPad", if: await onTablet.passkeys.deriveKey(for: "notes") == key)
        try await latchkey.account.changeNames(username: "mary")
        try show("Her new username reaches the password manager", if: phone.passkeyUsernames == ["mary"])
    }
}
