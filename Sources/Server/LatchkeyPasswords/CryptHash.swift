import CLatchkeyCrypt
import LatchkeyCrypto
import LatchkeySupport

/// An imported hash that libxcrypt checks: bcrypt, or SHA-crypt.
struct CryptHash: Sendable {
    /// Whoever made a bcrypt hash ignored the rest too.
    private static let bcryptPasswordLimit = 72
    /// SHA-crypt's work grows with the password, which a stranger chooses.
    private static let shaPasswordLimit = 256

    private let text: String
    private let digestLength: Int
    private var isBcrypt: Bool { text.hasPrefix("$2") }

    /// Nil also for a cost that would hold a thread for seconds.
    init?(_ text: String) {
        guard let length = Self.bcryptDigestLength(in: text) ?? Self.shaDigestLength(in: text) else { return nil }
        (self.text, digestLength) = (text, length)
    }

    func matches(_ password: Data) throws -> Bool {
        // C would stop at a zero, and so accept any password that begins with the right one.
        guard !password.contains(0), isBcrypt || password.count <= Self.shaPasswordLimit else { return false }
        let used = isBcrypt ? password.prefix(Self.bcryptPasswordLimit) : password
        var digest = [UInt8](repeating: 0, count: digestLength)
        guard latchkey_crypt(used.map(CChar.init(truncatingIfNeeded:)) + [0], text, &digest, digestLength) else {
            throw CryptoError.libraryFailure
        }
        return constantTimeEquals(Data(digest), Data(text.utf8.suffix(digestLength)))
    }

    /// `$2b$10$`, 22 characters of salt and 31 of digest.
    private static func bcryptDigestLength(in text: String) -> Int? {
        let bytes = Array(text.utf8)
        guard bytes.count == 60, ["$2a$", "$2b$", "$2y$"].contains(where: text.hasPrefix),
            bytes[6] == UInt8(ascii: "$"), (48...49).contains(bytes[4]),
            let cost = Int(String(decoding: bytes[4..<6], as: UTF8.self)), (4...14).contains(cost),
            bytes[7...].allSatisfy(isInAlphabet)
        else { return nil }
        return 31
    }

    /// `$5$` or `$6$`, perhaps `rounds=N$`, the salt, `$` and the digest.
    private static func shaDigestLength(in text: String) -> Int? {
        var parts = text.fields(separatedBy: "$")[...]
        guard parts.popFirst() == "", let length = ["5": 43, "6": 86][parts.popFirst() ?? ""],
            let digest = parts.popLast(), digest.utf8.count == length, let salt = parts.popLast(),
            salt.utf8.count <= 16, (salt + digest).utf8.allSatisfy(isInAlphabet)
        else { return nil }
        guard let setting = parts.popFirst() else { return length }
        guard parts.isEmpty, let rounds = Int(setting.dropFirst("rounds=".count)), setting == "rounds=\(rounds)",
            (1000...1_000_000).contains(rounds)
        else { return nil }
        return length
    }

    private static func isInAlphabet(_ byte: UInt8) -> Bool {
        (46...57).contains(byte) || (65...90).contains(byte) || (97...122).contains(byte)
    }
}

extension String {
    /// Splits by bytes, so that a combining mark cannot hide a separator. Empty fields stay.
    func fields(separatedBy separator: Unicode.Scalar) -> [String] {
        unicodeScalars.split(separator: separator, omittingEmptySubsequences: false).map { String($0) }
    }
}
