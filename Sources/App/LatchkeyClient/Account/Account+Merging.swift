import LatchkeyWire

extension Latchkey.Account {
    /// Has the next sign-in, by any method, move this account into the one that it signs in to.
    ///
    /// It is for a guest who turns out to have an account, and for someone who has made two. This account's ways in and
    /// history move, and its id is gone. The sign-in must follow within ten minutes of the person's last sign-in or
    /// reauthentication, or it throws `expiredToken` and
    /// leaves the person where they were.
    ///
    /// - Throws: `invalidConfiguration` unless ``ServerInfo/allowsMerging``; `reauthenticationRequired`.
    public func beginMerge() async throws(LatchkeyError) {
        // Not from the cache, so that the fix below works at once.
        let configuration = try await withLatchkeyError { try await latchkey.server.fetchConfiguration() }
        guard configuration.allowsMerging == true else {
            throw LatchkeyError(
                .invalidConfiguration, "This server does not let people merge accounts.",
                fix: "Have your backend handle the `user.merged` webhook, and then set LATCHKEY_SELF_MERGE=true.")
        }
        // Listing shows that the server still takes the proof, and gets a new one if it does not.
        latchkey.pendingMerge = try await latchkey.changeAccount { [server = latchkey.server] proof, _ in
            let _: [Authenticator] = try await server.reply(
                to: server.request("GET", "user-authenticators", bearer: proof.token))
            return proof
        }
    }

    /// Whether the next sign-in will merge. It can be observed.
    public var isMerging: Bool { latchkey.pendingMerge != nil }

    /// Makes the next sign-in an ordinary one again.
    public func cancelMerge() { latchkey.pendingMerge = nil }
}

extension Latchkey {
    /// A failure that may pass keeps the merge for the next try.
    func finishMerge(into staying: Proof) async throws {
        // Its proof went with its session, and this is no longer the sign-in that was meant.
        if case .signedOut = state { pendingMerge = nil }
        guard let leaving = pendingMerge else { return }
        do {
            if leaving.user.id != staying.user.id { try await merge(leaving, into: staying) }
            pendingMerge = nil
        } catch let error as LatchkeyError where !error.isRetryable && error.code != .canceled {
            pendingMerge = nil
            throw error
        }
    }

    func merge(_ leaving: Proof, into staying: Proof) async throws {
        let _: EmptyBody = try await server.post("me/merge", TokenBody(token: leaving.token), bearer: staying.token)
        await guestKey.forget(ifOwnedBy: leaving.user.id)
    }
}
