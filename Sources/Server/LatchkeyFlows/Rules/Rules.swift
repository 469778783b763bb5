import LatchkeyStore
import LatchkeyWire

/// Where every action begins, whoever starts it.
extension Work {
    /// Runs the rules, and stores the action in the state that they give. Hold the user's lock.
    func start(
        _ code: String, of user: UserRecord, origin: ActionOrigin, id: String? = nil, key: String? = nil,
        about details: ActionContext, isSignIn: Bool = false
    ) throws -> OpenAction {
        let id = id ?? reservedID
        var action = ActionRecord(
            id: id, userID: user.id, code: code, idempotencyKey: key ?? id, origin: origin, state: .challengeRequired,
            context: details,
            createdAt: now, stateUpdatedAt: now)
        // The client chooses the code, and whatever it chooses, the proof can begin a session.
        let codes =
            (origin == .signIn || isSignIn) && code != ActionTarget.signInCode
            ? [code, ActionTarget.signInCode] : [code]
        for (index, code) in codes.enumerated() {
            guard let settings = policy.actions[code] else { continue }
            let facts = try facts(about: details, of: user)
            let matched = try settings.rules.filter { try $0.matches(facts) }
            let outcome = matched.first?.outcome ?? settings.outcome
            if index == 0 || (!outcome.takesChallenge && action.state != .block) { action.state = outcome }
            if !matched.isEmpty { action.context.ruleIDs = (action.context.ruleIDs ?? []) + matched.map(\.id) }
            if let methods = matched.first?.methods ?? settings.methods {
                action.context.allowedMethods = methods.filter { action.context.allowedMethods?.contains($0) != false }
            }
        }
        if user.isBlocked { action.state = .block }
        try store.insert(action)
        // A sign-in is passed in the same transaction, and that event says the same.
        if origin == .backend || origin == .reauthenticate || !action.state.takesChallenge {
            try audit(.actionStarted, of: user.id, action.auditDetails.merging(["state": action.state.rawValue]) { $1 })
        }
        return OpenAction(user: user, action: action)
    }

    /// What the server itself saw of a client.
    func observed(deviceID: String? = nil) -> ActionContext {
        ActionContext(ipAddress: caller.ipAddress, deviceID: deviceID)
    }

    /// Only those who hold one of the account's tokens count, so that a stranger cannot trip a rule against its owner.
    func countFailure(of userID: String) throws {
        _ = try store.count("failures:\(userID)", at: now, window: Limits.failureMemory)
    }

    func rememberDevice(of open: OpenAction) throws {
        guard let id = open.action.context.deviceID else { return }
        _ = try set(.device(id, userHandle: open.user.handle), until: now + Limits.deviceMemory)
    }

    private func facts(about details: ActionContext, of user: UserRecord) throws -> RuleFacts {
        let authenticators = try store.authenticators(of: user.id)
        return RuleFacts(
            custom: details.custom ?? [:], userCustom: user.profile.custom ?? [:], ipAddress: details.ipAddress,
            isNewDevice: try details.deviceID.map { try !has(.device($0, userHandle: user.handle)) } ?? true,
            isEnrolled: !authenticators.isEmpty,
            recentFailures: try store.tally("failures:\(user.id)", at: now),
            realUserStatus: try details.realUserStatus ?? AppleMethod.realUserStatus(among: authenticators, in: self))
    }
}

extension ActionState {
    /// Nothing in the Client API can reopen an action that is blocked, failed or in review.
    var takesChallenge: Bool { [.allow, .challengeRequired, .challengeSucceeded].contains(self) }
}
