/// The action that an authenticator is asked to pass.
package enum ActionTarget: ChallengeSubject, Equatable {
    package static let purpose = "verification+jwt"

    /// A sign-in: the user is learnt from the authenticator, and the action is recorded then.
    case anonymous(code: String, idempotencyKey: String?)
    /// A step-up: only this user's authenticators will do.
    case known(actionID: String, userID: String)

    package init(_ token: any AccountToken) { self = .known(actionID: token.actionID, userID: token.userID) }

    /// The token's action, or with no token a sign-in under the code that the client names.
    package init(_ token: (any AccountToken)?, orAnonymous code: String?, key: String? = nil, in context: FlowContext)
        throws
    {
        if let token {
            self.init(token)
        } else {
            let code = code ?? ActionCode.signIn
            try Field.checkActionCode(code)
            try Field.checkIdentifier(key, named: "idempotencyKey")
            try context.policy.requireAnonymous(code)
            // With a key it may only answer an action that the backend has started.
            if key == nil { try context.policy.requireAnonymous(ActionCode.signIn) }
            self = .anonymous(code: code, idempotencyKey: key)
        }
    }

    package var userID: String? {
        if case .known(_, let userID) = self { userID } else { nil }
    }

    package var budget: Refusal.Budget { userID == nil ? .anonymous : .stepUp }

    /// Checks the token that came with a challenge. A client need not send it at both steps.
    package func require(agreementWith token: (any AccountToken)?) throws {
        guard let token, self != ActionTarget(token) else { return }
        throw Refusal(.invalidChallenge, "The challenge belongs to another action.")
    }
}
