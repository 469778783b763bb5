/// What a person does to their own account as a whole.
package struct OwnAccountFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// Names are only shown, so a session is enough to change them.
    package func rename(_ change: NameChange, in session: CurrentSession, for caller: Caller) async throws
        -> IdentifiedProfile
    {
        try await context.write(for: caller) { transaction in
            var user = try transaction.users.lock(ownerOf: session)
            try transaction.users.updateProfile(
                Profile(username: change.username?.trimmed, displayName: change.displayName?.trimmed), of: &user)
            return context.policy.ownProfile(of: user.record)
        }
    }

    package func delete(with proof: ReauthenticationProof, for caller: Caller) async throws -> AccountDeletion {
        try await context.write(for: caller) { transaction in
            let user = try transaction.actions.lock(proof.proof, needing: .remove).user
            try transaction.recoveries.requireNoDelay(for: proof.proof, of: user.record)
            let remains = try transaction.store.authenticators(of: user.id).contains {
                try context.policy.methods.facts(about: $0).leavesConsentBehind
            }
            let recipients = try transaction.notices.recipients(of: user.record)
            try transaction.users.delete(user.id, erasingHistory: false)
            try transaction.notices.send(.accountDeleted, to: user.record, at: recipients)
            return AccountDeletion(appleConsentRemains: remains)
        }
    }
}
