import LatchkeyCrypto

/// What a client was doing when it showed an ``ExternalIdentity``. Make it before the transaction, which may run twice.
package struct SignInIntent: Sendable {
    let target: ActionTarget
    let stamp: Stamp
    let token: (any AccountToken)?
    let deviceID: String?
    /// Names the account that an unknown subject would get.
    fileprivate let newcomer: SignUpToken

    package init(
        answering target: ActionTarget, askedAt stamp: Stamp, token: (any AccountToken)?, deviceID: String?,
        in context: FlowContext
    )
        throws
    {
        try Field.check(deviceID, named: "deviceId")
        if target.userID != nil { try target.require(agreementWith: token) }
        if target.userID == nil, token == nil { try context.requireStandalone() }
        (self.target, self.stamp) = (target, stamp)
        self.token = token
        self.deviceID = deviceID
        newcomer = try SignUpToken(in: context)
    }

    /// The user who is expected, if the client has already said who that is.
    var userID: String? { token?.userID ?? target.userID }
    package var budget: Refusal.Budget { userID == nil ? .anonymous : .stepUp }
}

/// A subject that has just been verified, by a provider or by a key, and what can follow from that.
///
/// The subject names an account. An address that is vouched for only leads to one, where ``Links`` takes over.
package struct ExternalIdentity: Sendable {
    let method: VerificationMethod
    /// With its namespace, as ``AuthenticatorRecord/subject`` has it.
    let subject: String
    let amr: [String]
    /// An address that the provider says is this person's.
    package var vouchedEmail: Address?
    /// The provider gave an address, whether or not it vouched for it.
    package var isAddressKnown = false
    /// The names and the picture that the provider gave, already fit to store.
    package var labels = Profile()
    /// See ``VerifiedFactor/earlierSignIn``.
    package var earlierSignIn: Timestamp?

    package init(method: VerificationMethod, subject: String, amr: [String]) {
        (self.method, self.subject, self.amr) = (method, subject, amr)
    }

    /// The authenticator that has this subject. Holds a row, so that two first sign-ins at once make one account.
    package func holder(in transaction: WriteTransaction) throws -> AuthenticatorRecord? {
        if let found = try transaction.store.authenticator(subject: subject) { return found }
        let name = try HashFunction.sha256.hash(Data(subject.utf8)).prefix(16).base64URL
        _ = try transaction.store.count("subject:\(name)", at: transaction.time.trusted, window: .seconds(1))
        return try transaction.store.authenticator(subject: subject)
    }

    /// Signs in, signs up, steps up or links. Spend the challenge first.
    ///
    /// `fill` puts the method's own fields in the authenticator, new or old.
    package func finish(
        _ intent: SignInIntent, in transaction: WriteTransaction, fill: (inout AuthenticatorRecord) throws -> Void
    ) throws -> ChallengeOutcome {
        try transaction.policy.methods.requireOn(method)
        func filled(_ record: inout AuthenticatorRecord) throws {
            try fill(&record)
            // Apple gives the address only to a request that asks for it.
            if vouchedEmail != nil || isAddressKnown { record.vouchedEmail = vouchedEmail?.text }
        }
        var outcome =
            try holder(in: transaction).map { try pass(intent, as: $0, in: transaction, fill: filled) }
            ?? enrol(intent, in: transaction, fill: filled)
        guard let pass = outcome.pass, var user = try transaction.store.lockUser(pass.token.userID) else {
            return outcome
        }
        // Only what is missing is filled in, so a later sign-in never undoes the owner's own change.
        let email = user.profile.email == nil && pass.enrolled != nil ? vouchedEmail : nil
        // Apple gives the name once, and perhaps to a sign-in that never finished, so that may still come later.
        let offered = pass.enrolled == nil ? Profile(displayName: labels.displayName) : labels
        try transaction.users.updateProfile(user.profile.lackedLabels(of: offered).verifying(email), of: &user)
        outcome.pass?.displayName = user.profile.displayName
        return outcome
    }

    private func pass(
        _ intent: SignInIntent, as found: AuthenticatorRecord, in transaction: WriteTransaction,
        fill: (inout AuthenticatorRecord) throws -> Void
    ) throws -> ChallengeOutcome {
        if let expected = intent.userID, !expected.isSameIdentifier(as: found.userID) {
            throw Refusal(.conflict, "That belongs to another account. Sign in with it instead.")
                .on(expected, reason: "subject_taken")
        }
        let locked =
            try intent.token.map { try transaction.actions.lock($0) }
            ?? transaction.actions.lock(
                intent.target, askedAt: intent.stamp, answeredBy: found.userID, deviceID: intent.deviceID)
        try intent.stamp.requireCurrent(for: locked.user.record, budget: intent.budget)
        // Read again, now that the user is locked.
        guard var record = try transaction.store.authenticator(found.id, of: found.userID) else { throw notEnrolled }
        try fill(&record)
        // Showing what is already linked must not renew a proof, or one would last for ever.
        if let token = intent.token, token is Proof {
            try transaction.actions.require(.add, of: token)
            try transaction.store.update(record, of: locked.user)
            return .success(.passed(Pass(token: token, authenticatorID: record.id)))
        }
        return try transaction.actions.pass(locked, with: factor(record))
    }

    private func enrol(
        _ intent: SignInIntent, in transaction: WriteTransaction, fill: (inout AuthenticatorRecord) throws -> Void
    ) throws
        -> ChallengeOutcome
    {
        let token = intent.token ?? intent.newcomer
        let (isSignUp, methods) = (token is SignUpToken, transaction.policy.methods)
        if intent.token == nil {
            guard case .anonymous(let code, _) = intent.target, ActionCode.anonymous.contains(code) else {
                throw intent.userID.map { notEnrolled.on($0, reason: "unknown_subject") } ?? notEnrolled
            }
        }
        guard isSignUp || !methods.isProvisional(method) else {
            throw notEnrolled.on(token.userID, reason: "unknown_subject")
        }
        let holder = isSignUp ? try vouchedEmail.flatMap(transaction.addresses.lockHolder) : nil
        var record = AuthenticatorRecord(
            id: transaction.context.makeID(), userID: holder?.userID ?? token.userID, method: method,
            createdAt: transaction.now)
        record.subject = subject
        try fill(&record)
        if let holder, let vouchedEmail {
            let locked = try transaction.actions.startSignIn(
                ActionCode.signIn, askedAt: intent.stamp, of: holder.userID, deviceID: intent.deviceID)
            return try transaction.links.begin(
                with: factor(record), at: vouchedEmail, heldAs: holder, labels: labels, on: locked)
        }
        return try transaction.enrolments.finish(
            factor(record), for: token, labels: labels, isSignIn: intent.token == nil)
    }

    private var notEnrolled: Refusal {
        Refusal(.invalidCredential, "That is not linked to an account that can answer this challenge.")
    }

    private func factor(_ record: AuthenticatorRecord) -> VerifiedFactor {
        var factor = VerifiedFactor(authenticator: record, method: method, amr: amr, needsSecondFactor: false)
        factor.earlierSignIn = earlierSignIn
        return factor
    }
}
