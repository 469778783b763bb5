/// What an audit event is about. A method declares those that only it writes.
package struct AuditType: Sendable {
    package let rawValue: String

    package init(_ rawValue: String) { self.rawValue = rawValue }

    static let userCreated = Self("user.created")
    static let userUpdated = Self("user.updated")
    static let userBlocked = Self("user.blocked")
    package static let userUnblocked = Self("user.unblocked")
    package static let userDeleted = Self("user.deleted")
    package static let authenticatorCreated = Self("authenticator.created")
    package static let authenticatorUpdated = Self("authenticator.updated")
    package static let authenticatorDeleted = Self("authenticator.deleted")
    static let actionStarted = Self("action.started")
    static let actionUpdated = Self("action.updated")
    static let actionPassed = Self("action.passed")
    package static let actionRejected = Self("action.rejected")
    static let actionConsumed = Self("action.consumed")
    static let secondFactorDue = Self("action.second_factor_due")
    static let sessionCreated = Self("session.created")
    static let sessionEnded = Self("session.ended")
    static let deviceEnded = Self("device.ended")
    static let refused = Self("request.refused")
    static let refusalLimitReached = Self("request.refusal_limit_reached")
    static let userViewed = Self("user.viewed")
    static let deliveryRetried = Self("delivery.retried")
    static let adminInvited = Self("admin.invited")
    package static let adminCreated = Self("admin.created")
    static let adminRemoved = Self("admin.removed")
    static let adminSignedIn = Self("admin.signed_in")
    static let adminSignedOut = Self("admin.signed_out")
    static let keyRotated = Self("server.key_rotated")
    static let dataExported = Self("server.exported")
    package static let dataImported = Self("server.imported")
}
