/// An address whose code has just been given, and what can follow from that.
struct VerifiedAddress {
    let address: Address
    let method: VerificationMethod
    let isReviewAccount: Bool

    /// Signs in to the account that the address leads to, or makes one.
    func signIn(with token: AddressToken, sentAt stamp: Stamp, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        guard try transaction.expiringKeys.insert(.addressSignIn(actionID: token.actionID), until: token.expiresAt)
        else {
            throw Refusal(.unauthorized, "This sign-in is over.")
        }
        if let holder = try transaction.addresses.lockHolder(of: address) {
            return try signIn(to: holder, as: token.actionID, sentAt: stamp, in: transaction)
        }
        guard transaction.policy.isSignUpOpen || isReviewAccount else { return .wrongCode }
        if !isReviewAccount { try transaction.policy.signUp.admit(address) }
        let locked = try transaction.enrolments.createAccount(for: token, at: address)
        var record = newRecord(id: transaction.context.makeID(), of: locked.user.id, in: transaction)
        record.lastVerifiedAt = transaction.now
        try transaction.authenticators.add(record, to: locked.user, notifyingOwner: false)
        var outcome = try transaction.actions.pass(locked, with: factor(record, in: transaction), isEnrolment: true)
        outcome.pass?.enrolled = try transaction.authenticators.listing(of: record, for: locked.user.record)
        return outcome
    }

    private func signIn(
        to holder: AddressHolder, as actionID: String?, sentAt stamp: Stamp, in transaction: WriteTransaction
    ) throws -> ChallengeOutcome {
        let locked = try transaction.actions.startSignIn(
            ActionCode.signIn, id: actionID, askedAt: stamp, of: holder.userID, deviceID: nil)
        if case .wayIn(let record) = holder { return try stepUp(locked, as: record.id, in: transaction) }
        let record = newRecord(id: transaction.context.makeID(), of: holder.userID, in: transaction)
        return try transaction.links.begin(
            with: factor(record, in: transaction), at: address, heldAs: holder, on: locked)
    }

    func stepUp(_ locked: LockedAction, as authenticatorID: String, in transaction: WriteTransaction) throws
        -> ChallengeOutcome
    {
        // It may have been removed or moved since the code was sent.
        guard let record = try transaction.store.authenticator(authenticatorID, of: locked.user.id),
            record.address.map(address.spellings.contains) == true
        else { return .wrongCode }
        return try transaction.actions.pass(locked, with: factor(record, in: transaction))
    }

    /// With `orSignIn`, which is when the code was sent, an address that is another account's signs in to that.
    func enrol(
        as authenticatorID: String, with token: any AccountToken, orSignIn stamp: Stamp? = nil,
        in transaction: WriteTransaction
    ) throws
        -> ChallengeOutcome
    {
        let holder = try transaction.addresses.lockHolder(of: address)
        if let stamp, let holder, !holder.userID.isSameIdentifier(as: token.userID) {
            return try signIn(to: holder, as: nil, sentAt: stamp, in: transaction)
        }
        // Where an address signs in, a second account with it could never be reached. The backend's users may share one.
        if transaction.policy.isStandalone, token.origin != .backend,
            try transaction.addresses.isAnothers(address, than: token.userID)
        {
            throw Refusal(.conflict, "That address belongs to another account. Sign in with it instead.").on(
                token.userID, reason: "address_taken")
        }
        return try transaction.enrolments.finish(
            factor(newRecord(id: authenticatorID, of: token.userID, in: transaction), in: transaction), for: token)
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
