import LatchkeyWire

/// Evidence that a person passed a challenge. Send ``token`` to your backend, which validates it with the server.
///
/// Printing a proof hides the token.
public struct Proof: Sendable, CustomStringConvertible, CustomReflectable {
    /// What your backend validates. Treat it as a secret.
    public let token: String
    /// For display. Your backend learns who it is from validating the token, never from the app.
    public let user: Latchkey.User

    init(_ reply: Verified) throws {
        guard reply.isVerified, let token = reply.accessToken, let id = reply.userId else {
            throw LatchkeyError.refusal(in: reply)
        }
        self.token = token
        user = Latchkey.User(
            id: id, username: reply.username ?? reply.userAuthenticator?.username,
            displayName: reply.userDisplayName ?? reply.userAuthenticator?.displayName)
    }

    private init(token: String, user: Latchkey.User) {
        self.token = token
        self.user = user
    }

    /// A change can replace what a proof was earned by. Its reply then has the proof to go on with.
    func renewed(by reply: Verified) throws -> Proof { Proof(token: try Proof(reply).token, user: user) }

    public var description: String { "Proof(user: \(user.id))" }
    public var customMirror: Mirror { Mirror(self, children: ["user": user]) }
}
