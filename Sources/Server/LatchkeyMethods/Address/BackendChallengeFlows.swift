/// Codes that the backend sends and checks itself, perhaps before it knows the user.
///
/// The action passes when two things have both happened, in either order: the code was right, and a user was named.
struct BackendChallengeFlows: Sendable {
    private let context: FlowContext
    private let policy: CodePolicy

    init(_ context: FlowContext, _ policy: CodePolicy) { (self.context, self.policy) = (context, policy) }

    func start(_ request: BackendChallengeRequest, for caller: Caller) async throws -> BackendChallenge {
        let method = request.verificationMethod
        guard [.emailOTP, .sms].contains(method) else {
            throw Refusal.invalid("`verificationMethod` must be EMAIL_OTP or SMS.")
        }
        try context.policy.methods.requireOn(method)
        try Field.checkActionCode(request.action)
        try Field.checkIdentifier(request.userId, named: "userId")
        try Field.checkIdentifier(request.idempotencyKey, named: "idempotencyKey")
        try Field.check(request.locale, named: "locale")
        _ = try Scope.granted(by: request.scope)
        let address = try Address(
            method.addressKind, in: AddressRequest(email: request.email, phoneNumber: request.phoneNumber))
        let origin = try ActionContext(
            checking: request.ipAddress, userAgent: request.userAgent, deviceID: request.deviceId,
            custom: request.custom)
        return try await context.write(for: caller) { transaction in
            var details = PendingCode.Details(
                method: method, address: address, purpose: .backend, actionCode: request.action,
                idempotencyKey: request.idempotencyKey ?? transaction.newActionID, createdAt: transaction.now,
                origin: origin)
            details.backend = PendingCode.BackendState(scope: request.scope)
            var code = PendingCode(details, slot: nil, for: nil, in: transaction)
            if let userID = request.userId { _ = try Self.attach(userID, to: &code, in: transaction) }
            try CodeSender(policy: policy, transaction: transaction).send(
                code, as: Self.guessCounter(for: code, in: transaction), locale: request.locale)
            return Self.describe(code)
        }
    }

    /// - Returns: The method, if there is such a challenge, and the address that the code has verified.
    func verify(_ request: BackendVerifyRequest, for caller: Caller) async throws -> (
        VerificationMethod?, Outcome<Address?>
    ) {
        let typed = try TypedCode(request.verificationCode)
        return try await context.write(for: caller) { transaction in
            guard var code = try Self.ifSentByBackend(PendingCode.lock(.id(request.challengeId), in: transaction)),
                !code.details.isConfirmed
            else {
                return (nil, .committedRefusal(.wrongCode()))
            }
            let method = code.details.method
            if let failure = try typed.fault()
                ?? transaction.guesses.check(
                    Self.guessCounter(for: code, in: transaction), on: nil,
                    isRight: { try typed.matches(policy.digits(of: code, in: transaction)) })
            {
                return (method, .committedRefusal(failure))
            }
            code.details.isConfirmed = true
            if let userID = code.userID {
                try pass(&code, as: Self.attach(userID, to: &code, in: transaction), in: transaction)
            }
            try code.save(in: transaction)
            return (method, .success(code.details.address))
        }
    }

    /// Names the user. The token is a proof if the code was right, and otherwise becomes valid when it is.
    func claim(_ request: ClaimRequest, for caller: Caller) async throws -> ClaimResponse {
        try Field.checkIdentifier(request.userId, named: "userId")
        return try await context.write(for: caller) { transaction in
            guard var code = try Self.ifSentByBackend(PendingCode.lock(.id(request.challengeId), in: transaction))
            else {
                throw Refusal(.invalidChallenge, "The challenge is unknown, has expired or has been claimed.")
            }
            guard code.details.isConfirmed || request.skipVerificationCheck == true else {
                throw Refusal(.unauthorized, "The challenge's code has not been verified.")
            }
            guard code.userID?.isSameIdentifier(as: request.userId) != false else {
                throw Refusal(.unauthorized, "The challenge is another user's.")
            }
            let token = try Self.attach(request.userId, to: &code, in: transaction)
            guard code.details.isConfirmed else {
                try code.save(in: transaction)
                return ClaimResponse(token: token.text, verificationMethod: code.details.method)
            }
            if code.details.backend?.passedBy == nil { try pass(&code, as: token, in: transaction) }
            try code.spend(in: transaction)
            guard let earner = code.details.backend?.passedBy else {
                throw Refusal(.unauthorized, "The challenge did not pass its action.")
            }
            let locked = try transaction.actions.lock(token)
            guard let record = try transaction.store.authenticator(earner, of: locked.user.id),
                record.address == code.details.address?.text
            else { throw Refusal(.unauthorized, "The address that passed the challenge has been removed or changed.") }
            let proof = try transaction.actions.proof(
                of: locked, earnedBy: VerifiedAddress.factor(record, by: code.details.method))
            return ClaimResponse(token: proof.text, verificationMethod: code.details.method)
        }
    }

