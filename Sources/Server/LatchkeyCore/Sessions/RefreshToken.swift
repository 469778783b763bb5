import LatchkeyCrypto

/// A session's long-lived secret: `lkr_<session id>.<generation>.<MAC>`.
///
/// Every generation can be derived again from a server key and the session's salt. So none is stored, a retry can
/// be given the same successor, and a token of any age is still recognised when it is reused.
struct RefreshToken: Sendable {
    private static let prefix = "lkr_"

    let sessionID: String
    let generation: UInt32
    private let code: Data

    init?(_ text: String) {
        guard text.hasPrefix(Self.prefix), text.utf8.count <= Limits.textBytes else { return nil }
        let parts = text.dropFirst(Self.prefix.count).split(separator: ".", omittingEmptySubsequences: false)
        guard parts.count == 3, let generation = UInt32(parts[1]), String(generation) == parts[1],
            let code = Data(canonicalBase64URL: parts[2])
        else { return nil }
        sessionID = String(parts[0])
        self.generation = generation
        self.code = code
    }

    static func text(for session: SessionRecord, keys: Keyring) throws -> String {
        "\(prefix)\(session.id).\(session.generation).\(try code(for: session, generation: session.generation, keys: keys).base64URL)"
    }

    func wasIssued(for session: SessionRecord, keys: Keyring) throws -> Bool {
        constantTimeEquals(code, try Self.code(for: session, generation: generation, keys: keys))
    }

    private static func code(for session: SessionRecord, generation: UInt32, keys: Keyring) throws -> Data {
        try keys.refreshKey(of: session).authenticationCode(
            for: Data("\(session.id).\(generation).".utf8) + session.salt)
    }
}

extension Keyring {
    func refreshKey(of session: SessionRecord) throws -> SecretKey {
        // Not a refusal: a node that lacks the key knows nothing about the session, and must not end it.
        guard let secrets = secrets(id: session.keyID) else {
            throw StoreError.unavailable("this node lacks a session's key")
        }
        return secrets.refreshTokens
    }
}
