package struct TrackRequest: Codable, Equatable, Sendable {
    package var idempotencyKey: String?
    /// Names separated by spaces, such as `add:authenticators`.
    package var scope: String?
    package var email: String?
    package var phoneNumber: String?
    package var username: String?
    package var locale: String?
    package var ipAddress: String?
    package var userAgent: String?
    package var deviceId: String?
    package var custom: [String: JSONValue]?
    /// Where the hosted page sends the person, with the proof in a `token` parameter. It must be allow-listed.
    package var redirectUrl: String?
    /// Makes it a transaction, which passes only by a signature over these.
    package var details: [ApprovalDetail]?

    package init(
        idempotencyKey: String? = nil, scope: String? = nil, email: String? = nil, phoneNumber: String? = nil,
        username: String? = nil, locale: String? = nil, ipAddress: String? = nil, userAgent: String? = nil,
        deviceId: String? = nil, custom: [String: JSONValue]? = nil
    ) {
        self.idempotencyKey = idempotencyKey
        self.scope = scope
        self.email = email
        self.phoneNumber = phoneNumber
        self.username = username
        self.locale = locale
        self.ipAddress = ipAddress
        self.userAgent = userAgent
        self.deviceId = deviceId
        self.custom = custom
    }
}

package struct TrackedAction: Codable, Equatable, Sendable {
    package var state: ActionState
    package var idempotencyKey: String
    package var token: String
    package var url: String
    package var ruleIds: [String]?

    package init(state: ActionState, idempotencyKey: String, token: String, url: String) {
        self.state = state
        self.idempotencyKey = idempotencyKey
        self.token = token
        self.url = url
    }
}

package typealias TrackResponse = Merged<TrackedAction, Enrolment>

package struct Action: Codable, Equatable, Sendable {
    package var actionCode: String
    package var idempotencyKey: String
    package var state: ActionState
    package var createdAt: Timestamp
    package var updatedAt: Timestamp
    package var stateUpdatedAt: Timestamp
    package var verificationMethod: VerificationMethod?
    package var verifiedByAuthenticatorId: String?
    package var output: [String: JSONValue]
    package var ruleIds: [String]?
    package var priorityRuleId: String?
    package var rules: [MatchedRule]?
    /// These three are left out of lists.
    package var details: [ApprovalDetail]?
    package var evidence: ApprovalEvidence?
    package var consumedAt: Timestamp?

    package init(
        actionCode: String, idempotencyKey: String, state: ActionState, createdAt: Timestamp, updatedAt: Timestamp,
        stateUpdatedAt: Timestamp, verificationMethod: VerificationMethod? = nil,
        verifiedByAuthenticatorId: String? = nil, output: [String: JSONValue] = [:]
    ) {
        self.actionCode = actionCode
        self.idempotencyKey = idempotencyKey
        self.state = state
        self.createdAt = createdAt
        self.updatedAt = updatedAt
        self.stateUpdatedAt = stateUpdatedAt
        self.verificationMethod = verificationMethod
        self.verifiedByAuthenticatorId = verifiedByAuthenticatorId
        self.output = output
    }
}

package struct ActionUpdate: Codable, Equatable, Sendable {
    package var state: ActionState

    package init(state: ActionState) {
        self.state = state
    }
}

package struct ValidateRequest: Codable, Equatable, Sendable {
    package var token: String
    package var userId: String?
    package var action: String?
    /// Refuses the tracked token, which turns valid whoever passes its challenge, and takes only the proof.
    package var requireProof: Bool?
    /// What the backend is about to carry out.
    package var details: [ApprovalDetail]?
    /// Makes this the action's last valid answer.
    package var consume: Bool?

    package init(token: String, userId: String? = nil, action: String? = nil) {
        self.token = token
        self.userId = userId
        self.action = action
    }
}

/// A refusal has `error` and no `state`, because some callers test only that field.
package struct Validation: Codable, Equatable, Sendable {
    package var isValid: Bool
    package var state: ActionState?
    package var stateUpdatedAt: Timestamp?
    package var userId: String?
    /// The same as `actionCode`: the SDKs disagree on the name.
    package var action: String?
    package var actionCode: String?
    package var idempotencyKey: String?
    package var verificationMethod: VerificationMethod?
    /// Who started the action: `backend`, `signUp`, `signIn` or `reauthenticate`.
    package var origin: String?
    /// What was shown, in order, and the same in the words of RFC 8176.
    package var verificationMethods: [VerificationMethod]?
    package var amr: [String]?
    package var error: String?
    package var failureReason: FailureReason?
    /// For a transaction that has been decided: what was signed, and the means to check that.
    package var signed: ApprovalStatement?
    package var evidence: ApprovalEvidence?

    package init(
        isValid: Bool, state: ActionState? = nil, stateUpdatedAt: Timestamp? = nil, userId: String? = nil,
        action: String? = nil, actionCode: String? = nil, idempotencyKey: String? = nil,
        verificationMethod: VerificationMethod? = nil, error: String? = nil
    ) {
        self.isValid = isValid
        self.state = state
        self.stateUpdatedAt = stateUpdatedAt
        self.userId = userId
        self.action = action
        self.actionCode = actionCode
        self.idempotencyKey = idempotencyKey
        self.verificationMethod = verificationMethod
        self.error = error
    }
}

package struct MatchedRule: Codable, Equatable, Sendable {
    package var ruleId: String
    package var name: String

    package init(ruleId: String, name: String) {
        self.ruleId = ruleId
        self.name = name
    }
}
