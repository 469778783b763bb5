package struct AuditLog: TransactionSteps {
    let transaction: WriteTransaction

    /// Writes an event in the same transaction as what it describes. Details name things; they never hold a secret.
    ///
    /// An event about no user has an empty id.
    package func record(_ type: AuditType, of userID: String, _ details: [String: String] = [:]) throws {
        try store.insert(event(type, of: userID, details))
    }

    /// Writes `action.passed`, and `session.created` for the session that came with the verdict.
    func record(_ signIn: PassedSignIn, beginning session: SessionRecord) throws {
        try store.insert(event(.actionPassed, of: session.userID, signIn.auditDetails), beginning: session.id)
    }

    private func event(_ type: AuditType, of userID: String, _ details: [String: String]) -> AuditEvent {
        var details = details
        let caller = transaction.caller
        if let name = caller.adminName { details["admin"] = name }
        return AuditEvent(
            id: context.makeID(), userId: userID, type: type.rawValue, createdAt: now, actor: caller.actor.rawValue,
            ipAddress: caller.ipAddress, userAgent: caller.userAgent, details: details)
    }

    /// Counts a refusal against its account, and audits it while the account's budget lasts.
    ///
    /// The budget bounds what a stranger can make the log hold. Only failures meet it, so it locks no one out.
    ///
    /// - Returns: What to tell the caller.
    func record(_ refusal: Refusal) throws -> Refusal {
        guard let account = refusal.account, let user = try store.user(account.userID) else { return refusal }
        if account.budget == .stepUp, refusal.code == .invalidCredential {
            try transaction.actions.countFailure(of: user)
        }
        let budget = account.budget.rawValue
        let count = try store.count("refusals:\(budget):\(user.handle)", at: time.trusted, window: Limits.refusalWindow)
        let isWithinBudget = count.tally <= policy.refusalsPerAccount
        if count.tally - 1 <= policy.refusalsPerAccount, try logHasRoom(forRefusalOn: account) {
            if isWithinBudget {
                try record(.refused, of: account.userID, ["error": refusal.code.rawValue, "reason": account.reason])
            } else {
                try record(.refusalLimitReached, of: account.userID, ["budget": budget])
            }
        }
        guard !isWithinBudget, refusal.code == .invalidCredential else { return refusal.recorded }
        return Refusal(
            .tooManyRequests, "Too many failed attempts on this account.", retryAfter: count.endsAt - time.trusted)
    }

    /// Bounds refusals that are spread over many accounts. Each account's first of the day is always audited, so a
    /// flood cannot hide whom it was aimed at.
    private func logHasRoom(forRefusalOn account: Refusal.Account) throws -> Bool {
        let (counter, day) = ("audited-refusals:\(account.budget.rawValue)", Duration.seconds(86_400))
        let service = ServiceLimit(
            .refusalsPerAccount, policy.refusalsPerAccount * Limits.refusedAccountsPerDay, every: day)
        return try transaction.rateLimits.delay(using: RateLimit(1, every: day), of: "\(counter):\(account.userID)")
            == nil
            || transaction.rateLimits.delay(usingShared: service, of: counter) == nil
    }
}

extension StoreWriter {
    /// For a backup, which opens no keys and migrates nothing, and so has no flows.
    package func recordExport(at now: Timestamp, randomness: Randomness) throws {
        try insert(
            AuditEvent(
                id: Identifiers(randomness: randomness).next(at: now), userId: "",
                type: AuditType.dataExported.rawValue,
                createdAt: now, actor: Caller.command.actor.rawValue, details: ["of": "everything"]))
    }
}
