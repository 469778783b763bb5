import LatchkeyWire

/// A single-use value for Apple or a guest's key to sign.
struct NonceChallenge {
    let id: String
    let nonce: String
}

extension NonceChallenge {
    init(_ reply: ChallengeResponse) throws {
        guard let nonce = reply.nonce else {
            throw LatchkeyError(.unexpectedResponse, "The server's reply has no nonce.")
        }
        self.init(id: reply.challengeId, nonce: nonce)
    }
}

extension ChallengeResponse {
    /// Nil if passkeys are off, or the server is too old to say.
    var passkeyStart: PasskeyAuthenticationOptionsResponse? {
        passkeyOptions.map { PasskeyAuthenticationOptionsResponse(challengeId: challengeId, options: $0) }
    }
}

extension ServerConnection {
    func nonceChallenge(bearer token: String?) async throws -> NonceChallenge {
        try NonceChallenge(await post("challenge", ChallengeRequest(), bearer: token))
    }

    /// All that a sheet needs, in one request. It renews the cached configuration, so a sheet never offers a stale one.
    func sheetChallenge(action: String? = nil) async throws -> ChallengeResponse {
        var request = ChallengeRequest(action: action)
        request.isForSheet = true
        let reply: ChallengeResponse = try await post("challenge", request)
        if let configuration = reply.configuration { cache(configuration) }
        return reply
    }
}
