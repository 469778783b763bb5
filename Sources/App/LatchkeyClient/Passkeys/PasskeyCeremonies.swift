import LatchkeyWire

/// The two WebAuthn ceremonies: options from the server, a sheet, and the answer back to the server.
@MainActor
struct PasskeyCeremonies {
    let server: ServerConnection
    let signals: PasskeySignalling

    func register(
        _ account: PasskeyRegistrationOptionsRequest, name: String?, token: String, claim: SessionClaim? = nil,
        create: @MainActor (PasskeyCreationOptions) async throws -> CreatedCredential
    ) async throws -> Verified {
        try await finishRegistration(
            startRegistration(account, token: token), name: name, token: token, claim: claim, create: create)
    }

    func signUp(
        _ account: PasskeyRegistrationOptionsRequest, claim: SessionClaim?,
        create: @MainActor (PasskeyCreationOptions) async throws -> CreatedCredential
    ) async throws -> Verified {
        let reply: SignUpResponse = try await server.post("sign-up", SignUpRequest(passkey: account))
        // An older server gives only the token.
        let started =
            if let given = reply.passkey { given } else { try await startRegistration(account, token: reply.token) }
        return try await finishRegistration(started, name: nil, token: reply.token, claim: claim, create: create)
    }

    private func startRegistration(_ account: PasskeyRegistrationOptionsRequest, token: String) async throws
        -> PasskeyRegistrationOptionsResponse
    {
        try await server.post("user-authenticators/passkey/registration-options", account, bearer: token)
    }

    private func finishRegistration(
        _ started: PasskeyRegistrationOptionsResponse, name: String?, token: String, claim: SessionClaim?,
        create: @MainActor (PasskeyCreationOptions) async throws -> CreatedCredential
    ) async throws -> Verified {
        let created = try await create(started.options)
        var answer = PasskeyRegistrationRequest(
            challengeId: started.challengeId, registrationCredential: created.credential, name: name)
        if let contact = created.contact {
            (answer.username, answer.displayName) = (contact.email ?? contact.phoneNumber, created.name?.text)
        }
        return try await server.post("user-authenticators/passkey", answer, bearer: token, claiming: claim)
    }

    /// With a token, only that user's passkeys pass. Without one, the passkey says who it is.
    func authenticate(
        action: String? = nil, token: String? = nil, claim: SessionClaim? = nil, using source: PasskeySource,
        on sheets: any CredentialSheets
    ) async throws -> Verified {
        let started = try await startAuthentication(action: action, token: token)
        return try await verify(
            (started, sheets.assert(started.options, presentation: .sheet(source))), token: token, claim: claim)
    }

    func startAuthentication(action: String?, token: String? = nil) async throws -> PasskeyAuthenticationOptionsResponse
    {
        var request = PasskeyAuthenticationOptionsRequest()
        if let action {
            let challenge = try await server.sheetChallenge(action: action)
            if token == nil, let started = challenge.passkeyStart { return started }
            request.challengeId = challenge.challengeId
        }
        return try await server.post("user-authenticators/passkey/authentication-options", request, bearer: token)
    }

    func verify(_ pick: SheetQueue.Pick, token: String? = nil, statement: Data? = nil, claim: SessionClaim? = nil)
        async throws -> Verified
    {
        var answer = PasskeyVerificationRequest(
            challengeId: pick.started.challengeId, authenticationCredential: pick.credential)
        answer.statement = statement.map(Base64Data.init)
        do {
            return try await server.post("verify/passkey", answer, bearer: token, claiming: claim)
        } catch let error as LatchkeyError where error.code == .unknownCredential {
            await signals.report(.unknown(credentialID: pick.credential.id.data), for: pick.started.options.rpId)
            throw error
        }
    }
}
