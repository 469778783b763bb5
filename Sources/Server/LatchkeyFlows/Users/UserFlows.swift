import LatchkeyStore
import LatchkeyWire

/// What a backend does with users.
package struct UserFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package static func checkedUserID(_ id: String) throws -> String {
        try Field.checkIdentifier(id, named: "userId")
        return id
    }

    /// An unknown user is simply not enrolled.
    package func user(_ id: String, for caller: Caller) async throws -> UserDetails {
        try await context.read(for: caller) { try Self.describe(id, $0.store.user(id), in: $0) }
    }

    package func users(matching filter: UserFilter, limit: Int?, for caller: Caller) async throws -> UserPage {
        let limit = try Field.pageSize(limit)
        return try await context.read(for: caller) { work in
            let found = try work.store.users(matching: filter, limit: limit + 1)
            let page = found.prefix(limit)
            return UserPage(
                users: try page.map { try Self.describe($0.id, $0, in: work) },
                lastEvaluatedUserId: found.count > limit ? page.last?.id : nil)
        }
    }

    package func users(holding token: String, for caller: Caller) async throws -> UserPage {
        let token = try ActionToken(token, in: context)
        return try await context.read(for: caller) { work in
            guard let user = try work.standingAction(token.actionID, of: token.userID, locking: false)?.user else {
                return UserPage(users: [])
            }
            return UserPage(users: [try Self.describe(user.id, user, in: work)], tokenPayload: try token.payload())
        }
    }

    /// Creates the user if need be. Blocking one ends every session that they have.
    package func update(_ id: String, with update: UserUpdate, for caller: Caller) async throws -> UserDetails {
        let (profile, controls) = (update.first, update.second)
        let defaultMethod = try controls.defaultVerificationMethod.map {
            try Methods.named($0, in: "defaultVerificationMethod").name
        }
        return try await context.write(for: caller) { work in
            var user = try work.lockedUser(creating: id)
            try work.apply(profile, to: &user)
            try AddressMethod.followVerifiedAddresses(in: profile, of: user, in: work)
            if let defaultMethod { try work.setDefaultMethod(defaultMethod, of: &user) }
            if let isBlocked = controls.isBlocked { try work.setBlocked(isBlocked, &user) }
            return try Self.describe(id, user, in: work)
        }
    }

    /// - Parameters:
    ///   - id: The user. One who does not exist is no error, so the call can be repeated.
    ///   - erasingHistory: Also deletes their actions and audit events.
    ///   - caller: Who is asking.
    package func delete(_ id: String, erasingHistory: Bool, for caller: Caller) async throws {
        try await context.write(for: caller) { try $0.deleteUser(id, erasingHistory: erasingHistory) }
    }

    package func auditEvents(of id: String, before cursor: String?, limit: Int?, for caller: Caller) async throws
        -> AuditEventPage
    {
        var filter = AuditFilter()
        (filter.userID, filter.cursor) = (id, cursor)
        return try await OperatorFlows(context).auditEvents(matching: filter, limit: limit, for: caller)
    }

    static func describe(_ id: String, _ user: UserRecord?, in work: Work) throws -> UserDetails {
        UserDetails(
            UserStatus(userId: id, isBlocked: user?.isBlocked ?? false, createdAt: user?.createdAt),
            Merged(
                user?.profile ?? Profile(emailVerified: false, phoneNumberVerified: false), try work.enrolment(of: user)
            ))
    }
}
