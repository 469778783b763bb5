import CLatchkeyOpenSSL
import Dispatch
import LatchkeySupport

/// An RSA private key, for the RS256 signatures that OpenID Connect asks of every provider.
package struct RSAPrivateKey: Sendable, CustomStringConvertible, CustomReflectable {
    private static let modulusBits: Int32 = 2048

    /// The secret, as a PKCS #1 `RSAPrivateKey`.
    package let der: Data
    package let publicKey: VerifyingKey
    private let handle: KeyHandle

    package init(der: Data) throws(CryptoError) {
        let key = [UInt8](der).withUnsafeBufferPointer { bytes in
            var cursor = bytes.baseAddress
            return d2i_PrivateKey(EVP_PKEY_RSA, nil, &cursor, bytes.count)
        }
        handle = KeyHandle(owning: try require(key, else: .invalidKey))
        publicKey = try VerifyingKey(VerifyingKey.Material(of: handle.pointer))
        guard case .rsa = publicKey.material else { throw .invalidKey }
        self.der = der
    }

    /// Makes a 2048-bit key. The search for primes can take most of a second, so it runs on a thread of its own.
    package static func generate() async throws(CryptoError) -> RSAPrivateKey {
        let der = await withCheckedContinuation { continuation in
            DispatchQueue.global().async { continuation.resume(returning: Result(catching: generateDER)) }
        }
        return try RSAPrivateKey(der: der.get())
    }

    package var description: String { "RSAPrivateKey(hidden)" }
    package var customMirror: Mirror { Mirror(self, children: [:]) }

    /// RSASSA-PKCS1-v1_5 over the SHA-256 of `message`.
    package func signature(of message: Data) throws(CryptoError) -> Data {
        let context = try require(EVP_MD_CTX_new())
        defer { EVP_MD_CTX_free(context) }
        var signature = [UInt8](repeating: 0, count: Int(EVP_PKEY_get_size(handle.pointer)))
        var length = signature.count
        try require(EVP_DigestSignInit(context, nil, try HashFunction.sha256.implementation(), nil, handle.pointer))
        try require(EVP_DigestSign(context, &signature, &length, [UInt8](message), message.count))
        return Data(signature.prefix(length))
    }

    private static func generateDER() throws(CryptoError) -> Data {
        let context = try require(EVP_PKEY_CTX_new_from_name(nil, "RSA", nil))
        defer { EVP_PKEY_CTX_free(context) }
        var key: OpaquePointer?
        defer { EVP_PKEY_free(key) }
        try require(EVP_PKEY_keygen_init(context))
        try require(EVP_PKEY_CTX_set_rsa_keygen_bits(context, modulusBits))
        try require(EVP_PKEY_generate(context, &key))
        var encoded: UnsafeMutablePointer<UInt8>?
        let length = Int(i2d_PrivateKey(key, &encoded))
        guard length > 0, let encoded else { throw .libraryFailure }
        defer { CRYPTO_clear_free(encoded, length, #fileID, #line) }
        return Data(bytes: encoded, count: length)
    }
}
