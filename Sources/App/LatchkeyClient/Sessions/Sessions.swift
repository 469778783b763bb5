import LatchkeyWire

extension Latchkey {
    /// The places where this person is signed in.
    public var sessions: Sessions { Sessions(latchkey: self) }
}

/// The signed-in person's sessions, on this device and others.
@MainActor
public struct Sessions {
    let latchkey: Latchkey

    /// Asks the server for those that have not ended.
    public func list() async throws(LatchkeyError) -> [Latchkey.Session] {
        try await withLatchkeyError {
            let current = try await latchkey.keeper.session()
            let summaries: [SessionSummary] = try await latchkey.authorizer.reply(
                to: latchkey.server.request("GET", "sessions"), in: current)
            return summaries.map { Latchkey.Session($0, listedBy: current.id) }
        }
    }

    /// Ends every session but this one, and any sign-in that is under way elsewhere.
    public func endOthers() async throws(LatchkeyError) {
        let _: EmptyBody = try await latchkey.ask("DELETE", "sessions")
    }

    /// Ends that session and no other, however old the list. For the current one this is a sign-out.
    public func end(_ session: Latchkey.Session) async throws(LatchkeyError) {
        if let id = session.localID {
            try await withLatchkeyError { try await latchkey.keeper.end(id, because: .requested) }
            return await latchkey.revocations.deliver()
        }
        let _: EmptyBody = try await latchkey.ask("DELETE", "sessions", id: session.id)
    }
}
