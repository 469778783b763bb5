import LatchkeyCrypto

struct RecoveryCodeFlows: Sendable {
    /// Crockford's 32 symbols, which leave out the letters that look like digits. Ten of them are 50 bits.
    private static let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
    private static let length = 10
    private static let count = 10

    private let context: FlowContext

    init(_ context: FlowContext) { self.context = context }

    /// Makes a new sheet in place of any old one. It proves nothing, so it passes no action.
    func generate(with token: any AccountToken, for caller: Caller) async throws -> RecoveryCodes {
        let codes = (0..<Self.count).map { _ in
            String(context.randomness.bytes(Self.length).map { Self.alphabet[Int($0 & 31)] })
        }
        let id = try await context.write(for: caller) { transaction in
            let (enrollee, account) = try transaction.enrolments.lock(.recoveryCode, for: token)
            guard let user = account?.user, !enrollee.authenticators.isEmpty else {
                throw Refusal(.unauthorized, "Recovery codes stand in for another authenticator. Enrol that first.")
            }
            let old = enrollee.authenticators.first { $0.method == .recoveryCode }
            if old != nil { try transaction.actions.require(.update, of: token) }
            var sheet =
                old
                ?? AuthenticatorRecord(
                    id: context.makeID(), userID: user.id, method: .recoveryCode, createdAt: transaction.now)
            try sheet.seal(codes.map(Self.hash), with: transaction.keys)
            guard old != nil else {
                try transaction.authenticators.add(sheet, to: user, notifyingOwner: true)
                return sheet.id
            }
            // Changed in place, so that a proof which one of the old codes earned can still mend the account.
            try transaction.authenticators.save(sheet, of: user, changed: "codes")
            try transaction.authenticators.notifyOwner(of: sheet, wasAdded: true)
            return sheet.id
        }
        return RecoveryCodes(userAuthenticatorId: id, recoveryCodes: codes.map { "\($0.prefix(5))-\($0.suffix(5))" })
    }

    func verify(_ request: CodeRequest, with token: any AccountToken, for caller: Caller) async throws
        -> ChallengeOutcome
    {
        let lookalikes: [Character: Character] = ["o": "0", "i": "1", "l": "1"]
        let typed = String(try TypedCode(request.verificationCode).text.map { lookalikes[$0] ?? $0 })
        try context.policy.methods.requireOn(.recoveryCode)
        return try await context.write(for: caller) { transaction in
            let locked = try transaction.actions.lock(token)
            try transaction.actions.requireAllowed(.recoveryCode, for: locked.action)
            guard typed.count == Self.length else {
                return .committedRefusal(.wrongCode(hint: "A recovery code is \(Self.length) letters and digits."))
            }
            guard
                var sheet = try transaction.store.authenticators(of: token.userID).first(where: {
                    $0.method == .recoveryCode
                })
            else { return .wrongCode }
            let (unused, hash): ([Base64Data], Base64Data) = (
                try sheet.secret(with: transaction.keys), try Self.hash(typed)
            )
            let remaining = unused.filter { !constantTimeEquals($0.data, hash.data) }
            let guessCounter = GuessCounter(budget: .stepUp, kind: RecoveryCodeMethod.kind, userID: token.userID)
            if let failure = try transaction.guesses.check(
                guessCounter, on: locked, isRight: { remaining.count < unused.count })
            {
                return .committedRefusal(failure)
            }
            // The user's lock makes this once only, and passing saves the sheet.
            try sheet.seal(remaining, with: transaction.keys)
            return try transaction.actions.pass(
                locked,
                with: VerifiedFactor(
                    authenticator: sheet, method: .recoveryCode, amr: ["otp"], needsSecondFactor: false))
        }
    }

    private static func hash(_ code: String) throws -> Base64Data {
        Base64Data(try HashFunction.sha256.hash(Data(code.utf8)))
    }
}
