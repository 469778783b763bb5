import LatchkeyStore
import LatchkeyWire

/// Who is enrolling. During a sign-up there is no account yet.
struct Enrollee: Sendable {
    let userID: String
    let handle: String
    let account: OpenAction?
    let authenticators: [AuthenticatorRecord]
    /// What the new authenticator takes the place of.
    var replaced: [AuthenticatorRecord] = []
}

/// Who may add an authenticator, for every method.
extension Work {
    /// Checks that `token` may enrol. The finish calls this again with the lock, since the answer can change.
    func enrollee(of method: VerificationMethod, for token: ActionToken, locking: Bool) throws -> Enrollee {
        try policy.requireOn(method)
        if token.isPendingSignUp {
            try context.requireOpenSignUp()
            guard method.kind?.isWayIn == true else {
                throw Refusal(
                    .unauthorized, "An account begins with something that can sign in alone, such as a passkey.")
            }
            guard try !has(.signUp(actionID: token.actionID)) else { throw Self.signUpIsOver(token) }
            return Enrollee(
                userID: token.userID, handle: try handle(forNew: token.userID), account: nil, authenticators: [])
        }
        let open = try openAction(for: token, locking: locking)
        let authenticators = try store.authenticators(of: token.userID)
        let replaced =
            method.kind?.isReplaceable == true && token.grants(.update)
            ? authenticators.filter { $0.method.kind == method.kind } : []
        let isBackendsFirst = token.origin == .backend && !token.isProof && authenticators.isEmpty
        if !isBackendsFirst { try require(replaced.isEmpty ? .add : .update, of: token) }
        // Enrolling passes the action, so it must not be a way round the action's own list.
        if !token.isProof { try requireAllowed(method, for: open.action) }
        guard token.isProof || open.action.context.details == nil else {
            throw Refusal(.statementRequired, "A transaction's token enrols nothing. Track another action for that.")
        }
        if replaced.isEmpty { try requireRoom(beside: authenticators) }
        return Enrollee(
            userID: token.userID, handle: open.user.handle, account: open, authenticators: authenticators,
            replaced: replaced)
    }

    /// Adds the authenticator and passes the token's action. A sign-up's account begins here, or not at all.
    ///
    /// Spend the challenge first, so that a replay is told about that and not about what the first copy changed.
    func enrol(_ evidence: Evidence, for token: ActionToken, profile: Profile = Profile(), isSignIn: Bool = false)
        throws -> Verified
    {
        let enrollee = try enrollee(of: evidence.method, for: token, locking: true)
        var open =
            try enrollee.account
            ?? signUp(with: token, profile: profile, isSignIn: isSignIn, first: evidence.authenticator)
        try add(evidence.authenticator, announcing: !enrollee.authenticators.isEmpty)
        // One email address may be enrolled for both codes and links. Any other must stop being a way in.
        let new = evidence.authenticator
        var replaced = enrollee.replaced.filter { $0.method == new.method || $0.address != new.address }
        replaced += GuestMethod.keys(retiredBy: new, among: enrollee.authenticators)
        for old in replaced { try remove(old, announcing: ![.guest, .password].contains(old.method)) }
        // A proof dies with the authenticator that earned it, unless it was that proof which chose the successor.
        var text = token.text
        if replaced.contains(where: { $0.id == open.action.context.firstAuthenticatorID }) {
            open.action.context.firstAuthenticatorID = new.id
            try store.update(open.action)
        }
        if replaced.contains(where: { $0.id == token.authenticatorID }) {
            open.action.authenticatorID = new.id
            try store.update(open.action)
            text = try token.reissued(earnedBy: new.id, in: context)
        }
        try AddressMethod.adopt(evidence.authenticator, replacing: enrollee.replaced, into: &open.user, in: self)
        // Adding to an account is no new evidence of who is there, so it renews no proof. With no one there it passes nothing.
        var verified =
            token.isProof || evidence.wasUnattended
            ? Verified(
                isVerified: true, accessToken: text, userId: token.userID,
                userAuthenticatorId: evidence.authenticator.id)
            : try markPassed(open, with: evidence, isEnrolment: true)
        verified.userAuthenticator = try listing(of: evidence.authenticator, for: open.user)
        return verified
    }

    /// Makes the account that a sign-up token, or a sign-in token for a new address, has named in advance.
    func signUp(with token: ActionToken, profile: Profile, isSignIn: Bool, first: AuthenticatorRecord? = nil) throws
        -> OpenAction
    {
        try policy.requireAnonymous(ChallengeFlows.signUpCode)
        // The mark outlives a deletion, so that the token cannot bring the account back.
        guard try set(.signUp(actionID: token.actionID), until: token.expiresAt),
            var user = try createUser(token.userID, handle: handle(forNew: token.userID))
        else { throw Self.signUpIsOver(token) }
        try use(
            shared: Allowance(policy.strangers.signUpsPerHour, every: .seconds(3600)), of: "sign-ups",
            refusing: "Too many accounts were made. Try again later.")
        user.profile = profile
        (user.profile.emailVerified, user.profile.phoneNumberVerified) = (false, false)
        try store.update(user)
        var details = observed()
        details.realUserStatus = try AppleMethod.realUserStatus(among: first.map { [$0] } ?? [], in: self)
        let open = try start(
            ChallengeFlows.signUpCode, of: user, origin: .signUp, id: token.actionID, about: details, isSignIn: isSignIn
        )
        guard open.action.state.takesChallenge else {
            throw Refusal(.actionRefused, "This server's rules do not allow this sign-up.")
        }
        return open
    }

    /// Derived, so that a second try replaces the passkey that a failed first one left on the device.
    private func handle(forNew userID: String) throws -> String {
        try context.keys.secrets.userHandles.authenticationCode(for: Data(userID.utf8)).prefix(16).hex
    }

    private static func signUpIsOver(_ token: ActionToken) -> Refusal {
        Refusal(.unauthorized, "This sign-up has already made its account.").on(token.userID, reason: "sign_up_reused")
    }
}
