import LatchkeyDelivery

struct AuthenticatorAppFlows: Sendable {
    private static let method = VerificationMethod.authenticatorApp

    private let context: FlowContext

    init(_ context: FlowContext) { self.context = context }

    /// Makes a secret, which becomes an authenticator when its first code is verified with the same token.
    func enrol(with token: any AccountToken, for caller: Caller) async throws -> PendingEnrolment {
        let id = context.makeID()
        let (secret, profile) = try await context.write(for: caller) { transaction in
            let user = try transaction.enrolments.lock(Self.method, for: token).account?.user
            let details = PendingCode.Details(
                method: Self.method, address: nil, purpose: .enrol(authenticatorID: id), actionCode: token.actionCode,
                idempotencyKey: token.idempotencyKey, createdAt: transaction.now,
                origin: transaction.caller.actionContext())
            let pending = PendingCode(
                details, slot: PendingCode.slot(Self.method, of: token), for: user?.record, in: transaction)
            try pending.save(in: transaction)
            return (TOTPSecret(random: try pending.secret(with: transaction.keys)), user?.profile)
        }
        let account = profile?.email ?? profile?.username ?? profile?.phoneNumber ?? token.userID
        let uri = secret.uri(issuer: context.policy.serviceName, account: account)
        return PendingEnrolment(
            userId: token.userID, userAuthenticatorId: id, uri: uri, secret: secret.key.data.base32,
            qrImage: try QRImage.dataURL(of: uri))
    }

    func verify(_ request: CodeRequest, with token: any AccountToken, for caller: Caller) async throws
        -> ChallengeOutcome
    {
        let typed = try TypedCode(request.verificationCode)
        try context.policy.methods.requireOn(Self.method)
        return try await context.write(for: caller) { transaction in
            let locked = try transaction.actions.lock(token)
            // A secret that is still being enrolled answers its own token alone.
            let pending = try PendingCode.lock(Self.method, of: token, in: transaction)
            if pending == nil { try transaction.actions.requireAllowed(Self.method, for: locked.action) }
            let candidates =
                try pending.map { try Self.candidates(enrolling: $0, in: transaction) }
                ?? Self.candidates(of: token.userID, in: transaction)
            if let fault = typed.fault(expectingDigits: candidates.isEmpty ? [6] : candidates.map(\.secret.digits)) {
                return .committedRefusal(fault)
            }
            var answered: AuthenticatorRecord?
            let guessCounter = GuessCounter(
                AuthenticatorAppMethod.kind, on: locked.open, isEnrolment: pending != nil, in: transaction)
            let failure = try transaction.guesses.check(guessCounter, on: locked) {
                answered = try candidates.first {
                    try Self.spendStep(matching: typed, of: $0.record, secret: $0.secret, in: transaction)
                }?.record
                return answered != nil
            }
            guard let answered else { return .committedRefusal(failure ?? .wrongCode()) }
            let factor = VerifiedFactor(
                authenticator: answered, method: Self.method, amr: ["otp"], needsSecondFactor: true)
            try pending?.spend(in: transaction)
            return pending == nil
                ? try transaction.actions.pass(locked, with: factor)
                : try transaction.enrolments.finish(factor, for: token)
        }
    }

    private typealias Candidate = (record: AuthenticatorRecord, secret: TOTPSecret)

    private static func candidates(of userID: String, in transaction: WriteTransaction) throws -> [Candidate] {
        try transaction.store.authenticators(of: userID).filter { $0.method == method }.map {
            ($0, try $0.secret(with: transaction.keys))
        }
    }

    private static func candidates(enrolling pending: PendingCode, in transaction: WriteTransaction) throws
        -> [Candidate]
    {
        guard case .enrol(let id) = pending.details.purpose, let userID = pending.userID else { return [] }
        let secret = TOTPSecret(random: try pending.secret(with: transaction.keys))
        var record = AuthenticatorRecord(id: id, userID: userID, method: method, createdAt: transaction.now)
        try record.seal(secret, with: transaction.keys)
        return [(record, secret)]
    }

    /// Allows one step of drift either way. A step works once, so a code that was seen over a shoulder is worthless.
    private static func spendStep(
        matching typed: TypedCode, of record: AuthenticatorRecord, secret: TOTPSecret, in transaction: WriteTransaction
    ) throws -> Bool {
        let current = transaction.now.seconds / Int64(secret.period)
        return try [current, current - 1, current + 1].contains { step in
            try typed.matches(secret.code(at: step))
                && transaction.expiringKeys.insert(
                    ExpiringKey("totp", "\(step):\(record.id)".utf8),
                    until: transaction.now + .seconds(secret.period * 3))
        }
    }
}
