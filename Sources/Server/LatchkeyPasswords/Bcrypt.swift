import CLatchkeyCrypt
import LatchkeyCrypto
import LatchkeySupport

/// An imported bcrypt hash: `$2b$10$`, 22 characters of salt and 31 of digest.
struct Bcrypt: Sendable {
    private static let digestLength = 31
    /// Whoever made the hash ignored the rest too.
    private static let passwordLimit = 72

    private let text: String

    /// Nil also for a cost above 14, which would hold a thread for seconds.
    init?(_ text: String) {
        let bytes = Array(text.utf8)
        guard bytes.count == 60, ["$2a$", "$2b$", "$2y$"].contains(where: text.hasPrefix),
            bytes[6] == UInt8(ascii: "$"),
            (48...49).contains(bytes[4]), let cost = Int(String(decoding: bytes[4..<6], as: UTF8.self)),
            (4...14).contains(cost),
            bytes[7...].allSatisfy({ (46...57).contains($0) || (65...90).contains($0) || (97...122).contains($0) })
        else { return nil }
        self.text = text
    }

    func matches(_ password: Data) throws -> Bool {
        // C would stop at it, and so accept any password that begins with the right one.
        guard !password.contains(0) else { return false }
        var hash = [UInt8](repeating: 0, count: 60)
        guard
            latchkey_bcrypt(password.prefix(Self.passwordLimit).map(CChar.init(truncatingIfNeeded:)) + [0], text, &hash)
        else {
            throw CryptoError.libraryFailure
        }
        return constantTimeEquals(Data(hash.suffix(Self.digestLength)), Data(text.utf8.suffix(Self.digestLength)))
    }
}
