/// The ways in which a client starts an action.
package struct ChallengeFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A token for a user who does not exist yet. Nothing is stored until a first authenticator is enrolled.
    package func startSignUp() throws -> SignUpToken {
        try context.requireOpenSignUp()
        try context.policy.requireAnonymous(ActionCode.signUp)
        return try SignUpToken(in: context)
    }

    /// A challenge that any method can answer. With a token, the action is the token's, whatever the request names.
    package func startChallenge(_ request: ChallengeRequest, token: (any AccountToken)?, for caller: Caller)
        async throws
        -> Challenge<ActionTarget>
    {
        // A sign-up has no action until it has an account, so its challenge is anyone's.
        let token = token is SignUpToken ? nil : token
        var user: UserRecord?
        if let token { user = try await context.read(for: caller) { try $0.actions.open(token).user } }
        let target = try ActionTarget(token, orAnonymous: request.action, key: request.idempotencyKey, in: context)
        return try Challenge(target, for: user, in: context)
    }

    /// A token whose proof may manage the account. Both die with the session that asked.
    package func startReauthentication(
        _ request: ReauthenticationRequest, of session: CurrentSession, for caller: Caller
    ) async throws
        -> ReauthenticationToken
    {
        try await context.write(for: caller) { transaction in
            try session.requireOwnDevice()
            let user = try transaction.users.lock(ownerOf: session)
            try transaction.rateLimits.use(
                Limits.reauthentications, of: "reauthentications:\(user.handle)",
                refusing: "Too many reauthentications on this account.")
            var details = caller.actionContext()
            details.approvesRecovery = request.approvesRecovery
            let locked = try transaction.actions.start(
                "reauthenticate", of: user, origin: .reauthenticate, about: details)
            _ = try transaction.store.claimAction(locked.action.id, forSession: session.record.id)
            return try ReauthenticationToken(for: locked, in: context)
        }
    }

    package func decline(_ token: any AccountToken, for caller: Caller) async throws {
        try await context.write(for: caller) { try $0.decisions.decline(with: token) }
    }

    /// What the holder of a token can do next. It also answers for an action that is blocked or in review.
    package func progress(of token: any ActionToken, for caller: Caller) async throws -> ActionProgress {
        try await context.read(for: caller) { transaction in
            guard let open = try transaction.actions.standing(token.actionID, of: token.userID),
                try open.user.isBlocked || transaction.withdrawals.refusal(of: token, on: open) == nil
            else { throw Refusal(.unauthorized, "The token's action, user or session is gone.") }
            let (action, state) = (open.action, open.user.isBlocked ? .block : open.action.state)
            let registry = context.policy.methods
            let authenticators = state.takesChallenge ? try transaction.actions.authenticators(ableToPass: action) : []
            let held = state.takesChallenge ? try transaction.store.authenticators(of: action.userID) : []
            let methods = try registry.usable(with: action.isSpent ? [] : authenticators).filter {
                action.context.allowedMethods?.contains($0) != false && action.context.awaitsEnrolment == nil
            }
            let enrollable = try registry.enabled.filter { method in
                do {
                    _ = try transaction.enrolments.check(method, for: token.namingAccount())
                    return registry[method]?.isOffered(beside: held) == true
                } catch is Refusal {
                    return false
                }
            }
            var progress = ActionProgress(
                actionCode: action.code, state: state, verificationMethods: methods,
                enrollableVerificationMethods: enrollable,
                redirectUrl: action.context.redirectURL, openerOrigins: context.policy.redirects.origins)
            progress.transaction = action.context.details == nil ? nil : transaction.decisions.terms(of: action)
            if progress.transaction != nil { progress.signingVerificationMethods = action.context.allowedMethods }
            for method in methods { registry[method]?.describe(among: authenticators, in: &progress) }
            return progress
        }
    }
}
