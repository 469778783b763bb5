extension Actions<WriteTransaction> {
    /// Locks the user, and finds or starts the action that they are answering.
    package func lock(_ target: ActionTarget, askedAt stamp: Stamp, answeredBy userID: String, deviceID: String?) throws
        -> LockedAction
    {
        switch target {
        case .known(let actionID, let owner):
            let locked = try lock(actionID, of: owner)
            try stamp.requireCurrent(for: locked.user.record, budget: .stepUp)
            return locked
        case .anonymous(let code, let key):
            return try startSignIn(code, answering: key, askedAt: stamp, of: userID, deviceID: deviceID)
        }
    }

    /// Locks the user that an authenticator has just named, and records the action that they began anonymously.
    ///
    /// The client chose `key`. It may answer a challenge that the backend is waiting on, and never names a new action.
    package func startSignIn(
        _ code: String, id: String? = nil, answering key: String? = nil, askedAt stamp: Stamp, of userID: String,
        deviceID: String?, startedBy starter: ActionContext? = nil
    ) throws -> LockedAction {
        if policy.isStandalone { try policy.requireAnonymous(ActionCode.signIn) }
        guard let user = try store.lockUserWithAuthenticators(userID) else {
            throw Refusal(.invalidCredential, "The authenticator's account is gone.")
        }
        guard !user.isBlocked else { throw Refusal.userBlocked.on(userID, reason: "user_blocked", budget: .anonymous) }
        try stamp.requireCurrent(for: user.record, budget: .anonymous)
        guard let key, let existing = try store.action(of: userID, code: code, idempotencyKey: key) else {
            try policy.requireAnonymous(ActionCode.signIn)
            return try start(
                code, of: user, origin: .signIn, id: id,
                about: starter ?? transaction.caller.actionContext(deviceID: deviceID))
        }
        guard existing.origin == .backend, existing.state == .challengeRequired, !existing.isVoid else {
            throw Refusal(.conflict, "`idempotencyKey` names an action that is not waiting for a challenge.")
                .on(userID, reason: "idempotency_key_taken", budget: .anonymous)
        }
        return LockedAction(user: user, action: existing)
    }

    /// Starts an action for the backend, or finds the one that has this idempotency key.
    package func track(_ code: String, of user: LockedUser, key: String?, about details: ActionContext) throws
        -> LockedAction
    {
        if let key, let existing = try store.action(of: user.id, code: code, idempotencyKey: key) {
            if existing.isVoid {
                guard try store.evidence(ofAction: existing.id) == nil,
                    try store.consumptionTime(ofAction: existing.id) == nil
                else {
                    throw Refusal(
                        .conflict, "`idempotencyKey` names an action that was signed or consumed. Use another key.")
                }
                try store.deleteAction(existing.id)
            } else if existing.origin == .backend {
                guard existing.context.details == details.details else {
                    throw Refusal(.conflict, "`idempotencyKey` names an action that has other `details`.")
                }
                return LockedAction(user: user, action: existing)
            } else {
                // Otherwise a client could pass an action ahead of time, before the backend has said what it is.
                throw Refusal(.conflict, "`idempotencyKey` names an action that a client started. Use another key.")
            }
        }
        return try start(code, of: user, origin: .backend, key: key, about: details)
    }
}

extension ActionContext {
    package init(checking ipAddress: String?, userAgent: String?, deviceID: String?, custom: [String: JSONValue]?)
        throws
    {
        try Field.check(ipAddress, named: "ipAddress")
        try Field.check(userAgent, named: "userAgent", limit: Limits.userAgentBytes)
        try Field.check(deviceID, named: "deviceId")
        try Field.checkCustom(custom)
        self.init(
            ipAddress: ipAddress, userAgent: userAgent, deviceID: deviceID?.isEmpty == true ? nil : deviceID,
            custom: custom)
    }
}
