import CLatchkeyOpenSSL
import LatchkeySupport

/// HMAC-SHA-256 with its key already set, which is most of the work for a short message.
///
/// Each use works on a copy, so threads can share it.
final class KeyedHash: @unchecked Sendable {
    private nonisolated(unsafe) static let hmac = EVP_MAC_fetch(nil, "HMAC", nil)
    private static let byteCount = 32

    private let prepared: OpaquePointer

    init(key: Data) throws(CryptoError) {
        prepared = try require(EVP_MAC_CTX_new(try require(Self.hmac)))
        try require(latchkey_hmac_sha256_init(prepared, [UInt8](key), key.count))
    }

    deinit { EVP_MAC_CTX_free(prepared) }

    func code(for message: Data) throws(CryptoError) -> Data {
        let context = try require(EVP_MAC_CTX_dup(prepared))
        defer { EVP_MAC_CTX_free(context) }
        var (code, length) = ([UInt8](repeating: 0, count: Self.byteCount), 0)
        try require(EVP_MAC_update(context, [UInt8](message), message.count))
        try require(EVP_MAC_final(context, &code, &length, Self.byteCount))
        return Data(code)
    }
}
