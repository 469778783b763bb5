/// A token for one action. It only names the action: whether it still counts is read from the database each time.
///
/// Each kind is a type of its own, so that a route or a flow says in its signature which kinds it takes.
package protocol ActionToken: Sendable {
    var jwt: ActionJWT { get }
}

/// Names an account and one of its actions: every kind but ``AddressToken``.
package protocol AccountToken: ActionToken {}

/// May carry scopes, and so read or change an account's authenticators.
package protocol ScopedToken: AccountToken {}

extension ActionToken {
    package var text: String { jwt.text }
    package var userID: String { jwt.claims.sub }
    package var actionID: String { jwt.claims.actionId }
    package var actionCode: String { jwt.claims.other.actionCode }
    package var idempotencyKey: String { jwt.claims.other.idempotencyKey }
    package var origin: ActionOrigin { jwt.claims.origin }
    package var epoch: Int { jwt.claims.epoch }
    package var expiresAt: Timestamp { Timestamp(seconds: Double(jwt.claims.exp)) }
}

extension AccountToken {
    package func grants(_ scope: Scope) -> Bool {
        jwt.claims.scope.split(separator: " ").contains { $0 == scope.rawValue }
    }
}

/// From `/sign-up`. Its user and its action are not stored until a first authenticator is enrolled.
package struct SignUpToken: AccountToken {
    package let jwt: ActionJWT

    fileprivate init(_ jwt: ActionJWT) { self.jwt = jwt }

    init(in context: FlowContext) throws {
        jwt = try ActionJWT(signing: .init(unstored: ActionCode.signUp, origin: .signUp, in: context), in: context)
    }
}

/// From `/sign-in`. It names an address and never a user, and passes only by a code or link sent there.
package struct AddressToken: ActionToken {
    package let jwt: ActionJWT
    package let address: Address

    fileprivate init(_ jwt: ActionJWT, address: Address) { (self.jwt, self.address) = (jwt, address) }

    package init(for address: Address, in context: FlowContext) throws {
        var claims = ActionJWT.Claims(unstored: ActionCode.signIn, origin: .signIn, in: context)
        claims.address = address
        self.init(try ActionJWT(signing: claims, in: context), address: address)
    }
}

/// For an action that the backend tracked, with the scopes that it chose.
package struct TrackedToken: ScopedToken {
    package let jwt: ActionJWT

    fileprivate init(_ jwt: ActionJWT) { self.jwt = jwt }

    package init(for locked: LockedAction, scopes: [Scope], in context: FlowContext) throws {
        jwt = try ActionJWT(signing: .init(for: locked, scopes: scopes, in: context), in: context)
    }
}

/// From `/reauthenticate`. It dies with the session that asked for it.
package struct ReauthenticationToken: ScopedToken {
    package let jwt: ActionJWT

    fileprivate init(_ jwt: ActionJWT) { self.jwt = jwt }

    init(for locked: LockedAction, in context: FlowContext) throws {
        jwt = try ActionJWT(signing: .init(for: locked, scopes: [.read], in: context), in: context)
    }
}

/// Given after a first factor. It can only take the step that is due.
package struct SecondFactorToken: AccountToken {
    package let jwt: ActionJWT

    fileprivate init(_ jwt: ActionJWT) { self.jwt = jwt }

    init(for locked: LockedAction, in context: FlowContext) throws {
        var claims = ActionJWT.Claims(for: locked, scopes: [], in: context)
        claims.isPartial = true
        jwt = try ActionJWT(signing: claims, in: context)
    }
}

/// What passing an action earns. Only the core makes one.
package struct Proof: ScopedToken {
    package let jwt: ActionJWT
    private let grounds: ActionJWT.Grounds

    var shown: [ShownFactor] { grounds.shown }
    /// When the person showed it, which at a provider may have been long before.
    var shownAt: Timestamp { grounds.shownAt }
    var isUnprompted: Bool { grounds.isUnprompted }
    var isDelayed: Bool { grounds.isDelayed }

    fileprivate init(_ jwt: ActionJWT, _ grounds: ActionJWT.Grounds) { (self.jwt, self.grounds) = (jwt, grounds) }

    init(for locked: LockedAction, on grounds: ActionJWT.Grounds, scopes: [Scope], in context: FlowContext) throws {
        var claims = ActionJWT.Claims(for: locked, scopes: scopes, in: context)
        claims.proof = grounds
        self.init(try ActionJWT(signing: claims, in: context), grounds)
    }

    /// What is kept of a sign-in's proof, so that it can be given again.
    func receipt(id: Data) -> ReceiptRecord {
        ReceiptRecord(
            id: id, actionID: actionID, epoch: epoch, mayManage: grants(.add), isUnprompted: isUnprompted,
            isDelayed: isDelayed, expiresAt: Timestamp(seconds: Double(jwt.claims.iat)) + Limits.receiptLifetime)
    }

    /// The proof that a receipt was made from. It is worth no more than it was, and ends no later.
    init(_ receipt: ReceiptRecord, for action: ActionRecord, session: SessionRecord, in context: FlowContext) throws {
        let grounds = ActionJWT.Grounds(
            shown: action.context.shown ?? [], shownAt: session.authenticatedAt, isUnprompted: receipt.isUnprompted,
            isDelayed: receipt.isDelayed)
        var claims = ActionJWT.Claims(
            for: action, epoch: receipt.epoch, scopes: receipt.mayManage ? Scope.allCases : [.read], in: context)
        let issuedAt = receipt.expiresAt - Limits.receiptLifetime
        (claims.iat, claims.exp, claims.proof) = (
            issuedAt.seconds, (issuedAt + Limits.actionTokenLifetime).seconds, grounds
        )
        self.init(try ActionJWT(signing: claims, in: context), grounds)
    }

    /// The same proof, worth as much and ending at the same time, resting on what has replaced its authenticators.
    func reissued(restingOn shown: [ShownFactor], of user: LockedUser, in context: FlowContext) throws -> Proof {
        var (claims, grounds) = (jwt.claims, grounds)
        grounds.shown = shown
        (claims.proof, claims.epoch) = (grounds, user.tokenEpoch)
        return Proof(try ActionJWT(signing: claims, in: context), grounds)
    }
}

/// The proof from a reauthentication, which alone may delete or export an account.
package struct ReauthenticationProof: Sendable {
    let proof: Proof

    init?(_ token: any ActionToken) {
        guard let proof = token as? Proof, proof.origin == .reauthenticate else { return nil }
        self.proof = proof
    }
}

extension FlowContext {
    /// Checks a token's signature and expiry, and tells its kind.
    package func token(_ text: String) throws -> any ActionToken {
        let jwt = try ActionJWT(text, in: self)
        guard jwt.claims.authenticatorId == nil else { throw Refusal(.expiredToken, "The token has expired.") }
        if let grounds = jwt.claims.proof { return Proof(jwt, grounds) }
        if jwt.claims.isPartial == true { return SecondFactorToken(jwt) }
        if let address = jwt.claims.address { return AddressToken(jwt, address: address) }
        return switch jwt.claims.origin {
        case .signUp: SignUpToken(jwt)
        case .backend: TrackedToken(jwt)
        case .reauthenticate where !jwt.claims.scope.isEmpty: ReauthenticationToken(jwt)
        case .reauthenticate, .signIn: SecondFactorToken(jwt)
        }
    }
}
