import Foundation
import LatchkeyWire

extension LatchkeyAPI {
    /// What is known about a person. In an update, a field that is nil keeps its value.
    public struct Profile: Equatable, Sendable {
        public var email: String?
        public var isEmailVerified: Bool?
        public var phoneNumber: String?
        public var isPhoneNumberVerified: Bool?
        public var username: String?
        public var displayName: String?
        public var locale: String?
        public var custom: [String: LatchkeyValue]?

        public init(
            email: String? = nil, isEmailVerified: Bool? = nil, phoneNumber: String? = nil,
            isPhoneNumberVerified: Bool? = nil, username: String? = nil, displayName: String? = nil,
            locale: String? = nil, custom: [String: LatchkeyValue]? = nil
        ) {
            self.email = email
            self.isEmailVerified = isEmailVerified
            self.phoneNumber = phoneNumber
            self.isPhoneNumberVerified = isPhoneNumberVerified
            self.username = username
            self.displayName = displayName
            self.locale = locale
            self.custom = custom
        }

        init(_ wire: LatchkeyWire.Profile) {
            self.init(
                email: wire.email, isEmailVerified: wire.emailVerified, phoneNumber: wire.phoneNumber,
                isPhoneNumberVerified: wire.phoneNumberVerified, username: wire.username, displayName: wire.displayName,
                locale: wire.locale, custom: wire.custom?.mapValues(LatchkeyValue.init))
        }

        var wire: LatchkeyWire.Profile {
            LatchkeyWire.Profile(
                email: email, emailVerified: isEmailVerified, phoneNumber: phoneNumber,
                phoneNumberVerified: isPhoneNumberVerified, username: username, displayName: displayName,
                locale: locale, custom: custom?.mapValues(\.json))
        }
    }

    /// A user whom the server knows.
    public struct User: Equatable, Identifiable, Sendable {
        public let id: String
        public let createdAt: Date
        public let isBlocked: Bool
        public let profile: Profile
        /// Empty until the user has an authenticator.
        public let enrolledMethods: [Method]

        init?(_ wire: UserDetails) {
            guard let created = wire.first.createdAt else { return nil }
            id = wire.first.userId
            createdAt = created.date
            isBlocked = wire.first.isBlocked
            profile = Profile(wire.second.first)
            enrolledMethods = wire.second.second.enrolledVerificationMethods?.map { Method($0) } ?? []
        }
    }

    /// One of a user's ways to pass a challenge.
    public struct Authenticator: Equatable, Identifiable, Sendable {
        public let id: String
        public let method: Method
        public let createdAt: Date
        public let lastVerifiedAt: Date?
        /// A passkey's name, or the address or number that codes go to. The user chose it, so escape it.
        public let label: String?
        /// For a device's key: what `latchkey evidence --key` takes. Keep it, to tie evidence to this user.
        public let keyFingerprint: String?
        /// What `--rejection-key` takes: the device's other key, which says no once the first is lost.
        public let rejectionKeyFingerprint: String?

        init(_ wire: LatchkeyWire.Authenticator) {
            id = wire.userAuthenticatorId
            method = Method(wire.verificationMethod)
            createdAt = wire.createdAt.date
            lastVerifiedAt = wire.lastVerifiedAt?.date
            label = wire.webauthnCredential?.name ?? wire.email ?? wire.phoneNumber ?? wire.deviceKey?.name
            keyFingerprint = wire.deviceKey?.keyFingerprint
            rejectionKeyFingerprint = wire.deviceKey?.rejectionKeyFingerprint
        }
    }
}
