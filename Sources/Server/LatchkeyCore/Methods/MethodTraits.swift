/// What the policy needs to know of a method. Nothing has a default, so a new method must answer every question.
package struct MethodTraits: Sendable {
    package enum SecondFactor: Sendable {
        case never
        /// Holding one makes a second factor due. When it comes first, one of `followedBy` is due instead.
        case always(followedBy: [VerificationMethod])
        /// The same, if the settings list it.
        case bySetting(followedBy: [VerificationMethod])
        /// It answers when a second factor is due, and never makes one due.
        case standsIn
    }

    package enum Replacement: Equatable, Sendable {
        /// A person may hold several.
        case never
        case bySameKind(notifyingOwner: Bool)
        /// It stands for an account only until that has another way in.
        case byAnyWayIn
    }

    package enum Availability: Sendable {
        case onByDefault
        case onWhenListed
        /// It lacks a provider or a setting of its own, so listing it stops the start.
        case notSetUp
    }

    package let kind: FactorKind
    /// Whether it can begin an account, and sign someone in with nothing else to say who they are.
    package let signsInAlone: Bool
    package let secondFactor: SecondFactor
    package let replacement: Replacement
    /// Whether it can sign a statement of an action's details.
    package let signsStatements: Bool
    package let availability: Availability

    package init(
        kind: FactorKind, signsInAlone: Bool, secondFactor: SecondFactor, replacement: Replacement,
        signsStatements: Bool, availability: Availability
    ) {
        self.kind = kind
        self.signsInAlone = signsInAlone
        self.secondFactor = secondFactor
        self.replacement = replacement
        self.signsStatements = signsStatements
        self.availability = availability
    }
}

/// What a person has to hold. Methods of one kind share an authenticator, and two of one kind are never two factors.
package struct FactorKind: Equatable, Sendable {
    /// The two kinds of address that a profile has.
    package static let (email, phone) = (Self("email"), Self("phone"))

    /// Stored in the names of counters.
    let rawValue: String

    package init(_ rawValue: String) { self.rawValue = rawValue }
}