    /// A challenge that is still waiting for its code: the one with this id, or the user's newest that matches.
    func find(id: String?, userID: String?, action: String?, method: String?, for caller: Caller) async throws
        -> BackendChallenge
    {
        guard id != nil || userID != nil else { throw Refusal.invalid("Give `challengeId` or `userId`.") }
        return try await context.read(for: caller) { transaction in
            let candidates =
                try id.map { try Self.ifSentByBackend(PendingCode.find(.id($0), in: transaction)).map { [$0] } ?? [] }
                ?? transaction.store.codes(of: userID ?? "", liveAt: transaction.now, limit: Limits.pageSize).compactMap
            { try PendingCode($0, in: transaction) }
            let found = candidates.first {
                $0.details.purpose == .backend && !$0.details.isConfirmed
                    && (action ?? $0.details.actionCode) == $0.details.actionCode
                    && (method ?? $0.details.method.rawValue) == $0.details.method.rawValue
            }
            return found.map(Self.describe) ?? BackendChallenge()
        }
    }

    private static func ifSentByBackend(_ code: PendingCode?) -> PendingCode? {
        code?.details.purpose == .backend ? code : nil
    }

    private static func guessCounter(for code: PendingCode, in transaction: WriteTransaction) throws -> GuessCounter {
        let open = try code.details.backend?.actionID.flatMap {
            try transaction.actions.standing($0, of: code.userID ?? "")
        }
        return GuessCounter(
            code.details.method.addressKind, address: code.details.address, on: open,
            isEnrolment: try enrolled(code, in: transaction) == nil, in: transaction)
    }

    /// Tracks the action for this user, once, and checks that the address is theirs or that they may enrol it.
    private static func attach(_ userID: String, to code: inout PendingCode, in transaction: WriteTransaction) throws
        -> TrackedToken
    {
        let details = code.details
        let locked =
            try details.backend?.actionID.map { try transaction.actions.lock($0, of: userID) }
            ?? transaction.actions.track(
                details.actionCode, of: transaction.users.lock(creating: userID), key: details.idempotencyKey,
                about: details.origin)
        guard locked.action.state.takesChallenge else {
            throw Refusal(.actionRefused, "The action is \(locked.action.state.rawValue).")
        }
        try code.attach(to: locked.user.record)
        code.details.backend?.actionID = locked.action.id
        let token = try TrackedToken(
            for: locked, scopes: Scope.granted(by: details.backend?.scope), in: transaction.context)
        try transaction.actions.requireAllowed(details.method, for: locked.action)
        if try enrolled(code, in: transaction) == nil { try transaction.enrolments.lock(details.method, for: token) }
        return token
    }

    private func pass(_ code: inout PendingCode, as token: TrackedToken, in transaction: WriteTransaction) throws {
        guard let address = code.details.address else { return }
        let verified = VerifiedAddress(
            address: address, method: code.details.method,
            isReviewAccount: policy.reviewCode(for: code.details, at: transaction.now) != nil)
        let outcome =
            try Self.enrolled(code, in: transaction).map {
                try verified.stepUp(transaction.actions.lock(token), as: $0.id, in: transaction)
            }
            ?? verified.enrol(as: transaction.context.makeID(), with: token, in: transaction)
        code.details.backend?.passedBy = outcome.pass?.authenticatorID
    }

    private static func enrolled(_ code: PendingCode, in transaction: WriteTransaction) throws -> AuthenticatorRecord? {
        try transaction.store.authenticators(of: code.userID ?? "").first { $0.address == code.details.address?.text }
    }

    private static func describe(_ code: PendingCode) -> BackendChallenge {
        let details = code.details
        return BackendChallenge(
            challengeId: code.id, idempotencyKey: details.idempotencyKey, expiresAt: code.expiresAt.seconds,
            verificationMethod: details.method,
            email: details.address?.email, phoneNumber: details.address?.phoneNumber, action: details.actionCode)
    }
}
