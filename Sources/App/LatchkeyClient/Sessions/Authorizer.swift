import LatchkeyWire

/// Gets access tokens, and puts them on requests with a proof of the session's key.
@MainActor
final class Authorizer {
    private static let renewalMargin: Duration = .seconds(30)
    private static let longestLifetime = 366 * 86_400
    /// For a provider that does not say. A 401 corrects a guess that is too long.
    private static let assumedLifetime = 300
    private static let triesForSession = 3

    private let server: ServerConnection
    private let provider: ProviderSessions?
    private let keeper: SessionKeeper
    private let device: Device

    init(server: ServerConnection, provider: ProviderSessions?, keeper: SessionKeeper, device: Device) {
        self.server = server
        self.provider = provider
        self.keeper = keeper
        self.device = device
    }

    // MARK: Requests

    /// Calls one of the server's routes that need a session.
    func reply<Reply: Decodable>(to request: URLRequest, in session: OpenSession) async throws -> Reply {
        try ServerReply(await send(request, in: session) { try await server.send($0) }).decoded()
    }

    func reauthenticationToken(for session: OpenSession, _ asked: ReauthenticationRequest = .init()) async throws
        -> String
    {
        let request = try server.request("POST", "reauthenticate", body: asked)
        return (try await reply(to: request, in: session) as TokenBody).token
    }

    func send(
        _ request: URLRequest, in session: OpenSession,
        using send: @MainActor (URLRequest) async throws -> (Data, HTTPURLResponse)
    ) async throws -> (Data, HTTPURLResponse) {
        let first = try await authorize(request, in: session)
        let (data, response) = try await send(first.request)
        guard response.statusCode == 401 else { return (data, response) }
        if session.accessToken == first.token { session.accessToken = nil }
        guard request.httpBodyStream == nil else { return (data, response) }
        try await requireCurrent(session)
        return try await send(authorize(request, in: session).request)
    }

    func authorize(
        _ request: URLRequest, in session: OpenSession
    ) async throws -> (request: URLRequest, token: AccessToken) {
        _ = try request.credentialTarget()
        try Task.checkCancellation()
        let token = try await accessToken(for: session)
        var request = request
        request.setValue("\(token.type.rawValue) \(token.text)", forHTTPHeaderField: "Authorization")
        guard token.type == .dpop else { return (request, token) }
        let hash = try device.keys.sha256(Data(token.text.utf8))
        let proof = try UnsignedDPoPProof(for: request, key: session.secret.key, accessTokenHash: hash, at: server.now)
        return (proof.attached(to: request, signature: try await sign(proof.message, in: session)), token)
    }

    // MARK: Tokens

    /// Lists a new session that is bound to `key`, for the keeper to begin next. Any other outcome leaves none behind.
    func expect(_ tokens: SessionTokens, boundTo key: DeviceKey) async throws {
        do {
            guard tokens.isDeviceBound else { throw LatchkeyError.unboundSession }
            try await keeper.expectSession(boundTo: key, revocationToken: tokens.revocationToken)
        } catch {
            await server.discard(tokens)
            throw error
        }
    }

    /// Asking again with the same key returns the same session, so a lost reply need not cost another sheet.
    func requestSession(for token: String, key: DeviceKey, tries: Int = triesForSession) async throws -> SessionTokens {
        let body = BeginSessionRequest(
            token: token, device: try await keeper.store.shelf.deviceIntroduction(of: device.host))
        return try await insist(on: server.request("POST", "sessions", body: body), proving: key, tries: tries)
    }

    /// Sends an answer that asks for its session too. The same bytes with the same key return the same session.
    func verdict<Reply: Verdict>(on request: URLRequest, proving key: DeviceKey) async throws -> Reply {
        var loss: LatchkeyError?
        do {
            return try await insist(on: request, proving: key, tries: Self.triesForSession) {
                if $0.mayHaveActed { loss = $0 }
            }
        } catch let error as LatchkeyError where !error.mayHaveActed {
            // A try whose reply was lost may have spent the challenge, so most later refusals say nothing of the answer.
            throw [.weakPassword, .userBlocked, .unknownCredential].contains(error.code) ? error : loss ?? error
        }
    }

    private func insist<Reply: Decodable>(
        on request: URLRequest, proving key: DeviceKey, tries: Int,
        beforeRepeat: @MainActor (LatchkeyError) -> Void = { _ in }
    ) async throws -> Reply {
        for _ in 1..<tries {
            do {
                return try await reply(to: request, proving: key)
            } catch let error as LatchkeyError where error.isRetryable && error.retryAfter == nil {
                beforeRepeat(error)
            }
        }
        return try await reply(to: request, proving: key)
    }

    /// Calls a route with a proof of a key that has no session yet.
    func post<Reply: Decodable>(_ path: String, _ body: some Encodable, proving key: DeviceKey) async throws -> Reply {
        try await reply(to: server.request("POST", path, body: body), proving: key)
    }

    private func reply<Reply: Decodable>(to request: URLRequest, proving key: DeviceKey) async throws -> Reply {
        try await sendProving(key, request) { try await device.keys.sign($0, with: key) }.decoded()
    }

