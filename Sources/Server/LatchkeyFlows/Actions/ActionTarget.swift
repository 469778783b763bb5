import LatchkeyWire

/// The action that an authenticator is asked to pass.
enum ActionTarget: ChallengeSubject, Equatable {
    static let purpose = "verification+jwt"
    static let signInCode = "signIn"

    /// A sign-in: the user is learnt from the authenticator, and the action is recorded then.
    case anonymous(code: String, idempotencyKey: String?)
    /// A step-up: only this user's authenticators will do.
    case known(actionID: String, userID: String)

    init(_ token: ActionToken) { self = .known(actionID: token.actionID, userID: token.userID) }

    /// The token's action, or with no token a sign-in under the code that the client names.
    init(_ token: ActionToken?, orAnonymous code: String?, key: String? = nil, in context: FlowContext) throws {
        if let token {
            self.init(token)
        } else {
            let code = code ?? Self.signInCode
            try Field.checkActionCode(code)
            try Field.checkIdentifier(key, named: "idempotencyKey")
            try context.policy.requireAnonymous(code)
            self = .anonymous(code: code, idempotencyKey: key)
        }
    }

    var userID: String? {
        if case .known(_, let userID) = self { userID } else { nil }
    }

    var budget: Refusal.Budget { userID == nil ? .anonymous : .stepUp }

    /// Checks the token that came with a challenge. Some SDKs send it at only one of the two steps.
    func require(agreementWith token: ActionToken?) throws {
        guard let token, self != ActionTarget(token), !(userID == nil && token.isProof) else { return }
        throw Refusal(.invalidChallenge, "The challenge belongs to another action.")
    }
}
