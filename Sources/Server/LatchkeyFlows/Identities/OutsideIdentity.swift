import LatchkeyCrypto
import LatchkeyStore
import LatchkeyWire

/// What a client was doing when it showed an ``OutsideIdentity``. Make it before the transaction, which may run twice.
struct Arrival: Sendable {
    let target: ActionTarget
    let token: ActionToken?
    let deviceID: String?
    /// Names the account that an unknown subject would get.
    fileprivate let newcomer: ActionToken

    init(answering target: ActionTarget, token: ActionToken?, deviceID: String?, in context: FlowContext) throws {
        try Field.check(deviceID, named: "deviceId")
        if target.userID != nil { try target.require(agreementWith: token) }
        if target.userID == nil, token == nil { try context.requireStandalone() }
        self.target = target
        self.token = token
        self.deviceID = deviceID
        newcomer = try ActionToken(
            ActionToken.issueUnstored(ChallengeFlows.signUpCode, origin: .signUp, address: nil, in: context),
            in: context)
    }

    /// The user who is expected, if the client has already said who that is.
    var userID: String? { token?.userID ?? target.userID }
    var budget: Refusal.Budget { userID == nil ? .anonymous : .stepUp }
}

/// A subject that has just been proven, at Apple, at another provider or by a key, and what can follow from that.
///
/// Only the subject names an account. An email address never does, however well it is vouched for.
struct OutsideIdentity: Sendable {
    let method: VerificationMethod
    /// With its namespace, as ``AuthenticatorRecord/subject`` has it.
    let subject: String
    let amr: [String]
    /// An address that the provider says is this person's.
    var vouchedEmail: Address?
    var displayName: String?
    /// See ``Evidence/earlierSignIn``.
    var earlierSignIn: Timestamp?

    /// The authenticator that has this subject. Holds a row, so that two first sign-ins at once make one account.
    func holder(in work: Work) throws -> AuthenticatorRecord? {
        if let found = try work.store.authenticator(subject: subject) { return found }
        let name = try HashFunction.sha256.hash(Data(subject.utf8)).prefix(16).base64URL
        _ = try work.store.count("subject:\(name)", at: work.now, window: .seconds(1))
        return try work.store.authenticator(subject: subject)
    }

    /// Signs in, signs up, steps up or links. Spend the challenge first.
    ///
    /// `fill` puts the method's own fields in the authenticator, new or old.
    func finish(_ arrival: Arrival, in work: Work, fill: (inout AuthenticatorRecord) throws -> Void) throws -> Verified
    {
        try work.policy.requireOn(method)
        var verified =
            try holder(in: work).map { try pass(arrival, as: $0, in: work, fill: fill) }
            ?? enrol(arrival, in: work, fill: fill)
        guard verified.isVerified, var user = try verified.userId.flatMap({ try work.store.user($0) }) else {
            return verified
        }
        // Only what is missing is filled in, so a later sign-in never undoes the owner's own change.
        let email = user.profile.email == nil && verified.userAuthenticator != nil ? vouchedEmail?.text : nil
        let name = user.profile.displayName == nil ? displayName : nil
        try work.apply(Profile(email: email, emailVerified: email.map { _ in true }, displayName: name), to: &user)
        verified.userDisplayName = user.profile.displayName
        return verified
    }

    private func pass(
        _ arrival: Arrival, as found: AuthenticatorRecord, in work: Work,
        fill: (inout AuthenticatorRecord) throws -> Void
    ) throws -> Verified {
        if let expected = arrival.userID, !expected.isSameIdentifier(as: found.userID) {
            throw Refusal(.conflict, "That belongs to another account. Sign in with it instead.")
                .on(expected, reason: "subject_taken")
        }
        let open =
            try arrival.token.map { try work.openAction(for: $0, locking: true) }
            ?? work.openAction(arrival.target, as: found.userID, deviceID: arrival.deviceID)
        // Read again, now that the user is locked.
        guard var record = try work.store.authenticator(found.id, of: found.userID) else { throw notEnrolled }
        try fill(&record)
        // Showing what is already linked must not renew a proof, or one would last for ever.
        if let token = arrival.token, token.isProof {
            try work.require(.add, of: token)
            try work.store.update(record)
            return Verified(
                isVerified: true, accessToken: token.text, userId: record.userID, userAuthenticatorId: record.id)
        }
        return try work.markPassed(open, with: evidence(record))
    }

    private func enrol(_ arrival: Arrival, in work: Work, fill: (inout AuthenticatorRecord) throws -> Void) throws
        -> Verified
    {
        let token = arrival.token ?? arrival.newcomer
        let isSignUp = token.isPendingSignUp
        if arrival.token == nil {
            guard case .anonymous(let code, _) = arrival.target, ChallengeFlows.anonymousCodes.contains(code) else {
                throw arrival.userID.map { notEnrolled.on($0, reason: "unknown_subject") } ?? notEnrolled
            }
        }
        guard isSignUp || method != .guest else { throw notEnrolled.on(token.userID, reason: "unknown_subject") }
        // Merging would be a way round that account's second factor, and a second account is never what was meant.
        if isSignUp, let email = vouchedEmail, work.policy.methods.contains(where: { $0.kind == .email }),
            try work.store.authenticator(address: email.text) != nil
        {
            throw Refusal(
                .accountExists, "An account already has this email address. Sign in to it, and link this from there.")
        }
        var record = AuthenticatorRecord(
            id: work.context.makeID(), userID: token.userID, method: method, createdAt: work.now)
        record.subject = subject
        try fill(&record)
        return try work.enrol(evidence(record), for: token, isSignIn: arrival.token == nil)
    }

    private var notEnrolled: Refusal {
        Refusal(.invalidCredential, "That is not linked to an account that can answer this challenge.")
    }

    private func evidence(_ record: AuthenticatorRecord) -> Evidence {
        Evidence(
            authenticator: record, method: method, amr: amr, needsSecondFactor: false, earlierSignIn: earlierSignIn)
    }
}
