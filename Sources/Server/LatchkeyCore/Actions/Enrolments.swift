/// Who is enrolling. During a sign-up there is no account yet.
package struct Enrollee: Sendable {
    package let userID: String
    package let handle: String
    package let account: OpenAction?
    package let authenticators: [AuthenticatorRecord]
    /// What the new authenticator takes the place of.
    package internal(set) var replaced: [AuthenticatorRecord] = []
}

/// Who may add an authenticator, for every method.
package struct Enrolments<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// Checks that `token` may enrol. The finish checks again with the lock, since the answer can change.
    package func check(_ method: VerificationMethod, for token: any AccountToken) throws -> Enrollee {
        try check(method, for: token) { try transaction.actions.open(token) }
    }

    private func check(_ method: VerificationMethod, for token: any AccountToken, opening: () throws -> OpenAction)
        throws -> Enrollee
    {
        try policy.methods.requireOn(method)
        if let token = token as? SignUpToken { return try checkSignUp(method, for: token) }
        let (open, actions) = (try opening(), transaction.actions)
        let authenticators = try store.authenticators(of: token.userID)
        // A sign-in that is waiting for an enrolment may make that one, and the action's list says which it is.
        let isDue = token is SecondFactorToken && open.action.context.awaitsEnrolment == true
        let replaced = token.grants(.update) || isDue ? policy.methods.replaced(by: method, among: authenticators) : []
        let isBackendsFirst = token is TrackedToken && authenticators.isEmpty
        if isDue {
            try requireStillDue(method, on: open)
        } else if !isBackendsFirst {
            try actions.require(replaced.isEmpty ? .add : .update, of: token)
        }
        if !(token is Proof) {
            // Enrolling passes the action, so it must not be a way round the action's own list.
            try actions.requireAllowed(method, for: open.action)
            guard open.action.context.details == nil else {
                throw Refusal(
                    .statementRequired, "A transaction's token enrols nothing. Track another action for that.")
            }
        }
        if replaced.isEmpty { try Limits.requireRoom(beside: authenticators) }
        return Enrollee(
            userID: token.userID, handle: open.user.handle, account: open, authenticators: authenticators,
            replaced: replaced)
    }

    /// The owner may have enrolled a second factor since, and this sign-in has not shown it.
    private func requireStillDue(_ method: VerificationMethod, on open: OpenAction) throws {
        guard try transaction.accountLinks.require(behind: open) == nil else { return }
        switch try transaction.actions.worth(of: open.action.factorsSoFar, on: open).beforeSignIn {
        case .enrolSecondFactor(let methods) where methods.contains(method): return
        case .replace(method): return
        default:
            throw Refusal(.unauthorized, "This sign-in is not waiting for that. Start again.")
                .on(open.user.id, reason: "step_not_due")
        }
    }

    private func checkSignUp(_ method: VerificationMethod, for token: SignUpToken) throws -> Enrollee {
        try context.requireOpenSignUp()
        guard policy.methods.signsInAlone(method) else {
            throw Refusal(.unauthorized, "An account begins with something that can sign in alone, such as a passkey.")
        }
        guard try !transaction.expiringKeys.contains(.signUp(actionID: token.actionID)) else {
            throw Self.signUpIsOver(token)
        }
        return Enrollee(
            userID: token.userID, handle: try handle(forNew: token.userID), account: nil, authenticators: [])
    }

    /// Derived, so that a second try replaces the passkey that a failed first one left on the device.
    private func handle(forNew userID: String) throws -> String {
        try context.keys.secrets.userHandles.authenticationCode(for: Data(userID.utf8)).prefix(16).hex
    }

    private static func signUpIsOver(_ token: any ActionToken) -> Refusal {
        Refusal(.unauthorized, "This sign-up has already made its account.").on(token.userID, reason: "sign_up_reused")
    }
}

