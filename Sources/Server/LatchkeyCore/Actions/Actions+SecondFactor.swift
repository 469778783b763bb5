extension Actions {
    /// Checks that the action's first factor, if it had one, still stands and is more than this authenticator over again.
    package func requireIndependent(_ second: AuthenticatorRecord, ofFirstFactorOf action: ActionRecord) throws {
        guard let first = try firstFactor(of: action), try !policy.methods.isIndependent(second, of: first) else {
            return
        }
        throw Refusal(.unauthorized, "The second factor must come from another device than the first.")
            .on(action.userID, reason: "same_device")
    }

    /// Leaves out the device keys that could not sign this action, or follow its first factor.
    package func authenticators(ableToPass action: ActionRecord) throws -> [AuthenticatorRecord] {
        let all = try store.authenticators(of: action.userID)
        let first = all.first { $0.id == action.context.firstAuthenticatorID }
        return try all.filter { record in
            if let first, try !policy.methods.isIndependent(record, of: first) { return false }
            return try action.context.details == nil
                || policy.methods.facts(about: record).device?.signsDetails != false
        }
    }

    /// Nil if the action has had none. Throws if it has been removed since.
    func firstFactor(of action: ActionRecord) throws -> AuthenticatorRecord? {
        guard let id = action.context.firstAuthenticatorID else { return nil }
        guard let first = try store.authenticator(id, of: action.userID) else {
            throw Refusal(.unauthorized, "The authenticator that gave the first factor has been removed.")
                .on(action.userID, reason: "authenticator_removed")
        }
        return first
    }

    /// A proof may manage authenticators, unless that would be a way round a second factor or its action says no.
    ///
    /// A signed action's never may: the person agreed to its details, and not to a key that could approve any others.
    /// Nor may one from a provider's memory of an earlier sign-in, which a step-up would have refused.
    func scopes(earnedBy factor: VerifiedFactor, on action: ActionRecord) throws -> [Scope] {
        guard action.context.details == nil, factor.earlierSignIn == nil else { return [.read] }
        let isEnough = try secondFactors(after: factor, on: action) == nil
        return isEnough && policy.actions[action.code]?.proofManagesAuthenticators != false ? Scope.allCases : [.read]
    }

    /// What can follow this factor, or nil if it is enough alone.
    private func secondFactors(after factor: VerifiedFactor, on action: ActionRecord) throws -> [VerificationMethod]? {
        guard policy.isStandalone, factor.needsSecondFactor, action.context.firstFactor == nil else { return nil }
        return try policy.methods.secondFactors(after: factor, among: store.authenticators(of: action.userID))
    }
}

extension Actions<WriteTransaction> {
    /// Narrows the action to its second factor, if one is due, and gives a token that can answer only that.
    ///
    /// For an action that the backend tracked, the backend's own login was the first factor.
    func askForSecondFactor(after factor: VerifiedFactor, on locked: LockedAction) throws -> ChallengeResult? {
        guard [.signIn, .reauthenticate].contains(locked.action.origin),
            let allowed = try secondFactors(after: factor, on: locked.action)
        else { return nil }
        var locked = locked
        locked.action.context.firstFactor = factor.amr
        locked.action.context.firstAuthenticatorID = factor.authenticator.id
        locked.action.context.allowedMethods = allowed
        try save(locked)
        try audit.record(
            .secondFactorDue, of: locked.user.id,
            locked.action.auditDetails.merging(factor.authenticator.auditDetails) { $1 })
        return .secondFactorDue(try SecondFactorToken(for: locked, in: context), allowed: allowed)
    }
}
