import LatchkeyWire

/// The passkeys of an account.
///
/// A session alone cannot change them. Unless the person signed in or reauthenticated in the last ten minutes, adding,
/// renaming or removing one first asks for a passkey, or throws `reauthenticationRequired`.
@MainActor
public struct Passkeys {
    private static let nameByteCounts = 1...256

    let latchkey: Latchkey

    private var server: ServerConnection { latchkey.server }

    /// Asks the server for the signed-in person's passkeys.
    public func list() async throws(LatchkeyError) -> [Passkey] {
        (try await latchkey.ask("GET", "user-authenticators") as [Authenticator]).compactMap(Passkey.init)
    }

    /// Creates another passkey for the signed-in person, in a password manager or on a physical key.
    ///
    /// - Throws: `matchedExcludedCredential` if the chosen password manager already has one for the account.
    @discardableResult
    public func add(named name: String? = nil, onSecurityKey: Bool = false) async throws(LatchkeyError) -> Passkey {
        if let name { try Self.check(name) }
        let account = PasskeyRegistrationOptionsRequest(authenticatorAttachment: onSecurityKey ? "cross-platform" : nil)
        let reply = try await latchkey.enroll { proof, sheets in
            try await latchkey.ceremonies.register(account, name: name, token: proof.token) {
                try await sheets.create($0, as: onSecurityKey ? .securityKey : .passkey)
            }
        }
        return try await withLatchkeyError { try Self.passkey(reply.userAuthenticator) }
    }

    /// Tells the password manager which of this person's passkeys still work, and their current name.
    ///
    /// This happens unasked after a sign-in and after a change made here. Call it when your backend has made one.
    /// It does nothing before iOS 26.2 and macOS 26.2.
    public func updatePasswordManager() async throws(LatchkeyError) {
        try await withLatchkeyError { try await latchkey.signals.send() }
    }

    /// Changes the name in ``list()``, of 1 to 256 bytes. The password manager keeps its own label.
    @discardableResult
    public func rename(_ passkey: Passkey, to name: String) async throws(LatchkeyError) -> Passkey {
        try Self.check(name)
        return try await latchkey.changeAccount { proof, _ in
            let request = try server.request(
                "PATCH", "user-authenticators", id: passkey.id, body: RenameAuthenticatorRequest(name: name),
                bearer: proof.token)
            return try Self.passkey(await server.reply(to: request) as Authenticator)
        }
    }

    /// Makes the server refuse a passkey from now on, and tells the password manager where the system can.
    ///
    /// - Throws: `lastAuthenticator` if it is the only way in.
    public func remove(_ passkey: Passkey) async throws(LatchkeyError) {
        try await latchkey.authenticators.remove(id: passkey.id, method: .passkey)
    }

    /// For an app with its own backend: creates a passkey for the user that the backend's `token` names.
    @discardableResult
    public func enroll(
        token: String, username: String? = nil, displayName: String? = nil
    ) async throws(LatchkeyError) -> Proof {
        try Action.check(token: token)
        return try await withLatchkeyError {
            try await latchkey.sheets.withSheets { sheets in
                let account = PasskeyRegistrationOptionsRequest(username: username, displayName: displayName)
                let reply = try await latchkey.ceremonies.register(account, name: nil, token: token) {
                    try await sheets.create($0, as: .passkey)
                }
                return try Proof(reply)
            }
        }
    }

    /// Passes the challenge of an action that your backend tracked, with a passkey of that action's user.
    public func stepUp(token: String, using source: PasskeySource = .anyDevice) async throws(LatchkeyError) -> Proof {
        try Action.check(token: token)
        return try await withLatchkeyError {
            try await latchkey.sheets.withSheets {
                try await latchkey.proof(from: latchkey.ceremonies.authenticate(token: token, using: source, on: $0))
            }
        }
    }

    private static func passkey(_ authenticator: Authenticator?) throws -> Passkey {
        guard let passkey = authenticator.flatMap(Passkey.init) else {
            throw LatchkeyError(.unexpectedResponse, "The server's reply describes no passkey.")
        }
        return passkey
    }

    private static func check(_ name: String) throws(LatchkeyError) {
        guard nameByteCounts.contains(name.utf8.count) else {
            throw LatchkeyError(.invalidRequest, "A passkey's name must have 1 to 256 bytes.")
        }
    }
}
