import LatchkeyCrypto
import LatchkeySupport

/// An imported Firebase hash: the project's signer key, encrypted under the scrypt of the password.
///
/// Its text is the one that Supabase gives such hashes: `$fbscrypt$v=1,n=14,r=8,p=1,ss=separator,sk=key$salt$digest`.
package struct FirebaseScrypt: Sendable {
    private let costs: Scrypt
    private let signerKey: Data
    private let salt: Data
    private let digest: Data

    /// What comes before `$salt$digest` in every hash of one project.
    package static func prefix(signerKey: String, saltSeparator: String, rounds: String, memoryCost: String) -> String {
        "$fbscrypt$v=1,n=\(memoryCost),r=\(rounds),p=1,ss=\(saltSeparator),sk=\(signerKey)"
    }

    /// Nil also for costs that need more than 128 MiB. Firebase's own need 16.
    init?(_ text: String) {
        let parts = text.utf8.split(separator: UInt8(ascii: "$"), omittingEmptySubsequences: false).map(Substring.init)
        guard parts.count == 5, parts[0].isEmpty, parts[1] == "fbscrypt" else { return nil }
        let pairs = parts[2].utf8.split(separator: UInt8(ascii: ",")).map(Substring.init)
        func value(_ name: String) -> Substring? { pairs.first { $0.hasPrefix(name) }?.dropFirst(name.count) }
        guard value("v=") == "1", value("p=") == "1", let memory = value("n=").flatMap({ UInt64($0) }),
            (1...16).contains(memory),
            let rounds = value("r=").flatMap({ UInt64($0) }), (1...16).contains(rounds), memory < 16 * rounds,
            let separator = Data(anyBase64: value("ss=") ?? ""),
            let signerKey = value("sk=").flatMap({ Data(anyBase64: $0) }),
            let salt = Data(anyBase64: parts[3]), let digest = Data(anyBase64: parts[4]),
            digest.count == signerKey.count,
            digest.count >= 16
        else { return nil }
        costs = Scrypt(cost: 1 << memory, blockSize: rounds)
        self.signerKey = signerKey
        self.salt = salt + separator
        self.digest = digest
    }

    func matches(_ password: Data) throws -> Bool {
        constantTimeEquals(digest, try costs.encrypt(signerKey, underPassword: password, salt: salt))
    }
}
