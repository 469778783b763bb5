import LatchkeyPasswords
import LatchkeyStore
import LatchkeyWire

/// Passwords. Hashing happens between two transactions, and the second checks everything again.
package struct PasswordFlows: Sendable {
    /// Above what a new one may have, since an imported one may be longer.
    private static let byteLimit = 1024

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    /// A sign-in, or with a token a step-up. An unknown address gets the same work and reply as a wrong password.
    package func verify(_ request: PasswordRequest, token: ActionToken?, for caller: Caller) async throws -> Verified {
        try context.requireStandalone()
        try context.policy.requireOn(.password)
        try Field.check(request.deviceId, named: "deviceId")
        guard request.password.utf8.count <= Self.byteLimit else {
            throw Refusal.invalid("`password` is longer than \(Self.byteLimit) bytes.")
        }
        if token == nil { try context.policy.requireAnonymous(ActionTarget.signInCode) }
        let email = token == nil ? try Address(email: request.email) : nil
        let guesser = Guesser(
            budget: token == nil ? .anonymous : .stepUp, method: .password, address: email, userID: token?.userID)
        @Sendable func look(_ work: Work, locking: Bool) throws -> (open: OpenAction?, record: AuthenticatorRecord?) {
            guard let token else { return (nil, try email.flatMap { try PasswordMethod.record(for: $0, in: work) }) }
            let open = try work.openAction(for: token, locking: locking)
            try work.requireAllowed(.password, for: open.action)
            return (open, try PasswordMethod.record(of: token.userID, in: work))
        }
        let failures = token == nil ? caller.counter("wrong-passwords") : nil
        let (seen, hash, isOutOfGuesses) = try await context.read(for: caller) { work in
            if let failures, try work.store.tally(failures, at: work.now) >= Limits.wrongPasswords.count {
                throw Refusal(
                    .tooManyRequests, "Too many wrong passwords from this address.",
                    retryAfter: Limits.wrongPasswords.window)
            }
            let record = try look(work, locking: false).record
            return (
                record, try record.flatMap { try PasswordMethod.hash(of: $0, in: work) },
                try work.isOutOfGuesses(guesser)
            )
        }
        let matches = isOutOfGuesses ? false : try await hashing { try await $0.matches(request.password, hash) }
        let upgrade = matches && hash?.isCurrent == false ? try await newHash(of: request.password) : nil
        return try await context.write(for: caller) { work in
            if matches, let seen { _ = try work.store.user(seen.userID, locking: true) }
            let (open, current) = try look(work, locking: true)
            // A new password is a new authenticator, so the id shows whether it changed meanwhile.
            let isRight = matches && current?.id == seen?.id
            if let failure = try work.judge(guesser, on: open?.action, owner: current?.userID, isRight: { isRight }) {
                // A guess that cost no hash is not held against everyone who shares the address.
                if let failures, !isOutOfGuesses { _ = try work.delay(using: Limits.wrongPasswords, of: failures) }
                return failure
            }
            guard var record = current else { return .wrongCode() }
            if let upgrade { try PasswordMethod.store(upgrade, into: &record, in: work) }
            let action =
                try open
                ?? work.signInAction(ActionTarget.signInCode, key: nil, of: record.userID, deviceID: request.deviceId)
            return try work.markPassed(action, with: Self.evidence(record))
        }
    }

    /// Sets or replaces the password. Signing up and resetting are this too, with the proof from an emailed code.
    package func set(_ request: NewPasswordRequest, with token: ActionToken, for caller: Caller) async throws
        -> Verified
    {
        try context.requireStandalone()
        _ = try await context.read(for: caller) { try Self.replaced(by: request, with: token, locking: false, in: $0) }
        let hash = try await newHash(of: request.password)
        return try await context.write(for: caller) { work in
            let old = try Self.replaced(by: request, with: token, locking: true, in: work)
            var record = AuthenticatorRecord(
                id: context.makeID(), userID: token.userID, method: .password, createdAt: work.now)
            try PasswordMethod.store(hash, into: &record, in: work)
            let verified = try work.enrol(Self.evidence(record), for: token)
            guard let old else { return verified }
            if old.subject != nil, var stored = try work.store.authenticator(record.id, of: token.userID) {
                stored.subject = old.subject
                try work.store.update(stored)
            }
            if request.endOtherSessions != false {
                // Whoever knew the old password may hold a session, or a token that is on its way to one.
                let own = try work.store.action(token.actionID)?.sessionID
                try work.endSessions(of: token.userID, because: .passwordChanged) { $0.id != own }
                try work.store.voidClientActions(of: token.userID, except: token.actionID)
            }
            return verified
        }
    }

    /// Checks the token and the new password, and gives the old one.
    private static func replaced(by request: NewPasswordRequest, with token: ActionToken, locking: Bool, in work: Work)
        throws -> AuthenticatorRecord?
    {
        let authenticators = try work.enrollee(of: .password, for: token, locking: locking).authenticators
        let old = authenticators.last { $0.method == .password }
        if old != nil { try work.require(.update, of: token) }
        guard let email = PasswordMethod.email(among: authenticators) else {
            throw Refusal.invalid("A password signs in together with an email address. Add and verify one first.")
        }
        if let fault = PasswordRules.fault(in: request.password, for: email.text) {
            throw Refusal(.weakPassword, fault)
        }
        return old
    }

    private static func evidence(_ record: AuthenticatorRecord) -> Evidence {
        Evidence(authenticator: record, method: .password, amr: ["pwd"], needsSecondFactor: true)
    }

    private func newHash(of password: String) async throws -> PasswordHash {
        try await hashing { try await $0.hash(password, randomness: context.randomness) }
    }

    private func hashing<Value>(_ job: (PasswordHasher) async throws -> Value) async throws -> Value {
        do {
            return try await job(context.passwords)
        } catch is PasswordHasher.Busy {
            throw Refusal(.unavailable, "Too many passwords are being checked. Try again.", retryAfter: .seconds(2))
        }
    }
}
