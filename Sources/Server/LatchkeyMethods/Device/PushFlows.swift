/// Asking a person's devices to approve an action. A notification only wakes the app, which then polls.
struct PushFlows: Sendable {
    /// A poll's message is good for the rest of its period and all of the next.
    private static let pollPeriod: Int64 = 150

    private let context: FlowContext
    private let policy: DevicePolicy

    init(_ context: FlowContext, _ policy: DevicePolicy) { (self.context, self.policy) = (context, policy) }

    /// The action is the token's, whatever the request names. Asking again replaces the earlier request.
    func start(_ request: StartApprovalRequest, with token: any AccountToken, for caller: Caller) async throws
        -> StartedPush
    {
        try await context.write(for: caller) { transaction in
            let locked = try transaction.actions.lock(token)
            try transaction.decisions.requireUndecided(locked.action)
            try transaction.actions.requireAllowed(.push, for: locked.action)
            let able = try transaction.actions.authenticators(ableToPass: locked.action)
            let devices = try able.filter { $0.method == .push && request.userAuthenticatorId ?? $0.id == $0.id }
                .map { try EnrolledDevice($0) }
            guard !devices.isEmpty else {
                throw Refusal(.invalidRequest, "The user has no device that can approve this by push.")
            }
            let lead = transaction.actions.lead(of: locked.action)
            try Self.makeRoom(for: locked, after: lead, in: transaction)
            let details = StoredApproval.Details(
                target: ActionTarget(token), epoch: locked.user.tokenEpoch, ipAddress: caller.ipAddress,
                userAgent: caller.userAgent, authenticatorID: request.userAuthenticatorId,
                number: policy.numberMatching == .off ? nil : number(), lead: lead)
            let approval = try StoredApproval(.push, details, lasting: Limits.challengeLifetime, in: transaction)
            try transaction.audit.record(AuditType("action.push_sent"), of: token.userID, locked.action.auditDetails)
            try transaction.outbox.emit(
                "push.created", about: token.userID,
                [
                    "challengeId": approval.id, "actionCode": token.actionCode, "idempotencyKey": token.idempotencyKey,
                    "ipAddress": caller.ipAddress, "userAgent": caller.userAgent,
                ])
            return StartedPush(
                challengeId: approval.id, verificationCode: details.number, expiresAt: approval.expiresAt,
                deliveryResults: try devices.map {
                    StartedPush.Delivery(
                        userAuthenticatorId: $0.id,
                        errorCode: try PushJob.post(to: $0, about: approval, under: policy, in: transaction))
                })
        }
    }

    /// Only a token for the same action is told the result.
    func status(_ request: ApprovalPoll, with token: any AccountToken, for caller: Caller) async throws
        -> ApprovalStatus
    {
        try await context.read(for: caller) { transaction in
            guard let open = try transaction.actions.standing(token.actionID, of: token.userID),
                try transaction.withdrawals.refusal(of: token, on: open) == nil
            else { throw Refusal(.unauthorized, "The token's action, user or session is gone.") }
            let approval = try StoredApproval(.push, id: request.challengeId, in: transaction)
            guard approval.details.target == ActionTarget(token) else { throw StoredApproval.unknown }
            return try approval.status(in: transaction)
        }
    }

    /// The message is derived, so asking for one costs no write and cannot spoil another's.
    func pollMessage(_ key: DevicePublicKey, for caller: Caller) async throws -> MessageToSign {
        let (_, message) = try await context.device(.push, key: key, for: caller) {
            try pollMessage(for: $0, periodsAgo: 0)
        }
        return MessageToSign(message: message)
    }

    /// The newest request that this device can answer, if there is one.
    func pending(_ key: DevicePublicKey, signature: String?, for caller: Caller) async throws -> PushPollReply {
        let (found, _) = try await context.device(.push, key: key, for: caller) {
            device in
            guard signature != nil || device.signsStatements || policy.requiresSignedPolls else {
                return
            }
            try device.requireSignature(
                signature.flatMap { Data(anyBase64: $0) } ?? Data(),
                overAnyOf: [0, 1].map { try pollMessage(for: device, periodsAgo: $0) })
        }
        guard signature != nil else {
            return try await context.read(for: caller) { try reply(to: found, isSigned: false, in: $0) }
        }
        return try await context.write(for: caller) { transaction in
            var (device, user) = try found.locked(in: transaction)
            guard device.details.polls == found.details.polls else {
                throw Refusal(.invalidSignature, "The signature has been used before.")
            }
            device.details.polls += 1
            try device.save(of: user, in: transaction)
            return try reply(to: device, isSigned: true, in: transaction)
        }
    }

    private func reply(to device: EnrolledDevice, isSigned: Bool, in transaction: ReadTransaction) throws
        -> PushPollReply
    {
        for record in try transaction.store.unansweredApprovals(.push, of: device.userID, liveAt: transaction.now) {
            let approval = try StoredApproval(record)
            do {
                guard let open = try approval.admit(device, in: transaction),
                    open.action.context.details == nil || device.signsDetails
                else { continue }
                let request = approval.request(
                    about: open, for: device, isSigned: isSigned, under: policy, in: transaction)
                return PushPollReply(userAuthenticatorId: device.id, request: request)
            } catch is Refusal {
                continue
            }
        }
        return PushPollReply(userAuthenticatorId: device.id)
    }

    /// Takes back an action's request, as when it has been passed some other way.
    static func withdraw(from action: ActionRecord, in transaction: WriteTransaction) throws {
        for record in try transaction.store.unansweredApprovals(.push, of: action.userID, liveAt: transaction.now)
        where try StoredApproval(record).details.target == .known(actionID: action.id, userID: action.userID) {
            try transaction.store.deleteApproval(record.id)
        }
    }

    /// Someone who has the first factor must not be able to ring a phone until its owner gives in.
    ///
    /// Each first factor has its own room, so that such a person cannot stop the owner's requests either.
    private static func makeRoom(for locked: LockedAction, after lead: String, in transaction: WriteTransaction) throws
    {
        let action = locked.action
        try withdraw(from: action, in: transaction)
        let others = try transaction.store.unansweredApprovals(.push, of: action.userID, liveAt: transaction.now)
            .map(StoredApproval.init).filter {
                $0.details.lead == lead && !$0.stamp.isWithdrawn(from: locked.user.record)
            }
        if others.count >= Limits.pendingPushes, let oldest = others.last {
            throw Refusal(
                .tooManyRequests, "\(others.count) requests are already waiting for this person's answer.",
                retryAfter: oldest.expiresAt - transaction.now
            ).on(action.userID, reason: "too_many_pending_pushes")
        }
        try transaction.rateLimits.use(
            Limits.pushes, of: "pushes:\(lead):\(locked.user.handle)",
            refusing: "Too many requests were sent to this person.")
    }

    private func pollMessage(for device: EnrolledDevice, periodsAgo: Int64) throws -> String {
        let period = context.clock.now.seconds / Self.pollPeriod - periodsAgo
        let subject = Data("poll:\(device.id):\(device.details.polls):\(period)".utf8)
        return "poll_\(try context.keys.secrets.ceremonies.authenticationCode(for: subject).base64URL)"
    }

    /// From 10 to 99. With 32 bits drawn, the remainder's bias is under one in ten million.
    private func number() -> String {
        String(10 + context.randomness.bytes(4).reduce(UInt32(0)) { $0 << 8 | UInt32($1) } % 90)
    }
}
