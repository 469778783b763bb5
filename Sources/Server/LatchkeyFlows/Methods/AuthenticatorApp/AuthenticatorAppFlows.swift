import LatchkeyDelivery
import LatchkeyStore
import LatchkeyWire

package struct AuthenticatorAppFlows: Sendable {
    private static let method = VerificationMethod.authenticatorApp

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// Makes a secret, which becomes an authenticator when its first code is verified with the same token.
    package func enrol(with token: ActionToken, for caller: Caller) async throws -> PendingEnrolment {
        let id = context.makeID()
        let (secret, profile) = try await context.write(for: caller) { work in
            let user = try work.enrollee(of: Self.method, for: token, locking: true).account?.user
            let details = PendingCode.Details(
                method: Self.method, address: nil, purpose: .enrol(authenticatorID: id), actionCode: token.actionCode,
                idempotencyKey: token.idempotencyKey, createdAt: work.now, origin: work.observed())
            let pending = PendingCode(
                details, slot: PendingCode.slot(Self.method, of: token), userID: token.userID, in: work)
            try pending.save(in: work)
            return (TOTPSecret(random: try pending.secret(in: work)), user?.profile)
        }
        let account = profile?.email ?? profile?.username ?? profile?.phoneNumber ?? token.userID
        let uri = secret.uri(issuer: context.policy.passkeys.name, account: account)
        return PendingEnrolment(
            userId: token.userID, userAuthenticatorId: id, uri: uri, secret: secret.key.data.base32,
            qrImage: try QRImage.dataURL(of: uri))
    }

    package func verify(_ request: CodeRequest, with token: ActionToken, for caller: Caller) async throws -> Verified {
        let typed = try TypedCode(request.verificationCode)
        try context.policy.requireOn(Self.method)
        return try await context.write(for: caller) { work in
            let open = try work.openAction(for: token, locking: true)
            // A secret that is still being enrolled answers its own token alone.
            let pending = try PendingCode.find(Self.method, of: token, locking: true, in: work)
            if pending == nil { try work.requireAllowed(Self.method, for: open.action) }
            let candidates =
                try pending.map { try Self.candidates(enrolling: $0, in: work) }
                ?? Self.candidates(of: token.userID, in: work)
            if let fault = typed.fault(expectingDigits: candidates.isEmpty ? [6] : candidates.map(\.secret.digits)) {
                return fault
            }
            var answered: AuthenticatorRecord?
            let guesser = Guesser(
                budget: pending == nil ? .stepUp : .enrolment, method: Self.method, address: nil, userID: token.userID)
            let failure = try work.judge(guesser, on: open.action) {
                answered = try candidates.first {
                    try Self.spendStep(matching: typed, of: $0.record, secret: $0.secret, in: work)
                }?.record
                return answered != nil
            }
            guard let answered else { return failure ?? .wrongCode() }
            let evidence = Evidence(
                authenticator: answered, method: Self.method, amr: ["otp"], needsSecondFactor: false)
            try pending?.spend(in: work)
            return pending == nil ? try work.markPassed(open, with: evidence) : try work.enrol(evidence, for: token)
        }
    }

    private typealias Candidate = (record: AuthenticatorRecord, secret: TOTPSecret)

    private static func candidates(of userID: String, in work: Work) throws -> [Candidate] {
        try work.store.authenticators(of: userID).filter { $0.method == method }.map { ($0, try work.secret(of: $0)) }
    }

    private static func candidates(enrolling pending: PendingCode, in work: Work) throws -> [Candidate] {
        guard case .enrol(let id) = pending.details.purpose, let userID = pending.userID else { return [] }
        let secret = TOTPSecret(random: try pending.secret(in: work))
        var record = AuthenticatorRecord(id: id, userID: userID, method: method, createdAt: work.now)
        try work.seal(secret, into: &record)
        return [(record, secret)]
    }

    /// Allows one step of drift either way. A step works once, so a code that was seen over a shoulder is worthless.
    private static func spendStep(
        matching typed: TypedCode, of record: AuthenticatorRecord, secret: TOTPSecret, in work: Work
    ) throws -> Bool {
        let current = work.now.seconds / Int64(secret.period)
        return try [current, current - 1, current + 1].contains { step in
            try typed.matches(secret.code(at: step))
                && work.set(.totpStep(step, authenticatorID: record.id), until: work.now + .seconds(secret.period * 3))
        }
    }
}