extension Enrolments<WriteTransaction> {
    /// Checks that `token` may enrol, with its user locked. A sign-up has no user to lock.
    @discardableResult
    package func lock(_ method: VerificationMethod, for token: any AccountToken) throws
        -> (enrollee: Enrollee, account: LockedAction?)
    {
        var account: LockedAction?
        let enrollee = try check(method, for: token) {
            let locked = try transaction.actions.lock(token)
            account = locked
            return locked.open
        }
        return (enrollee, account)
    }

    /// Adds the authenticator and passes the token's action. A sign-up's account begins here, or not at all.
    ///
    /// Spend the challenge first, so that a replay is told about that and not about what the first copy changed.
    /// A new account starts with `profile`, and gains the factor's address and a provider's `labels`.
    package func finish(
        _ factor: VerifiedFactor, for token: any AccountToken, profile: Profile = Profile(),
        labels: Profile = Profile(), isSignIn: Bool = false
    ) throws -> ChallengeOutcome {
        let (enrollee, account) = try lock(factor.method, for: token)
        if account == nil { try policy.signUp.admit(factor.authenticator.verifiedAddress) }
        var locked =
            try account
            ?? createAccount(
                for: token, profile: profile, gaining: labels.verifying(factor.authenticator.verifiedAddress),
                isSignIn: isSignIn, first: [factor.authenticator])
        var (factor, token) = (factor, token)
        // Adding to an account does not show who is there, so it renews no proof. Nor does it pass an action unattended.
        let passesAction = !(token is Proof || factor.wasUnattended)
        if passesAction { factor.authenticator.lastVerifiedAt = now }
        let link = try transaction.accountLinks.require(behind: locked.open)
        guard link == nil || !factor.needsSecondFactor else {
            throw Refusal(.userVerificationRequired, "This needs a passkey that checks a face, a fingerprint or a PIN.")
        }
        let removed = try add(&factor.authenticator, for: enrollee, with: token, on: &locked)
        if let link { try transaction.accountLinks.finish(link, on: &locked) }
        let new = factor.authenticator
        if try removed.contains(where: { policy.methods[$0.method]?.traits.replacement == .asSecret })
            || transaction.recoveries.beginsToGuard(new, beside: enrollee.authenticators, of: locked.user.record)
        {
            try transaction.withdrawals.withdrawAll(sparing: &locked, token)
        }
        token = try carry(token, on: &locked, from: removed, to: new)
        // The hooks of a removal may have changed the profile.
        locked.user = try store.lockUser(locked.user.id) ?? locked.user
        try policy.methods[new.method]?.enrolled(new, replacing: enrollee.replaced, for: &locked.user, in: transaction)
        var outcome =
            passesAction
            ? try transaction.actions.pass(locked, with: factor, isEnrolment: true)
            : .success(.passed(Pass(token: token, authenticatorID: new.id)))
        outcome.pass?.enrolled = try transaction.authenticators.listing(of: new, for: locked.user.record)
        return outcome
    }

    /// Checks that `token` may take away what enrolling this address would replace, before a code is sent to it.
    package func requireReplaceable(for enrollee: Enrollee, by address: Address, with token: any AccountToken) throws {
        guard let user = enrollee.account?.user else { return }
        try transaction.authenticators.requireChangeAllowed(of: address, on: user, by: token)
        try transaction.authenticators.requireRemovable(
            enrollee.replaced.filter { $0.address != address.text }, of: user, by: token)
    }

