import LatchkeySupport

/// A stored password hash. Making or matching one is slow on purpose, so ``PasswordHasher`` does both.
package struct PasswordHash: Sendable, CustomReflectable {
    private enum Scheme {
        case argon2(Argon2)
        case bcrypt(Bcrypt)
        case firebase(FirebaseScrypt)
    }

    package let text: String
    private let scheme: Scheme

    /// Nil unless it is a hash of a known kind, with costs that are within this server's limits.
    package init?(_ text: String) {
        guard text.utf8.count <= 1024,
            let scheme = Bcrypt(text).map(Scheme.bcrypt) ?? FirebaseScrypt(text).map(Scheme.firebase)
                ?? Argon2(text).map(Scheme.argon2)
        else { return nil }
        self.text = text
        self.scheme = scheme
    }

    init(hashing password: Data, salt: Data) throws {
        let hash = try Argon2(hashing: password, salt: salt)
        text = hash.text
        scheme = .argon2(hash)
    }

    package var customMirror: Mirror { Mirror(self, children: [:]) }

    /// False for a hash that should be made again the next time that its password is given.
    package var isCurrent: Bool {
        if case .argon2(let hash) = scheme { hash.parameters == .current } else { false }
    }

    func matches(_ password: Data) throws -> Bool {
        switch scheme {
        case .argon2(let hash): try hash.matches(password)
        case .bcrypt(let hash): try hash.matches(password)
        case .firebase(let hash): try hash.matches(password)
        }
    }
}
