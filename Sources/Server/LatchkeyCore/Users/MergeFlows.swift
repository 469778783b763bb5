/// Finding accounts that are one person's, and merging them.
package struct MergeFlows: Sendable {
    /// Thrown to undo a merge that has been made only to see what it does.
    private struct DryRun: Error { let report: MergeReport }

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// For the backend, the console and the command line.
    package func merge(_ request: MergeRequest, into id: String, for caller: Caller) async throws -> MergeReport {
        try Field.checkIdentifier(request.from, named: "from")
        do {
            return try await context.write(for: caller) { transaction in
                if try transaction.merges.isDone(request.from, into: id), let kept = try transaction.store.user(id) {
                    return MergeReport(
                        userId: id, fromUserId: request.from, isBlocked: kept.isBlocked, moved: [], dropped: [])
                }
                var (kept, gone) = try transaction.merges.lock(id, and: request.from)
                let report = try transaction.merges.merge(gone, into: &kept)
                guard request.dryRun != true else { throw DryRun(report: report) }
                return report
            }
        } catch let undone as DryRun {
            return undone.report
        }
    }

    /// For a person who has proved both accounts. The one that `staying` is for remains.
    package func merge(_ leaving: Proof, into staying: Proof, for caller: Caller) async throws {
        try context.requireStandalone()
        guard leaving.origin != .backend, staying.origin != .backend else {
            throw Refusal(.unauthorized, "Merging takes the proofs of two sign-ins or reauthentications.")
        }
        try await context.write(for: caller) { transaction in
            guard try !transaction.merges.isDone(leaving.userID, into: staying.userID) else {
                return try transaction.actions.require(.add, of: staying)
            }
            try transaction.merges.lockInOrder(staying.userID, leaving.userID)
            var (kept, gone) = try (
                transaction.actions.lock(staying, needing: .add), transaction.actions.lock(leaving, needing: .remove)
            )
            let isUnused = try Self.requireAllowed(toLose: gone, beside: kept, in: transaction)
            try transaction.recoveries.requireNoDelay(for: leaving, of: gone.user.record)
            let (own, others) = try (
                transaction.store.authenticators(of: kept.user.id), transaction.store.authenticators(of: gone.user.id)
            )

            for record in others where !context.policy.methods.isProvisional(record.method) {
                try transaction.authenticators.requireRemovable([record], of: gone.user.record, by: leaving)
                // What a weak proof adds can be undone, and a merge cannot. Only a sign-up's new passkey is cheap enough to risk.
                if !isUnused { try transaction.recoveries.requireNoDelay(for: staying, of: kept.user.record) }
                if staying.isDelayed {
                    try transaction.recoveries.note(record, byShowing: staying.shown, of: &kept.user, beside: others)
                }
            }
            try transaction.merges.merge(gone.user, into: &kept.user)
            if try others.contains(where: {
                try transaction.recoveries.beginsToGuard($0, beside: own, of: kept.user.record)
            }) {
                try transaction.withdrawals.withdrawAll(sparing: &kept, staying)
            }
        }
    }

    /// The backend has to move a person's data, so its team must agree. An account that has never had a session has none.
    ///
    /// - Returns: Whether it is such an account.
    private static func requireAllowed(
        toLose gone: LockedAction, beside kept: LockedAction, in transaction: WriteTransaction
    ) throws -> Bool {
        guard !gone.user.id.isSameIdentifier(as: kept.user.id) else {
            throw Refusal.invalid("Both proofs are for one account.")
        }
        let actions = try transaction.store.actions(of: gone.user.id, matching: ActionFilter(), limit: 2)
        let isUnused = gone.action.origin == .signUp && gone.action.sessionID == nil && actions.count == 1
        guard isUnused || transaction.policy.allowsMerging else {
            throw Refusal(
                .invalidConfiguration, "People cannot merge their accounts here. LATCHKEY_SELF_MERGE=true allows it.")
        }
        return isUnused
    }

    /// Each address that several accounts hold, in order.
    package func sharedAddresses(for caller: Caller) async throws -> [SharedAddress] {
        try await context.read(for: caller) { transaction in
            let held = try transaction.store.possiblySharedAddresses()
            return try Dictionary(grouping: held) { Address(stored: $0.address).key }.compactMap { address, rows in
                let ids = Set(rows.map(\.userID)).sorted()
                guard ids.count > 1 else { return nil }
                return SharedAddress(
                    address: address, userIds: ids,
                    leadsTo: try transaction.addresses.holder(of: Address(stored: address))?.userID)
            }.sorted { $0.address < $1.address }
        }
    }
}
