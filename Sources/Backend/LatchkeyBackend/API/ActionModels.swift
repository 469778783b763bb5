import Foundation
import LatchkeyWire

extension LatchkeyAPI {
    /// Where an action stands.
    @nonexhaustive
    public enum ActionState: String, Sendable, CaseIterable {
        /// The rules let it go ahead with no challenge.
        case allow = "ALLOW"
        /// The rules refuse it.
        case block = "BLOCK"
        /// The user has yet to pass its challenge.
        case challengeRequired = "CHALLENGE_REQUIRED"
        /// The user has passed its challenge.
        case challengeSucceeded = "CHALLENGE_SUCCEEDED"
        /// The user rejected it, or gave too many wrong answers.
        case challengeFailed = "CHALLENGE_FAILED"
        /// It is held until someone decides.
        case reviewRequired = "REVIEW_REQUIRED"
        /// Its review let it go ahead.
        case reviewSucceeded = "REVIEW_SUCCEEDED"
        /// Its review refused it.
        case reviewFailed = "REVIEW_FAILED"

        init(_ state: LatchkeyWire.ActionState) { self = Self(rawValue: state.rawValue) ?? .block }
    }

    /// What a token lets its holder do to the user's authenticators without first passing a challenge.
    @nonexhaustive
    public enum Scope: String, Sendable {
        /// Add one, even where the user has others.
        case addAuthenticators = "add:authenticators"
        /// Change one.
        case updateAuthenticators = "update:authenticators"
        /// Remove one.
        case removeAuthenticators = "remove:authenticators"
    }

    /// What you know about an attempt. The server's rules decide by it.
    public struct TrackOptions: Sendable {
        /// Tracking the same key again returns the same action, which makes a retry safe.
        public var idempotencyKey: String?
        /// Grant these only to a user whom you have just authenticated strongly.
        public var scopes: [Scope]
        /// The user's email address.
        public var email: String?
        /// The user's phone number, with its country code.
        public var phoneNumber: String?
        /// The user's name in your service.
        public var username: String?
        /// The user's language, such as `de`, for messages.
        public var locale: String?
        /// The user's, not your backend's.
        public var ipAddress: String?
        /// The `User-Agent` of the user's request.
        public var userAgent: String?
        /// Your own id for the user's device.
        public var deviceID: String?
        /// Where the hosted page sends the user afterwards. The server must list it.
        public var redirectURL: String?
        /// Anything else for the rules to read, such as an amount.
        public var custom: [String: LatchkeyValue]?
        /// Makes it a transaction: the user is shown these, and only a signature over them passes it.
        public var details: [Detail]?

        /// Sets any of the options. None is required.
        public init(
            idempotencyKey: String? = nil, scopes: [Scope] = [], email: String? = nil, phoneNumber: String? = nil,
            username: String? = nil, locale: String? = nil, ipAddress: String? = nil, userAgent: String? = nil,
            deviceID: String? = nil, redirectURL: String? = nil, custom: [String: LatchkeyValue]? = nil,
            details: [Detail]? = nil
        ) {
            self.idempotencyKey = idempotencyKey
            self.scopes = scopes
            self.email = email
            self.phoneNumber = phoneNumber
            self.username = username
            self.locale = locale
            self.ipAddress = ipAddress
            self.userAgent = userAgent
            self.deviceID = deviceID
            self.redirectURL = redirectURL
            self.custom = custom
            self.details = details
        }
    }

    /// An action that has just been tracked. Printing it leaves out the token and the URL.
    public struct TrackedAction: Sendable, CustomStringConvertible, CustomReflectable {
        /// What the rules decided.
        public let state: ActionState
        /// Names this attempt. The server makes one if you gave none.
        public let idempotencyKey: String
        /// For the user's app, which passes the challenge with it.
        public let token: String
        /// The hosted challenge page, for a browser. It holds the token.
        public let url: String
        /// False if the user has no authenticator. Whoever holds the token may then enrol the first, and so pass.
        public let isEnrolled: Bool
        /// What the user could pass a challenge with.
        public let enrolledMethods: [Method]

        public var description: String { "TrackedAction(\(idempotencyKey), \(state.rawValue))" }
        public var customMirror: Mirror { Mirror(self, children: ["idempotencyKey": idempotencyKey, "state": state]) }
    }

    /// An action as it stands now.
    public struct Action: Equatable, Sendable {
        /// Your name for the action, such as `withdraw`.
        public let code: String
        /// Names this attempt.
        public let idempotencyKey: String
        /// Where it stands.
        public let state: ActionState
        /// When it was tracked.
        public let createdAt: Date
        /// When ``state`` last changed.
        public let stateUpdatedAt: Date
        /// What its challenge was passed with.
        public let method: Method?
        /// For a transaction that was approved or rejected.
        public let decision: SignedDecision?
        /// When a validation consumed it, if one has.
        public let consumedAt: Date?

        init(_ action: LatchkeyWire.Action) {
            code = action.actionCode
            idempotencyKey = action.idempotencyKey
            state = ActionState(action.state)
            createdAt = action.createdAt.date
            stateUpdatedAt = action.stateUpdatedAt.date
            method = action.verificationMethod.map { Method($0) }
            decision = action.evidence.flatMap(SignedDecision.init)
            consumedAt = action.consumedAt?.date
        }
    }

    /// What a token must be for. There is no default, so leaving a check out is a decision that shows in the code.
    @nonexhaustive
    public enum Expected: Sendable {
        /// Accepts this one alone.
        case exactly(String)
        /// Accepts any. Right for the user at a sign-in, where the token is what tells you who they are.
        case unchecked

        var value: String? {
            if case .exactly(let value) = self { value } else { nil }
        }
    }

    /// The server's word that a user passed an action's challenge.
    public struct PassedChallenge: Equatable, Sendable {
        /// Who passed it.
        public let userID: String
        /// Your name for the action, such as `withdraw`.
        public let action: String
        /// A token validates until it expires. To act on it only once, consume it or record this key.
        public let idempotencyKey: String
        /// When it was passed.
        public let passedAt: Date
        /// Nil when a backend set the state itself.
        public let method: Method?
        /// For a transaction.
        public let decision: SignedDecision?
        /// What was shown for this very proof, in the words of RFC 8176.
        public let authenticationMethods: [String]
        /// Whether your backend started the action. If not, a client did, and its key is none of yours.
        public let wasTracked: Bool
    }
}
