import LatchkeyWire

/// One sign-in's claim to a session, which goes with each of its answers so that the session comes with the verdict.
@MainActor
final class SessionClaim: CustomReflectable {
    private let latchkey: Latchkey
    private var madeKey: DeviceKey?
    /// The server gives a repeated answer the same session, and storing one twice would revoke it. So no answer asks
    /// while another is asking, or once one has been given it.
    private var isTaken = false

    init(_ latchkey: Latchkey) { self.latchkey = latchkey }

    /// Keeps the key out of `dump` and the debugger's `po`.
    nonisolated var customMirror: Mirror { Mirror(self, children: [:]) }

    /// One key for every try, since the server gives a session again only to the key that first asked.
    func key() async throws -> DeviceKey {
        if let madeKey { return madeKey }
        let fresh = try await latchkey.keeper.makeKey()
        // Another try may have made one meanwhile.
        let key = madeKey ?? fresh
        madeKey = key
        return key
    }

    /// Nil, with nothing sent, if the session must not or could not begin now. It is then asked for after the verdict.
    fileprivate func send<Reply: Verdict>(_ path: String, _ answer: some Codable & Sendable, bearer: String?)
        async throws -> Reply?
    {
        // A merge that fails must leave the person where they were, with no new session.
        guard !isTaken, latchkey.pendingMerge == nil else { return nil }
        var reply: Reply?
        isTaken = true
        defer { isTaken = reply?.session != nil }
        let keeper = latchkey.keeper
        guard (try? await keeper.requireRoomForSession()) != nil, let key = try? await key(),
            let device = try? await keeper.store.shelf.deviceIntroduction(of: keeper.device.host)
        else { return nil }
        let body = Merged(answer, SessionRequest(session: .init(device: device)))
        let request = try latchkey.server.request("POST", path, body: body, bearer: bearer)
        reply = try await latchkey.authorizer.verdict(on: request, proving: key) as Reply
        return reply
    }
}

/// The reply to a request that may pass a sign-in.
protocol Verdict: Decodable {
    var session: SessionTokens? { get }
}

extension Verified: Verdict {}

extension Merged: Verdict where Second == Verified {
    var session: SessionTokens? { second.session }
}

extension ServerConnection {
    /// Tries once to revoke a session that will not be stored.
    func discard(_ tokens: SessionTokens) async {
        // In a task of its own, so that it is sent even if the sign-in has been cancelled.
        let body = RefreshTokenBody(refreshToken: tokens.revocationToken)
        _ = await Task { try await post("sessions/revoke", body) as EmptyBody }.result
    }

    /// Sends an answer to a challenge. With a claim, a reply that passes has the session too, unless the server is older.
    func post<Reply: Verdict>(
        _ path: String, _ answer: some Codable & Sendable, bearer: String? = nil, claiming claim: SessionClaim?
    ) async throws -> Reply {
        if let reply: Reply = try await claim?.send(path, answer, bearer: bearer) { return reply }
        return try await post(path, answer, bearer: bearer)
    }
}