    func companionToken(for publicKey: Base64Data, beneath session: OpenSession) async throws -> String {
        let body = CompanionRequest(refreshToken: session.secret.refreshToken, publicKey: publicKey)
        let request = try server.request("POST", "sessions/companions", body: body)
        let reply: TokenBody = try await sendProving(session.secret.key, request) { try await sign($0, in: session) }
            .decoded()
        try await requireCurrent(session)
        return reply.token
    }

    func accessToken(from tokens: SessionTokens) -> AccessToken {
        accessToken(tokens.accessToken, of: tokens.tokenType, lasting: tokens.expiresIn)
    }

    func accessToken(from tokens: OAuthTokens) -> AccessToken {
        accessToken(tokens.accessToken, of: tokens.tokenType, lasting: tokens.expiresIn ?? Self.assumedLifetime)
    }

    private func accessToken(_ text: String, of type: AccessTokenType, lasting seconds: Int) -> AccessToken {
        let lifetime = Duration.seconds(min(max(seconds, 0), Self.longestLifetime))
        let expiresAt = device.clock.elapsed + lifetime
        return AccessToken(
            text: text, type: type,
            renewAt: expiresAt - min(Self.renewalMargin, lifetime / 2), expiresAt: expiresAt)
    }

    private func accessToken(for session: OpenSession) async throws -> AccessToken {
        if let token = session.accessToken, device.clock.elapsed < token.renewAt { return token }
        let token: AccessToken
        do {
            token = try await sharedRefresh(of: session).sharedValue
        } catch let error as LatchkeyError where error.isRetryable {
            guard let old = session.accessToken, device.clock.elapsed < old.expiresAt else { throw error }
            token = old
        }
        try await requireCurrent(session)
        return token
    }

    /// A refresh that is under way may have been answered before the change that the caller wants, so it does not count.
    func refreshNow(_ session: OpenSession) async throws {
        _ = try? await session.refresh?.sharedValue
        _ = try await sharedRefresh(of: session).sharedValue
        try await requireCurrent(session)
    }

    private func sharedRefresh(of session: OpenSession) throws -> Task<AccessToken, any Error> {
        if let running = session.refresh { return running }
        if let setback = session.setback, device.clock.elapsed < setback.until {
            var error = setback.error
            error.retryAfter = setback.until - device.clock.elapsed
            throw error
        }
        let task = Task {
            defer { session.refresh = nil }
            do {
                let token = try await refresh(session)
                (session.accessToken, session.setback) = (token, nil)
                return token
            } catch let error as LatchkeyError where error.isRetryable && error.code != .deviceLocked {
                var backOff = session.setback?.backOff ?? BackOff(from: .seconds(1), upTo: .seconds(30))
                let until = device.clock.elapsed + backOff.delay(after: error)
                session.setback = Setback(error: error, until: until, backOff: backOff)
                throw error
            }
        }
        session.refresh = task
        return task
    }

    private func refresh(_ session: OpenSession) async throws -> AccessToken {
        if let provider {
            let tokens = try await provider.refresh(session) { try await sign($0, in: session) }
            guard let tokens else { throw await end(session, because: .sessionEnded) }
            return accessToken(from: tokens)
        }
        let body = RefreshTokenBody(refreshToken: session.secret.refreshToken)
        let request = try server.request("POST", "sessions/refresh", body: body)
        let ticket = session.profileTicket()
        let reply = try await sendProving(session.secret.key, request) { try await sign($0, in: session) }
        if reply.endsSession { throw await end(session, because: .sessionEnded) }
        let tokens: SessionTokens = try reply.decoded()
        let token = accessToken(from: tokens)
        // The session goes on though the profile could not be stored. The next refresh brings it again.
        if let profile = tokens.user { try? await keeper.keep(profile, of: session, ticket: ticket) }
        return token
    }

    // MARK: The key

    /// A refused proof is tried once more, because the refusal has told us the server's time.
    private func sendProving(
        _ key: DeviceKey, _ request: URLRequest, sign: @MainActor (Data) async throws -> Data
    ) async throws -> ServerReply {
        var triesLeft = 2
        while true {
            let proof = try UnsignedDPoPProof(for: request, key: key, accessTokenHash: nil, at: server.now)
            let signed = proof.attached(to: request, signature: try await sign(proof.message))
            let reply = ServerReply(try await server.send(signed))
            triesLeft -= 1
            if triesLeft == 0 || !reply.refusesDPoPProof { return reply }
        }
    }

    private func sign(_ message: Data, in session: OpenSession) async throws -> Data {
        let (key, accessibility) = (session.secret.key, session.protection.accessibility)
        guard let signature = try await device.keys.signUnlessLost(message, with: key, accessibility) else {
            throw await end(session, because: .deviceKeyLost)
        }
        return signature
    }

    /// Returns the error for the call that found out.
    private func end(_ session: OpenSession, because reason: SignOutReason) async -> LatchkeyError {
        session.accessToken = nil
        do {
            try await keeper.end(session.id, because: reason)
            return .signedOut(reason)
        } catch {
            return LatchkeyError(error)
        }
    }

    /// A call that began as one person must never go on as another, or after a sign-out.
    private func requireCurrent(_ session: OpenSession) async throws {
        guard try await keeper.session().id == session.id else { throw LatchkeyError.sessionReplaced }
    }
}
