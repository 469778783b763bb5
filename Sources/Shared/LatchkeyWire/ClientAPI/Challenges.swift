/// The reply to `reauthenticate`, and the request to `sessions`, where the token is a proof.
package struct TokenBody: Codable, Equatable, Sendable {
    package var token: String

    package init(token: String) {
        self.token = token
    }
}

package struct SignUpRequest: Codable, Equatable, Sendable {
    /// Asks for a passkey's options too, so that its sheet can appear after this one request.
    package var passkey: PasskeyRegistrationOptionsRequest?

    package init(passkey: PasskeyRegistrationOptionsRequest) {
        self.passkey = passkey
    }
}

package struct SignUpResponse: Codable, Equatable, Sendable {
    package var token: String
    /// If asked for: what `user-authenticators/passkey/registration-options` gives for this token.
    package var passkey: PasskeyRegistrationOptionsResponse?

    package init(token: String) {
        self.token = token
    }
}

package struct ChallengeRequest: Codable, Equatable, Sendable {
    package var action: String?
    package var idempotencyKey: String?
    /// Asks for all that a sign-in sheet needs, so that it can appear after this one request.
    package var isForSheet: Bool?

    package init(action: String? = nil, idempotencyKey: String? = nil) {
        self.action = action
        self.idempotencyKey = idempotencyKey
    }
}

package struct ChallengeResponse: Codable, Equatable, Sendable {
    package var challengeId: String
    package var nonce: String?
    /// With `isForSheet`: what `GET /configuration` gives.
    package var configuration: ServerConfiguration?
    /// With `isForSheet`, if passkeys are on: the options that answer this challenge with one.
    package var passkeyOptions: PasskeyRequestOptions?

    package init(challengeId: String, nonce: String? = nil) {
        self.challengeId = challengeId
        self.nonce = nonce
    }
}

/// How every method ends. When `isVerified`, `accessToken` is the proof.
package struct Verified: Codable, Equatable, Sendable {
    package var isVerified: Bool
    package var accessToken: String?
    package var userId: String?
    package var userAuthenticatorId: String?
    package var username: String?
    package var userDisplayName: String?
    package var credentialId: Base64Data?
    /// Present when the challenge completed an enrolment.
    package var userAuthenticator: Authenticator?
    package var failureReason: FailureReason?
    /// For a person, when what they typed could not be a code at all.
    package var failureDescription: String?
    package var reason: Reason?
    /// When a second factor is due: a token that can answer only that challenge, with these methods.
    package var token: String?
    package var allowedVerificationMethods: [VerificationMethod]?
    /// For a sign-in or sign-up that has passed, if the request had a ``SessionRequest``.
    package var session: SessionTokens?

    package init(
        isVerified: Bool, accessToken: String? = nil, userId: String? = nil, userAuthenticatorId: String? = nil,
        username: String? = nil, userDisplayName: String? = nil, credentialId: Base64Data? = nil,
        userAuthenticator: Authenticator? = nil, failureReason: FailureReason? = nil, failureDescription: String? = nil,
        token: String? = nil, allowedVerificationMethods: [VerificationMethod]? = nil
    ) {
        self.isVerified = isVerified
        self.accessToken = accessToken
        self.userId = userId
        self.userAuthenticatorId = userAuthenticatorId
        self.username = username
        self.userDisplayName = userDisplayName
        self.credentialId = credentialId
        self.userAuthenticator = userAuthenticator
        self.failureReason = failureReason
        self.failureDescription = failureDescription
        self.token = token
        self.allowedVerificationMethods = allowedVerificationMethods
    }
}

package struct ReauthenticationRequest: Codable, Equatable, Sendable {
    /// An older passkey that passes it then approves the account's recovery, which it would otherwise cancel.
    package var approvesRecovery: Bool?

    package init(approvesRecovery: Bool? = nil) {
        self.approvesRecovery = approvesRecovery
    }
}
