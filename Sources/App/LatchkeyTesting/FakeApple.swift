import LatchkeyClient
import LatchkeySimulation
import LatchkeyWire

/// The Apple that a server plays when it runs with `--dev` on this machine. It needs no developer account.
///
///     phone.setAppleAccount(FakeApple(url: serverURL).account("ada@example.com", givenName: "Ada"))
///     try await latchkey.signInWithApple()
public struct FakeApple: Sendable {
    /// How Apple's servers answer yours.
    @nonexhaustive
    public enum Failure: String, Sendable {
        /// Apple is down.
        case unavailable
        /// Apple refuses the server's client secret.
        case invalidClient = "invalid_client"
    }

    private let server: DevServer

    /// Reaches the Apple that the server at `url` plays.
    public init(url: URL, urlSession: URLSession? = nil) {
        self.init(url: url, transport: URLSessionTransport(session: urlSession))
    }

    package init(url: URL, transport: any Transport) { server = DevServer(url: url, transport: transport) }

    /// The Apple Account with this address. With `hidesEmail`, its owner gives apps a relay address.
    public func account(_ email: String, givenName: String? = nil, familyName: String? = nil, hidesEmail: Bool = false)
        -> Account
    {
        Account(
            apple: self, email: email, name: VirtualName(given: givenName, family: familyName), hidesEmail: hidesEmail)
    }

    /// Signs tokens with a new key from now on. The server looks for new keys at most once in ten seconds.
    public func rotateKeys() async throws(LatchkeyError) { try await control(FakeAppleControl(rotatesKeys: true)) }

    /// Makes every call from the server fail, until this is called with nil.
    public func setFailure(_ failure: Failure?) async throws(LatchkeyError) {
        try await control(FakeAppleControl(failure: failure?.rawValue ?? "none"))
    }

    /// Moves every app to another developer team, which changes each person's identifier.
    public func transferApps(toTeam teamID: String) async throws(LatchkeyError) {
        try await control(FakeAppleControl(transferTo: teamID))
    }

    private func control(_ change: FakeAppleControl) async throws(LatchkeyError) {
        let _: EmptyBody = try await server.post("dev/apple/control", change)
    }

}

extension FakeApple {
    /// One person's Apple Account, and what they can do to it from elsewhere. No running app is told of any of it.
    ///
    /// With `notifying: false` the server is not told either, as when Apple's one notification is lost.
    public struct Account: Sendable {
        fileprivate let apple: FakeApple
        fileprivate let email: String
        fileprivate let name: VirtualName
        fileprivate let hidesEmail: Bool

        /// Stops using this Apple Account for every app.
        public func revokeConsent(notifying: Bool = true) async throws(LatchkeyError) {
            try await send("consent-revoked", notifying)
        }

        /// Turns the relay address's forwarding on or off.
        public func setEmailForwarding(_ isOn: Bool, notifying: Bool = true) async throws(LatchkeyError) {
            try await send(isOn ? "email-enabled" : "email-disabled", notifying)
        }

        /// Deletes the Apple Account itself.
        public func delete(notifying: Bool = true) async throws(LatchkeyError) {
            try await send("account-deleted", notifying)
        }

        private func send(_ type: String, _ notifies: Bool) async throws(LatchkeyError) {
            let _: EmptyBody = try await apple.server.post(
                "dev/apple/events", FakeAppleEvent(account: email, type: type, notifies: notifies))
        }
    }
}

extension FakeApple.Account: VirtualAppleAccount {
    package func authorize(_ request: VirtualAppleRequest, for app: VirtualApp) async throws -> VirtualAppleCredential {
        let scopes = (request.wantsName ? ["name"] : []) + (request.wantsEmail ? ["email"] : [])
        let reply: FakeAppleAuthorization = try await apple.server.post(
            "dev/apple/device/authorize",
            FakeAppleAuthorizationRequest(
                account: email, clientId: app.bundleID, nonce: request.nonce, scopes: scopes, hidesEmail: hidesEmail))
        return VirtualAppleCredential(
            user: reply.user, identityToken: reply.identityToken, authorizationCode: reply.authorizationCode,
            email: reply.isFirstConsent ? reply.email : nil,
            name: reply.isFirstConsent && request.wantsName ? name : nil)
    }

    package func state(of user: String?, for app: VirtualApp) async throws -> VirtualAppleState {
        let reply: FakeAppleState = try await apple.server.post(
            "dev/apple/device/state", FakeAppleStateRequest(account: email, clientId: app.bundleID, user: user))
        let states: [String: VirtualAppleState] = [
            "authorized": .authorized, "revoked": .revoked, "notFound": .notFound, "transferred": .transferred,
        ]
        guard let state = states[reply.state] else {
            throw LatchkeyError(.unexpectedResponse, "Apple named no known state.")
        }
        return state
    }
}
