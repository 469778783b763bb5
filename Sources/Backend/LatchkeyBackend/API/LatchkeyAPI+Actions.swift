import LatchkeyWire

extension LatchkeyAPI {
    /// Records that a user is attempting something, and returns what the rules decided. It creates an unknown user.
    ///
    /// - Parameters:
    ///   - action: 1 to 64 letters, digits, hyphens or underscores.
    ///   - userID: Your id for the user.
    ///   - options: What you know about the attempt.
    public func track(
        _ action: String, userID: String, options: TrackOptions = TrackOptions()
    ) async throws(LatchkeyBackendError) -> TrackedAction {
        var request = TrackRequest(
            idempotencyKey: options.idempotencyKey,
            scope: options.scopes.isEmpty ? nil : options.scopes.map(\.rawValue).joined(separator: " "),
            email: options.email, phoneNumber: options.phoneNumber, username: options.username, locale: options.locale,
            ipAddress: options.ipAddress, userAgent: options.userAgent, deviceId: options.deviceID,
            custom: options.custom?.mapValues(\.json))
        request.details = options.details?.map(\.wire)
        let body = Merged(request, options.redirectURL.map { ["redirectUrl": $0] } ?? [:])
        let reply: TrackResponse = try await link.call("POST", ["v1", "users", userID, "actions", action], body: body)
        return TrackedAction(
            state: ActionState(reply.first.state), idempotencyKey: reply.first.idempotencyKey, token: reply.first.token,
            url: reply.first.url, isEnrolled: reply.second.isEnrolled,
            enrolledMethods: reply.second.enrolledVerificationMethods?.map { Method($0) } ?? [])
    }

    /// Returns only if this is the proof of a challenge that was passed, by this user and for this action.
    ///
    ///     let passed = try await latchkey.validate(proof: proof, userID: .exactly(user.id), action: .exactly("withdraw"))
    ///
    /// For a transaction, give the `details` that you are about to carry out. With `consume`, no later call succeeds.
    ///
    /// - Throws: `.detailsMismatch`, `.alreadyConsumed`, `.invalidToken` if it is no proof, or is forged, expired or for
    ///   something else, and `.challengeNotPassed` if its action is in any state but ``ActionState/challengeSucceeded``.
    @discardableResult
    public func validate(
        proof: String, userID: Expected, action: Expected, details: [Detail]? = nil, consume: Bool = false
    ) async throws(LatchkeyBackendError) -> PassedChallenge {
        try await validate(
            proof, requiringProof: true, userID: userID, action: action, details: details, consume: consume)
    }

    /// Like ``validate(proof:userID:action:details:consume:)``, but it also takes the token that you tracked.
    ///
    /// That token turns valid whoever passes its challenge, so its holder may have tricked the owner into doing so. Use
    /// this only with a token that never left your backend, or together with `details` that the owner has signed.
    @discardableResult
    public func validate(
        _ token: String, userID: Expected, action: Expected, details: [Detail]? = nil, consume: Bool = false
    ) async throws(LatchkeyBackendError) -> PassedChallenge {
        try await validate(
            token, requiringProof: false, userID: userID, action: action, details: details, consume: consume)
    }

    private func validate(
        _ token: String, requiringProof: Bool, userID: Expected, action: Expected, details: [Detail]?, consume: Bool
    ) async throws(LatchkeyBackendError) -> PassedChallenge {
        guard (1...8192).contains(token.utf8.count), !token.utf8.contains(0) else {
            throw .init(.invalidToken, "That is not a token.")
        }
        var request = ValidateRequest(token: token, userId: userID.value, action: action.value)
        (request.details, request.consume) = (details?.map(\.wire), consume ? true : nil)
        request.requireProof = requiringProof ? true : nil
        let reply: Validation = try await link.call("POST", ["v1", "validate"], body: request)
        guard let state = reply.state else {
            let codes: [FailureReason?: LatchkeyBackendError.Code] = [
                .detailsMismatch: .detailsMismatch, .alreadyConsumed: .alreadyConsumed, .notSigned: .challengeNotPassed,
            ]
            throw .init(codes[reply.failureReason] ?? .invalidToken, reply.error ?? "The token is not valid.")
        }
        guard reply.isValid, state == .challengeSucceeded else {
            throw .init(.challengeNotPassed, "The action's state is \(state.rawValue).")
        }
        guard let user = reply.userId, let code = reply.actionCode, let key = reply.idempotencyKey,
            let time = reply.stateUpdatedAt
        else { throw .init(.unexpectedResponse, "The server did not say whose challenge was passed.") }
        let decision = reply.evidence.flatMap(SignedDecision.init)
        guard details == nil || decision?.isApproval == true && decision?.details == details else {
            throw .init(.detailsMismatch, "The server gave no signed approval of those details.")
        }
        return PassedChallenge(
            userID: user, action: code, idempotencyKey: key, passedAt: time.date,
            method: reply.verificationMethod.map { Method($0) }, decision: decision,
            authenticationMethods: reply.amr ?? [], wasTracked: reply.origin == "backend")
    }

    /// Reads an action's present state.
    ///
    /// - Throws: `.notFound` if the user has no such action.
    public func action(
        _ action: String, userID: String, idempotencyKey: String
    ) async throws(LatchkeyBackendError) -> Action {
        Action(try await link.call("GET", ["v1", "users", userID, "actions", action, idempotencyKey]))
    }

    /// Sets an action's state, such as when a review is decided.
    @discardableResult
    public func updateAction(
        _ action: String, userID: String, idempotencyKey: String, to state: ActionState
    ) async throws(LatchkeyBackendError) -> Action {
        let path = ["v1", "users", userID, "actions", action, idempotencyKey]
        return Action(try await link.call("PATCH", path, body: ["state": state.rawValue]))
    }
}
