/// What the device says that it asks for before its approval key signs.
package enum KeyProtection: String, Codable, Sendable {
    case unprotected = "NONE"
    case biometricsOrPasscode = "BIOMETRICS_OR_PASSCODE"
    /// A face or finger that was enrolled when the key was made. Only such a key signs transactions.
    case biometrics = "BIOMETRICS"
}

package enum PushEnvironment: String, Codable, Sendable, CaseIterable {
    case production, sandbox
}

/// Where notifications go. An empty token clears it.
package struct PushAddress: Codable, Equatable, Sendable {
    package var pushToken: String?
    package var pushEnvironment: PushEnvironment?
    /// The app's bundle ID.
    package var pushTopic: String?

    package init(pushToken: String? = nil, pushEnvironment: PushEnvironment? = nil, pushTopic: String? = nil) {
        self.pushToken = pushToken
        self.pushEnvironment = pushEnvironment
        self.pushTopic = pushTopic
    }
}

package struct DeviceKeyEnrolment: Codable, Equatable, Sendable {
    package struct Attestation: Codable, Equatable, Sendable {
        package static let appAttest = "APP_ATTEST"

        package var provider: String
        package var token: String
        package var keyId: String?

        package init(provider: String, token: String, keyId: String? = nil) {
            self.provider = provider
            self.token = token
            self.keyId = keyId
        }
    }

    /// Names the credential, and signs its polls, claims and removal. P-256, as a SubjectPublicKeyInfo.
    package var publicKey: Base64Data
    /// Signs ``ApprovalStatement``s. A credential that has one never answers with a signed id alone.
    package var approvalKey: Base64Data?
    package var keyProtection: KeyProtection?
    package var deviceName: String?
    package var devicePlatform: String?
    /// The same as in ``DeviceIntroduction``.
    package var deviceSecret: String?
    package var performAttestation: Attestation?

    package init(
        publicKey: Base64Data, approvalKey: Base64Data? = nil, keyProtection: KeyProtection? = nil,
        deviceName: String? = nil, devicePlatform: String? = nil, deviceSecret: String? = nil,
        performAttestation: Attestation? = nil
    ) {
        self.publicKey = publicKey
        self.approvalKey = approvalKey
        self.keyProtection = keyProtection
        self.deviceName = deviceName
        self.devicePlatform = devicePlatform
        self.deviceSecret = deviceSecret
        self.performAttestation = performAttestation
    }

    /// What App Attest covers. Authsignal's SDKs attest the nonce alone, which says nothing about their key.
    package func attestedData(nonce: String, method: VerificationMethod) -> Data {
        guard let approvalKey else { return Data(nonce.utf8) }
        let lines = [
            "latchkey.enrolment.v1", nonce, method.rawValue, publicKey.data.base64URL, approvalKey.data.base64URL,
            (keyProtection ?? .unprotected).rawValue,
        ]
        return Data(lines.joined(separator: "\n").utf8)
    }
}

package typealias DeviceKeyEnrolmentRequest = Merged<DeviceKeyEnrolment, PushAddress>

package struct AttestationChallenge: Codable, Equatable, Sendable {
    /// Absent when the server does not use App Attest.
    package var nonce: String?
    package var isRequired: Bool

    package init(nonce: String? = nil, isRequired: Bool) {
        self.nonce = nonce
        self.isRequired = isRequired
    }
}

package struct DeviceCredential: Codable, Equatable, Sendable {
    package var userAuthenticatorId: String
    package var userId: String
    package var verifiedAt: Timestamp
    package var lastVerifiedAt: Timestamp?
    package var isAttested: Bool
    package var pushToken: String?

    package init(
        userAuthenticatorId: String, userId: String, verifiedAt: Timestamp, lastVerifiedAt: Timestamp? = nil,
        isAttested: Bool, pushToken: String? = nil
    ) {
        self.userAuthenticatorId = userAuthenticatorId
        self.userId = userId
        self.verifiedAt = verifiedAt
        self.lastVerifiedAt = lastVerifiedAt
        self.isAttested = isAttested
        self.pushToken = pushToken
    }
}

/// A request that a credential's own key has signed: a removal, an update or a claim.
package struct SignedDeviceRequest: Codable, Equatable, Sendable {
    package var challengeId: String?
    package var publicKey: Base64Data
    package var signature: Base64Data

    package init(challengeId: String? = nil, publicKey: Base64Data, signature: Base64Data) {
        self.challengeId = challengeId
        self.publicKey = publicKey
        self.signature = signature
    }

    /// What a removal signs: the number of the present ten minutes, as Authsignal's SDKs print it.
    package static func removalMessage(at time: Timestamp) -> String { "\(time.seconds / 600).0" }
}

package struct RemovedDeviceKey: Codable, Equatable, Sendable {
    package var removedAuthenticatorId: String

    package init(removedAuthenticatorId: String) {
        self.removedAuthenticatorId = removedAuthenticatorId
    }
}

/// Text for a credential's key to sign.
package struct MessageToSign: Codable, Equatable, Sendable {
    package var challengeId: String?
    package var message: String

    package init(challengeId: String? = nil, message: String) {
        self.challengeId = challengeId
        self.message = message
    }
}

/// A device credential in a list of authenticators.
package struct DeviceKeyListing: Codable, Equatable, Sendable {
    package var deviceId: String
    package var name: String?
    package var platform: String?
    /// The SHA-256, in hexadecimal, of the key that signs its answers.
    package var keyFingerprint: String
    /// The same of the key that needs no prompt, which can sign only a rejection. Absent if there is just one key.
    package var rejectionKeyFingerprint: String?
    /// Absent for a credential that signs only challenge ids.
    package var keyProtection: KeyProtection?
    package var isAttested: Bool

    package init(
        deviceId: String, name: String? = nil, platform: String? = nil, keyFingerprint: String,
        rejectionKeyFingerprint: String? = nil, keyProtection: KeyProtection? = nil, isAttested: Bool
    ) {
        self.deviceId = deviceId
        self.name = name
        self.platform = platform
        self.keyFingerprint = keyFingerprint
        self.rejectionKeyFingerprint = rejectionKeyFingerprint
        self.keyProtection = keyProtection
        self.isAttested = isAttested
    }
}
