import LatchkeyWire

/// Something that a person is asked to approve. Show all of its ``details``: the answer is signed over exactly those.
///
///     if let request = try await latchkey.push.pendingRequest() {
///         try await request.approve(number: typedNumber)
///     }
///
/// It takes one answer. After that, or once it has expired, answering throws `invalidChallenge`.
@MainActor
public final class ApprovalRequest: Identifiable, CustomReflectable {
    /// One line of a transaction, such as its amount.
    public struct Detail: Identifiable, Hashable, Sendable {
        /// What the line is, such as "Amount".
        public let label: String
        /// What it says, such as "500.00 EUR". Never cut it short.
        public let value: String

        /// No two details of a request have one label.
        public var id: String { label }
    }

    typealias Answer =
        @MainActor (ApprovalStatement.Decision, _ number: String?, _ reason: String) async throws -> Verified?

    /// Your backend's name for the action, such as `withdraw`, or `signIn`.
    public let action: String
    /// Whether approving signs in whoever asked. Say so, and leave ``action`` out: they may have chosen it to mislead.
    public let isSignIn: Bool
    /// Empty unless it is a transaction.
    public let details: [Detail]
    /// Whether ``approve(number:reason:)`` needs the number that is shown where the request began.
    public let needsNumber: Bool
    /// Whether a rejection reaches the server. With only a passkey, that of a transaction does, unsigned.
    public let canReject: Bool
    /// Where the server saw whoever asked, if that was another device.
    public let ipAddress: String?
    /// The `User-Agent` of whoever asked, if that was another device. It is that device's own word.
    public let userAgent: String?

    let answer: Answer
    private let latchkey: Latchkey

    init(
        _ latchkey: Latchkey, terms: ApprovalTerms, askedFrom context: ApprovalContext? = nil, canReject: Bool = true,
        answer: @escaping Answer
    ) {
        action = terms.actionCode
        // A passkey's terms are the SDK's own, and name no user unless they are a transaction's.
        let namesNoUser = context != nil && terms.userId == nil
        isSignIn = namesNoUser || context?.isSignIn == true || terms.actionCode == "signIn" && terms.details == nil
        details = (terms.details ?? []).map { Detail(label: $0.label, value: $0.value) }
        needsNumber = context?.requiresVerificationCode == true
        (ipAddress, userAgent) = (context?.ipAddress, context?.userAgent)
        self.canReject = canReject
        self.latchkey = latchkey
        self.answer = answer
    }

    public nonisolated var customMirror: Mirror { Mirror(self, children: ["action": action]) }

    /// Prompts as the key's protection demands, and signs.
    ///
    /// - Returns: The proof, for a request that came from ``Latchkey/approvalRequest(token:)``. The proof of a push or
    ///   a QR code goes to whoever asked.
    /// - Throws: `wrongNumber`, which ends the request; `biometricsChanged`, `passcodeRemoved` or `deviceKeyLost` if
    ///   the credential must be added again.
    @discardableResult
    public func approve(number: String? = nil, reason: String = "Approve this request.") async throws(LatchkeyError)
        -> Proof?
    {
        guard !needsNumber || number?.contains(where: \.isNumber) == true else {
            throw LatchkeyError(.malformedCode, "Enter the number that is shown where the request began.")
        }
        // Some keyboards type the digits of their own script.
        let digits = number.map { $0.compactMap(\.wholeNumberValue).map(String.init).joined() }
        return try await withLatchkeyError {
            guard let reply = try await answer(.approve, digits, reason) else { return nil }
            return try await latchkey.proof(from: reply)
        }
    }

    /// Says no. For a transaction that is final. With this device's key it prompts, since it is signed as an approval would be.
    public func reject(reason: String = "Reject this request.") async throws(LatchkeyError) {
        _ = try await withLatchkeyError { try await answer(.reject, nil, reason) }
    }
}

extension ApprovalCredentials {
    /// Writes the statement from the terms that were shown, signs it and sends it.
    func answer(
        _ request: PendingRequest, as record: ApprovalRecord, _ decision: ApprovalStatement.Decision, number: String?,
        reason: String, bearer: String? = nil, claim: SessionClaim? = nil
    ) async throws -> Verified {
        guard let userID = record.enrolled?.userID else { throw Self.none }
        let (terms, challengeID) = (request.first, request.second.challengeId)
        let statement = try JSON.encode(
            ApprovalStatement(decision, on: terms, challengeID: challengeID, userID: userID))
        let signature = try await sign(
            statement, as: record, decision, isTransaction: terms.details != nil, reason: reason)
        let (device, server) = (latchkey.keeper.device, latchkey.server)
        return try await latchkey.approvalKeys.turns.take { [self] in
            var answer = ApprovalAnswer(
                challengeId: challengeID, publicKey: record.publicKey, signature: signature,
                approved: decision == .approve, verificationCode: number, statement: Base64Data(statement))
            if decision == .approve, let keyID = record.attestedKeyID {
                let hash = try device.keys.sha256(statement)
                answer.assertion = Base64Data(try await device.appAttest.assert(keyID: keyID, clientDataHash: hash))
            }
            let path = method == .inApp ? "verify/in-app" : "\(record.path)/challenge"
            return try await using(record) { try await server.post(path, answer, bearer: bearer, claiming: claim) }
        }
    }

    /// A request whose proof goes to another device.
    func remoteRequest(_ pending: PendingRequest, as record: ApprovalRecord) -> ApprovalRequest {
        ApprovalRequest(latchkey, terms: pending.first, askedFrom: pending.second) { [self] decision, number, reason in
            let reply = try await answer(pending, as: record, decision, number: number, reason: reason)
            guard reply.isVerified || decision == .reject else { throw LatchkeyError.refusal(in: reply) }
            return nil
        }
    }

    /// Saying no needs no prompt, except to a transaction while the approval key can still sign.
    private func sign(
        _ statement: Data, as record: ApprovalRecord, _ decision: ApprovalStatement.Decision, isTransaction: Bool,
        reason: String
    ) async throws -> Base64Data {
        let keys = latchkey.approvalKeys
        guard decision == .approve || isTransaction else { return try await keys.sign(statement, as: record) }
        do {
            return try await keys.approve(statement, as: record, afresh: isTransaction, reason: reason)
        } catch let error as LatchkeyError where decision == .reject && Self.keyOutOfUse.contains(error.code) {
            return try await keys.sign(statement, as: record)
        }
    }

    private static let keyOutOfUse: Set<LatchkeyError.Code> = [
        .biometricsChanged, .passcodeRemoved, .biometryLockout, .biometryNotAvailable, .biometryNotEnrolled,
    ]
}
