import LatchkeyCrypto

/// What a challenge is for. Each kind has its own purpose, so one can never be answered as another.
package protocol ChallengeSubject: Codable, Sendable {
    static var purpose: String { get }
}

/// A challenge is signed and not stored, so asking for one costs no write. Answering it spends its id.
package struct Challenge<Subject: ChallengeSubject>: Sendable {
    private struct Claims: Codable {
        let id: Base64Data
        let exp: Int64
        let epoch: Int?
        let subject: Subject
    }

    /// The `challengeId` that clients hold.
    package let text: String
    private let claims: Claims
    private let ceremonyKey: SecretKey

    package var subject: Subject { claims.subject }
    package var expiresAt: Timestamp { Timestamp(milliseconds: claims.exp) }

    package var stamp: Stamp { Stamp(at: expiresAt - Limits.challengeLifetime, epoch: claims.epoch) }

    /// Give `user` if it can be answered without the token that asked for it.
    package init(_ subject: Subject, for user: UserRecord? = nil, in context: FlowContext) throws {
        let expiry = context.clock.now + Limits.challengeLifetime
        claims = Claims(
            id: Base64Data(context.randomness.bytes(16)), exp: expiry.milliseconds, epoch: user?.tokenEpoch,
            subject: subject)
        let keys = context.keys
        text = try keys.sign(claims, type: Subject.purpose, with: \.challenges)
        ceremonyKey = keys.secrets.ceremonies
    }

    package init(text: String?, in context: FlowContext) throws {
        guard let text else { throw Refusal.invalid("`challengeId` is required.") }
        guard
            let (claims, secrets) = context.keys.claims(
                Claims.self, of: text, type: Subject.purpose, with: \.challenges)
        else {
            throw Refusal(.invalidChallenge, "The challenge is not one that this server issued for this purpose.")
        }
        self.text = text
        self.claims = claims
        ceremonyKey = secrets.ceremonies
        guard context.clock.now < expiresAt else { throw Refusal(.invalidChallenge, "The challenge has expired.") }
    }

    /// 32 bytes for one protocol to sign. Each protocol gets its own, so an answer in one is useless in another.
    package func bytes(for ceremony: String) throws -> Data {
        try ceremonyKey.authenticationCode(for: Data("\(ceremony):".utf8) + claims.id.data)
    }

    /// For Apple to copy into its token, and for a guest's key to sign.
    package func nonce() throws -> String { try bytes(for: "nonce").base64URL }

    package func spend(in transaction: WriteTransaction, answeredBy userID: String, budget: Refusal.Budget) throws {
        guard try transaction.expiringKeys.insert(.challenge(id: claims.id.data), until: expiresAt) else {
            throw Refusal(.invalidChallenge, "The challenge has already been answered.")
                .on(userID, reason: "challenge_spent", budget: budget)
        }
    }
}
