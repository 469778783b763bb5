import LatchkeyStore
import LatchkeyWire

/// What a method found: this authenticator answered, in these ways (RFC 8176).
struct Evidence: Sendable {
    var authenticator: AuthenticatorRecord
    /// Not always the authenticator's own: one email address serves both codes and links.
    var method: VerificationMethod
    var amr: [String]
    /// Whether a person who has a second factor must still give it.
    var needsSecondFactor: Bool
    /// A password manager made it, with no gesture from the person.
    var wasUnattended = false
    /// A signature over a transaction's details.
    var signedDecision: ApprovalEvidence?
    /// A provider only remembered the person, who last signed in there at this time.
    var earlierSignIn: Timestamp?
}

/// The ending that every method shares.
extension Work {
    /// Spends the challenge and passes its action, with the evidence that `confirm` gives once the user is locked.
    func pass(
        _ challenge: Challenge<ActionTarget>, as userID: String, deviceID: String?, confirm: () throws -> Evidence
    ) throws -> Verified {
        try challenge.spend(in: self, answeredBy: userID, budget: challenge.subject.budget)
        return try markPassed(openAction(challenge.subject, as: userID, deviceID: deviceID), with: confirm())
    }

    /// Locks the user, and finds or starts the action that they are answering.
    func openAction(_ target: ActionTarget, as userID: String, deviceID: String?) throws -> OpenAction {
        switch target {
        case .known(let actionID, let owner): try openAction(actionID, of: owner, locking: true)
        case .anonymous(let code, let key): try signInAction(code, key: key, of: userID, deviceID: deviceID)
        }
    }

    /// Locks the user that an authenticator has just named, and records the action that they began anonymously.
    func signInAction(
        _ code: String, id: String? = nil, key: String?, of userID: String, deviceID: String?,
        startedBy starter: ActionContext? = nil
    ) throws
        -> OpenAction
    {
        if policy.isStandalone { try policy.requireAnonymous(ActionTarget.signInCode) }
        guard let user = try store.user(userID, locking: true) else {
            throw Refusal(.invalidCredential, "The authenticator's account is gone.")
        }
        guard !user.isBlocked else { throw Refusal.userBlocked.on(userID, reason: "user_blocked", budget: .anonymous) }
        guard let key, let existing = try store.action(of: userID, code: code, idempotencyKey: key) else {
            return try start(
                code, of: user, origin: .signIn, id: id, key: key, about: starter ?? observed(deviceID: deviceID))
        }
        // The caller chose this key. It may answer a challenge that the backend is waiting on, and no more.
        guard existing.origin == .backend, existing.state == .challengeRequired, !existing.isVoid else {
            throw Refusal(.conflict, "`idempotencyKey` names an action that is not waiting for a challenge.")
                .on(userID, reason: "idempotency_key_taken", budget: .anonymous)
        }
        return OpenAction(user: user, action: existing)
    }

    /// Marks the action passed and audits it, unless its rules or a second factor stand in the way.
    ///
    /// The challenge has been spent in this same transaction.
    func markPassed(_ open: OpenAction, with evidence: Evidence, isEnrolment: Bool = false) throws -> Verified {
        var (open, authenticator) = (open, evidence.authenticator)
        // Returned and not thrown, so that the action which the rules just refused stays on record.
        guard open.action.state.takesChallenge else {
            return Verified(
                isVerified: false,
                failureReason: open.action.state == .reviewRequired ? .reviewRequired : .actionBlocked)
        }
        try requireAllowed(evidence.method, for: open.action)
        try requireIndependent(authenticator, ofFirstFactorOf: open.action)
        try recordDecision(on: open.action, evidence)
        authenticator.lastVerifiedAt = now
        try store.update(authenticator)
        if let pending = try askForSecondFactor(after: evidence, on: open) { return pending }
        try requireApproval(
            PendingApproval(
                userID: open.user.id, code: open.action.code, idempotencyKey: open.action.idempotencyKey,
                method: evidence.method,
                authenticatorID: isEnrolment ? nil : authenticator.id))
        let first = open.action.context.firstFactor.map { $0 + ["mfa"] } ?? []
        open.action.amr = first.filter { !evidence.amr.contains($0) } + evidence.amr
        open.action.state = .challengeSucceeded
        open.action.stateUpdatedAt = now
        open.action.passedWith = evidence.method
        open.action.authenticatorID = authenticator.id
        try store.update(open.action)
        try rememberDevice(of: open)
        if evidence.method != .push, open.action.id != reservedID {
            try PushFlows.withdraw(from: open.action, in: self)
        }
        countPass(of: open.action, with: evidence.method)
        let used = ["userAuthenticatorId": authenticator.id, "verificationMethod": evidence.method.rawValue]
        try audit(.actionPassed, of: open.user.id, open.action.auditDetails.merging(used) { $1 })
        let proof = try ActionToken.issueProof(
            for: open, earnedBy: authenticator.id, scopes: scopes(earnedBy: evidence, on: open),
            earlierSignIn: evidence.earlierSignIn, in: context)
        return Verified(
            isVerified: true, accessToken: proof,
            userId: open.user.id, userAuthenticatorId: authenticator.id, username: open.user.profile.username,
            userDisplayName: open.user.profile.displayName)
    }

    func requireAllowed(_ method: VerificationMethod, for action: ActionRecord) throws {
        try policy.requireOn(method)
        guard action.context.allowedMethods?.contains(method) == false else { return }
        throw Refusal(.unauthorized, "\(method.rawValue) may not pass this action.").on(
            action.userID, reason: "method_not_allowed")
    }
}
