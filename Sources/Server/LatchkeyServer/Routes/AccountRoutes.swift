import LatchkeyRouting

extension Router {
    mutating func addChallengeRoutes(_ modules: [any MethodModule]) {
        let (challenges, policy) = (ChallengeFlows(flows), flows.policy)

        client("POST /sign-up", .anyone) { call, _ in
            _ = try call.body(EmptyBody.self)
            return TokenBody(token: try challenges.startSignUp().text)
        }
        client("GET /configuration", .anyone) { _, _ in
            var configuration = ServerConfiguration(
                name: policy.serviceName, isStandalone: policy.isStandalone,
                isSignUpOpen: policy.isStandalone && policy.isSignUpOpen, verificationMethods: policy.methods.enabled)
            for module in modules { module.describe(in: &configuration) }
            return configuration
        }
        client("GET /action", .anyToken) { try await challenges.progress(of: $1, for: $0.caller) }
        addWithCookieTwin("POST /challenge", .optionalAccountToken, challengeID: \ChallengeResponse.challengeId) {
            call, token, _ in
            let challenge = try await challenges.startChallenge(call.body(), token: token, for: call.caller)
            guard let token else { return challenge }
            for module in modules { try await module.challengeStarted(nonce: challenge.nonce, with: token, call) }
            return challenge
        }
        client("POST /reauthenticate", .session) { call, session in
            TokenBody(token: try await challenges.startReauthentication(of: session, for: call.caller).text)
        }
    }

    mutating func addAccountRoutes() {
        let (account, authenticators) = (OwnAccountFlows(flows), AuthenticatorFlows(flows))

        add(.client, "GET /me") { call in
            let session = try await Access.session.check(call)
            // A browser keeps a cookie for 400 days at most, and a session can last longer.
            let cookie = call.request.headers["authorization"] == nil ? try call.cookies.session(in: call.request) : nil
            let me = Me(session.profile, try await authenticators.advice(for: session, caller: call.caller))
            return try .json(me, headers: cookie.map { [call.cookies.setSession($0)] } ?? [])
        }
        client("PATCH /me", .session) { try await account.rename($0.body(), in: $1, for: $0.caller) }
        client("DELETE /me", .reauthenticationProof) { try await account.delete(with: $1, for: $0.caller) }
        client("GET /user-authenticators", .sessionOrScopedToken(toUse: .read)) { call, principal in
            switch principal {
            case .token(let token): try await authenticators.list(for: token, caller: call.caller)
            case .session(let session): try await authenticators.list(for: session, caller: call.caller)
            }
        }
        client("PATCH /user-authenticators/{userAuthenticatorId}", .scopedToken(toUse: .update)) { call, token in
            let name = try call.body(RenameAuthenticatorRequest.self).name
            return try await authenticators.rename(
                call.parameter("userAuthenticatorId"), to: name, with: token, for: call.caller)
        }
        client("DELETE /user-authenticators/{userAuthenticatorId}", .scopedToken(toUse: .remove)) { call, token in
            try await authenticators.remove(call.parameter("userAuthenticatorId"), with: token, for: call.caller)
            return EmptyBody()
        }
    }

}
