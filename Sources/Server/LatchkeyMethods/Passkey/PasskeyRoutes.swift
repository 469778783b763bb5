extension PasskeyMethod {
    func describe(
        _ challenge: Challenge<ActionTarget>, forSheet reply: inout ChallengeResponse, in context: FlowContext
    )
        throws
    {
        guard context.policy.methods.enabled.contains(name) else { return }
        reply.passkeyOptions = try PasskeySignInFlows(context, policy).options(answering: challenge)
    }

    func startEnrolment(_ request: SignUpRequest, with token: SignUpToken, in reply: inout SignUpResponse, _ call: Call)
        async throws
    {
        guard let asked = request.passkey else { return }
        reply.passkey = try await PasskeyRegistrationFlows(call.flows, policy).start(
            asked, with: token, for: call.caller)
    }

    func addRoutes(to router: inout Router) {
        let flows = router.flows
        let (registration, signIn) = (PasskeyRegistrationFlows(flows, policy), PasskeySignInFlows(flows, policy))
        let signals = PasskeySignalFlows(flows, rpID: policy.relyingParty.id)

        router.addWithCookieTwin(
            "POST /user-authenticators/passkey/registration-options", .accountToken,
            challengeID: \PasskeyRegistrationOptionsResponse.challengeId
        ) { call, token, _ in
            try await registration.start(call.body(), with: token, for: call.caller)
        }
        router.add(.client, "POST /user-authenticators/passkey") { call in
            let token = try await Access.accountToken.check(call)
            let body = try call.body(Merged<PasskeyRegistrationRequest, SessionRequest>.self)
            var request = body.first
            request.challengeId = request.challengeId ?? call.cookies.challenge(in: call.request)
            var reply = try await call.verdict(asking: body.second) {
                try await registration.finish(request, with: token, for: $0.caller)
            }
            reply.credentialId = request.registrationCredential.id
            return try call.finishingChallenge(reply)
        }
        router.addWithCookieTwin(
            "POST /user-authenticators/passkey/authentication-options", .optionalAccountToken,
            challengeID: \PasskeyAuthenticationOptionsResponse.challengeId
        ) { call, token, kept in
            let request = try call.body(PasskeyAuthenticationOptionsRequest.self)
            let given = try request.challengeId.map { try Challenge<ActionTarget>(text: $0, in: flows) }
            // The challenge in a browser SDK's cookie may be stale or spent, so only its action is taken.
            let inCookie = try? Challenge<ActionTarget>(text: kept, in: flows).subject
            let named = given?.subject ?? (inCookie?.userID == nil ? inCookie : nil)
            // Some SDKs send the proof of their last sign-in with the next one. It asks for no step-up.
            let isLeftover = (token as? Proof).map { named != nil || [.signIn, .signUp].contains($0.origin) } == true
            return try await signIn.start(
                naming: named, given: given, token: isLeftover ? nil : token, for: call.caller)
        }
        router.add(.client, "POST /verify/passkey", verifying: name) { call in
            let token = try await Access.optionalAccountToken.check(call)
            let body = try call.body(Merged<PasskeyVerificationRequest, SessionRequest>.self)
            let reply = try await call.verdict(asking: body.second, refusesRepeats: true) { call in
                let challenge = try Challenge<ActionTarget>(
                    text: body.first.challengeId ?? call.cookies.challenge(in: call.request), in: flows)
                return try await signIn.finish(
                    body.first, answering: challenge, token: challenge.subject.ignoringLeftoverProof(token),
                    for: call.caller)
            }
            return try call.finishingChallenge(reply)
        }
        router.client("GET /user-authenticators/passkey", .anyone) { call, _ in
            let ids = call.request.query["credentialId"] ?? call.request.query["credentialIds"] ?? ""
            // A `+` of standard base64 that was not escaped arrives as a space.
            return try await signIn.lookUp(
                credentialIDs: ids.replacing(" ", with: "+").split(separator: ",").map(String.init), for: call.caller)
        }
        router.client("GET /user-authenticators/passkey/signals", .sessionOrScopedToken(toUse: .read)) {
            call, principal in
            switch principal {
            case .token(let token): try await signals.signals(for: token, caller: call.caller)
            case .session(let session): try await signals.signals(for: session, caller: call.caller)
            }
        }
    }
}

extension Call {
    /// The reply, which also drops a challenge cookie so that the next ceremony does not start from a spent one.
    fileprivate func finishingChallenge(_ verified: Verified) throws -> HTTPResponse {
        try .json(verified, headers: cookies.challenge(in: request) == nil ? [] : [cookies.clearChallenge()])
    }
}

extension PasskeyAssertion {
    /// Authsignal's iOS SDK neither decodes the handle that it stores nor encodes the one that it sends, and passkeys
    /// sync between it and browsers. So one handle comes back in three spellings.
    var userHandles: [Data] {
        guard let handle = userHandle, !handle.isEmpty else { return [] }
        let decoded = Data(anyBase64: handle)
        return [decoded, Data(handle.utf8), decoded.flatMap(String.init(utf8:)).flatMap { Data(anyBase64: $0) }]
            .compactMap { $0 }
    }
}
