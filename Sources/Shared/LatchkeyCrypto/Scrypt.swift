import CLatchkeyOpenSSL
import LatchkeySupport

/// scrypt (RFC 7914).
package struct Scrypt: Sendable {
    private static let memoryLimit: UInt64 = 256 << 20

    private let cost: UInt64
    private let blockSize: UInt64
    private let lanes: UInt64

    package init(cost: UInt64, blockSize: UInt64, lanes: UInt64 = 1) {
        self.cost = cost
        self.blockSize = blockSize
        self.lanes = lanes
    }

    package func derive(_ count: Int, from password: Data, salt: Data) throws(CryptoError) -> Data {
        var key = [UInt8](repeating: 0, count: count)
        try require(
            EVP_PBE_scrypt(
                password.map(CChar.init(truncatingIfNeeded:)), password.count, [UInt8](salt), salt.count, cost,
                blockSize, lanes, Self.memoryLimit, &key, count))
        return Data(key)
    }

    /// AES-256-CTR from a zero counter, under the derived key. That is Firebase's way to hash the password, and keeps nothing secret.
    package func encrypt(_ block: Data, underPassword password: Data, salt: Data) throws(CryptoError) -> Data {
        let key = [UInt8](try derive(32, from: password, salt: salt))
        let cipher = try require(EVP_CIPHER_CTX_new())
        defer { EVP_CIPHER_CTX_free(cipher) }
        var (output, written) = ([UInt8](repeating: 0, count: block.count), Int32(0))
        try require(EVP_EncryptInit_ex(cipher, EVP_aes_256_ctr(), nil, key, [UInt8](repeating: 0, count: 16)))
        try require(
            EVP_EncryptUpdate(cipher, &output, &written, [UInt8](block), try require(Int32(exactly: block.count))))
        return Data(output)
    }
}
