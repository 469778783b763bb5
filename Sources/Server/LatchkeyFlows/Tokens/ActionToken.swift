import LatchkeyStore
import LatchkeyWire

enum Scope: String, CaseIterable {
    case read = "read:authenticators"
    case add = "add:authenticators"
    case update = "update:authenticators"
    case remove = "remove:authenticators"
}

/// A token for one action, with its signature and expiry checked. Flows check the action's present state.
///
/// Before the challenge it lets its holder try. After it, a new one is the proof.
package struct ActionToken: Sendable {
    private static let type = "action+jwt"

    /// `other` is where Authsignal's SDKs look.
    private struct Claims: Codable {
        struct Other: Codable {
            let tenantId: String
            let userId: String
            let actionCode: String
            let idempotencyKey: String
        }

        let iss: String
        let sub: String
        let iat: Int64
        let exp: Int64
        let scope: String
        let other: Other
        let actionId: String
        let origin: ActionOrigin
        let epoch: Int
        /// Only a token for signing in by address has this. Its `sub` is the id that a new account would get.
        let address: Address?
        /// Only a proof has this: the authenticator that earned it.
        var authenticatorId: String?
        /// Only a proof that rests on an earlier sign-in at a provider has this: when that was.
        let authTime: Int64?
    }

    let text: String
    private let claims: Claims

    var userID: String { claims.sub }
    var actionID: String { claims.actionId }
    var actionCode: String { claims.other.actionCode }
    var idempotencyKey: String { claims.other.idempotencyKey }
    var origin: ActionOrigin { claims.origin }
    var epoch: Int { claims.epoch }
    var address: Address? { claims.address }
    var authenticatorID: String? { claims.authenticatorId }
    var earlierSignIn: Timestamp? { claims.authTime.map { Timestamp(seconds: Double($0)) } }
    var isProof: Bool { authenticatorID != nil }
    /// Its user and its action are not stored until a first authenticator is enrolled.
    var isPendingSignUp: Bool { origin == .signUp && !isProof }
    var expiresAt: Timestamp { Timestamp(seconds: Double(claims.exp)) }

    func grants(_ scope: Scope) -> Bool { claims.scope.split(separator: " ").contains { $0 == scope.rawValue } }

    func payload() throws -> JSONValue { try JSON.decode(JSONValue.self, from: JSON.encode(claims)) }

    package init(_ text: String, in context: FlowContext) throws {
        guard let (claims, _) = context.keys.claims(Claims.self, of: text, type: Self.type, with: \.actionTokens) else {
            throw Refusal(.unauthorized, "The token is not an action token of this server.")
        }
        self.text = text
        self.claims = claims
        guard context.clock.now < expiresAt else { throw Refusal(.expiredToken, "The token has expired.") }
    }

    static func issue(for open: OpenAction, scopes: [Scope], in context: FlowContext) throws -> String {
        try issue(for: open.action, epoch: open.user.tokenEpoch, scopes: scopes, earnedBy: nil, in: context)
    }

    /// For an action that is not stored yet, since there is no account.
    static func issueUnstored(_ code: String, origin: ActionOrigin, address: Address?, in context: FlowContext) throws
        -> String
    {
        let (id, now) = (context.makeID(), context.clock.now)
        let action = ActionRecord(
            id: id, userID: context.makeID(), code: code, idempotencyKey: id, origin: origin, state: .challengeRequired,
            createdAt: now, stateUpdatedAt: now)
        return try issue(for: action, epoch: 0, scopes: [], earnedBy: nil, address: address, in: context)
    }

    /// The same proof, ending at the same time, for the authenticator that has replaced its own.
    func reissued(earnedBy authenticatorID: String, in context: FlowContext) throws -> String {
        var claims = claims
        claims.authenticatorId = authenticatorID
        return try context.keys.sign(claims, type: Self.type, with: \.actionTokens)
    }

    static func issueProof(
        for open: OpenAction, earnedBy authenticatorID: String, scopes: [Scope], earlierSignIn: Timestamp? = nil,
        in context: FlowContext
    ) throws
        -> String
    {
        try issue(
            for: open.action, epoch: open.user.tokenEpoch, scopes: scopes, earnedBy: authenticatorID,
            earlierSignIn: earlierSignIn, in: context)
    }

    private static func issue(
        for action: ActionRecord, epoch: Int, scopes: [Scope], earnedBy authenticatorID: String?,
        address: Address? = nil, earlierSignIn: Timestamp? = nil, in context: FlowContext
    ) throws -> String {
        let now = context.clock.now
        let claims = Claims(
            iss: context.policy.issuer, sub: action.userID, iat: now.seconds,
            exp: (now + Limits.actionTokenLifetime).seconds,
            scope: scopes.map(\.rawValue).joined(separator: " "),
            other: Claims.Other(
                tenantId: context.policy.tenantID, userId: action.userID, actionCode: action.code,
                idempotencyKey: action.idempotencyKey),
            actionId: action.id, origin: action.origin, epoch: epoch, address: address,
            authenticatorId: authenticatorID,
            authTime: earlierSignIn?.seconds)
        return try context.keys.sign(claims, type: type, with: \.actionTokens)
    }
}
