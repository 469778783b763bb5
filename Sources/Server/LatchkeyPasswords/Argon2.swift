import CLatchkeyArgon2
import LatchkeyCrypto
import LatchkeySupport

/// An Argon2 hash in PHC form: `$argon2id$v=19$m=19456,t=2,p=1$salt$digest`.
struct Argon2: Sendable {
    struct Parameters: Equatable {
        /// OWASP's advice for Argon2id.
        static let current = Parameters(variant: "argon2id", version: 19, kibibytes: 19_456, passes: 2, lanes: 1)

        let variant: String
        let version: UInt32
        let kibibytes: UInt32
        let passes: UInt32
        let lanes: UInt32
    }

    private static let variants = ["argon2id": Argon2_id, "argon2i": Argon2_i, "argon2d": Argon2_d]

    let parameters: Parameters
    private let salt: Data
    private let digest: Data

    init(hashing password: Data, salt: Data) throws {
        parameters = .current
        self.salt = salt
        digest = try Self.derive(32, from: password, salt: salt, parameters)
    }

    /// Nil also for costs that would let one imported hash exhaust the server.
    init?(_ text: String) {
        var parts = text.split(separator: "$", omittingEmptySubsequences: false)[...]
        guard parts.popFirst() == "", let variant = parts.popFirst().map(String.init), Self.variants[variant] != nil,
            let digest = parts.popLast().flatMap({ Data(anyBase64: $0) }), (16...128).contains(digest.count),
            let salt = parts.popLast().flatMap({ Data(anyBase64: $0) }), (8...128).contains(salt.count)
        else { return nil }
        var numbers: [Substring: UInt32] = [:]
        for pair in parts.flatMap({ $0.split(separator: ",") }) {
            guard ["v=", "m=", "t=", "p="].contains(pair.prefix(2)), let number = UInt32(pair.dropFirst(2)),
                numbers.updateValue(number, forKey: pair.prefix(1)) == nil
            else { return nil }
        }
        let version = numbers["v"] ?? 16
        guard [16, 19].contains(version), let lanes = numbers["p"], (1...16).contains(lanes),
            let passes = numbers["t"], (1...16).contains(passes), let kibibytes = numbers["m"],
            (8 * lanes...262_144).contains(kibibytes)
        else { return nil }
        parameters = Parameters(variant: variant, version: version, kibibytes: kibibytes, passes: passes, lanes: lanes)
        self.salt = salt
        self.digest = digest
    }

    var text: String {
        let encoded = [salt, digest].map { $0.base64EncodedString().filter { $0 != "=" } }.joined(separator: "$")
        let costs = "m=\(parameters.kibibytes),t=\(parameters.passes),p=\(parameters.lanes)"
        return "$\(parameters.variant)$v=\(parameters.version)$\(costs)$\(encoded)"
    }

    func matches(_ password: Data) throws -> Bool {
        constantTimeEquals(digest, try Self.derive(digest.count, from: password, salt: salt, parameters))
    }

    private static func derive(_ count: Int, from password: Data, salt: Data, _ costs: Parameters) throws -> Data {
        var digest = [UInt8](repeating: 0, count: count)
        guard let type = variants[costs.variant], let passwordSize = UInt32(exactly: password.count),
            latchkey_argon2(
                type, costs.version, costs.kibibytes, costs.passes, costs.lanes, [UInt8](password), passwordSize,
                [UInt8](salt), UInt32(clamping: salt.count), &digest, UInt32(clamping: count)) == 0
        else { throw CryptoError.libraryFailure }
        return Data(digest)
    }
}
