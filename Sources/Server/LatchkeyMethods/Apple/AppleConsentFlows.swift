/// Following what happens at Apple: its notifications, and a daily check for those that were lost.
package struct AppleConsentFlows: Sendable {
    private static let checksAtOnce = 8

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A repeat, an unknown subject and an unknown type are all taken, since Apple never sends again.
    package func receive(_ body: AppleNotificationBody, for caller: Caller) async throws {
        let event = try await AppleNotification(
            token: body.payload, from: context.requireApple(), at: context.clock.now)
        try await context.write(for: Caller(.server, ipAddress: caller.ipAddress, userAgent: nil)) { transaction in
            guard
                try transaction.expiringKeys.insert(
                    ExpiringKey("apple-notification", event.id.utf8), until: event.issuedAt + AppleNotification.memory),
                var account = try event.subject.flatMap({ try LockedAppleAccount(subject: $0, in: transaction) })
            else { return }
            switch event.type {
            case "consent-revoked":
                try account.withdrawConsent(givenUpTo: event.time)
            case "account-deleted", "account-delete":
                try account.withdrawConsent(givenUpTo: event.time)
                guard account.details.consentedAt == nil else { return }
                account.details.isEmailForwarded = false
                try account.updateRelayInProfile()
                try account.remove()
            case "email-disabled", "email-enabled":
                guard account.details.forwardingChangedAt.map({ $0 <= event.time }) != false else { return }
                account.details.isEmailForwarded = event.type == "email-enabled"
                account.details.forwardingChangedAt = event.time
                try account.save(changed: "emailForwarding")
                try account.updateRelayInProfile()
            default:
                return
            }
        }
    }

    /// Asks Apple about each refresh token that is due. If Apple is in trouble it stops, and those left stay due.
    ///
    /// - Throws: A failure, once the checks that could be made have been.
    package func checkConsents() async throws {
        guard let apple = context.policy.methods.apple, apple.key != nil else { return }
        var failures: [any Error] = []
        while !Task.isCancelled, failures.allSatisfy({ $0 is AppleService.Denial }) {
            let due = try await context.read(for: .server) {
                try $0.store.appleAuthenticators(dueAt: $0.now, limit: Self.checksAtOnce)
            }
            guard !due.isEmpty else { break }
            // One failure must not cancel the others, whose turn for the day is already taken.
            failures =
                Array(failures.prefix(1))
                + (await withTaskGroup(of: [any Error].self) { group in
                    for record in due {
                        group.addTask {
                            do { return try await check(record, at: apple) } catch { return [error] }
                        }
                    }
                    return await group.reduce([], +)
                })
        }
        if let failure = failures.last { throw failure }
    }

    /// - Returns: What Apple refused for a reason that says nothing about the person.
    private func check(_ record: AuthenticatorRecord, at apple: AppleService) async throws -> [any Error] {
        // Claimed before the call, since Apple allows one a day whatever comes of it.
        let account = try await context.write(for: .server) { transaction -> AppleAccount? in
            guard
                try transaction.store.claimAppleCheck(
                    of: record.id, dueAt: transaction.now, next: transaction.now + AppleAccount.checkInterval)
            else { return nil }
            let account = try AppleAccount(record, keys: transaction.keys)
            if account.grants.isEmpty { try transaction.store.scheduleAppleCheck(of: record.id, at: nil) }
            // A transfer ends tokens without the person having said anything.
            return try transaction.store.transferSubject(of: record.id) == nil ? account : nil
        }
        guard let account else { return [] }
        var denials: [any Error] = []
        for grant in account.grants where grant.teamID == apple.key?.teamID {
            let askedAt = context.clock.now
            var isGood = true
            do {
                _ = try await apple.call(
                    "/auth/token", [("grant_type", "refresh_token"), ("refresh_token", grant.token)],
                    as: grant.clientID,
                    at: askedAt)
            } catch let denial as AppleService.Denial {
                isGood = false
                guard denial.code == "invalid_grant" else {
                    denials.append(denial)
                    continue
                }
            }
            try await context.write(for: .server) { [isGood] transaction in
                guard var account = try LockedAppleAccount(subject: account.subject, in: transaction),
                    let index = account.grants.firstIndex(of: grant)
                else { return }
                guard isGood else {
                    account.grants.remove(at: index)
                    return try account.withdrawConsent(givenUpTo: grant.goodAt)
                }
                account.grants[index].goodAt = askedAt
                try account.save()
            }
        }
        return denials
    }
}
