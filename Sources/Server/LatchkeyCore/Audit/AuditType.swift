/// What an audit event is about. A method declares those that only it writes.
package struct AuditType: Sendable {
    package let rawValue: String

    package init(_ rawValue: String) { self.rawValue = rawValue }

    package static let userCreated = Self("user.created")
    package static let userUpdated = Self("user.updated")
    package static let userBlocked = Self("user.blocked")
    package static let userUnblocked = Self("user.unblocked")
    package static let userDeleted = Self("user.deleted")
    package static let authenticatorCreated = Self("authenticator.created")
    package static let authenticatorUpdated = Self("authenticator.updated")
    package static let authenticatorDeleted = Self("authenticator.deleted")
    package static let actionStarted = Self("action.started")
    package static let actionUpdated = Self("action.updated")
    package static let actionPassed = Self("action.passed")
    package static let actionRejected = Self("action.rejected")
    package static let actionConsumed = Self("action.consumed")
    package static let secondFactorDue = Self("action.second_factor_due")
    package static let sessionCreated = Self("session.created")
    package static let sessionEnded = Self("session.ended")
    package static let deviceEnded = Self("device.ended")
    package static let refused = Self("request.refused")
    package static let refusalLimitReached = Self("request.refusal_limit_reached")
    package static let userViewed = Self("user.viewed")
    package static let deliveryRetried = Self("delivery.retried")
    package static let adminInvited = Self("admin.invited")
    package static let adminCreated = Self("admin.created")
    package static let adminRemoved = Self("admin.removed")
    package static let adminSignedIn = Self("admin.signed_in")
    package static let adminSignedOut = Self("admin.signed_out")
    package static let keyRotated = Self("server.key_rotated")
    package static let dataExported = Self("server.exported")
    package static let dataImported = Self("server.imported")
}
