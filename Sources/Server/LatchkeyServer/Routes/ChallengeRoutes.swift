import LatchkeyRouting

extension Router {
    mutating func addChallengeRoutes(_ modules: [any MethodModule]) {
        let (challenges, policy, brand) = (ChallengeFlows(flows), flows.policy, site.brand.summary)
        let languages = policy.delivery.templates.languages

        client("POST /sign-up", .anyone) { call, _ in
            let (request, token) = try (call.optionalBody(SignUpRequest.self), challenges.startSignUp())
            var reply = SignUpResponse(token: token.text)
            for module in modules { try await module.startEnrolment(request, with: token, in: &reply, call) }
            return reply
        }
        @Sendable func configuration() -> ServerConfiguration {
            var configuration = ServerConfiguration(
                name: policy.serviceName, isStandalone: policy.isStandalone,
                isSignUpOpen: policy.isStandalone && policy.isSignUpOpen, verificationMethods: policy.methods.enabled)
            if policy.allowsMerging { configuration.allowsMerging = true }
            (configuration.languages, configuration.brand) = (languages, brand == BrandSummary() ? nil : brand)
            (configuration.signUpAddress, configuration.terms) = (policy.signUp.address, policy.terms)
            for module in modules { module.describe(in: &configuration) }
            return configuration
        }
        client("GET /configuration", .anyone) { _, _ in configuration() }
        client("GET /action", .anyToken) { try await challenges.progress(of: $1, for: $0.caller) }
        client("POST /action/decline", .accountToken) { call, token in
            try await challenges.decline(token, for: call.caller)
            return EmptyBody()
        }
        addWithCookieTwin("POST /challenge", .optionalAccountToken, challengeID: \ChallengeResponse.challengeId) {
            call, token, _ in
            let request = try call.body(ChallengeRequest.self)
            let challenge = try await challenges.startChallenge(request, token: token, for: call.caller)
            var reply = ChallengeResponse(challengeId: challenge.text, nonce: try challenge.nonce())
            if let token {
                for module in modules { try await module.challengeStarted(nonce: reply.nonce, with: token, call) }
            } else if request.isForSheet == true {
                reply.configuration = configuration()
                for module in modules { try module.describe(challenge, forSheet: &reply, in: call.flows) }
            }
            return reply
        }
        client("POST /reauthenticate", .session) { call, session in
            TokenBody(
                token: try await challenges.startReauthentication(call.optionalBody(), of: session, for: call.caller)
                    .text)
        }
    }
}
