import LatchkeyWire

/// Sign in with Apple: a nonce from the server, a sheet, and the token back to the server.
///
/// Apple is given the nonce exactly as the server sent it. Nobody hashes it.
@MainActor
struct AppleCeremony {
    let server: ServerConnection
    let shelf: Shelf

    func start(token: String?) async throws -> NonceChallenge { try await server.nonceChallenge(bearer: token) }

    /// With a token this is a step-up or a link. Without one, Apple says who it is.
    func verify(token: String?, scopes: Set<AppleScope>, claim: SessionClaim? = nil, on sheets: any CredentialSheets)
        async throws -> (
            reply: Verified, user: String
        )
    {
        let challenge = try await start(token: token)
        let credential = try await sheets.authorize(AppleRequest(nonce: challenge.nonce, scopes: scopes))
        return (try await finish(credential, answering: challenge, token: token, claim: claim), credential.user)
    }

    /// Apple gives the name once, so it is in the Keychain from before the request until the server has it.
    func finish(
        _ credential: AppleCredential, answering challenge: NonceChallenge, token: String?, claim: SessionClaim? = nil
    ) async throws
        -> Verified
    {
        let item = shelf.item(credential.user, in: "apple names")
        var name = credential.name
        if let name {
            try? await shelf.unshared.set(name, as: item, ItemProtection(.whenUnlocked))
        } else {
            name = try? await shelf.value(of: item, .whenUnlocked)
        }
        let request = AppleVerificationRequest(
            challengeId: challenge.id, identityToken: credential.identityToken,
            authorizationCode: credential.authorizationCode, fullName: name)
        let reply: Verified = try await server.post("verify/apple", request, bearer: token, claiming: claim)
        if reply.isVerified, name != nil { try? await shelf.delete(item) }
        return reply
    }
}

extension CredentialSheets {
    func authorize(_ request: AppleRequest) async throws -> AppleCredential {
        let picked = try await pick(from: CredentialOffer(apple: request), presentation: .sheet(.anyDevice))
        guard case .apple(let credential) = picked else { throw LatchkeyError.incompleteCredential }
        return credential
    }
}
