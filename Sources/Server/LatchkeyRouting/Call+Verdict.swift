import LatchkeyCore
import LatchkeyHTTP

extension Call {
    /// Runs a method's finish on the body and gives its reply, with the session if the body asks for one.
    package func verdict<Body: Codable & Sendable>(_ finish: (Call, Body) async throws -> ChallengeOutcome)
        async throws -> Verified
    {
        let body = try body(Merged<Body, SessionRequest>.self)
        return try await verdict(asking: body.second) { try await finish($0, body.first) }
    }

    /// The same, for a route that has decoded the body already.
    ///
    /// A repeat is looked for first, so that it uses up no guess and reaches no provider. That costs a turn at the
    /// database, which a finish can spare if it only ever refuses a repeat: it says so with `refusesRepeats`.
    package func verdict(
        asking asked: SessionRequest, refusesRepeats: Bool = false, _ finish: (Call) async throws -> ChallengeOutcome
    ) async throws -> Verified {
        guard let options = asked.session, flows.policy.isStandalone else { return try Verified(await finish(self)) }
        let requested = try RequestedSession(options, dpop: dpop, request: identity, in: flows)
        func earlier() async throws -> ChallengeOutcome? {
            try await requested.earlierPass(in: flows, for: caller).map { .success(.passed($0)) }
        }
        var call = self
        call.caller.requestedSession = requested
        var outcome: ChallengeOutcome
        if !refusesRepeats, let repeated = try await earlier() {
            outcome = repeated
        } else {
            // Any refusal may be a repeat's, since one can overtake the request that it repeats.
            do {
                outcome = try await finish(call)
                if case .committedRefusal = outcome { outcome = try await earlier() ?? outcome }
            } catch let refusal as Refusal {
                guard let repeated = try await earlier() else { throw refusal }
                outcome = repeated
            }
        }
        var reply = try Verified(outcome)
        reply.session = try requested.tokens(in: flows)
        return reply
    }

    /// Reads a verdict that another device's answer has stored, and adds the session if the body asks for one.
    package func collecting<Body: Codable & Sendable>(_ read: (Body) async throws -> ApprovalStatus) async throws
        -> ApprovalStatus
    {
        let body = try body(Merged<Body, SessionRequest>.self)
        var status = try await read(body.first)
        guard let options = body.second.session, flows.policy.isStandalone,
            let proof = try status.second.accessToken.map(flows.token) as? Proof,
            [.signIn, .signUp].contains(proof.origin)
        else { return status }
        status.second.session = try await SessionFlows(flows).begin(
            with: .proof(proof), on: options.device, dpop: dpop, for: caller)
        return status
    }

    /// Neither a path nor a header can hold a line break, so no two requests give the same bytes.
    private var identity: Data {
        Data("\(request.rawPath)\n\(request.headers["authorization"] ?? "")\n".utf8) + request.body
    }
}
