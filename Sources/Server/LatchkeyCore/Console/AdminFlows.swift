import LatchkeyCrypto

package struct AdminSummary: Encodable, Sendable {
    package let id: String
    package let name: String
    package let createdAt: Timestamp
    package let lastUsedAt: Timestamp
}

/// Who may enter the console. Admins are not users: nothing on either API can make one, or pass for one.
package struct AdminFlows: Sendable {
    package static let invitationLifetime: Duration = .seconds(900)
    package static let sessionLifetime: Duration = .seconds(8 * 3600)

    let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A link that enrols one passkey. Its secret is in the fragment, which reaches no proxy's log.
    package func invite(_ typed: String, for caller: Caller) async throws -> String {
        guard let name = try Field.label(typed, named: "name") else {
            throw Refusal.invalid("`name` must not be blank.")
        }
        let secret = newSecret()
        try await context.write(for: caller) { transaction in
            try transaction.store.insertInvitation(
                Self.hash(secret), for: name, until: transaction.now + Self.invitationLifetime)
            try transaction.audit.record(.adminInvited, of: "", ["name": name])
        }
        return "\(context.policy.issuer)/admin#setup=\(secret)"
    }

    package func list(for caller: Caller) async throws -> [AdminSummary] {
        try await context.read(for: caller) { transaction in
            try transaction.store.admins().map {
                AdminSummary(id: $0.id, name: $0.name, createdAt: $0.createdAt, lastUsedAt: $0.lastUsedAt)
            }
        }
    }

    package func remove(_ idOrName: String, for caller: Caller) async throws {
        try Field.check(idOrName, named: "name")
        try await context.write(for: caller) { transaction in
            guard try transaction.store.deleteAdmins(idOrName) > 0 else {
                throw Refusal(.notFound, "No admin has that name or passkey id.")
            }
            try transaction.audit.record(.adminRemoved, of: "", ["name": idOrName])
        }
    }

    /// The same caller as the admin whose session this is, so that whatever they do is audited under their name.
    package func admit(_ caller: Caller, session secret: String?) async throws -> Caller {
        let admin = try await context.read(for: caller) { transaction in
            try secret.flatMap { try transaction.store.admin(session: Self.hash($0), liveAt: transaction.now) }
        }
        guard let admin else { throw Refusal(.unauthorized, "This route needs an admin's session.") }
        return caller.asAdmin(admin.name)
    }

    package func signOut(session secret: String, for admin: Caller) async throws {
        try await context.write(for: admin) { transaction in
            try transaction.store.deleteAdminSession(Self.hash(secret))
            try transaction.audit.record(.adminSignedOut, of: "")
        }
    }

    /// - Returns: The secret for the cookie.
    package func beginSession(of adminID: String, in transaction: WriteTransaction) throws -> String {
        let secret = newSecret()
        try transaction.store.insertAdminSession(
            Self.hash(secret), of: adminID, until: transaction.now + Self.sessionLifetime)
        try transaction.audit.record(.adminSignedIn, of: "", ["passkeyId": adminID])
        return secret
    }

    package static func hash(_ secret: String) throws -> Data { try HashFunction.sha256.hash(Data(secret.utf8)) }

    private func newSecret() -> String { context.randomness.bytes(32).base64URL }
}
