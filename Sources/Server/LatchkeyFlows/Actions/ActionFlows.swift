import LatchkeyStore
import LatchkeyWire

/// Names one action, as the Server API's paths do.
package struct ActionKey: Sendable {
    let userID: String
    let code: String
    let idempotencyKey: String

    package init(userID: String, code: String, idempotencyKey: String) {
        self.userID = userID
        self.code = code
        self.idempotencyKey = idempotencyKey
    }
}

/// What a backend does with actions: track one, read or decide it, and validate its token.
package struct ActionFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// Starts an action, or returns the present state of the one that has this idempotency key.
    package func track(_ code: String, of userID: String, _ request: TrackRequest, for caller: Caller) async throws
        -> TrackResponse
    {
        try Field.checkActionCode(code)
        try Field.checkIdentifier(request.idempotencyKey, named: "idempotencyKey")
        var details = try ActionContext(
            checking: request.ipAddress, userAgent: request.userAgent, deviceID: request.deviceId,
            custom: request.custom)
        try Field.check(request.redirectUrl, named: "redirectUrl", limit: Limits.urlBytes)
        guard request.redirectUrl.map(context.policy.redirects.allows) != false else {
            throw Refusal.invalid(
                "`redirectUrl` receives a proof, so it must be in LATCHKEY_REDIRECT_URLS or on one of LATCHKEY_ORIGINS."
            )
        }
        details.redirectURL = request.redirectUrl
        if let shown = request.details {
            try ApprovalDetail.check(shown)
            (details.details, details.allowedMethods) = (
                shown, context.policy.methods.filter(Work.signingMethods.contains)
            )
        }
        let scopes = try Scope.granted(by: request.scope)
        return try await context.write(for: caller) { [details] work in
            var user = try work.lockedUser(creating: userID)
            let given = Profile(
                email: request.email, phoneNumber: request.phoneNumber, username: request.username,
                locale: request.locale)
            try work.apply(given, to: &user)
            let open = try work.track(code, of: user, key: request.idempotencyKey, about: details)
            let token = try ActionToken.issue(for: open, scopes: scopes, in: context)
            var tracked = TrackedAction(
                state: user.isBlocked ? .block : open.action.state, idempotencyKey: open.action.idempotencyKey,
                token: token,
                url: "\(context.policy.issuer)/challenge?token=\(token)")
            tracked.ruleIds = open.action.context.ruleIDs
            var enrolment = try work.enrolment(of: user)
            enrolment.allowedVerificationMethods =
                open.action.context.allowedMethods ?? enrolment.allowedVerificationMethods
            return TrackResponse(tracked, enrolment)
        }
    }

    package static func isActionCode(_ code: String) -> Bool { (try? Field.checkActionCode(code)) != nil }

    package func action(_ key: ActionKey, for caller: Caller) async throws -> Action {
        try await context.read(for: caller) { work in
            let record = try Self.find(key, in: work)
            var action = Action(record)
            action.details = record.context.details
            action.evidence = try work.store.evidence(ofAction: record.id)
            action.consumedAt = try work.store.consumptionTime(ofAction: record.id)
            return action
        }
    }

    package func actions(of userID: String, matching filter: ActionFilter, for caller: Caller) async throws -> [Action]
    {
        guard filter.codes.count <= Limits.actionCodesInFilter else {
            throw Refusal.invalid("`codes` has more than \(Limits.actionCodesInFilter) entries.")
        }
        return try await context.read(for: caller) {
            try $0.store.actions(of: userID, matching: filter, limit: Limits.listSize).map(Action.init)
        }
    }

    package func update(_ key: ActionKey, to state: ActionState, for caller: Caller) async throws -> Action {
        try await context.write(for: caller) { work in
            _ = try work.store.user(key.userID, locking: true)
            var action = try Self.find(key, in: work)
            if action.state != state { try work.move(&action, to: state) }
            return Action(action)
        }
    }

    /// The present state of a token's action. A token that cannot be used gets `isValid: false`, never an error.
    package func validate(_ request: ValidateRequest, for caller: Caller) async throws -> Validation {
        @Sendable func invalid(_ description: String, _ reason: FailureReason? = nil) -> Validation {
            Validation(refusing: description, reason)
        }
        let token: ActionToken
        do {
            token = try ActionToken(request.token, in: context)
        } catch let refusal as Refusal {
            return invalid(refusal.description)
        }
        guard token.isProof || request.requireProof != true else { return invalid("The token is not a proof.") }
        guard token.address == nil else { return invalid("The token names an address and no user.") }
        guard request.userId?.isSameIdentifier(as: token.userID) != false else {
            return invalid("The token is another user's.", .userMismatch)
        }
        guard request.action?.isSameIdentifier(as: token.actionCode) != false else {
            return invalid("The token is for another action.", .actionMismatch)
        }
        let consumes = request.consume == true
        let judge: @Sendable (Work) throws -> Validation = { work in
            guard let standing = try work.standingAction(token.actionID, of: token.userID, locking: consumes) else {
                return invalid("The token's action, user or session is gone.")
            }
            let (action, state) = (standing.action, standing.user.isBlocked ? .block : standing.action.state)
            guard state == .block || token.epoch == standing.user.tokenEpoch else {
                return invalid("The token has been withdrawn.")
            }
            let used = [action.authenticatorID, action.context.firstAuthenticatorID].compactMap { $0 }
            if state == .challengeSucceeded,
                try used.contains(where: { try work.store.authenticator($0, of: action.userID) == nil })
            {
                return invalid("The authenticator that passed the action has been removed.")
            }
            let validation = Validation(
                isValid: state == .challengeSucceeded, state: state, stateUpdatedAt: action.stateUpdatedAt,
                userId: action.userID,
                action: action.code, actionCode: action.code, idempotencyKey: action.idempotencyKey,
                verificationMethod: action.passedWith)
            return try work.complete(validation, of: action, as: request)
        }
        return consumes ? try await context.write(for: caller, judge) : try await context.read(for: caller, judge)
    }

    private static func find(_ key: ActionKey, in work: Work) throws -> ActionRecord {
        guard let action = try work.store.action(of: key.userID, code: key.code, idempotencyKey: key.idempotencyKey)
        else {
            throw Refusal(.notFound, "That user has no action with that code and idempotency key.")
        }
        return action
    }
}

extension Action {
    fileprivate init(_ record: ActionRecord) {
        self.init(
            actionCode: record.code, idempotencyKey: record.idempotencyKey, state: record.state,
            createdAt: record.createdAt,
            updatedAt: record.stateUpdatedAt, stateUpdatedAt: record.stateUpdatedAt,
            verificationMethod: record.passedWith,
            verifiedByAuthenticatorId: record.authenticatorID)
        ruleIds = record.context.ruleIDs
        priorityRuleId = ruleIds?.first
        rules = ruleIds?.map { MatchedRule(ruleId: $0, name: $0) }
    }
}
