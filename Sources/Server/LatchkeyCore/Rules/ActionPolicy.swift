/// How one action code is treated.
package struct ActionPolicy: Sendable {
    /// The first state when no rule matches.
    package var outcome: ActionState
    /// What may pass it. Nil is every method that is on.
    package var methods: [VerificationMethod]?
    /// Whether a client may start it by naming it, with no backend to say what it is about.
    package var allowsAnonymous: Bool
    /// The first that matches decides.
    package var rules: [Rule]
    /// Whether passing it lets the person add, change and remove authenticators.
    package var proofManagesAuthenticators = true

    package init(
        outcome: ActionState = .challengeRequired, methods: [VerificationMethod]? = nil, allowsAnonymous: Bool,
        rules: [Rule] = []
    ) {
        self.outcome = outcome
        self.methods = methods
        self.allowsAnonymous = allowsAnonymous
        self.rules = rules
    }
}

package struct Rule: Sendable {
    package var id: String
    package var outcome: ActionState
    package var methods: [VerificationMethod]?
    /// Whether it looks only at the account, and so holds for every sign-in of that person or for none.
    package var isAboutAccount = false
    /// It may throw a ``Refusal`` for data that it cannot judge.
    package var matches: @Sendable (RuleFacts) throws -> Bool

    package init(
        id: String, outcome: ActionState, methods: [VerificationMethod]? = nil,
        matches: @escaping @Sendable (RuleFacts) throws -> Bool
    ) {
        self.id = id
        self.outcome = outcome
        self.methods = methods
        self.matches = matches
    }
}

/// What a rule's conditions can look at.
package struct RuleFacts: Sendable {
    /// From the backend alone: a client's own data never reaches a rule.
    package let custom: [String: JSONValue]
    package let userCustom: [String: JSONValue]
    package let ipAddress: String?
    package let isNewDevice: Bool
    package let isEnrolled: Bool
    package let recentFailures: Int
    /// Nil unless a provider has said how sure it is that the person is real.
    package let realUserStatus: Int?
}
