import CLatchkeyOpenSSL
import LatchkeySupport

/// A P-256 private key, for ES256 signatures and key agreement.
package struct P256PrivateKey: Sendable, CustomStringConvertible, CustomReflectable {
    /// The secret, as 32 big-endian bytes.
    package let scalar: Data
    /// The public key as an uncompressed point: `04`, x and y.
    package let publicPoint: Data
    package let publicKey: VerifyingKey
    private let handle: KeyHandle

    package init(scalar: Data) throws(CryptoError) {
        self.scalar = scalar
        publicPoint = try Self.point(for: scalar)
        publicKey = try VerifyingKey(
            .ec(.p256, x: Data(publicPoint.dropFirst().prefix(32)), y: Data(publicPoint.suffix(32))))
        handle = try KeyHandle(
            type: "EC", ["group": .text("P-256"), "priv": .unsigned(scalar), "pub": .octets(publicPoint)])
    }

    package init(randomness: Randomness) throws(CryptoError) {
        // One draw in 2^32 is past the order of the group.
        for _ in 0..<4 {
            if let key = try? Self(scalar: randomness.bytes(32)) {
                self = key
                return
            }
        }
        throw .libraryFailure
    }

    package var description: String { "P256PrivateKey(hidden)" }
    package var customMirror: Mirror { Mirror(self, children: [:]) }

    /// ECDSA over the SHA-256 of `message`, in ASN.1 DER.
    package func derSignature(of message: Data) throws(CryptoError) -> Data {
        let context = try require(EVP_MD_CTX_new())
        defer { EVP_MD_CTX_free(context) }
        var signature = [UInt8](repeating: 0, count: 72)
        var length = signature.count
        try require(EVP_DigestSignInit(context, nil, try HashFunction.sha256.implementation(), nil, handle.pointer))
        try require(EVP_DigestSign(context, &signature, &length, [UInt8](message), message.count))
        return Data(signature.prefix(length))
    }

    /// The same as 64 bytes, `r` and then `s`.
    package func rawSignature(of message: Data) throws(CryptoError) -> Data {
        try ECDSASignature.raw(fromDER: derSignature(of: message), on: .p256)
    }

    /// The ECDH secret. It is not uniform: pass it through a key derivation function.
    package func sharedSecret(with peer: VerifyingKey) throws(CryptoError) -> Data {
        let context = try require(EVP_PKEY_CTX_new_from_pkey(nil, handle.pointer, nil))
        defer { EVP_PKEY_CTX_free(context) }
        var secret = [UInt8](repeating: 0, count: 32)
        var length = secret.count
        try require(EVP_PKEY_derive_init(context))
        try require(EVP_PKEY_derive_set_peer(context, peer.handle.pointer), else: .invalidKey)
        try require(EVP_PKEY_derive(context, &secret, &length))
        return Data(secret.prefix(length))
    }

    private static func point(for scalar: Data) throws(CryptoError) -> Data {
        guard scalar.count == 32 else { throw .invalidKey }
        let group = try require(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1))
        defer { EC_GROUP_free(group) }
        let number = try require(BN_bin2bn([UInt8](scalar), 32, nil))
        defer { BN_clear_free(number) }
        guard BN_is_zero(number) == 0, BN_cmp(number, EC_GROUP_get0_order(group)) < 0 else { throw .invalidKey }
        let point = try require(EC_POINT_new(group))
        defer { EC_POINT_free(point) }
        try require(EC_POINT_mul(group, point, number, nil, nil, nil))
        var bytes = [UInt8](repeating: 0, count: 65)
        guard EC_POINT_point2oct(group, point, POINT_CONVERSION_UNCOMPRESSED, &bytes, 65, nil) == 65 else {
            throw .libraryFailure
        }
        return Data(bytes)
    }
}
