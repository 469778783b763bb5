/// Where every action begins, whoever starts it.
extension Actions<WriteTransaction> {
    /// Runs the rules, and stores the action in the state that they give.
    func start(
        _ code: String, of user: LockedUser, origin: ActionOrigin, id: String? = nil, key: String? = nil,
        about details: ActionContext, isSignIn: Bool = false
    ) throws -> LockedAction {
        let id = id ?? transaction.newActionID
        var action = ActionRecord(
            id: id, userID: user.id, code: code, idempotencyKey: key ?? id, origin: origin, state: .challengeRequired,
            context: details,
            createdAt: now, stateUpdatedAt: now)
        // The client chooses the code, and whatever it chooses, the proof can begin a session.
        let codes =
            (origin == .signIn || isSignIn) && code != ActionCode.signIn
            ? [code, ActionCode.signIn] : [code]
        for (index, code) in codes.enumerated() {
            guard let settings = policy.actions[code] else { continue }
            let facts = try facts(about: details, of: user.record)
            let matched = try settings.rules.filter { try $0.matches(facts) }
            let outcome = matched.first?.outcome ?? settings.outcome
            if index == 0 || (!outcome.takesChallenge && action.state != .block) { action.state = outcome }
            if !matched.isEmpty { action.context.ruleIDs = (action.context.ruleIDs ?? []) + matched.map(\.id) }
            if let methods = matched.first?.methods ?? settings.methods {
                action.context.allowedMethods = methods.filter { action.context.allowedMethods?.contains($0) != false }
            }
        }
        if user.isBlocked { action.state = .block }
        try store.insert(action, of: user)
        // A sign-in is passed in the same transaction, and that event says the same.
        if origin == .backend || origin == .reauthenticate || !action.state.takesChallenge {
            try audit.record(
                .actionStarted, of: user.id, action.auditDetails.merging(["state": action.state.rawValue]) { $1 })
        }
        return LockedAction(user: user, action: action)
    }

    /// Only those who hold one of the account's tokens count, so that a stranger cannot trip a rule against its owner.
    func countFailure(of user: UserRecord) throws {
        _ = try store.count("failures:\(user.handle)", at: time.trusted, window: Limits.failureMemory)
    }

    func rememberDevice(of locked: LockedAction) throws {
        guard let id = locked.action.context.deviceID else { return }
        try transaction.expiringKeys.remember(
            .device(id, userHandle: locked.user.handle), until: now + Limits.deviceMemory)
    }

    private func facts(about details: ActionContext, of user: UserRecord) throws -> RuleFacts {
        let authenticators = try store.authenticators(of: user.id)
        return RuleFacts(
            custom: details.custom ?? [:], userCustom: user.profile.custom ?? [:], ipAddress: details.ipAddress,
            isNewDevice: try details.deviceID.map {
                try !transaction.expiringKeys.contains(.device($0, userHandle: user.handle))
            } ?? true,
            isEnrolled: !authenticators.isEmpty,
            recentFailures: try store.tally("failures:\(user.handle)", at: time.trusted, window: Limits.failureMemory),
            realUserStatus: try details.realUserStatus ?? policy.methods.realUserStatus(among: authenticators))
    }
}

extension Policy {
    /// What `signIn` lets this person begin with, wherever they are. Nil is every method.
    func signInMethods(of user: UserRecord, holding held: [AuthenticatorRecord]) throws -> [VerificationMethod]? {
        guard let settings = actions[ActionCode.signIn] else { return nil }
        let facts = RuleFacts(
            custom: [:], userCustom: user.profile.custom ?? [:], ipAddress: nil, isNewDevice: true,
            isEnrolled: !held.isEmpty, recentFailures: 0, realUserStatus: try methods.realUserStatus(among: held))
        return try settings.rules.first { try $0.isAboutAccount && $0.matches(facts) }?.methods ?? settings.methods
    }
}
