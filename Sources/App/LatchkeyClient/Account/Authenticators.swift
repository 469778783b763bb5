import LatchkeyWire

extension Latchkey {
    /// Everything that the signed-in person can prove themselves with.
    public var authenticators: Authenticators { Authenticators(latchkey: self) }
}

/// The authenticators of an account, of every kind.
///
/// A session alone cannot change them. Unless the person signed in or reauthenticated in the last ten minutes, a
/// change first asks for a passkey, or throws `reauthenticationRequired`: see ``Latchkey/startReauthentication()``.
@MainActor
public struct Authenticators {
    let latchkey: Latchkey

    private var server: ServerConnection { latchkey.server }

    /// Asks the server for all of them, passkeys and the keys of devices included.
    public func list() async throws(LatchkeyError) -> [EnrolledAuthenticator] {
        (try await latchkey.ask("GET", "user-authenticators") as [Authenticator]).map(EnrolledAuthenticator.init)
    }

    /// Empty unless losing a phone, or its key, could lose the account. Then prompt the person to add any one of these.
    public func suggestedWaysBackIn() async throws(LatchkeyError) -> [AuthenticationMethod] {
        let advice: AccountAdvice = try await latchkey.ask("GET", "me")
        return advice.promptToEnrollVerificationMethods?.map(AuthenticationMethod.init) ?? []
    }

    /// Begins adding an address or an authenticator app, and sends its code or link.
    ///
    ///     let adding = try await latchkey.authenticators.add(.email("ada@example.com"))
    ///     try await adding.confirm(typedCode)
    ///
    /// This is also how one is changed: once confirmed, and no sooner, it replaces the account's old one.
    public func add(_ new: NewAuthenticator) async throws(LatchkeyError) -> Challenge<EnrolledAuthenticator> {
        _ = try new.address?.cleaned()
        return try await latchkey.changeAccount { proof, _ in
            let pending = try await Action(server: server, token: proof.token).enroll(new)
            let run = ChallengeRun<EnrolledAuthenticator>(
                latchkey, token: proof.token,
                recover: { try await list().first { $0.id == pending.userAuthenticatorId } },
                finish: { reply in
                    guard let added = reply.userAuthenticator else { throw LatchkeyError.nothingAdded }
                    try await latchkey.noteEnrollment(reply, by: proof)
                    return EnrolledAuthenticator(added)
                })
            return try Challenge(run, confirming: new, pending)
        }
    }

    /// Adds a physical security key as a second factor.
    ///
    /// For a key that signs in alone, use ``Passkeys/add(named:onSecurityKey:)``.
    @discardableResult
    public func addSecurityKey() async throws(LatchkeyError) -> EnrolledAuthenticator {
        try await enroll { try await latchkey.securityKeyCeremonies.register(token: $0.token, on: $1) }
    }

    /// Makes ten codes that each stand in for a second factor once. The old ones stop working.
    ///
    /// They cannot be read again, so show them now.
    public func makeRecoveryCodes() async throws(LatchkeyError) -> [String] {
        let made: RecoveryCodes = try await latchkey.changeAccount { proof, _ in
            try await server.post("user-authenticators/recovery-codes", EmptyBody(), bearer: proof.token)
        }
        return made.recoveryCodes
    }

    /// Removes one of any kind.
    ///
    /// - Throws: `lastAuthenticator` if it is the only way in; `recoveryDelayed`.
    public func remove(_ authenticator: EnrolledAuthenticator) async throws(LatchkeyError) {
        // A saved password goes by an address of the account's.
        let addresses =
            authenticator.method == .password ? try await list().filter(\.method.isEmail).compactMap(\.label) : []
        try await remove(id: authenticator.id, method: authenticator.method)
        guard !addresses.isEmpty, latchkey.signals.isSupported, let domain = try? await latchkey.signals.accounts().rpId
        else { return }
        for address in Set(addresses) { await latchkey.signals.report(.unusedPassword(username: address), for: domain) }
    }

    /// Adds one and describes it. One that was there already, as after a lost reply, is found in the list.
    func enroll(_ change: @escaping @MainActor (Proof, any CredentialSheets) async throws -> Verified)
        async throws(LatchkeyError) -> EnrolledAuthenticator
    {
        let reply = try await latchkey.enroll(change)
        if let added = reply.userAuthenticator { return EnrolledAuthenticator(added) }
        guard let known = try await list().first(where: { $0.id == reply.userAuthenticatorId }) else {
            throw .nothingAdded
        }
        return known
    }

    func remove(id: String, method: AuthenticationMethod) async throws(LatchkeyError) {
        try await latchkey.changeAccount { proof, _ in
            let request = try server.request("DELETE", "user-authenticators", id: id, bearer: proof.token)
            let remove: @MainActor () async throws -> Void = { _ = try await server.reply(to: request) as EmptyBody }
            if method == .apple { try await latchkey.appleWatch.unlinking(remove) } else { try await remove() }
        }
        if method == .passkey { try? await latchkey.signals.send() }
    }

}

extension Challenge where Outcome == EnrolledAuthenticator {
    /// ``verify(_:using:)`` for something that is being added, which has one method and no second factor.
    ///
    /// - Throws: `conflict` if the address is another account's.
    @discardableResult
    public func confirm(_ code: String) async throws(LatchkeyError) -> EnrolledAuthenticator {
        guard let method = methods.first, case .done(let added) = try await verify(code, using: method) else {
            throw .nothingAdded
        }
        return added
    }
}

extension LatchkeyError {
    static let nothingAdded = Self(.unexpectedResponse, "The server's reply describes no authenticator.")
}
