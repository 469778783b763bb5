/// An action that a client may still act on, and its user.
package struct OpenAction: Sendable {
    package let user: UserRecord
    package let action: ActionRecord
}

/// The same with the user's lock, so that it can be changed.
package struct LockedAction {
    package var user: LockedUser
    package var action: ActionRecord

    package var open: OpenAction { OpenAction(user: user.record, action: action) }
}

/// The actions that clients start as a matter of course, even when they have rules.
package enum ActionCode {
    package static let (signIn, signUp) = ("signIn", "signUp")
    package static let anonymous = [signIn, signUp]
}

/// What each token may do. A token names an action; whether it still counts is always read from the database.
package struct Actions<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// The action, whatever its state, unless its user or its session is gone.
    package func standing(_ id: String, of userID: String) throws -> OpenAction? {
        try store.user(userID).flatMap { user in try standing(id, of: user).map { OpenAction(user: user, action: $0) } }
    }

    /// The action, if the Client API may move it.
    package func open(_ id: String, of userID: String) throws -> OpenAction {
        guard let open = try standing(id, of: userID) else { throw Self.gone(userID) }
        try requireOpen(open)
        return open
    }

    package func open(_ token: any AccountToken) throws -> OpenAction {
        let open = try open(token.actionID, of: token.userID)
        try requireCurrent(token, on: open)
        return open
    }

    package func open(_ token: any ScopedToken, needing scope: Scope) throws -> OpenAction {
        let open = try open(token)
        try require(scope, of: token)
        return open
    }

    package func require(_ scope: Scope, of token: any AccountToken) throws {
        guard token.grants(scope) else { throw Refusal.missing(scope, in: token) }

    }

    /// Checks that a challenge by this method could pass the action.
    package func requireAllowed(_ method: VerificationMethod, for action: ActionRecord) throws {
        try policy.methods.requireOn(method)
        guard !action.isSpent else { throw Self.spent(action.userID) }
        guard action.context.allowedMethods?.contains(method) == false else { return }
        throw Refusal(.unauthorized, "\(method.rawValue) may not pass this action.").on(
            action.userID, reason: "method_not_allowed")
    }

    private func standing(_ id: String, of user: UserRecord) throws -> ActionRecord? {
        guard let action = try store.action(id), !action.isVoid, action.userID.isSameIdentifier(as: user.id) else {
            return nil
        }
        if let sessionID = action.sessionID, try store.session(sessionID, liveAt: now) == nil { return nil }
        return action
    }

    private func requireOpen(_ open: OpenAction) throws {
        guard !open.user.isBlocked else { throw Refusal.userBlocked.on(open.user.id, reason: "user_blocked") }
        guard open.action.state.takesChallenge else {
            throw Refusal(.unauthorized, "The action is \(open.action.state.rawValue), so it takes no challenge.")
                .on(open.user.id, reason: "action_closed")
        }
    }

    private func requireCurrent(_ token: any AccountToken, on open: OpenAction) throws {
        if let refusal = try transaction.withdrawals.refusal(of: token, on: open) { throw refusal }
        guard token is Proof || !open.action.isSpent else { throw Self.spent(token.userID) }
        guard open.action.state == .challengeSucceeded || !(token is Proof) else {
            throw Refusal(.unauthorized, "The proof's action no longer counts as passed.").on(
                token.userID, reason: "proof_withdrawn")
        }
    }

    private static func spent(_ userID: String) -> Refusal {
        Refusal(.unauthorized, "The action has been passed, and passes only once.").on(userID, reason: "action_passed")
    }

    private static func gone(_ userID: String) -> Refusal {
        Refusal(.unauthorized, "The token's action, user or session is gone.").on(userID, reason: "action_gone")
    }
}

/// The same checks, made once the user is locked.
extension Actions<WriteTransaction> {
    func lockStanding(_ id: String, of userID: String) throws -> LockedAction? {
        guard let user = try store.lockUser(userID) else { return nil }
        return try standing(id, of: user.record).map { LockedAction(user: user, action: $0) }
    }

    package func lock(_ id: String, of userID: String) throws -> LockedAction {
        guard let locked = try lockStanding(id, of: userID) else { throw Self.gone(userID) }
        try requireOpen(locked.open)
        return locked
    }

    package func lock(_ token: any AccountToken) throws -> LockedAction {
        let locked = try lock(token.actionID, of: token.userID)
        try requireCurrent(token, on: locked.open)
        return locked
    }

    package func lock(_ token: any ScopedToken, needing scope: Scope) throws -> LockedAction {
        let locked = try lock(token)
        try require(scope, of: token)
        return locked
    }

    package func save(_ locked: LockedAction) throws { try store.update(locked.action, of: locked.user) }

    /// A change of state that no authenticator made. `user` is nil only if they have been deleted.
    func move(_ action: inout ActionRecord, to state: ActionState, of user: LockedUser?) throws {
        (action.state, action.stateUpdatedAt) = (state, now)
        if let user { try store.update(action, of: user) } else { try store.updateOrphan(action) }
        try audit.record(
            .actionUpdated, of: action.userID, action.auditDetails.merging(["state": state.rawValue]) { $1 })
    }
}

extension ActionRecord {
    /// Only the backend's own action can be passed again, since only there does one pass earn nothing for the next.
    var isSpent: Bool { origin != .backend && (passedWith != nil || state == .challengeSucceeded) }

    /// What to answer, if its rules have closed it.
    var refusalByRules: Refusal? {
        state.takesChallenge ? nil : .failed(state == .reviewRequired ? .reviewRequired : .actionBlocked)
    }

    package var auditDetails: [String: String] {
        ["action": code, "idempotencyKey": idempotencyKey, "origin": origin.rawValue]
    }
}

extension ActionState {
    /// Nothing in the Client API can reopen an action that is blocked, failed or in review.
    package var takesChallenge: Bool { [.allow, .challengeRequired, .challengeSucceeded].contains(self) }
}
