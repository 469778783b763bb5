/// What a method found: this authenticator answered, in these ways (RFC 8176).
package struct VerifiedFactor: Sendable {
    package var authenticator: AuthenticatorRecord
    /// Not always the authenticator's own: one email address serves both codes and links.
    package var method: VerificationMethod
    package var amr: [String]
    /// False if it is two factors in itself, or if someone else has asked for the second.
    package var needsSecondFactor: Bool
    /// It was made with no gesture from the person, as by a password manager.
    package var wasUnattended = false
    /// A signature over a signed action's details.
    package var evidence: ApprovalEvidence?
    /// A provider only remembered the person, who last signed in there at this time.
    var earlierSignIn: Timestamp?

    package init(authenticator: AuthenticatorRecord, method: VerificationMethod, amr: [String], needsSecondFactor: Bool)
    {
        self.authenticator = authenticator
        self.method = method
        self.amr = amr
        self.needsSecondFactor = needsSecondFactor
    }

    var shown: ShownFactor {
        ShownFactor(authenticator, method: method, amr: amr, needsSecondFactor: needsSecondFactor)
    }
}

/// The ending that every method shares.
extension Actions<WriteTransaction> {
    /// Marks the action passed and audits it, unless its rules or a second factor stand in the way.
    ///
    /// Spend the challenge first, in this same transaction.
    package func pass(_ locked: LockedAction, with factor: VerifiedFactor, isEnrolment: Bool = false) throws
        -> ChallengeOutcome
    {
        var (locked, factor, authenticator) = (locked, factor, factor.authenticator)
        // It commits, so that the action which the rules just refused stays on record.
        if let refusal = locked.action.refusalByRules { return .committedRefusal(refusal) }
        try requireAllowed(factor.method, for: locked.action)
        try requireSignInAllowed(by: factor, on: locked)
        try transaction.recoveries.limit(&factor, on: locked.open)
        guard try transaction.withdrawals.areStanding(locked.action.factorsSoFar, of: locked.user.id) else {
            throw Withdrawals<WriteTransaction>.removed(from: locked.user.id)
        }
        try requireIndependent(authenticator, ofFirstFactorOf: locked.action)
        try transaction.decisions.record(factor.evidence, on: locked.action)
        // Whoever has an authenticator of the account's has no more need of the link that they began with.
        locked.action.context.linkHash = nil
        // One that was enrolled as already used has just been written whole.
        if !isEnrolment || authenticator.lastVerifiedAt != now {
            authenticator.lastVerifiedAt = now
            try store.update(authenticator, of: locked.user)
        }
        let shown =
            try transaction.links.firstFactor(before: factor.shown, on: &locked) + locked.action.factorsSoFar + [
                factor.shown
            ]
        let worth = try worth(of: shown, on: locked.open)
        if let due = try ask(forStepBefore: worth, after: shown, on: locked) { return .success(due) }
        try requireConfirmation(
            VerifyRequest(locked.open, method: factor.method, by: authenticator, isNew: isEnrolment))
        if !isEnrolment { try transaction.recoveries.settle(after: shown, on: &locked) }
        try transaction.links.finish(
            after: shown, scopes: scopes(worth: worth, of: factor, on: locked.action), on: &locked)
        (locked.action.context.shown, locked.action.context.awaitsEnrolment) = (shown, nil)
        locked.action.amr = shown.amr
        (locked.action.state, locked.action.stateUpdatedAt) = (.challengeSucceeded, now)
        (locked.action.passedWith, locked.action.authenticatorID) = (factor.method, authenticator.id)
        try save(locked)
        try rememberDevice(of: locked)
        // No one can have been asked about an action that began in this transaction.
        if locked.action.id != transaction.newActionID { try announceEnd(of: locked.action, by: factor.method) }
        let isSignIn = [.signIn, .signUp].contains(locked.action.origin)
        transaction.afterCommit.attempts.append(Attempt(factor.method, isSignIn ? .signIn : .stepUp))
        let proof = try proof(of: locked, showing: shown, worth: worth, last: factor, at: now)
        let details = locked.action.auditDetails.merging(factor.shown.auditDetails) { $1 }
        if isSignIn, transaction.caller.requestedSession != nil {
            transaction.passedSignIn = PassedSignIn(proof: proof, auditDetails: details)
        } else {
            try audit.record(.actionPassed, of: locked.user.id, details)
        }
        return .success(
            .passed(
                Pass(
                    token: proof,
                    authenticatorID: authenticator.id,
                    username: locked.user.profile.username, displayName: locked.user.profile.displayName)))
    }

    /// The proof of a tracked action that `factor` passed earlier. It counts only while the action stays passed.
    package func proof(of locked: LockedAction, earnedBy factor: VerifiedFactor) throws -> Proof {
        let shown = [factor.shown]
        return try proof(
            of: locked, showing: shown, worth: worth(of: shown, on: locked.open), last: factor,
            at: locked.action.stateUpdatedAt)
    }

    /// Only the first step is judged. What follows it, such as a second factor, is then part of a sign-in that was allowed.
    private func requireSignInAllowed(by factor: VerifiedFactor, on locked: LockedAction) throws {
        guard [.signIn, .signUp].contains(locked.action.origin), locked.action.factorsSoFar.isEmpty else { return }
        let link = locked.action.context.pendingLink?.record(for: locked.user.id, at: now)
        for method in policy.methods.allOn {
            try method.requireSignInAllowed(
                showing: [factor.authenticator, link].compactMap(\.self), to: locked.user.record, in: transaction)
        }
    }

    private func proof(
        of locked: LockedAction, showing shown: [ShownFactor], worth: Worth, last factor: VerifiedFactor,
        at time: Timestamp
    ) throws -> Proof {
        let grounds = ActionJWT.Grounds(
            shown: shown, shownAt: factor.earlierSignIn ?? time, isUnprompted: worth.isUnprompted,
            isDelayed: worth.isDelayed)
        return try Proof(
            for: locked, on: grounds, scopes: scopes(worth: worth, of: factor, on: locked.action), in: context)
    }

    func announceEnd(of action: ActionRecord, by method: VerificationMethod?) throws {
        for each in policy.methods.all { try each.actionEnded(action, by: method, in: transaction) }
    }
}
