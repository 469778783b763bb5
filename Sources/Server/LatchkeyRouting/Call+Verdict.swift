import LatchkeyCore
import LatchkeyHTTP

extension Call {
    /// Runs a method's finish and gives its reply, with the session if the body asks for one.
    package func verdict(_ finish: (Call) async throws -> ChallengeOutcome) async throws -> Verified {
        try await verdict(asking: body(), finish)
    }

    /// The same, for a route that has decoded the body already.
    package func verdict(asking asked: SessionRequest, _ finish: (Call) async throws -> ChallengeOutcome) async throws
        -> Verified
    {
        guard let options = asked.session, flows.policy.isStandalone else { return try Verified(await finish(self)) }
        let requested = try RequestedSession(options, dpop: dpop, request: identity, in: flows)
        func earlier() async throws -> ChallengeOutcome? {
            try await requested.earlierPass(in: flows, for: caller).map { .success(.passed($0)) }
        }
        var call = self
        call.caller.requestedSession = requested
        // A repeat is looked for first, so that it counts as no wrong guess. It is looked for again after a refusal,
        // because it may have overtaken the request that it repeats.
        var outcome: ChallengeOutcome
        if let repeated = try await earlier() {
            outcome = repeated
        } else {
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

    /// Adds the session to a verdict that another device's answer has stored, if the body asks for one.
    package func collecting(_ status: ApprovalStatus) async throws -> ApprovalStatus {
        guard let options = try body(SessionRequest.self).session, flows.policy.isStandalone,
            let proof = try status.second.accessToken.map(flows.token) as? Proof,
            [.signIn, .signUp].contains(proof.origin)
        else { return status }
        var status = status
        status.second.session = try await SessionFlows(flows).begin(
            with: .proof(proof), on: options.device, dpop: dpop, for: caller)
        return status
    }

    /// Neither a path nor a header can hold a line break, so no two requests give the same bytes.
    private var identity: Data {
        Data("\(request.rawPath)\n\(request.headers["authorization"] ?? "")\n".utf8) + request.body
    }
}
