/// One of the two, for `sign-in` and for enrolling an address.
package struct AddressRequest: Codable, Equatable, Sendable {
    package var email: String?
    package var phoneNumber: String?
    /// For an enrolment: if the address turns out to be another account's, its code signs in to that.
    package var signsInIfHeld: Bool?

    package init(email: String? = nil, phoneNumber: String? = nil) {
        self.email = email
        self.phoneNumber = phoneNumber
    }
}

/// An enrolment that its first code will complete.
package struct PendingEnrolment: Codable, Equatable, Sendable {
    package var userId: String
    package var userAuthenticatorId: String
    /// For an authenticator app: the `otpauth://` URI, its secret in base32, and the URI as a PNG in a `data:` URL.
    package var uri: String?
    package var secret: String?
    package var qrImage: String?

    package init(
        userId: String, userAuthenticatorId: String, uri: String? = nil, secret: String? = nil, qrImage: String? = nil
    ) {
        self.userId = userId
        self.userAuthenticatorId = userAuthenticatorId
        self.uri = uri
        self.secret = secret
        self.qrImage = qrImage
    }
}

package struct SentChallenge: Codable, Equatable, Sendable {
    package var challengeId: String

    package init(challengeId: String) {
        self.challengeId = challengeId
    }
}

package struct CodeRequest: Codable, Equatable, Sendable {
    package var verificationCode: String

    package init(verificationCode: String) {
        self.verificationCode = verificationCode
    }
}

/// Shown once. Each code works once, in place of a second factor.
package struct RecoveryCodes: Codable, Equatable, Sendable {
    package var userAuthenticatorId: String
    package var recoveryCodes: [String]

    package init(userAuthenticatorId: String, recoveryCodes: [String]) {
        self.userAuthenticatorId = userAuthenticatorId
        self.recoveryCodes = recoveryCodes
    }
}

/// The secret in a magic link's fragment. Without `approved`, it only asks what the link is for.
package struct MagicLinkRequest: Codable, Equatable, Sendable {
    package var token: String
    package var approved: Bool?

    package init(token: String, approved: Bool? = nil) {
        self.token = token
        self.approved = approved
    }
}

/// Who asked for a magic link, as the server saw them.
package struct MagicLinkDetails: Codable, Equatable, Sendable {
    package var actionCode: String
    package var email: String
    package var requestedAt: Timestamp
    package var ipAddress: String?
    package var userAgent: String?
    /// The link adds the address to the asker's account, and signs no one in to the owner's.
    package var isEnrolment: Bool

    package init(
        actionCode: String, email: String, requestedAt: Timestamp, ipAddress: String? = nil, userAgent: String? = nil,
        isEnrolment: Bool
    ) {
        self.actionCode = actionCode
        self.email = email
        self.requestedAt = requestedAt
        self.ipAddress = ipAddress
        self.userAgent = userAgent
        self.isEnrolment = isEnrolment
    }
}
