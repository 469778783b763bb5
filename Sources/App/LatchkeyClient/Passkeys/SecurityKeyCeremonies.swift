import LatchkeyWire

/// The same for a security key that is a second factor. Its options and answers are each a whole body.
@MainActor
struct SecurityKeyCeremonies {
    let server: ServerConnection

    func register(token: String, claim: SessionClaim? = nil, on sheets: any CredentialSheets) async throws -> Verified {
        let options: PasskeyCreationOptions = try await server.post(
            "user-authenticators/security-key/registration-options", EmptyBody(), bearer: token)
        let created = try await sheets.create(options, as: .securityKey)
        return try await server.post(
            "user-authenticators/security-key", created.credential, bearer: token, claiming: claim)
    }

    func verify(token: String, claim: SessionClaim? = nil, on sheets: any CredentialSheets) async throws -> Verified {
        let options: PasskeyRequestOptions = try await server.post(
            "user-authenticators/security-key/authentication-options", EmptyBody(), bearer: token)
        let picked = try await sheets.pick(
            from: CredentialOffer(securityKey: options), presentation: .sheet(.anyDevice))
        return try await server.post("verify/security-key", picked.publicKey(), bearer: token, claiming: claim)
    }
}
