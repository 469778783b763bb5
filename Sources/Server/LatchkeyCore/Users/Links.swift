/// A sign-in by something new, whose address leads to an account that exists. It never makes a second account, and
/// the address alone never gets round what that account asks for.
package struct Links: TransactionSteps {
    let transaction: WriteTransaction

    /// Signs in and links `factor`'s authenticator, or says what must be passed first.
    ///
    /// - Parameters:
    ///   - factor: What was proved, with an authenticator that is not stored yet.
    ///   - address: The address that led to the account.
    ///   - holder: How it led there.
    ///   - labels: The names that a provider gave.
    ///   - locked: The sign-in, which has only just been started.
    package func begin(
        with factor: VerifiedFactor, at address: Address, heldAs holder: AddressHolder, labels: Profile = Profile(),
        on locked: LockedAction
    ) throws -> ChallengeOutcome {
        if let refusal = locked.action.refusalByRules { return .committedRefusal(refusal) }
        try transaction.actions.requireAllowed(factor.method, for: locked.action)
        var (locked, link) = (locked, PendingLink(factor.authenticator, provenAddress: address.text, amr: factor.amr))
        let held = try store.authenticators(of: locked.user.id)
        // An address that is a second factor is never the whole sign-in to an account that has a password.
        let isSecondFactor = policy.methods.enabled { $0.kind == address.kind }.contains(
            where: policy.methods.isSecondFactor)
        if case .claimed(let password) = holder, link.address != nil, !isSecondFactor { link.displacedID = password.id }
        let staying = held.filter { $0.id != link.displacedID }
        // Whoever chose an unverified address may have had no right to it, so no setting lets its owner in beside them.
        let skipsAsking =
            policy.linksByAddress && !holder.isClaim
            && policy.actions[ActionCode.signIn]?.proofManagesAuthenticators != false
        link.isFirstFactor = try skipsAsking || waysIn(among: staying).isEmpty
        guard link.isFirstFactor else {
            link.displacedID = nil
            let ways = try waysIn(among: held).filter { locked.action.context.allowedMethods?.contains($0) != false }
            return .success(.existingAccount(try wait(for: ways, before: link, on: &locked), allowed: ways))
        }
        // It is judged as a code, whoever vouched for the address.
        var judge = try policy.proofPolicy(for: locked.user.record, holding: staying + [factor.authenticator], at: time)
        judge.signInMethods = nil
        if case .pass(let due)? = try judge.worth(of: [shown(link, on: locked)]).beforeSignIn {
            return .success(.secondFactorDue(try wait(for: due, before: link, on: &locked), allowed: due))
        }
        var factor = factor
        factor.authenticator = try add(link, after: [], labels: labels, on: &locked)
        var outcome = try transaction.actions.pass(locked, with: factor, isEnrolment: true)
        outcome.pass?.enrolled = try transaction.authenticators.listing(
            of: factor.authenticator, for: locked.user.record)
        return outcome
    }

    /// Once a second factor has answered for a link that was the first, adds the link and gives it as a factor.
    func firstFactor(before second: ShownFactor, on locked: inout LockedAction) throws -> [ShownFactor] {
        guard let link = locked.action.context.pendingLink, link.isFirstFactor else { return [] }
        guard try isStillFree(link, for: locked.user.id) else {
            throw Refusal(.invalidChallenge, "The address has changed hands. Start again.").on(
                locked.user.id, reason: "address_moved")
        }
        try add(link, after: [second], on: &locked)
        return [shown(link, on: locked)]
    }

    /// Adds the link that a sign-in was waiting to make, if what passed it may add an authenticator.
    func finish(after shown: [ShownFactor], scopes: [Scope], on locked: inout LockedAction) throws {
        guard let link = locked.action.context.pendingLink else { return }
        locked.action.context.pendingLink = nil
        if scopes.contains(.add), try isStillFree(link, for: locked.user.id) {
            try add(link, after: shown, on: &locked)
        }
    }

    /// A guest's key is on one device, and gives way to any other way in.
    private func waysIn(among held: [AuthenticatorRecord]) throws -> [VerificationMethod] {
        try policy.methods.usable(with: held).filter {
            policy.methods[$0]?.traits.isFirstFactor == true && !policy.methods.isProvisional($0)
        }
    }

    private func shown(_ link: PendingLink, on locked: LockedAction) -> ShownFactor {
        ShownFactor(
            link.record(for: locked.user.id, at: now), method: link.method, amr: link.amr, needsSecondFactor: true)
    }

    private func wait(for methods: [VerificationMethod], before link: PendingLink, on locked: inout LockedAction) throws
        -> SecondFactorToken
    {
        guard !methods.isEmpty else {
            throw Refusal(.actionRefused, "An account has this address, and the rules allow none of its ways in.")
                .on(locked.user.id, reason: "not_enough", budget: .anonymous)
        }
        (locked.action.context.pendingLink, locked.action.context.allowedMethods) = (link, methods)
        try transaction.actions.save(locked)
        try audit.record(
            link.isFirstFactor ? .secondFactorDue : .linkDue, of: locked.user.id,
            locked.action.auditDetails.merging(["verificationMethod": link.method.rawValue]) { $1 })
        return try SecondFactorToken(for: locked, in: context)
    }

    /// Minutes may have passed since it was proved.
    private func isStillFree(_ link: PendingLink, for userID: String) throws -> Bool {
        let holder = try transaction.addresses.lockHolder(of: Address(stored: link.provenAddress))
        guard holder?.userID.isSameIdentifier(as: userID) == true else { return false }
        if let subject = link.subject { return try store.authenticator(subject: subject) == nil }
        if case .wayIn = holder { return false }
        return true
    }

    @discardableResult
    private func add(
        _ link: PendingLink, after shown: [ShownFactor], labels: Profile = Profile(), on locked: inout LockedAction
    ) throws
        -> AuthenticatorRecord
    {
        let (record, held) = (link.record(for: locked.user.id, at: now), try store.authenticators(of: locked.user.id))
        try Limits.requireRoom(beside: held)
        locked.action.context.pendingLink = nil
        // Where the address is enough, a code to it gains nothing by being linked.
        if !link.isFirstFactor || link.address == nil,
            try transaction.actions.worth(of: shown, on: locked.open).isDelayed
        {
            try transaction.recoveries.note(
                record, byShowing: shown.isEmpty ? [self.shown(link, on: locked)] : shown, of: &locked.user)
        }
        try transaction.authenticators.add(record, to: locked.user, notifyingOwner: !held.isEmpty)
        if let displaced = held.first(where: { $0.id == link.displacedID }) {
            try transaction.authenticators.remove(displaced, from: locked.user, because: .replaced)
            try transaction.sessions.endAll(of: locked.user.id, because: .secretRemoved) { _ in true }
            try transaction.withdrawals.withdrawAll(sparing: &locked, nil)
        }
        // The hooks of a removal may have changed the profile.
        locked.user = try store.lockUser(locked.user.id) ?? locked.user
        try policy.methods[record.method]?.enrolled(record, replacing: [], for: &locked.user, in: transaction)
        if let email = record.vouchedEmail, Address(stored: email).isIn(locked.user.profile) {
            // The provider's names go in now, so that the row is written once.
            var change = locked.user.profile.lackedLabels(of: labels)
            change.emailVerified = true
            try transaction.users.updateProfile(change, of: &locked.user)
        }
        return record
    }
}
