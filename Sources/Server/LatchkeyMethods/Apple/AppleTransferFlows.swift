import LatchkeyDelivery

/// Moving Apple subjects to another team. Each account is committed by itself, so either side can be run again.
package struct AppleTransferFlows: Sendable {
    package struct Progress: Sendable, Equatable {
        package let total: Int
        package var done = 0
        package var failed = 0
    }

    /// Called after each account, with its user and the cause if it failed.
    package typealias Report = @Sendable (Progress, _ failure: (userID: String, cause: String)?) -> Void

    private static let callsAtOnce = 8
    /// Apple's last an hour.
    private static let accessTokenUse: Duration = .seconds(1800)

    private let context: FlowContext
    private let clientID: String?

    /// - Parameter clientID: The app that is moving. The default is the first in the settings.
    package init(_ context: FlowContext, clientID: String? = nil) {
        self.context = context
        self.clientID = clientID
    }

    /// The old team's side: stores a transfer id for each account that has none.
    package func prepare(for team: String, report: @escaping Report = { _, _ in }) async throws -> Progress {
        guard team != context.policy.methods.apple?.key?.teamID else {
            throw Refusal.invalid("The settings have that team's key. This side needs the old team's.")
        }
        try await context.store.write { store in
            if let other = try store.value(of: .appleTransferTeam), other != team,
                try store.appleAuthenticatorCount(.apple, inTransfer: true) > 0
            {
                throw Refusal.invalid(
                    "Accounts are prepared for \(other). Finish that with --receive, or undo it with --cancel.")
            }
            try store.set(.appleTransferTeam, to: team)
        }
        return try await each(inTransfer: false, report: report) { account, _ in
            [("sub", account.subject), ("target", team)]
        } apply: { reply, account, transaction in
            guard let id = reply["transfer_sub"]?.string, AppleMethod.isSubject(id) else {
                return "Apple gave no transfer id."
            }
            try transaction.store.setTransferSubject(id, of: account.record.id)
            return nil
        }
    }

    /// Forgets the transfer ids, for a transfer that is called off or was prepared for the wrong team.
    ///
    /// - Returns: How many there were.
    package func cancel() async throws -> Int {
        try await context.store.write { store in
            guard try store.value(of: .appleTransferTeam) != context.policy.methods.apple?.key?.teamID else {
                throw Refusal.invalid(
                    "The settings have the new team's key, and only the old team could prepare again.")
            }
            return try store.clearTransferSubjects()
        }
    }

    /// The new team's side: trades each transfer id for the new subject and relay address.
    package func complete(report: @escaping Report = { _, _ in }) async throws -> Progress {
        try await each(inTransfer: true, report: report) { account, transaction in
            [("transfer_sub", try transaction.store.transferSubject(of: account.record.id))]
        } apply: { reply, account, transaction in
            guard let subject = reply["sub"]?.string, AppleMethod.isSubject(subject) else {
                return "Apple gave no subject."
            }
            if let other = try transaction.store.authenticator(subject: AppleMethod.subject(subject)),
                other.id != account.record.id
            {
                return "The new subject has already signed up as user \(other.userID)."
            }
            let relay = reply["is_private_email"]?.isTrue == true ? reply["email"]?.string : nil
            try account.move(to: subject, relayEmail: Address(vouched: relay))
            return nil
        }
    }

    /// `apply` returns why it could not use Apple's reply, or nil. Trouble that is no one account's stops the run.
    private func each(
        inTransfer: Bool, report: @escaping Report,
        fields: @escaping @Sendable (AppleAccount, ReadTransaction) throws -> [(String, String?)],
        apply: @escaping @Sendable (JSONValue, inout LockedAppleAccount, WriteTransaction) throws -> String?
    ) async throws -> Progress {
        let apple = try context.requireApple()
        guard let clientID = clientID ?? apple.bundleIDs?.first ?? apple.web?.clientID else {
            throw Refusal(.invalidConfiguration, "LATCHKEY_APPS names no app.")
        }
        var progress = Progress(
            total: try await context.store.read { try $0.appleAuthenticatorCount(.apple, inTransfer: inTransfer) })
        var (cursor, access): (String, (token: String, until: Timestamp)?) = ("", nil)
        while true {
            let batch = try await context.read(for: .command) { [cursor] transaction in
                try transaction.store.appleAuthenticators(
                    .apple, inTransfer: inTransfer, after: cursor, limit: Self.callsAtOnce
                ).map {
                    let account = try AppleAccount($0, keys: transaction.keys)
                    return (account: account, fields: try fields(account, transaction))
                }
            }
            guard let last = batch.last else { return progress }
            cursor = last.account.record.id
            if access.map({ $0.until <= context.clock.now }) != false {
                access = (try await accessToken(from: apple, as: clientID), context.clock.now + Self.accessTokenUse)
            }
            try await withThrowingTaskGroup(of: (userID: String, cause: String)?.self) {
                [bearer = access?.token] group in
                for (account, fields) in batch {
                    group.addTask {
                        do {
                            let reply = try await apple.call(
                                "/auth/usermigrationinfo", fields, as: clientID, bearer: bearer, at: context.clock.now)
                            let cause = try await context.write(for: .command) { transaction -> String? in
                                // Gone, or moved by a sign-in meanwhile.
                                guard var current = try LockedAppleAccount(subject: account.subject, in: transaction)
                                else {
                                    return nil
                                }
                                return try apply(reply, &current, transaction)
                            }
                            return cause.map { (account.record.userID, $0) }
                        } catch let denial as AppleService.Denial where denial.code != "invalid_client" {
                            return (account.record.userID, denial.description)
                        }
                    }
                }
                for try await failure in group {
                    if failure == nil { progress.done += 1 } else { progress.failed += 1 }
                    report(progress, failure)
                }
            }
        }
    }

    private func accessToken(from apple: AppleService, as clientID: String) async throws -> String {
        let reply = try await apple.call(
            "/auth/token", [("grant_type", "client_credentials"), ("scope", "user.migration")], as: clientID,
            at: context.clock.now)
        guard let token = reply["access_token"]?.string else {
            throw DeliveryFailure(reason: "Apple gave no access token.", isPermanent: false)
        }
        return token
    }
}
