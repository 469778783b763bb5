import LatchkeyWire

/// The working of a ``Challenge``: its token, and what must be remembered so that a lost reply loses nothing.
@MainActor
final class ChallengeRun<Outcome: Sendable> {
    enum Result {
        case done(Outcome)
        case secondFactor(ChallengeRun, [AuthenticationMethod])
    }

    typealias SheetAnswer = @MainActor (Latchkey, Action, any CredentialSheets) async throws -> Verified

    /// A code dies with its token, after ten minutes. Past half of that, a message gets a new token.
    private static var renewalAge: Duration { .seconds(300) }
    private static var linkLifetime: Duration { .seconds(600) }
    private static var pollInterval: Duration { .seconds(1) }

    private(set) var action: Action
    let latchkey: Latchkey
    private let renew: (@MainActor () async throws -> String)?
    private let recover: (@MainActor () async throws -> Outcome?)?
    private let finish: @MainActor (Verified) async throws -> Outcome
    /// Takes the place of the usual request for a message, where the first may never have been made.
    var resend: (@MainActor () async throws -> Void)?
    private var issuedAt: Duration
    /// An accepted answer whose `finish` has not worked yet. The code is spent, so the next call starts from here.
    private var accepted: Verified?
    private var mayHavePassedUnheard = false

    /// - Parameters:
    ///   - claim: Goes with each answer, where passing signs in and nothing has to come before the session.
    ///   - renew: Gets another token for the same purpose, where the app can.
    ///   - recover: Finds the outcome of an answer whose reply was lost, where it can be seen some other way.
    ///   - finish: Turns the server's acceptance into the outcome.
    init(
        _ latchkey: Latchkey, token: String, claim: SessionClaim? = nil,
        renew: (@MainActor () async throws -> String)? = nil,
        recover: (@MainActor () async throws -> Outcome?)? = nil,
        finish: @escaping @MainActor (Verified) async throws -> Outcome
    ) {
        self.latchkey = latchkey
        self.renew = renew
        self.recover = recover
        self.finish = finish
        action = Action(server: latchkey.server, token: token, claim: claim)
        issuedAt = latchkey.keeper.device.clock.elapsed
    }

    private var clock: any DeviceClock { latchkey.keeper.device.clock }

    func send(_ method: AuthenticationMethod) async throws {
        if let resend { return try await resend() }
        guard let renew else { return try await request { try await $0.send(method) } }
        if clock.elapsed - issuedAt < Self.renewalAge {
            do {
                return try await action.send(method)
            } catch let error as LatchkeyError where error.refusesToken || error.code == .tooManyAttempts {
                // The token is over, and the server's limits on guessing hold across tokens.
            }
        }
        let fresh = Action(server: latchkey.server, token: try await renew(), claim: action.claim)
        do {
            try await fresh.send(method)
        } catch let error as LatchkeyError where error.mayHaveActed {
            adopt(fresh)
            throw error
        }
        // Not sooner, so that a refusal to send leaves the earlier code working.
        adopt(fresh)
    }

    func answer(_ ask: @MainActor (Action) async throws -> Verified) async throws -> Result {
        if let result = try await resume() { return result }
        return try await conclude(request(ask))
    }

    func answerOnSheet(_ ask: @escaping SheetAnswer) async throws -> Result {
        if let result = try await resume() { return result }
        return try await conclude(latchkey.sheets.withSheets { [self] in try await ask(latchkey, action, $0) })
    }

    /// Asks until `poll` has a reply.
    func wait(_ poll: @MainActor (Action) async throws -> Verified?) async throws -> Result {
        let deadline = clock.elapsed + Self.linkLifetime
        let firstBackOff = BackOff(from: Self.pollInterval, upTo: .seconds(8))
        var backOff = firstBackOff
        while true {
            try Task.checkCancellation()
            var delay = Self.pollInterval
            do {
                if let result = try await resume() { return result }
                if let reply = try await request(poll) { return try await conclude(reply) }
                backOff = firstBackOff
            } catch let error as LatchkeyError where error.isRetryable && clock.elapsed < deadline {
                delay = backOff.delay(after: error)
            }
            try await clock.sleep(until: clock.elapsed + delay)
        }
    }

    private func adopt(_ fresh: Action) { (action, issuedAt) = (fresh, clock.elapsed) }

    /// Picks up where an earlier call was cut off.
    private func resume() async throws -> Result? {
        if let accepted { return try await conclude(accepted) }
        guard mayHavePassedUnheard, let recover else { return nil }
        if let outcome = try await recover() { return .done(outcome) }
        mayHavePassedUnheard = false
        return nil
    }

    private func request<Reply>(_ ask: @MainActor (Action) async throws -> Reply) async throws -> Reply {
        do {
            return try await ask(action)
        } catch {
            let error = LatchkeyError(error)
            if error.mayHaveActed { mayHavePassedUnheard = true }
            // A sign-in passes once, so the token of one whose last reply was lost is of no more use.
            if error.code == .unauthorized, mayHavePassedUnheard, renew == nil, recover == nil {
                throw LatchkeyError(.expiredToken, "The challenge was passed, but the reply was lost. Start again.")
            }
            // Sending again gets a new token, so to the person this is a code like any other that has run out.
            guard error.refusesToken, renew != nil else { throw error }
            throw LatchkeyError(.invalidCode, "The code or link is used or expired. Send another.")
        }
    }

    private func conclude(_ reply: Verified) async throws -> Result {
        guard reply.isVerified else {
            guard let token = reply.token, let methods = reply.allowedVerificationMethods else {
                throw LatchkeyError.refusal(in: reply)
            }
            let next = ChallengeRun(latchkey, token: token, claim: action.claim, finish: finish)
            try await next.requireOnlySecondFactor(in: reply)
            return .secondFactor(next, methods.map(AuthenticationMethod.init))
        }
        accepted = nil
        do {
            return .done(try await finish(reply))
        } catch {
            let error = LatchkeyError(error)
            if error.isRetryable || error.code == .canceled || error.code == .locked {
                accepted = reply
                // By the next call it may be stale or revoked, so that call asks the server for it again.
                accepted?.session = nil
            }
            throw error
        }
    }
}

extension LatchkeyError {
    /// Nothing says whether the server acted on the request.
    var mayHaveActed: Bool {
        [.networkError, .serverError, .unexpectedResponse, .canceled].contains(code)
    }
}
