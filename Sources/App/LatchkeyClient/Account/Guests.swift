import LatchkeyWire

extension Latchkey {
    var guestKey: GuestKey {
        GuestKey(server: server, shelf: keeper.store.shelf.unshared, keys: keeper.device.keys, gates: keeper.gates)
    }

    /// Whether ``signInAsGuest(reason:)`` would go back to an account, which works also when no new guest is admitted.
    public var hasGuestAccount: Bool { get async { (try? await guestKey.owner()) != nil } }

    /// Makes an account that asks nothing of the person, or goes back to the one that this device made before.
    ///
    /// Its only way in is a key that cannot leave this device. Adding any other keeps the account and its id, and
    /// retires that key. Going back first asks for the device's owner, so that signing out is no way round an app lock.
    ///
    /// - Parameter reason: What that prompt says.
    /// - Throws: `passcodeRemoved`, once, if the key went with the passcode while the guest was signed out.
    @discardableResult
    public func signInAsGuest(reason: String = "Go back to your account.") async throws(LatchkeyError) -> User {
        try await withSignInSheets { [self] _ in
            let claim = SessionClaim(self)
            return try await signIn(after: guestKey.signIn(reason: reason, claim: claim), claim: claim)
        }
    }
}

extension Challenge {
    /// Answers with this device's guest key. It shows nothing.
    ///
    /// - Throws: `notFound` if the device has none.
    public func verifyAsGuest() async throws(LatchkeyError) -> Step {
        try await answerOnSheet { latchkey, action, _ in
            guard let reply = try await latchkey.guestKey.stepUp(token: action.token, claim: action.claim) else {
                throw LatchkeyError(.notFound, "This device has no guest's key.")
            }
            return reply
        }
    }
}
