/// Listing, naming and removing authenticators, by their owner or by the backend.
package struct AuthenticatorFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package func list(for token: any ScopedToken, caller: Caller) async throws -> [Authenticator] {
        try await context.read(for: caller) {
            try $0.authenticators.list(of: $0.actions.open(token, needing: .read).user)
        }
    }

    package func list(for session: CurrentSession, caller: Caller) async throws -> [Authenticator] {
        try await context.read(for: caller) { try $0.authenticators.list(of: session.user) }
    }

    /// An address outlives a phone. A passkey may not, since whether it is synced is only the device's word.
    package func advice(for session: CurrentSession, caller: Caller) async throws -> AccountAdvice {
        let waysBack = context.policy.methods.enabled { [.email, .phone].contains($0.kind) }
        let held = try await context.read(for: caller) {
            try $0.policy.methods.usable(with: $0.store.authenticators(of: session.user.id))
        }
        var advice = AccountAdvice(
            promptToEnrollVerificationMethods: waysBack.isEmpty || held.contains(where: waysBack.contains)
                ? nil : waysBack)
        if held.contains(where: context.policy.methods.isProvisional) { advice.isGuest = true }
        return advice
    }

    package func rename(_ id: String, to name: String, with token: any ScopedToken, for caller: Caller) async throws
        -> Authenticator
    {
        guard let name = try Field.label(name, named: "name") else {
            throw Refusal.invalid("`name` must not be blank.")
        }
        return try await context.write(for: caller) { transaction in
            let user = try transaction.actions.lock(token, needing: .update).user
            var authenticator = try transaction.authenticators.require(id, of: user.id)
            authenticator.name = name
            try transaction.authenticators.save(authenticator, of: user, changed: "name")
            return try transaction.authenticators.listing(of: authenticator, for: user.record)
        }
    }

    package func remove(_ id: String, with token: any ScopedToken, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            let user = try transaction.actions.lock(token, needing: .remove).user
            let authenticator = try transaction.authenticators.require(id, of: user.id)
            let hasAnotherWayIn = try transaction.policy.methods.hasWayIn(
                among: transaction.store.authenticators(of: user.id), without: id)
            // Beside an existing login, that login is the way in. And a scope that is no proof's is the backend's own decision.
            guard hasAnotherWayIn || !transaction.policy.isStandalone || !(token is Proof) else {
                throw Refusal(.lastAuthenticator, "This is the only way to sign in to the account. Add another first.")
                    .on(user.id, reason: "last_authenticator")
            }
            try transaction.authenticators.remove(authenticator, from: user)
        }
    }
}

extension AuthenticatorFlows {
    package func list(ofUser userID: String, for caller: Caller) async throws -> [Authenticator] {
        try await context.read(for: caller) { transaction in
            try transaction.store.user(userID).map(transaction.authenticators.list) ?? []
        }
    }

    /// Adds what the backend has already verified. Repeating the call returns the same authenticator.
    package func enrolVerified(_ request: EnrolVerifiedRequest, ofUser userID: String, for caller: Caller) async throws
        -> Authenticator
    {
        guard let name = request.verificationMethod ?? request.oobChannel else {
            throw Refusal.invalid("`verificationMethod` is required.")
        }
        let method = try context.policy.methods.named(name, in: "verificationMethod")
        return try await context.write(for: caller) { transaction in
            var user = try transaction.users.lock(creating: userID)
            var record = AuthenticatorRecord(
                id: context.makeID(), userID: userID, method: name, name: try Field.label(request.name, named: "name"),
                createdAt: transaction.now)
            try method.fill(&record, from: request, keys: context.keys)
            let existing = try transaction.store.authenticators(of: userID)
            if let same = try existing.first(where: {
                try $0.method == name && method.isSame($0, as: record, keys: context.keys)
            }) {
                record = same
            } else {
                try Limits.requireRoom(beside: existing)
                // Backends enrol in bulk when they move in, and that is no news to the owner.
                try transaction.authenticators.add(record, to: user, notifyingOwner: false)
                for old in context.policy.methods.retired(by: name, among: existing) {
                    try transaction.authenticators.remove(old, from: user, because: .replaced)
                }
            }
            if request.isDefault == true { try transaction.users.setDefaultMethod(name, of: &user) }
            return try transaction.authenticators.listing(of: record, for: user.record)
        }
    }

    package func remove(_ id: String, ofUser userID: String, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            guard let user = try transaction.store.lockUser(userID) else {
                throw Authenticators<WriteTransaction>.unknown(to: userID)
            }
            try transaction.authenticators.remove(transaction.authenticators.require(id, of: userID), from: user)
        }
    }
}
