/// A device's answer to a push or a QR code. The proof goes to whoever started it, and never to the device.
struct AnswerFlows: Sendable {
    private let method: VerificationMethod
    private let context: FlowContext
    private let policy: DevicePolicy

    init(_ method: VerificationMethod, _ context: FlowContext, _ policy: DevicePolicy) {
        (self.method, self.context, self.policy) = (method, context, policy)
    }

    func answer(_ request: ApprovalAnswer, for caller: Caller) async throws -> ChallengeOutcome {
        guard let approved = request.approved else { throw Refusal.invalid("`approved` is required.") }
        let (found, answer) = try await context.device(method, key: DevicePublicKey(request.publicKey), for: caller) {
            try DeviceAnswer(request, approved: approved, from: $0)
        }
        return try await context.write(for: caller) { transaction in
            let (device, user) = try found.locked(in: transaction)
            var approval = try StoredApproval.lock(method, id: request.challengeId, in: transaction)
            let open = try approval.admit(device, in: transaction)
            if method == .qrCode {
                guard approval.details.authenticatorID != nil else {
                    throw Refusal(.invalidChallenge, "The challenge must be claimed before it is answered.")
                }
                // A claim signs the same text, and must not pass for the answer.
                if answer.signsIDAlone {
                    try device.spend(request.signature.data, until: approval.expiresAt, in: transaction)
                }
            }
            let terms = transaction.decisions.terms(of: approval.details.target, open?.action)
            let factor = try answer.factor(for: terms, from: device, of: user, in: transaction)
            let outcome: ChallengeOutcome
            if approved, try !approval.isNumberRight(request.verificationCode, from: device, under: policy) {
                var refusal = device.refusal(.wrongNumber, "That is not the number that is shown. Start again.")
                refusal.failure = Refusal.Failure(.wrongNumber)
                outcome = .committedRefusal(refusal)
                if let open {
                    try transaction.actions.countFailedSecondFactor(
                        on: transaction.actions.lock(open.action.id, of: user.id))
                }
            } else if let open {
                outcome = try answer.conclude(
                    transaction.actions.lock(open.action.id, of: user.id), with: factor, in: transaction)
            } else {
                outcome = try Self.signIn(terms.actionCode, approval, answer, factor, in: transaction)
            }
            try approval.close(with: outcome, in: transaction)
            return outcome
        }
    }

    /// The rules judge the browser that is signing in, and not the phone that vouches for it.
    private static func signIn(
        _ code: String, _ approval: StoredApproval, _ answer: DeviceAnswer, _ factor: VerifiedFactor,
        in transaction: WriteTransaction
    ) throws -> ChallengeOutcome {
        let userID = factor.authenticator.userID
        guard answer.isApproval else {
            try transaction.audit.record(
                .actionRejected, of: userID, factor.authenticator.auditDetails.merging(["action": code]) { $1 })
            return .committedRefusal(.failed(.rejected))
        }
        let seen = ActionContext(ipAddress: approval.details.ipAddress, userAgent: approval.details.userAgent)
        let locked = try transaction.actions.startSignIn(
            code, askedAt: approval.stamp, of: userID, deviceID: nil, startedBy: seen)
        return try transaction.actions.pass(locked, with: factor)
    }
}
