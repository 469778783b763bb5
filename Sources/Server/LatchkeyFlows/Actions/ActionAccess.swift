import LatchkeyStore
import LatchkeyWire

/// An action that a client may still act on, and its user.
struct OpenAction: Sendable {
    var user: UserRecord
    var action: ActionRecord
}

/// What each token may do. A token names an action; whether it still counts is always read from the database.
extension Work {
    /// The action, whatever its state, unless its user or its session is gone.
    func standingAction(_ id: String, of userID: String, locking: Bool) throws -> OpenAction? {
        guard let user = try store.user(userID, locking: locking), let action = try store.action(id), !action.isVoid,
            action.userID.isSameIdentifier(as: userID)
        else { return nil }
        if let sessionID = action.sessionID, try store.session(sessionID, liveAt: now) == nil { return nil }
        return OpenAction(user: user, action: action)
    }

    /// The action, if the Client API may move it.
    func openAction(_ id: String, of userID: String, locking: Bool) throws -> OpenAction {
        guard let open = try standingAction(id, of: userID, locking: locking) else {
            throw Refusal(.unauthorized, "The token's action, user or session is gone.").on(
                userID, reason: "action_gone")
        }
        guard !open.user.isBlocked else { throw Refusal.userBlocked.on(userID, reason: "user_blocked") }
        guard open.action.state.takesChallenge else {
            throw Refusal(.unauthorized, "The action is \(open.action.state.rawValue), so it takes no challenge.")
                .on(userID, reason: "action_closed")
        }
        return open
    }

    func openAction(for token: ActionToken, locking: Bool) throws -> OpenAction {
        guard token.address == nil else {
            throw Refusal(.unauthorized, "A sign-in token passes only by a code or link sent to its address.")
        }
        let open = try openAction(token.actionID, of: token.userID, locking: locking)
        guard token.epoch == open.user.tokenEpoch else {
            throw Refusal(.unauthorized, "The token has been withdrawn.").on(token.userID, reason: "token_withdrawn")
        }
        guard !token.isProof || open.action.state == .challengeSucceeded else {
            throw Refusal(.unauthorized, "The proof's action no longer counts as passed.").on(
                token.userID, reason: "proof_withdrawn")
        }
        return open
    }

    func openAction(for token: ActionToken, needing scope: Scope, locking: Bool) throws -> OpenAction {
        let open = try openAction(for: token, locking: locking)
        try require(scope, of: token)
        return open
    }

    func require(_ scope: Scope, of token: ActionToken) throws {
        guard token.grants(scope) else {
            throw Refusal(
                .unauthorized,
                "The token lacks the scope \(scope.rawValue). Pass a challenge first, or track the action with it."
            )
            .on(token.userID, reason: "missing_scope")
        }
        if scope != .read, token.isProof { try requireAuthenticator(of: token) }
    }

    /// Removing a stolen authenticator must also take away the proofs that it earned.
    func requireAuthenticator(of proof: ActionToken, passing action: ActionRecord? = nil) throws {
        guard let id = proof.authenticatorID, try store.hasAuthenticator(id, of: proof.userID) else {
            throw Refusal(.unauthorized, "The authenticator that earned this proof has been removed.")
                .on(proof.userID, reason: "authenticator_removed")
        }
        if let action = try action ?? store.action(proof.actionID) { _ = try firstFactor(of: action) }
    }
}
