/// An app passing a challenge with its own device's key, as a sign-in or as a step-up.
struct InAppFlows: Sendable {
    private let context: FlowContext

    init(_ context: FlowContext) { self.context = context }

    /// An ordinary challenge, with the terms that a statement needs.
    func start(_ request: StartApprovalRequest, token: (any AccountToken)?, for caller: Caller) async throws
        -> PendingRequest
    {
        try context.policy.methods.requireOn(.inApp)
        let target = try ActionTarget(token, orAnonymous: request.action, in: context)
        let (terms, user) = try await context.read(for: caller) { transaction in
            let open = try token.map { try transaction.actions.open($0) }
            if let action = open?.action {
                try transaction.decisions.requireUndecided(action)
                try transaction.actions.requireAllowed(.inApp, for: action)
            }
            return (transaction.decisions.terms(of: target, open?.action), open?.user)
        }
        let challenge = try Challenge(target, for: user, in: context)
        return PendingRequest(
            terms, ApprovalContext(challengeId: challenge.text, expiresAt: challenge.expiresAt.seconds))
    }

    /// `target` is the challenge's own action, or the token's when the challenge was asked for without one.
    func finish(
        _ request: ApprovalAnswer, to challenge: Challenge<ActionTarget>, for target: ActionTarget,
        token: (any AccountToken)?, caller: Caller
    ) async throws -> ChallengeOutcome {
        try target.require(agreementWith: token)
        let (found, answer) = try await context.device(.inApp, key: DevicePublicKey(request.publicKey), for: caller) {
            guard target.userID?.isSameIdentifier(as: $0.userID) != false else {
                throw $0.refusal(.userMismatch, "The challenge is another user's.")
            }
            return try DeviceAnswer(request, approved: request.approved ?? true, from: $0)
        }
        return try await context.write(for: caller) { transaction in
            let (device, user) = try found.locked(in: transaction)
            try challenge.spend(in: transaction, answeredBy: device.userID, budget: target.budget)
            if case .known(let actionID, let userID) = target {
                _ = try transaction.decisions.undecidedAction(actionID, of: userID)
            }
            if let token, target.userID != nil { _ = try transaction.actions.open(token) }
            let locked = try transaction.actions.lock(
                target, askedAt: challenge.stamp, answeredBy: device.userID, deviceID: nil)
            let terms = transaction.decisions.terms(of: target, target.userID == nil ? nil : locked.action)
            return try answer.conclude(
                locked, with: answer.factor(for: terms, from: device, of: user, in: transaction), in: transaction)
        }
    }
}
