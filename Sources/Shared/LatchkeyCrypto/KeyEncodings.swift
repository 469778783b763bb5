import CLatchkeyOpenSSL
import LatchkeySupport

package enum PEM {
    /// The bytes of the first block with this label, such as `CERTIFICATE`. Text around it is ignored.
    package static func block(_ label: String, in file: Data) -> Data? {
        guard let begin = file.firstRange(of: Data("-----BEGIN \(label)-----".utf8)),
            let end = file[begin.upperBound...].firstRange(of: Data("-----END \(label)-----".utf8))
        else { return nil }
        let body = file[begin.upperBound..<end.lowerBound].filter { !" \t\r\n".utf8.contains($0) }
        return String(utf8: body).flatMap { Data(anyBase64: $0) }
    }
}

extension P256PrivateKey {
    /// Reads an unencrypted PKCS #8 key, as in the `.p8` files that Apple issues.
    package init(pem file: Data) throws(CryptoError) {
        let der = try require(PEM.block("PRIVATE KEY", in: file), else: .invalidKey)
        let key = [UInt8](der).withUnsafeBufferPointer { bytes in
            var cursor = bytes.baseAddress
            return d2i_AutoPrivateKey(nil, &cursor, bytes.count)
        }
        let handle = KeyHandle(owning: try require(key, else: .invalidKey))
        guard case .ec(.p256, _, _) = try VerifyingKey.Material(of: handle.pointer) else { throw .invalidKey }
        var number: OpaquePointer?
        try require(EVP_PKEY_get_bn_param(handle.pointer, "priv", &number), else: .invalidKey)
        defer { BN_clear_free(number) }
        var scalar = [UInt8](repeating: 0, count: 32)
        guard BN_bn2binpad(number, &scalar, 32) == 32 else { throw .invalidKey }
        try self.init(scalar: Data(scalar))
    }
}

extension VerifyingKey {
    /// Reads only what ``subjectPublicKeyInfo()`` writes, so that a key has one spelling.
    package init(subjectPublicKeyInfo der: Data) throws(CryptoError) {
        let key = [UInt8](der).withUnsafeBufferPointer { bytes in
            var cursor = bytes.baseAddress
            return d2i_PUBKEY(nil, &cursor, bytes.count)
        }
        let handle = KeyHandle(owning: try require(key, else: .invalidKey))
        try self.init(Material(of: handle.pointer))
        guard try subjectPublicKeyInfo() == der else { throw .invalidKey }
    }

    /// The DER that `openssl pkey -pubin -inform DER` reads.
    package func subjectPublicKeyInfo() throws(CryptoError) -> Data {
        var encoded: UnsafeMutablePointer<UInt8>?
        let length = i2d_PUBKEY(handle.pointer, &encoded)
        defer { CRYPTO_free(encoded, #fileID, #line) }
        guard length > 0, let encoded else { throw .libraryFailure }
        return Data(bytes: encoded, count: Int(length))
    }
}
