import LatchkeyClient
import LatchkeySimulation

/// A physical key, which can be moved from one simulated device to another.
public struct SimulatedSecurityKey: Sendable {
    fileprivate let virtual = VirtualSecurityKey()

    /// A new key, which holds no credential.
    public init() {}
}

extension SimulatedDevice {
    /// Picks this kind of thing at the next sheet: `.passkey`, `.apple`, `.password` or `.securityKey`.
    ///
    /// Unless told, the person takes the first of those that they have. For any other method they close the sheet.
    public func answerNextSheet(using method: AuthenticationMethod) {
        let kinds: [AuthenticationMethod: VirtualCredentialKind] = [
            .passkey: .passkey, .apple: .apple, .password: .password, .securityKey: .securityKey,
        ]
        virtual.willAnswerSheets(kinds[method].map(VirtualSheetAnswer.use) ?? .cancel)
    }

    /// Holds a key to the device at every sheet that asks for one. Nil takes it away.
    public func plugIn(_ key: SimulatedSecurityKey?) { virtual.securityKey = key?.virtual }

    /// Saves a password, as the person does when the system offers to. `domain` is the server's relying party ID.
    public func savePassword(_ password: String, for username: String, domain: String = "localhost") {
        virtual.save(VirtualPassword(domain: domain, username: username, password: password))
    }

    /// The username of each password in the password manager, oldest first.
    public var passwordUsernames: [String] { virtual.passwords.map(\.username) }

    /// Sets what the account-creation sheet fills in. At first it is Ada Lovelace's.
    public func setContactCard(email: String, givenName: String? = nil, familyName: String? = nil) {
        virtual.contactCard.email = email
        virtual.contactCard.name = VirtualName(given: givenName, family: familyName)
    }

    /// Signs the device in to an Apple Account, or with nil out of it. At first it has none.
    public func setAppleAccount(_ account: FakeApple.Account?) { virtual.appleAccount = account }

    /// Stops using the device's Apple Account for every app, as in Settings. Apple tells the server and the running app.
    public func stopUsingAppleAccount() async throws(LatchkeyError) {
        guard let account = virtual.appleAccount as? FakeApple.Account else {
            throw LatchkeyError(.invalidRequest, "The device has no Apple Account.")
        }
        try await account.revokeConsent()
        virtual.postAppleRevocation()
    }
}
