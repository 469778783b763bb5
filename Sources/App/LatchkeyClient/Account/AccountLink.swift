import LatchkeyWire

extension Latchkey {
    /// An invitation, or a recovery link from support. Printing one hides its secret.
    public struct AccountLink: Hashable, Sendable, CustomReflectable {
        /// What a link is for.
        @nonexhaustive
        public enum Kind: Sendable {
            /// It opens an account that nobody has signed in to yet.
            case invitation
            /// It adds a passkey to an account, and ends that account's sessions.
            case recovery
        }

        /// What it is for.
        public let kind: Kind
        /// The user whom it signs in.
        public let userID: String
        /// That user's address or name. Show it before you use the link: anyone can send a link to an account of theirs.
        public let account: String?
        /// When it stops working.
        public let expiresAt: Date
        /// Where its maker wants the person to go afterwards.
        public let redirectURL: URL?
        let secret: String

        public var customMirror: Mirror { Mirror(self, children: ["kind": kind, "userID": userID]) }
    }

    /// Whether a URL that the app was opened with is one of this server's invitations or recovery links.
    public func isAccountLink(_ url: URL) -> Bool { secret(in: url) != nil }

    /// Asks the server what a link is for. That does not spend it, and it takes the place of ``offerSignIn()``.
    ///
    /// - Throws: `invalidLink` if it is not one of this server's, or no longer works.
    public func accountLink(at url: URL) async throws(LatchkeyError) -> AccountLink {
        guard let secret = secret(in: url) else {
            throw LatchkeyError(.invalidLink, "That is not an invitation or a recovery link of this server.")
        }
        await withdrawSignInOffer()
        let details: AccountLinkDetails = try await usingLink {
            try await server.post("account-link", TokenBody(token: secret))
        }
        return AccountLink(
            kind: details.kind == .invitation ? .invitation : .recovery, userID: details.userId,
            account: details.account, expiresAt: details.expiresAt.date,
            redirectURL: details.redirectUrl.flatMap { URL(string: $0) }, secret: secret)
    }

    /// Uses a link, and signs in to its account in place of any other.
    ///
    /// A recovery link shows the passkey sheet, and still works if the person dismisses that. An invitation signs in
    /// first, so dismissing the sheet leaves them signed in with only their address.
    ///
    /// - Parameters:
    ///   - link: From ``accountLink(at:)``.
    ///   - offersPasskey: False leaves the sheet out of an invitation, unless the server has no codes to sign in with.
    /// - Throws: `invalidLink`, and the steps that any sign-in can.
    @discardableResult
    public func signIn(with link: AccountLink, offersPasskey: Bool = true) async throws(LatchkeyError) -> User {
        try await withSignInSheets { [self] sheets in
            // Someone else may have made the link, and must not be given this account by it.
            pendingMerge = nil
            let claim = SessionClaim(self)
            let reply: Verified = try await usingLink {
                try await server.post("account-link/use", TokenBody(token: link.secret), claiming: claim)
            }
            if reply.failureReason?.rawValue == ErrorCode.enrollmentRequired.rawValue, let token = reply.token {
                return try await signIn(after: createPasskey(with: token, claim: claim, on: sheets), claim: claim)
            }
            let user = try await signIn(after: reply, claim: claim)
            if offersPasskey { _ = try? await addFirstPasskey(with: Proof(reply), on: sheets) }
            return user
        }
    }

    private func usingLink<Reply>(_ ask: @MainActor () async throws -> Reply) async throws(LatchkeyError) -> Reply {
        do {
            return try await ask()
        } catch {
            let error = LatchkeyError(error)
            throw error.code == .invalidChallenge ? LatchkeyError(.invalidLink, error.problem) : error
        }
    }

    private func secret(in url: URL) -> String? {
        AccountLinkDetails.Kind.allCases.contains { server.isPage($0.path, at: url) } ? url.fragment ?? "" : nil
    }
}
