/// An address whose code has just been given, and what can follow from that.
struct VerifiedAddress {
    let address: Address
    let method: VerificationMethod
    let isReviewAccount: Bool

    /// The oldest verified authenticator with this address names the user. A profile's address names no one.
    func signIn(with token: AddressToken, sentAt stamp: Stamp, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        guard try transaction.expiringKeys.insert(.addressSignIn(actionID: token.actionID), until: token.expiresAt)
        else {
            throw Refusal(.unauthorized, "This sign-in is over.")
        }
        try lock(in: transaction)
        if let found = try transaction.store.authenticator(address: address.text) {
            let locked = try transaction.actions.startSignIn(
                token.actionCode, id: token.actionID, askedAt: stamp, of: found.userID, deviceID: nil)
            return try stepUp(locked, as: found.id, in: transaction)
        }
        guard transaction.policy.isSignUpOpen || isReviewAccount else { return .wrongCode }
        var locked = try transaction.enrolments.createAccount(for: token)
        let record = newRecord(id: transaction.context.makeID(), of: locked.user.id, in: transaction)
        try transaction.authenticators.add(record, to: locked.user, notifyingOwner: false)
        try transaction.policy.methods[method]?.enrolled(record, replacing: [], for: &locked.user, in: transaction)
        var outcome = try transaction.actions.pass(locked, with: factor(record, in: transaction), isEnrolment: true)
        outcome.pass?.enrolled = try transaction.authenticators.listing(of: record, for: locked.user.record)
        return outcome
    }

    func stepUp(_ locked: LockedAction, as authenticatorID: String, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        // It may have been removed or moved since the code was sent.
        guard let record = try transaction.store.authenticator(authenticatorID, of: locked.user.id),
            record.address == address.text
        else { return .wrongCode }
        return try transaction.actions.pass(locked, with: factor(record, in: transaction))
    }

    func enrol(as authenticatorID: String, with token: any AccountToken, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        try lock(in: transaction)
        // Where an address signs in, a second account with it could never be reached. The backend's users may share one.
        if transaction.policy.isStandalone, token.origin != .backend,
            let holder = try transaction.store.authenticator(address: address.text),
            !holder.userID.isSameIdentifier(as: token.userID)
        {
            throw Refusal(.conflict, "That address belongs to another account. Sign in with it instead.").on(
                token.userID, reason: "address_taken")
        }
        return try transaction.enrolments.finish(
            factor(newRecord(id: authenticatorID, of: token.userID, in: transaction), in: transaction), for: token)
    }

    /// Holds a row until the commit, so that two who find the address free at once do not both take it.
    private func lock(in transaction: WriteTransaction) throws {
        _ = try transaction.store.count("address:\(address.fingerprint())", at: transaction.now, window: .seconds(1))
    }

    private func newRecord(id: String, of userID: String, in transaction: WriteTransaction) -> AuthenticatorRecord {
        AuthenticatorRecord(id: id, userID: userID, method: method, address: address.text, createdAt: transaction.now)
    }

    private func factor(_ record: AuthenticatorRecord, in transaction: WriteTransaction) throws -> VerifiedFactor {
        if isReviewAccount { try transaction.audit.record(AuditType("action.review_code_used"), of: record.userID) }
        return Self.factor(record, by: method)
    }

    static func factor(_ record: AuthenticatorRecord, by method: VerificationMethod) -> VerifiedFactor {
        VerifiedFactor(
            authenticator: record, method: method, amr: [method == .sms ? "sms" : "otp"], needsSecondFactor: true)
    }
}

extension ExpiringKey {
    static func addressSignIn(actionID: String) -> Self { Self("address-sign-in", actionID.utf8) }
}
