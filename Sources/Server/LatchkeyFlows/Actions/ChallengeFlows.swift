import LatchkeyStore
import LatchkeyWire

/// The ways in which a client starts an action.
package struct ChallengeFlows: Sendable {
    static let signUpCode = "signUp"
    /// The actions that clients start as a matter of course, even when they have rules.
    package static let anonymousCodes = [ActionTarget.signInCode, signUpCode]

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A token for a user who does not exist yet. Nothing is stored until a first authenticator is enrolled.
    package func startSignUp() throws -> TokenBody {
        try context.requireOpenSignUp()
        try context.policy.requireAnonymous(Self.signUpCode)
        return TokenBody(
            token: try ActionToken.issueUnstored(Self.signUpCode, origin: .signUp, address: nil, in: context))
    }

    /// A token that names an address and never a user. Nothing is looked up, so it cannot show who has an account.
    package func startSignIn(_ request: AddressRequest) throws -> TokenBody {
        try context.requireStandalone()
        try context.policy.requireAnonymous(ActionTarget.signInCode)
        guard (request.email == nil) != (request.phoneNumber == nil) else {
            throw Refusal.invalid("Give either `email` or `phoneNumber`.")
        }
        let kind: FactorKind = request.email == nil ? .phone : .email
        try context.policy.requireOn(
            context.policy.methods.first { $0.kind == kind } ?? (kind == .email ? .emailOTP : .sms))
        let address = try Address(kind, in: request)
        return TokenBody(
            token: try ActionToken.issueUnstored(
                ActionTarget.signInCode, origin: .signIn, address: address, in: context))
    }

    /// A challenge that any method can answer. With a token, the action is the token's, whatever the request names.
    package func startChallenge(_ request: ChallengeRequest, token: ActionToken?, for caller: Caller) async throws
        -> ChallengeResponse
    {
        // A sign-up has no action until it has an account, so its challenge is anyone's.
        let token = token?.isPendingSignUp == true ? nil : token
        if let token { _ = try await context.read(for: caller) { try $0.openAction(for: token, locking: false) } }
        let target = try ActionTarget(token, orAnonymous: request.action, key: request.idempotencyKey, in: context)
        let challenge = try Challenge(target, in: context)
        return ChallengeResponse(challengeId: challenge.text, nonce: try challenge.nonce())
    }

    /// A token whose proof may manage the account. Both die with the session that asked.
    package func startReauthentication(of session: CurrentSession, for caller: Caller) async throws -> TokenBody {
        try await context.write(for: caller) { work in
            try work.use(
                Limits.reauthentications, of: "reauthentications:\(session.user.id)",
                refusing: "Too many reauthentications on this account.")
            let open = try work.start(
                "reauthenticate", of: session.user, origin: .reauthenticate, about: work.observed())
            _ = try work.store.claimAction(open.action.id, forSession: session.record.id)
            return TokenBody(token: try ActionToken.issue(for: open, scopes: [.read], in: context))
        }
    }

    /// What the holder of a token can do next. It also answers for an action that is blocked or in review.
    package func progress(of token: ActionToken, for caller: Caller) async throws -> ActionProgress {
        try await context.read(for: caller) { work in
            guard let open = try work.standingAction(token.actionID, of: token.userID, locking: false),
                open.user.isBlocked || token.epoch == open.user.tokenEpoch
            else { throw Refusal(.unauthorized, "The token's action, user or session is gone.") }
            let (action, state) = (open.action, open.user.isBlocked ? .block : open.action.state)
            let authenticators = state.takesChallenge ? try work.authenticators(ableToPass: action) : []
            let methods = work.policy.methods(using: authenticators).filter {
                action.context.allowedMethods?.contains($0) != false
            }
            let enrollable = try work.policy.methods.filter { method in
                do {
                    _ = try work.enrollee(of: method, for: token, locking: false)
                    switch method {
                    case .recoveryCode: return !authenticators.isEmpty
                    case .password: return PasswordMethod.email(among: authenticators) != nil
                    default: return !(VerificationMethod.onDevice + [.guest]).contains(method)
                    }
                } catch is Refusal {
                    return false
                }
            }
            func masked(_ kind: FactorKind) -> String? {
                methods.first { $0.kind == kind }.flatMap {
                    AddressMethod.enrolled(for: $0, among: authenticators)?.address.masked
                }
            }
            var progress = ActionProgress(
                actionCode: action.code, state: state, verificationMethods: methods,
                enrollableVerificationMethods: enrollable,
                maskedEmail: masked(.email), maskedPhoneNumber: masked(.phone), redirectUrl: action.context.redirectURL,
                openerOrigins: work.policy.redirects.origins)
            progress.transaction = action.context.details == nil ? nil : work.terms(of: action)
            if methods.contains(.provider) {
                let linked = authenticators.compactMap { work.policy.providers.provider(of: $0)?.id }
                progress.providers = work.policy.providers.listed.filter { linked.contains($0.id) }.map(\.summary)
            }
            return progress
        }
    }
}
