import LatchkeyCrypto
import LatchkeySupport

/// A stored password hash. Making or matching one is slow on purpose, so ``PasswordHasher`` does both.
package struct PasswordHash: Sendable, CustomReflectable {
    private indirect enum Scheme: Sendable {
        case argon2(Argon2)
        case crypt(CryptHash)
        case derived(DerivedHash)
        case firebase(FirebaseScrypt)
        /// The hash is of the password's SHA-256 in hexadecimal, which is how Django gets round bcrypt's 72 bytes.
        case prehashed(CryptHash)
        case peppered(before: Data, after: Data, Scheme)
        case unknown
    }

    /// Stands for a password that only the old service can check. It matches nothing here.
    package static let unknown = PasswordHash(text: "$webhook$", scheme: .unknown)
    private static let (pepperedPrefix, prehashedPrefix) = ("$peppered$", "bcrypt_sha256$")

    package let text: String
    private let scheme: Scheme

    /// Nil unless it is a hash of a known kind, with costs that are within this server's limits.
    package init?(_ text: String) {
        guard text.utf8.count <= 1024, let scheme = Self.plain(text) ?? Self.labelled(text) ?? Self.peppered(text)
        else {
            return nil
        }
        self.init(text: text, scheme: scheme)
    }

    init(hashing password: Data, salt: Data) throws {
        let hash = try Argon2(hashing: password, salt: salt)
        self.init(text: hash.text, scheme: .argon2(hash))
    }

    private init(text: String, scheme: Scheme) { (self.text, self.scheme) = (text, scheme) }

    /// The text of a hash that was made of a password with other bytes around it.
    package static func text(of hash: String, pepperedWith before: Data = Data(), and after: Data) -> String {
        "\(pepperedPrefix)\(before.base64URL)$\(after.base64URL)$\(hash)"
    }

    package var customMirror: Mirror { Mirror(self, children: [:]) }

    /// False for a hash that should be made again the next time that its password is given.
    package var isCurrent: Bool {
        if case .argon2(let hash) = scheme { hash.parameters == .current } else { false }
    }

    package var isUnknown: Bool { text == Self.unknown.text }

    func matches(_ password: Data) throws -> Bool { try Self.matches(password, scheme) }

    private static func matches(_ password: Data, _ scheme: Scheme) throws -> Bool {
        switch scheme {
        case .argon2(let hash): try hash.matches(password)
        case .crypt(let hash): try hash.matches(password)
        case .derived(let hash): try hash.matches(password)
        case .firebase(let hash): try hash.matches(password)
        case .prehashed(let hash): try hash.matches(Data(HashFunction.sha256.hash(password).hex.utf8))
        case .peppered(let before, let after, let inner): try matches(before + password + after, inner)
        case .unknown: false
        }
    }

    private static func plain(_ text: String) -> Scheme? {
        CryptHash(text).map(Scheme.crypt) ?? FirebaseScrypt(text).map(Scheme.firebase) ?? Argon2(text).map(
            Scheme.argon2)
            ?? DerivedHash(text).map(Scheme.derived) ?? (text == unknown.text ? .unknown : nil)
    }

    /// Django, Spring and LDAP servers put a name in front of a hash that already says what it is.
    private static func labelled(_ text: String) -> Scheme? {
        if text.hasPrefix(prehashedPrefix) {
            return CryptHash(String(text.dropFirst(prehashedPrefix.count))).map(Scheme.prehashed)
        }
        let label =
            text.hasPrefix("{")
            ? text.prefix { $0 != "}" } + "}" : ["argon2", "bcrypt$"].first(where: text.hasPrefix)?[...]
        return label.flatMap { plain(String(text.dropFirst($0.count))) }
    }

    private static func peppered(_ text: String) -> Scheme? {
        let parts = text.fields(separatedBy: "$")
        guard text.hasPrefix(pepperedPrefix), parts.count > 4, let before = Data(anyBase64: parts[2]),
            let after = Data(anyBase64: parts[3]), case let inner = parts[4...].joined(separator: "$"),
            let scheme = plain(inner) ?? labelled(inner)
        else { return nil }
        return .peppered(before: before, after: after, scheme)
    }
}
