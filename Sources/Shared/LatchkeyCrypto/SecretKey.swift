import CLatchkeyOpenSSL
import LatchkeySupport

/// 32 secret bytes, for HMAC-SHA-256 or for AES-256-GCM. Use one key for one job, and ``derived(for:)`` for the next.
package struct SecretKey: Sendable, CustomStringConvertible, CustomReflectable {
    package static let byteCount = 32
    private static let nonceCount = 12
    private static let tagCount = 16

    private let bytes: Data
    private let hmac: KeyedHash

    package init(_ bytes: Data) throws(CryptoError) {
        guard bytes.count == Self.byteCount else { throw .invalidKey }
        self.bytes = bytes
        hmac = try KeyedHash(key: bytes)
    }

    package var description: String { "SecretKey(hidden)" }
    package var customMirror: Mirror { Mirror(self, children: [:]) }

    package func derived(for purpose: String) throws(CryptoError) -> SecretKey {
        try SecretKey(authenticationCode(for: Data(purpose.utf8)))
    }

    package func authenticationCode(for message: Data) throws(CryptoError) -> Data {
        try hmac.code(for: message)
    }

    /// Encrypts to nonce, ciphertext and tag. The result opens only with the same `context`, so it cannot be moved.
    ///
    /// The nonce always comes from the system, because a repeated one would give the key away.
    package func seal(_ plaintext: Data, context: Data) throws(CryptoError) -> Data {
        let nonce = Randomness.system.bytes(Self.nonceCount)
        var tag = [UInt8](repeating: 0, count: Self.tagCount)
        let ciphertext = try crypt(plaintext, encrypting: true, nonce: nonce, context: context, tag: &tag)
        return nonce + ciphertext + tag
    }

    package func open(_ sealed: Data, context: Data) throws(CryptoError) -> Data {
        guard sealed.count >= Self.nonceCount + Self.tagCount else { throw .cannotOpen }
        var tag = [UInt8](sealed.suffix(Self.tagCount))
        let ciphertext = sealed.dropFirst(Self.nonceCount).dropLast(Self.tagCount)
        return try crypt(
            ciphertext, encrypting: false, nonce: sealed.prefix(Self.nonceCount), context: context, tag: &tag)
    }

    private func crypt(
        _ input: Data, encrypting: Bool, nonce: Data, context: Data, tag: inout [UInt8]
    ) throws(CryptoError) -> Data {
        let cipher = try require(EVP_CIPHER_CTX_new())
        defer { EVP_CIPHER_CTX_free(cipher) }
        var output = [UInt8](repeating: 0, count: input.count + 1)
        var written: Int32 = 0
        try require(
            EVP_CipherInit_ex(cipher, EVP_aes_256_gcm(), nil, [UInt8](bytes), [UInt8](nonce), encrypting ? 1 : 0))
        try require(
            EVP_CipherUpdate(cipher, nil, &written, [UInt8](context), try require(Int32(exactly: context.count))))
        try require(
            EVP_CipherUpdate(cipher, &output, &written, [UInt8](input), try require(Int32(exactly: input.count))))
        if !encrypting { try require(EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, Int32(Self.tagCount), &tag)) }
        var nothing = [UInt8](repeating: 0, count: Int(EVP_MAX_BLOCK_LENGTH))
        try require(EVP_CipherFinal_ex(cipher, &nothing, &written), else: .cannotOpen)
        if encrypting { try require(EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, Int32(Self.tagCount), &tag)) }
        return Data(output.prefix(input.count))
    }
}
