/// How a backend learns the present state of a token's action.
package struct ValidationFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A token that cannot be used gets `isValid: false`, never an error.
    package func validate(_ token: any ActionToken, as request: ValidateRequest, for caller: Caller) async throws
        -> Validation
    {
        guard token is Proof || request.requireProof != true else {
            return Validation(refusing: "The token is not a proof.")
        }
        guard let token = token as? any AccountToken else {
            return Validation(refusing: "The token names an address and no user.")
        }
        guard request.userId?.isSameIdentifier(as: token.userID) != false else {
            return Validation(refusing: "The token is another user's.", .userMismatch)
        }
        guard request.action?.isSameIdentifier(as: token.actionCode) != false else {
            return Validation(refusing: "The token is for another action.", .actionMismatch)
        }
        let consumed = Validation(refusing: "The action has already been consumed.", .alreadyConsumed)
        guard request.consume == true else {
            return try await context.read(for: caller) { transaction in
                let open = try transaction.actions.standing(token.actionID, of: token.userID)
                let validation = try Self.validation(of: token, on: open, expecting: request.details, in: transaction)
                guard validation.isValid else { return validation }
                return try transaction.store.consumptionTime(ofAction: token.actionID) == nil ? validation : consumed
            }
        }
        return try await context.write(for: caller) { transaction in
            let open = try transaction.actions.lockStanding(token.actionID, of: token.userID)?.open
            let validation = try Self.validation(of: token, on: open, expecting: request.details, in: transaction)
            guard validation.isValid, let action = open?.action else { return validation }
            guard try transaction.store.consumeAction(action.id, at: transaction.now) else { return consumed }
            try transaction.audit.record(.actionConsumed, of: action.userID, action.auditDetails)
            return validation
        }
    }

    private static func validation(
        of token: any AccountToken, on open: OpenAction?, expecting details: [ApprovalDetail]?,
        in transaction: ReadTransaction
    ) throws -> Validation {
        guard let open else { return Validation(refusing: "The token's action, user or session is gone.") }
        let (action, state) = (open.action, open.user.isBlocked ? .block : open.action.state)
        if state != .block, let refusal = try transaction.withdrawals.refusal(of: token, on: open) {
            return Validation(refusing: refusal.description)
        }
        guard state == .block || token is Proof || !action.isSpent else {
            return Validation(refusing: "The token has been used. Only the proof that it earned is valid.")
        }
        // A proof says what earned it. A tracked token can only say what last passed its action.
        let proof = token as? Proof
        let shown = proof?.shown ?? (action.passedWith == nil ? nil : action.context.shown)
        if proof == nil, state == .challengeSucceeded, try !hasStandingPass(action, in: transaction) {
            return Validation(refusing: "The authenticator that passed the action has been removed or changed.")
        }
        var validation = Validation(
            isValid: state == .challengeSucceeded, state: state,
            stateUpdatedAt: state == .challengeSucceeded
                ? proof?.shownAt ?? action.stateUpdatedAt : action.stateUpdatedAt,
            userId: action.userID, action: action.code, actionCode: action.code, idempotencyKey: action.idempotencyKey,
            verificationMethod: shown?.last?.method ?? action.passedWith)
        validation.origin = action.origin.rawValue
        (validation.verificationMethods, validation.amr) = (shown?.map(\.method), shown?.amr)
        guard let signed = action.context.details else {
            return details == nil
                ? validation
                : Validation(refusing: "The action has no `details`, so none were signed.", .detailsMismatch)
        }
        if let details, let difference = ApprovalDetail.difference(between: details, and: signed) {
            return Validation(refusing: "The action differs from `details` in \(difference).", .detailsMismatch)
        }
        validation.evidence = try transaction.store.evidence(ofAction: action.id)
        validation.signed = validation.evidence.flatMap { ApprovalStatement(bytes: $0.statement) }
        // The backend can set any state, but no state stands in for the signature.
        guard !validation.isValid || validation.signed?.decision == .approve else {
            return Validation(refusing: "The action's details have no signed approval.", .notSigned)
        }
        return validation
    }

    private static func hasStandingPass(_ action: ActionRecord, in transaction: ReadTransaction) throws -> Bool {
        if let shown = action.context.shown {
            return try transaction.withdrawals.areStanding(
                shown, of: action.userID, exemption: action.context.exemptions?.last)
        }
        // The first release recorded only the id.
        return try action.authenticatorID.map { try transaction.store.authenticator($0, of: action.userID) != nil }
            ?? true
    }
}

extension Validation {
    package init(refusing description: String, _ reason: FailureReason? = nil) {
        self.init(isValid: false, error: description)
        failureReason = reason
    }
}
