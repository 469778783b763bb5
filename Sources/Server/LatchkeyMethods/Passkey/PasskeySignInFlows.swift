import LatchkeyWebAuthn

/// Passing a challenge with a passkey, as a sign-in or as a step-up.
struct PasskeySignInFlows: Sendable {
    private let context: FlowContext
    private let policy: PasskeyPolicy

    init(_ context: FlowContext, _ policy: PasskeyPolicy) { (self.context, self.policy) = (context, policy) }

    /// Without a token this touches no storage, and its reply says nothing about any account.
    ///
    /// The action is the token's, or else the one that is `named`. A challenge that is `given` is kept if it is that action's.
    func start(
        naming named: ActionTarget?, given: Challenge<ActionTarget>?, token: (any AccountToken)?, for caller: Caller
    )
        async throws -> PasskeyAuthenticationOptionsResponse
    {
        try context.policy.methods.requireOn(.passkey)
        let target =
            token.map(ActionTarget.init) ?? named ?? .anonymous(code: ActionCode.signIn, idempotencyKey: nil)
        if case .anonymous(let code, let key) = target {
            try context.policy.requireAnonymous(code)
            if key == nil { try context.policy.requireAnonymous(ActionCode.signIn) }
        }
        var (user, allowed): (UserRecord?, [PasskeyDescriptor]) = (nil, [])
        if case .known(let actionID, let userID) = target {
            (user, allowed) = try await context.read(for: caller) { transaction in
                let open =
                    try token.map { try transaction.actions.open($0) } ?? transaction.actions.open(actionID, of: userID)
                if token == nil { try given?.stamp.requireCurrent(for: open.user, budget: .stepUp) }
                return (open.user, PasskeyCeremony.descriptors(of: try transaction.store.authenticators(of: userID)))
            }
        }
        let challenge =
            try given.flatMap { $0.subject == target ? $0 : nil } ?? Challenge(target, for: user, in: context)
        return PasskeyAuthenticationOptionsResponse(
            challengeId: challenge.text, options: try options(answering: challenge, allowing: allowed))
    }

    func options(answering challenge: Challenge<ActionTarget>, allowing allowed: [PasskeyDescriptor] = []) throws
        -> PasskeyRequestOptions
    {
        PasskeyRequestOptions(
            challenge: Base64Data(try challenge.bytes(for: PasskeyCeremony.name)), rpId: policy.relyingParty.id,
            timeout: PasskeyCeremony.timeout(until: challenge.expiresAt, from: context.clock.now),
            userVerification: policy.userVerification, allowCredentials: allowed)
    }

    func finish(
        _ request: PasskeyVerificationRequest, answering challenge: Challenge<ActionTarget>, token: (any AccountToken)?,
        for caller: Caller
    ) async throws
        -> ChallengeOutcome
    {
        let credential = request.authenticationCredential
        try PasskeyCeremony.checkEnvelope(
            type: credential.type, id: credential.id, rawID: credential.rawId, deviceID: request.deviceId)
        let target = challenge.subject
        try target.require(agreementWith: token)
        let found = try await context.read(for: caller) {
            try Self.passkey(credential, of: target.userID, in: $0)
        }
        let statement = try request.statement.map { try SentStatement($0.data) }
        let ceremony = AuthenticationCeremony(
            challenge: try statement?.webAuthnChallenge() ?? challenge.bytes(for: PasskeyCeremony.name),
            requiresUserVerification: policy.requiresUserVerification,
            isUserIdentified: target.userID != nil)
        // The signature is checked between the two transactions, so that the writer never waits for it.
        let assertion = try await context.recordingRefusal(for: caller) {
            try PasskeyCeremony.verify(
                credential.response, from: found.passkey, of: found.userID, for: ceremony, under: policy)
        }
        return try await context.write(for: caller) { transaction in
            try challenge.spend(in: transaction, answeredBy: found.userID, budget: target.budget)
            // Every step below reads this account, and then finds it at hand.
            _ = try transaction.store.lockUserWithAuthenticators(found.userID)
            if let token, target.userID != nil { _ = try transaction.actions.lock(token) }
            let stamp = try transaction.recoveries.stamp(challenge.stamp, answeredBy: found.id, of: found.userID)
            let locked = try transaction.actions.lock(
                target, askedAt: stamp, answeredBy: found.userID, deviceID: request.deviceId)
            guard let authenticator = try transaction.store.authenticator(found.id, of: found.userID) else {
                throw PasskeyCeremony.notEnrolled
            }
            try PasskeyCeremony.recordUse(
                of: authenticator, by: locked.user, assertion, budget: target.budget, under: policy, in: transaction)
            var factor = PasskeyCeremony.factor(authenticator, flags: assertion.flags)
            factor.evidence = try statement?.evidence(
                credential.response, flags: assertion.flags, from: authenticator, answering: challenge, in: transaction)
            var outcome = try transaction.actions.pass(locked, with: factor)
            if let name = found.passkey.labels.username { outcome.pass?.username = name }
            if let name = found.passkey.labels.displayName { outcome.pass?.displayName = name }
            return outcome
        }
    }

