package enum AccessTokenType: String, Codable, Sendable {
    case bearer = "Bearer"
    case dpop = "DPoP"
}

package struct SessionTokens: Codable, Equatable, Sendable {
    package var accessToken: String
    package var refreshToken: String
    package var tokenType: AccessTokenType
    /// The access token's lifetime in seconds.
    package var expiresIn: Int
    package var userId: String
    /// False if no DPoP proof reached the server. `tokenType` cannot say, since a setting can make it Bearer.
    package var isDeviceBound: Bool
    /// `sessions/revoke` takes this in place of the refresh token. It can do nothing else, so it needs less protection.
    package var revocationToken: String
    /// On the Client API: the profile as its owner may see it, so that an app stays current with no further request.
    package var user: Profile?

    package init(
        accessToken: String, refreshToken: String, tokenType: AccessTokenType, expiresIn: Int, userId: String,
        isDeviceBound: Bool, revocationToken: String
    ) {
        self.accessToken = accessToken
        self.refreshToken = refreshToken
        self.tokenType = tokenType
        self.expiresIn = expiresIn
        self.userId = userId
        self.isDeviceBound = isDeviceBound
        self.revocationToken = revocationToken
    }
}

/// Goes beside the fields of a request that may pass a sign-in, and asks for the session in the same reply.
package struct SessionRequest: Codable, Equatable, Sendable {
    package struct Options: Codable, Equatable, Sendable {
        package var device: DeviceIntroduction?

        package init(device: DeviceIntroduction? = nil) {
            self.device = device
        }
    }

    package var session: Options?

    package init(session: Options?) {
        self.session = session
    }
}

package struct RefreshTokenBody: Codable, Equatable, Sendable {
    package var refreshToken: String

    package init(refreshToken: String) {
        self.refreshToken = refreshToken
    }
}

/// A session as its owner sees it.
package struct SessionSummary: Codable, Equatable, Sendable {
    package var sessionId: String
    package var isCurrent: Bool
    package var isDeviceBound: Bool
    package var verificationMethod: VerificationMethod
    package var createdAt: Timestamp
    package var lastUsedAt: Timestamp
    package var userAgent: String?
    package var ipAddress: String?
    /// The OpenID client that holds it.
    package var clientName: String?
    /// The SDK that last used it, such as `swift/0.2.0`.
    package var sdk: String?
    /// For a companion: the session that it ends with.
    package var parentSessionId: String?

    package init(
        sessionId: String, isCurrent: Bool, isDeviceBound: Bool, verificationMethod: VerificationMethod,
        createdAt: Timestamp, lastUsedAt: Timestamp, userAgent: String? = nil, ipAddress: String? = nil,
        clientName: String? = nil
    ) {
        self.sessionId = sessionId
        self.isCurrent = isCurrent
        self.isDeviceBound = isDeviceBound
        self.verificationMethod = verificationMethod
        self.createdAt = createdAt
        self.lastUsedAt = lastUsedAt
        self.userAgent = userAgent
        self.ipAddress = ipAddress
        self.clientName = clientName
    }
}

package struct UserIdentity: Codable, Equatable, Sendable {
    package var userId: String

    package init(userId: String) {
        self.userId = userId
    }
}

package typealias IdentifiedProfile = Merged<UserIdentity, Profile>
