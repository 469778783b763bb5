/// What the policy needs to know of a method. Nothing has a default, so a new method must answer every question.
package struct MethodTraits: Sendable {
    package enum SecondFactor: Sendable {
        case never
        /// Holding one makes a second factor due. When it or its device was the first, one of `followedBy` is due instead.
        case always(followedBy: [VerificationMethod])
        /// The same, if the settings list it.
        case bySetting(followedBy: [VerificationMethod])
        /// It answers when a second factor is due, and never makes one due.
        case standsIn
    }

    /// What it is to the recovery delay.
    package enum Strength: Sendable {
        /// A mailbox, a phone number or a password, each of which can be taken over from afar.
        case weak
        case strong
        /// Holding one makes a weak proof wait, and showing one ends the wait.
        case guarding
    }

    package enum Replacement: Equatable, Sendable {
        /// A person may hold several.
        case never
        case bySameKind
        /// The same, for what others may know. Replacing it withdraws all that is under way, and needs no notice of
        /// its own beside that of the new one.
        case asSecret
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
    /// Whether a sign-in can begin with it.
    package let isFirstFactor: Bool
    package let strength: Strength
    package let secondFactor: SecondFactor
    package let replacement: Replacement
    /// Whether it can sign a statement of an action's details.
    package let signsStatements: Bool
    package let availability: Availability

    package init(
        kind: FactorKind, signsInAlone: Bool, isFirstFactor: Bool, strength: Strength, secondFactor: SecondFactor,
        replacement: Replacement,
        signsStatements: Bool, availability: Availability
    ) {
        self.kind = kind
        self.signsInAlone = signsInAlone
        self.isFirstFactor = isFirstFactor
        self.strength = strength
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
    package let rawValue: String

    package init(_ rawValue: String) { self.rawValue = rawValue }
}