    /// The first of these passkeys that is enrolled. It says nothing about the owner.
    func lookUp(credentialIDs: [String], for caller: Caller) async throws -> PasskeyLookupResponse {
        let ids = credentialIDs.compactMap { Data(anyBase64: $0) }
        guard ids.count == credentialIDs.count, (1...Limits.authenticatorsPerUser).contains(ids.count) else {
            throw Refusal.invalid(
                "Give `credentialId`, or up to \(Limits.authenticatorsPerUser) `credentialIds`, in base64url.")
        }
        return try await context.read(for: caller) { transaction in
            for id in ids {
                guard let found = try transaction.store.authenticator(credentialID: id) else { continue }
                return PasskeyLookupResponse(credentialId: Base64Data(id), verifiedAt: found.createdAt)
            }
            throw Refusal(.invalidCredential, "No such passkey is enrolled.")
        }
    }

    private static func passkey(
        _ credential: PasskeyAuthenticationCredential, of expectedUser: String?, in transaction: ReadTransaction
    )
        throws
        -> (id: String, userID: String, passkey: PasskeyRecord)
    {
        guard let found = try transaction.store.authenticator(credentialID: credential.id.data),
            let passkey = found.passkey
        else {
            // A client may delete a passkey on `unknown_credential`. One that was never seen here may belong to a
            // server with the same RP ID, or to a user who has yet to be imported.
            let refusal =
                try wasRemoved(credential, from: expectedUser, in: transaction)
                ? Refusal(.unknownCredential, "The passkey has been removed from its account.")
                : PasskeyCeremony.notEnrolled
            throw expectedUser.map { refusal.on($0, reason: "unknown_passkey") } ?? refusal
        }
        // A security key was enrolled as a second factor, and must not become a first.
        guard found.method == .passkey else { throw PasskeyCeremony.notEnrolled }
        // Some clients ignore `allowCredentials`, so the owner is what is checked.
        if let expectedUser, !expectedUser.isSameIdentifier(as: found.userID) {
            throw PasskeyCeremony.notEnrolled.on(expectedUser, reason: "another_users_passkey")
        }
        return (found.id, found.userID, passkey)
    }

    /// The handle must match too, or anyone could condemn a stranger's passkey by enrolling its id and removing it.
    private static func wasRemoved(
        _ credential: PasskeyAuthenticationCredential, from userID: String?, in transaction: ReadTransaction
    )
        throws -> Bool
    {
        let owners = try userID.flatMap { try transaction.store.user($0) }.map { [Data($0.handle.utf8)] } ?? []
        return try (credential.response.userHandles + owners + [Data()]).contains {
            try transaction.expiringKeys.contains(.removedPasskey(credentialID: credential.id.data, userHandle: $0))
        }
    }
}
