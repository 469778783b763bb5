import LatchkeyCrypto
import LatchkeyStore
import LatchkeyWire

/// Codes and links by email and SMS, for a client: to enrol an address, to sign in with one, or to step up.
package struct AddressFlows: Sendable {
    private let context: FlowContext
    private let method: VerificationMethod
    private let kind: FactorKind

    package init(_ method: VerificationMethod, _ context: FlowContext) {
        self.context = context
        self.method = method
        kind = method.kind ?? .email
    }

    package func enrol(_ request: AddressRequest, with token: ActionToken, for caller: Caller) async throws
        -> PendingEnrolment
    {
        try await context.write(for: caller) { work in
            let user = try work.enrollee(of: method, for: token, locking: true).account?.user
            let address = try Address(kind, in: request)
            let pending = try PendingCode.find(method, of: token, locking: true, in: work)
            var id = context.makeID()
            if case .enrol(let earlier) = pending?.details.purpose, pending?.details.address == address { id = earlier }
            _ = try send(
                to: address, for: .enrol(authenticatorID: id), after: pending, token: token, user: user, in: work)
            return PendingEnrolment(userId: token.userID, userAuthenticatorId: id)
        }
    }

    /// Sends, or sends again. The caller never names the address.
    package func challenge(with token: ActionToken, for caller: Caller) async throws -> SentChallenge {
        try await context.write(for: caller) { work in
            let open = try standing(of: token, locking: true, in: work)
            let pending = try PendingCode.find(method, of: token, locking: true, in: work)
            let (address, purpose) = try destination(for: token, open: open, pending: pending, in: work)
            let code = try send(to: address, for: purpose, after: pending, token: token, user: open?.user, in: work)
            // The id is half of a link, so the reply has only its hash.
            return SentChallenge(challengeId: try HashFunction.sha256.hash(Data(code.id.utf8)).prefix(16).base64URL)
        }
    }

    package func verify(_ request: CodeRequest, with token: ActionToken, for caller: Caller) async throws -> Verified {
        let typed = try TypedCode(request.verificationCode)
        return try await context.write(for: caller) { work in
            let open = try standing(of: token, locking: true, in: work)
            guard let pending = try PendingCode.find(method, of: token, locking: true, in: work) else {
                return .wrongCode()
            }
            let guesser = guesser(for: pending.details, token: token)
            return try typed.fault() ?? work.judge(guesser, on: open?.action) {
                try typed.matches(pending.digits(in: work))
            }
                ?? finish(pending, token: token, open: open, in: work)
        }
    }

    /// Polled by whoever asked for a link. Only they get the proof, wherever the link was opened.
    package func finalize(with token: ActionToken, for caller: Caller) async throws -> Verified {
        @Sendable func look(_ work: Work, locking: Bool) throws -> (open: OpenAction?, pending: PendingCode?) {
            (
                try standing(of: token, locking: locking, in: work),
                try PendingCode.find(method, of: token, locking: locking, in: work)
            )
        }
        guard let seen = try await context.read(for: caller, { try look($0, locking: false).pending }) else {
            return .wrongCode()
        }
        guard seen.details.isConfirmed else { return Verified(isVerified: false) }
        return try await context.write(for: caller) { work in
            let (open, pending) = try look(work, locking: true)
            guard let pending, pending.details.isConfirmed else { return .wrongCode() }
            return try finish(pending, token: token, open: open, in: work)
        }
    }

    /// The token's action, or nil for a sign-in or sign-up that has none yet.
    private func standing(of token: ActionToken, locking: Bool, in work: Work) throws -> OpenAction? {
        try work.policy.requireOn(method)
        if let address = token.address {
            try context.requireStandalone()
            guard address.kind == kind else {
                throw Refusal(.unauthorized, "The token is for another kind of address.")
            }
            guard try !work.has(.addressSignIn(actionID: token.actionID)) else {
                throw Refusal(.unauthorized, "This sign-in is over.")
            }
            return nil
        }
        return token.isPendingSignUp
            ? try work.enrollee(of: method, for: token, locking: locking).account
            : try work.openAction(for: token, locking: locking)
    }

    private func destination(for token: ActionToken, open: OpenAction?, pending: PendingCode?, in work: Work) throws
        -> (Address, PendingCode.Purpose)
    {
        if let address = token.address { return (address, .signIn) }
        if let details = pending?.details, case .enrol = details.purpose, let address = details.address {
            return (address, details.purpose)
        }
        let none = Refusal.invalid(
            "The user has no \(kind == .email ? "email address" : "phone number") to send to. Enrol one first.")
        guard let open else { throw none }
        try work.requireAllowed(method, for: open.action)
        if let (id, address) = AddressMethod.enrolled(
            for: method, among: try work.store.authenticators(of: token.userID))
        {
            return (address, .stepUp(authenticatorID: id))
        }
        // An address that the backend merely gave is not yet the user's credential, so using it is an enrolment.
        let given = AddressRequest(email: open.user.profile.email, phoneNumber: open.user.profile.phoneNumber)
        guard token.origin == .backend, let address = try? Address(kind, in: given) else { throw none }
        _ = try work.enrollee(of: method, for: token, locking: true)
        return (address, .enrol(authenticatorID: context.makeID()))
    }

    /// A resend repeats a code that has time left, so that whichever message arrives first works.
    private func send(
        to address: Address, for purpose: PendingCode.Purpose, after earlier: PendingCode?, token: ActionToken,
        user: UserRecord?, in work: Work
    ) throws -> PendingCode {
        let reusable = earlier.flatMap {
            $0.details.address == address && $0.details.purpose == purpose
                && $0.expiresAt - work.now >= Limits.codeLifetime / 2 ? $0 : nil
        }
        let details = PendingCode.Details(
            method: method, address: address, purpose: purpose, actionCode: token.actionCode,
            idempotencyKey: token.idempotencyKey,
            createdAt: work.now,
            origin: ActionContext(ipAddress: work.caller.ipAddress, userAgent: work.caller.userAgent))
        let code =
            reusable ?? PendingCode(details, slot: PendingCode.slot(method, of: token), userID: user?.id, in: work)
        let owner =
            try purpose == .signIn
            ? work.store.authenticator(address: address.text).flatMap { try work.store.user($0.userID) } : user
        let isWithheld = purpose == .signIn && owner == nil && !work.policy.isSignUpOpen
        try work.send(
            code, as: guesser(for: details, token: token), locale: owner?.profile.locale, isWithheld: isWithheld)
        return code
    }

    /// Three budgets, so that neither a stranger nor another user who enrols this address can spend its owner's.
    private func guesser(for details: PendingCode.Details, token: ActionToken) -> Guesser {
        let isAnonymous = details.purpose == .signIn || token.isPendingSignUp
        var budget: Refusal.Budget = isAnonymous ? .anonymous : .stepUp
        if !isAnonymous, case .enrol = details.purpose { budget = .enrolment }
        return Guesser(
            budget: budget, method: method, address: details.address, userID: isAnonymous ? nil : token.userID)
    }

    private func finish(_ pending: PendingCode, token: ActionToken, open: OpenAction?, in work: Work) throws -> Verified
    {
        try pending.spend(in: work)
        guard let address = pending.details.address else { return .wrongCode() }
        let proven = ProvenAddress(
            address: address, method: method, isReviewAccount: work.reviewCode(for: pending.details) != nil)
        switch (pending.details.purpose, open) {
        case (.signIn, _): return try proven.signIn(with: token, in: work)
        case (.enrol(let id), _): return try proven.enrol(as: id, with: token, in: work)
        case (.stepUp(let id), let open?): return try proven.stepUp(open, as: id, in: work)
        default: return .wrongCode()
        }
    }
}