    /// - Returns: What `new` has taken the place of.
    private func add(
        _ new: inout AuthenticatorRecord, for enrollee: Enrollee, with token: any AccountToken,
        on locked: inout LockedAction
    ) throws -> [AuthenticatorRecord] {
        // One email address may be enrolled for both codes and links. Any other must stop being a way in.
        let replaced = enrollee.replaced.filter { new.address == nil || $0.address != new.address }
        try transaction.authenticators.requireRemovable(replaced, of: locked.user.record, by: token)
        // The oldest holder of an address signs in with it, so confirming one again must not make it younger.
        let twins = enrollee.authenticators.filter { $0.address != nil && $0.address == new.address }
        var retired: [AuthenticatorRecord] = []
        if let same = twins.first(where: { $0.method == new.method }) {
            new = same
        } else {
            new.createdAt = twins.first?.createdAt ?? new.createdAt
            // A link is the backend's or the console's decision, and those are never delayed.
            if locked.action.context.linkHash == nil,
                !twins.contains(where: { transaction.recoveries.protects($0, of: locked.user.record) })
            {
                try transaction.recoveries.note(new, replacing: replaced, by: token, on: &locked)
            }
            retired = try transaction.authenticators.add(
                new, to: locked.user, notifyingOwner: !enrollee.authenticators.isEmpty && replaced.isEmpty)
        }
        // Before it goes, so that an address hears of its own replacement.
        for old in replaced where replaced.first(where: { $0.address == old.address })?.id == old.id {
            try transaction.authenticators.notifyOwner(of: new, replacing: old)
        }
        for old in replaced { try transaction.authenticators.remove(old, from: locked.user, because: .replaced) }
        return replaced + retired
    }

    /// A proof dies with the authenticator that earned it, unless it was that proof which chose the successor.
    private func carry(
        _ token: any AccountToken, on locked: inout LockedAction, from removed: [AuthenticatorRecord],
        to new: AuthenticatorRecord
    ) throws -> any AccountToken {
        let isRemoved: (ShownFactor) -> Bool = { factor in removed.contains { $0.id == factor.authenticatorID } }
        guard let proof = token as? Proof else {
            // The new one is about to be shown in its place.
            locked.action.context.shown?.removeAll { token is SecondFactorToken && isRemoved($0) }
            return token
        }
        guard proof.shown.contains(where: isRemoved) else { return token }
        let shown = try proof.shown.map { factor in
            var factor = factor
            if isRemoved(factor) { factor.authenticatorID = new.id }
            factor.revision = try store.revision(ofAuthenticator: factor.authenticatorID, of: new.userID) ?? 0
            return factor
        }
        if locked.action.context.shown?.contains(where: isRemoved) == true {
            (locked.action.context.shown, locked.action.authenticatorID) = (shown, shown.last?.authenticatorID)
            try transaction.actions.save(locked)
        }
        return try proof.reissued(restingOn: shown, of: locked.user, in: context)
    }

    /// Makes the account for an address that no one has. The caller adds its first authenticator.
    package func createAccount(for token: AddressToken, at address: Address) throws -> LockedAction {
        try createAccount(
            for: token, profile: Profile(), gaining: Profile().verifying(address), isSignIn: true, first: [])
    }

    /// Makes the account that the token has named in advance.
    private func createAccount(
        for token: any ActionToken, profile: Profile, gaining change: Profile, isSignIn: Bool,
        first: [AuthenticatorRecord]
    ) throws -> LockedAction {
        try policy.requireAnonymous(ActionCode.signUp)
        if isSignIn { try policy.requireAnonymous(ActionCode.signIn) }
        var profile = profile
        profile.locale = try profile.locale ?? transaction.callersLocale.map(Field.languageTag)
        (profile.emailVerified, profile.phoneNumberVerified) = (false, false)
        // The key outlives a deletion, so that the token cannot bring the account back.
        guard try transaction.expiringKeys.insert(.signUp(actionID: token.actionID), until: token.expiresAt),
            let user = try transaction.users.create(
                token.userID, handle: handle(forNew: token.userID), profile: profile, with: change)
        else { throw Self.signUpIsOver(token) }
        try transaction.rateLimits.use(
            shared: ServiceLimit(.signUpsPerHour, policy.strangers.signUpsPerHour, every: .seconds(3600)),
            of: "sign-ups",
            refusing: "Too many accounts were made. Try again later.")
        var details = transaction.caller.actionContext()
        details.realUserStatus = try policy.methods.realUserStatus(among: first)
        let locked = try transaction.actions.start(
            ActionCode.signUp, of: user, origin: .signUp, id: token.actionID, about: details, isSignIn: isSignIn)
        guard locked.action.state.takesChallenge else {
            throw Refusal(.actionRefused, "This server's rules do not allow this sign-up.")
        }
        return locked
    }
}
