/// The one form that every kind of ``ActionToken`` has on the wire, with its signature and expiry checked.
package struct ActionJWT: Sendable {
    private static let type = "action+jwt"

    /// `other` is where Authsignal's SDKs look.
    struct Claims: Codable {
        struct Other: Codable {
            let tenantId: String
            let userId: String
            let actionCode: String
            let idempotencyKey: String
        }

        let iss: String
        let sub: String
        var iat: Int64
        var exp: Int64
        let scope: String
        let other: Other
        let actionId: String
        let origin: ActionOrigin
        var epoch: Int
        /// Only an ``AddressToken`` has this.
        var address: Address?
        /// Only a ``Proof`` has this.
        var proof: Grounds?
        /// Only a ``SecondFactorToken`` has this.
        var isPartial: Bool?
        /// Only a proof from the first release has this. It does not say what earned it, and so counts for nothing.
        var authenticatorId: String?
    }

    /// What earned a proof, and what that was worth at the time.
    struct Grounds: Codable {
        var shown: [ShownFactor]
        let shownAt: Timestamp
        let isUnprompted: Bool
        let isDelayed: Bool
    }

    let text: String
    let claims: Claims

    init(_ text: String, in context: FlowContext) throws {
        guard let (claims, _) = context.keys.claims(Claims.self, of: text, type: Self.type, with: \.actionTokens) else {
            throw Refusal(.unauthorized, "The token is not an action token of this server.")
        }
        guard context.clock.now < Timestamp(seconds: Double(claims.exp)) else {
            throw Refusal(.expiredToken, "The token has expired.")
        }
        (self.text, self.claims) = (text, claims)
    }

    init(signing claims: Claims, in context: FlowContext) throws {
        (text, self.claims) = (try context.keys.sign(claims, type: Self.type, with: \.actionTokens), claims)
    }
}

extension ActionJWT.Claims {
    init(for action: ActionRecord, epoch: Int, scopes: [Scope], in context: FlowContext) {
        let now = context.clock.now
        self.init(
            iss: context.policy.issuer, sub: action.userID, iat: now.seconds,
            exp: (now + Limits.actionTokenLifetime).seconds, scope: scopes.map(\.rawValue).joined(separator: " "),
            other: Other(
                tenantId: context.policy.tenantID, userId: action.userID, actionCode: action.code,
                idempotencyKey: action.idempotencyKey),
            actionId: action.id, origin: action.origin, epoch: epoch)
    }

    init(for locked: LockedAction, scopes: [Scope], in context: FlowContext) {
        self.init(for: locked.action, epoch: locked.user.tokenEpoch, scopes: scopes, in: context)
    }

    /// For an action that is not stored yet. `sub` is the id that a new account would get.
    init(unstored code: String, origin: ActionOrigin, in context: FlowContext) {
        let (id, now) = (context.makeID(), context.clock.now)
        let action = ActionRecord(
            id: id, userID: context.makeID(), code: code, idempotencyKey: id, origin: origin, state: .challengeRequired,
            createdAt: now, stateUpdatedAt: now)
        self.init(for: action, epoch: 0, scopes: [], in: context)
    }
}
