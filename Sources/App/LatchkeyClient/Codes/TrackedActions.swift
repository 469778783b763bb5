import LatchkeyWire

/// For an app with its own backend, which tracks an action and hands over its token. None of this makes a session.
extension Latchkey {
    /// Sets the token that ``email``, ``sms`` and ``totp`` use. It is kept in memory, and nil forgets it.
    ///
    ///     latchkey.setToken(tokenFromBackend)
    ///     try await latchkey.email.challenge()
    ///     let proof = try await latchkey.email.verify(code: typedCode)
    ///
    /// Without one they throw `tokenNotSet`, and ten minutes after it was made, `expiredToken`.
    public func setToken(_ token: String?) { trackedAction = token.map { Action(server: server, token: $0) } }

    /// Codes by email, for the token given to ``setToken(_:)``.
    public var email: MessageCodes { MessageCodes(latchkey: self, method: .emailCode) }

    /// Codes by text message, for the token given to ``setToken(_:)``.
    public var sms: MessageCodes { MessageCodes(latchkey: self, method: .sms) }

    /// Codes from an authenticator app, for the token given to ``setToken(_:)``.
    public var totp: AuthenticatorAppCodes { AuthenticatorAppCodes(latchkey: self) }

    /// Asks the server how a token's action can be passed, for a screen that lets the person choose.
    ///
    /// - Throws: `actionBlocked` or `reviewRequired` if it cannot be.
    public func challenge(token: String) async throws(LatchkeyError) -> Challenge<Proof> {
        try Action.check(token: token)
        return try await withLatchkeyError {
            let run = ChallengeRun(self, token: token) { try Proof($0) }
            return Challenge(run, progress: try await run.action.progress())
        }
    }

    fileprivate func withTrackedAction<Value>(
        _ body: @MainActor (Action) async throws -> Value
    ) async throws(LatchkeyError) -> Value {
        let action = trackedAction ?? Action(server: server, token: "")
        try Action.check(token: action.token)
        return try await withLatchkeyError { try await body(action) }
    }
}

/// Codes that are sent to an email address or a phone number.
@MainActor
public struct MessageCodes {
    let latchkey: Latchkey
    let method: AuthenticationMethod

    /// Sends a code to a new address, which is the user's once ``verify(code:)`` has passed.
    public func enroll(_ address: String) async throws(LatchkeyError) {
        _ = try await latchkey.withTrackedAction {
            try await $0.enroll(method == .sms ? .phoneNumber(address) : .email(address))
        }
    }

    /// Sends a code to the user's address, or sends the last one again.
    public func challenge() async throws(LatchkeyError) {
        try await latchkey.withTrackedAction { try await $0.send(method) }
    }

    /// Returns the proof for your backend to validate. If the reply is lost, the code may be spent: send another.
    public func verify(code: String) async throws(LatchkeyError) -> Proof {
        try await latchkey.withTrackedAction { try Proof(await $0.verify(code, using: method)) }
    }
}

/// Codes that an authenticator app shows.
@MainActor
public struct AuthenticatorAppCodes {
    let latchkey: Latchkey

    /// Makes a secret, which is the user's once ``verify(code:)`` has passed with its first code.
    public func enroll() async throws(LatchkeyError) -> AuthenticatorAppSecret {
        try await latchkey.withTrackedAction { try AuthenticatorAppSecret(await $0.enroll(.authenticatorApp)) }
    }

    /// Returns the proof for your backend to validate. Each code works once.
    public func verify(code: String) async throws(LatchkeyError) -> Proof {
        try await latchkey.withTrackedAction { try Proof(await $0.verify(code, using: .authenticatorApp)) }
    }
}
