import LatchkeyWire

/// Something that a first Sign in with Apple asks the person to share.
@nonexhaustive
public enum AppleScope: Sendable {
    /// Their name, which Apple gives at the first consent alone.
    case fullName
    /// Their address, or a relay address if they hide it.
    case email
}

extension Latchkey {
    var apple: AppleCeremony { AppleCeremony(server: server, shelf: keeper.store.shelf) }

    /// Shows the Sign in with Apple sheet and signs in, making the account if it is new and sign-up is open.
    ///
    /// The session ends when the person stops using their Apple Account for the app.
    ///
    /// - Parameter scopes: By default, ``Options/appleScopes``.
    /// - Throws: `userCanceled`, `appleUnavailable`, or `accountExists`, with ``LatchkeyError/existingAccount``.
    @discardableResult
    public func signInWithApple(scopes: Set<AppleScope>? = nil) async throws(LatchkeyError) -> User {
        try await withSignInSheets { [self] sheets in
            let claim = SessionClaim(self)
            let (reply, user) = try await apple.verify(
                token: nil, scopes: scopes ?? options.appleScopes, claim: claim, on: sheets)
            return try await signIn(after: reply, claim: claim, appleUser: user)
        }
    }
}

extension Authenticators {
    /// Links the device's Apple Account to the signed-in person. To unlink it, ``remove(_:)`` it.
    ///
    /// - Throws: `conflict` if it is linked to someone else.
    @discardableResult
    public func linkApple(scopes: Set<AppleScope>? = nil) async throws(LatchkeyError) -> EnrolledAuthenticator {
        try await enroll { proof, sheets in
            try await latchkey.apple.verify(
                token: proof.token, scopes: scopes ?? latchkey.options.appleScopes, on: sheets
            ).reply
        }

    }
}
