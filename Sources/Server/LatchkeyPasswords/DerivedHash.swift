import LatchkeyCrypto
import LatchkeySupport

/// An imported hash that is a key derived by PBKDF2 or scrypt, in any of the ways that frameworks write one.
struct DerivedHash: Sendable {
    private enum Function {
        case pbkdf2(HashFunction, iterations: Int32)
        case scrypt(Scrypt)
    }

    /// Iterations, times the blocks of the digest. Django's default is about a million.
    private static let pbkdf2WorkLimit = 5_000_000
    private static let scryptMemoryLimit: UInt64 = 128 << 20
    /// Memory, times lanes.
    private static let scryptWorkLimit: UInt64 = 512 << 20

    private let function: Function
    private let salt: Data
    private let digest: Data

    /// Nil also for costs that would let one imported hash exhaust the server.
    init?(_ text: String) {
        let parts = text.fields(separatedBy: "$")
        guard let hash = Self.phc(parts) ?? Self.django(parts) ?? Self.werkzeug(parts) ?? Self.aspNet(text) else {
            return nil
        }
        self = hash
    }

    func matches(_ password: Data) throws -> Bool {
        let derived =
            switch function {
            case .pbkdf2(let hash, let iterations):
                try hash.pbkdf2(digest.count, from: password, salt: salt, iterations: iterations)
            case .scrypt(let costs): try costs.derive(digest.count, from: password, salt: salt)
            }
        return constantTimeEquals(digest, derived)
    }

    private init?(pbkdf2 name: String, iterations: Int?, salt: Data?, digest: Data?) {
        guard let hash = HashFunction(rawValue: name.uppercased()), let salt, let digest,
            (16...128).contains(digest.count), let size = try? hash.hash(Data()).count, let iterations,
            (1...Self.pbkdf2WorkLimit / ((digest.count + size - 1) / size)).contains(iterations)
        else { return nil }
        (function, self.salt, self.digest) = (.pbkdf2(hash, iterations: Int32(iterations)), salt, digest)
    }

    private init?(scrypt cost: UInt64?, blockSize: UInt64?, lanes: UInt64?, salt: Data?, digest: Data?) {
        guard let cost, (2...1 << 20).contains(cost), cost.nonzeroBitCount == 1, let blockSize,
            (1...32).contains(blockSize), cost.trailingZeroBitCount < 16 * blockSize, let lanes,
            (1...16).contains(lanes), 128 * cost * blockSize <= Self.scryptMemoryLimit,
            128 * cost * blockSize * lanes <= Self.scryptWorkLimit, let salt, let digest,
            (16...128).contains(digest.count)
        else { return nil }
        (function, self.salt, self.digest) = (
            .scrypt(Scrypt(cost: cost, blockSize: blockSize, lanes: lanes)), salt, digest
        )
    }

    /// `$pbkdf2-sha256$i=1000$salt$digest` and `$scrypt$ln=14,r=8,p=1$salt$digest`. passlib leaves out `i=`, and writes
    /// a full stop for a plus.
    private static func phc(_ parts: [String]) -> Self? {
        guard parts.count == 5, parts[0].isEmpty else { return nil }
        let bytes = parts[3...].map { Data(anyBase64: $0.replacing(".", with: "+")) }
        func value(_ name: String) -> UInt64? {
            parts[2].fields(separatedBy: ",").first { $0.hasPrefix(name) }.flatMap { UInt64($0.dropFirst(name.count)) }
        }
        if parts[1] == "scrypt" {
            return Self(
                scrypt: value("ln=").map { 1 << $0 }, blockSize: value("r="), lanes: value("p="), salt: bytes[0],
                digest: bytes[1])
        }
        guard parts[1] == "pbkdf2" || parts[1].hasPrefix("pbkdf2-") else { return nil }
        return Self(
            pbkdf2: parts[1] == "pbkdf2" ? "sha1" : String(parts[1].dropFirst("pbkdf2-".count)),
            iterations: Int(parts[2]) ?? value("i=").flatMap(Int.init(exactly:)), salt: bytes[0], digest: bytes[1])
    }

    /// `pbkdf2_sha256$1000$salt$digest` and `scrypt$16384$salt$8$1$digest`. The salt is used as it is written.
    private static func django(_ parts: [String]) -> Self? {
        if parts.count == 6, parts[0] == "scrypt" {
            return Self(
                scrypt: UInt64(parts[1]), blockSize: UInt64(parts[3]), lanes: UInt64(parts[4]),
                salt: Data(parts[2].utf8), digest: Data(anyBase64: parts[5]))
        }
        guard parts.count == 4, parts[0].hasPrefix("pbkdf2_") else { return nil }
        return Self(
            pbkdf2: String(parts[0].dropFirst("pbkdf2_".count)), iterations: Int(parts[1]), salt: Data(parts[2].utf8),
            digest: Data(anyBase64: parts[3]))
    }

    /// `pbkdf2:sha256:1000$salt$hex` and `scrypt:32768:8:1$salt$hex`.
    private static func werkzeug(_ parts: [String]) -> Self? {
        guard parts.count == 3 else { return nil }
        let (method, salt, digest) = (parts[0].fields(separatedBy: ":"), Data(parts[1].utf8), Data(hex: parts[2]))
        if method.count == 4, method[0] == "scrypt" {
            return Self(
                scrypt: UInt64(method[1]), blockSize: UInt64(method[2]), lanes: UInt64(method[3]), salt: salt,
                digest: digest)
        }
        guard method.count == 3, method[0] == "pbkdf2" else { return nil }
        return Self(pbkdf2: method[1], iterations: Int(method[2]), salt: salt, digest: digest)
    }

    /// Base64 of a version byte, the salt and the digest. Version 1 has its hash, iterations and salt's length between.
    private static func aspNet(_ text: String) -> Self? {
        guard let bytes = Data(base64Encoded: text).map(Array.init), bytes.count >= 45 else { return nil }
        if bytes[0] == 0, bytes.count == 49 {
            return Self(pbkdf2: "sha1", iterations: 1000, salt: Data(bytes[1..<17]), digest: Data(bytes[17...]))
        }
        let header = [1, 5, 9].map { bytes[$0..<$0 + 4].reduce(0) { $0 << 8 | Int($1) } }
        guard bytes[0] == 1, let name = [0: "sha1", 1: "sha256", 2: "sha512"][header[0]], header[2] >= 16 else {
            return nil
        }
        let rest = bytes.dropFirst(13)
        return Self(
            pbkdf2: name, iterations: header[1], salt: Data(rest.prefix(header[2])),
            digest: Data(rest.dropFirst(header[2])))
    }
}
