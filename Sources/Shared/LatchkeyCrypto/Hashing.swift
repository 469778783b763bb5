import CLatchkeyOpenSSL
import LatchkeySupport

package enum HashFunction: String, Sendable, CaseIterable {
    case sha1 = "SHA1"
    case sha256 = "SHA256"
    case sha384 = "SHA384"
    case sha512 = "SHA512"

    /// Fetched once and kept for the life of the process: a fetch costs more than hashing a token.
    private nonisolated(unsafe) static let fetched: [Self: OpaquePointer] = allCases.reduce(into: [:]) {
        $0[$1] = EVP_MD_fetch(nil, $1.rawValue, nil)
    }

    func implementation() throws(CryptoError) -> OpaquePointer { try require(Self.fetched[self]) }

    package func hash(_ message: Data) throws(CryptoError) -> Data {
        var digest = [UInt8](repeating: 0, count: Int(EVP_MAX_MD_SIZE))
        var length: UInt32 = 0
        try require(EVP_Digest([UInt8](message), message.count, &digest, &length, try implementation(), nil))
        return Data(digest.prefix(Int(length)))
    }

    /// PBKDF2 (RFC 8018) with HMAC over this function.
    package func pbkdf2(_ count: Int, from password: Data, salt: Data, iterations: Int32) throws(CryptoError) -> Data {
        var key = [UInt8](repeating: 0, count: count)
        try require(
            PKCS5_PBKDF2_HMAC(
                password.map(CChar.init(truncatingIfNeeded:)), try require(Int32(exactly: password.count)),
                [UInt8](salt), try require(Int32(exactly: salt.count)), iterations, try implementation(),
                try require(Int32(exactly: count)), &key))
        return Data(key)
    }

    package func hmac(_ message: Data, key: Data) throws(CryptoError) -> Data {
        var code = [UInt8](repeating: 0, count: Int(EVP_MAX_MD_SIZE))
        var length: UInt32 = 0
        let keyLength = try require(Int32(exactly: key.count), else: .invalidKey)
        _ = try require(
            HMAC(try implementation(), [UInt8](key), keyLength, [UInt8](message), message.count, &code, &length))
        return Data(code.prefix(Int(length)))
    }
}

/// Compares secrets in a time that depends on their lengths alone.
package func constantTimeEquals(_ left: Data, _ right: Data) -> Bool {
    left.count == right.count && CRYPTO_memcmp([UInt8](left), [UInt8](right), left.count) == 0
}
