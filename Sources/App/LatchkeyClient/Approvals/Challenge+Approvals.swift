import LatchkeyWire

/// A push that is on its way to the person's devices.
public struct SentPush: Equatable, Sendable {
    /// Show it: the person types it on the device that approves. Nil where number matching is off.
    public let number: String?
    let challengeID: String
}

extension Challenge {
    /// Asks the person's devices to approve. Asking again takes the earlier request back.
    ///
    /// - Throws: `tooManyRequests`, with `retryAfter`, when too many are waiting or were sent.
    public func sendPush() async throws(LatchkeyError) -> SentPush {
        try await withLatchkeyError {
            let started: StartedPush = try await run.action.post("challenge/push", StartApprovalRequest())
            return SentPush(number: started.verificationCode, challengeID: started.challengeId)
        }
    }

    /// Waits for the answer. It rides out a lost network, and can be called again after its task was cancelled.
    ///
    /// - Throws: `rejected`, `wrongNumber`, or `invalidChallenge` once the push has expired.
    public func waitForApproval(of push: SentPush) async throws(LatchkeyError) -> Step {
        try await withLatchkeyError {
            let result = try await run.wait { action in
                let status: ApprovalStatus = try await action.answer(
                    "verify/push", ApprovalPoll(challengeId: push.challengeID))
                return status.first.isConsumed ? status.second : nil
            }
            return await step(after: result)
        }
    }

    /// Answers with this device's own in-app or push key.
    ///
    /// - Throws: `noCredential` if it has none of this person's that can. `deviceKeyLost` if a sign-in could go on only by
    ///   a push credential that a reinstall has spoilt. That is removed after its prompt, so start the sign-in again.
    public func verifyOnThisDevice(reason: String = "Confirm that it is you.") async throws(LatchkeyError) -> Step {
        guard !isTransaction else {
            throw LatchkeyError(.statementRequired, "A transaction must be shown.", fix: "Use approvalRequest(token:).")
        }
        let (latchkey, methods) = (run.latchkey, methods.map(\.wire))
        let isOnlyWayIn = Outcome.self == Latchkey.User.self && methods == [.push]
        return try await withLatchkeyError {
            let result = try await run.answer { action in
                let request = try await latchkey.localRequest(
                    token: action.token, among: methods, isTransaction: false, dropsUnattested: isOnlyWayIn,
                    claim: action.claim)
                guard let request, request.details.isEmpty, let reply = try await request.answer(.approve, nil, reason)
                else { throw ApprovalCredentials.none }
                return reply
            }
            return await step(after: result)
        }
    }
}
