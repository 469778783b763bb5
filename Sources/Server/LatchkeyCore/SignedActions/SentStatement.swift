/// A statement as a client wrote it, beside the bytes that it signed.
package struct SentStatement: Sendable {
    package let bytes: Data
    private let claims: ApprovalStatement

    package init(_ bytes: Data) throws {
        guard let claims = ApprovalStatement(bytes: bytes) else {
            throw Refusal.invalid(
                "`statement` must be JSON of the type \(ApprovalStatement.currentType), with no other member and no null."
            )
        }
        self.bytes = bytes
        self.claims = claims
    }

    /// Names the first thing in which it differs from what the server asked.
    package func require(_ expected: ApprovalStatement) throws {
        func refusal(_ code: ErrorCode, _ description: String) -> Refusal {
            Refusal(code, description).on(expected.userId, reason: code.rawValue)
        }
        guard claims.issuer.isSameIdentifier(as: expected.issuer),
            claims.challengeId.isSameIdentifier(as: expected.challengeId)
        else {
            throw refusal(.invalidChallenge, "The statement answers another challenge.")
        }
        guard claims.userId.isSameIdentifier(as: expected.userId) else {
            throw refusal(.userMismatch, "The statement names another user.")
        }
        guard claims.actionCode.isSameIdentifier(as: expected.actionCode),
            claims.idempotencyKey.map({ Data($0.utf8) }) == expected.idempotencyKey.map({ Data($0.utf8) })
        else { throw refusal(.actionMismatch, "The statement names another action.") }
        if let difference = ApprovalDetail.difference(between: claims.details ?? [], and: expected.details ?? []) {
            throw refusal(.detailsMismatch, "The statement differs from the action in \(difference).")
        }
        guard claims.decision == expected.decision else {
            throw refusal(.decisionMismatch, "The statement's decision is not the one that was sent with it.")
        }
    }
}
