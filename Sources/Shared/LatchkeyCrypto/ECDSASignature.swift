import CLatchkeyOpenSSL
import LatchkeySupport

/// Converts between the two spellings of an ECDSA signature: ASN.1 DER, and `r` beside `s` at a fixed width.
package enum ECDSASignature {
    package static func der(fromRaw raw: Data, on curve: VerifyingKey.Curve) throws(CryptoError) -> Data {
        let width = curve.coordinateByteCount
        guard raw.count == width * 2 else { throw .invalidSignature }
        let signature = try require(ECDSA_SIG_new())
        defer { ECDSA_SIG_free(signature) }
        let r = BN_bin2bn([UInt8](raw.prefix(width)), Int32(width), nil)
        let s = BN_bin2bn([UInt8](raw.suffix(width)), Int32(width), nil)
        guard ECDSA_SIG_set0(signature, r, s) == 1 else {
            BN_free(r)
            BN_free(s)
            throw .libraryFailure
        }
        var encoded: UnsafeMutablePointer<UInt8>?
        let length = i2d_ECDSA_SIG(signature, &encoded)
        defer { CRYPTO_free(encoded, #fileID, #line) }
        guard length > 0, let encoded else { throw .libraryFailure }
        return Data(bytes: encoded, count: Int(length))
    }

    package static func raw(fromDER der: Data, on curve: VerifyingKey.Curve) throws(CryptoError) -> Data {
        let parsed = [UInt8](der).withUnsafeBufferPointer { bytes in
            var cursor = bytes.baseAddress
            return d2i_ECDSA_SIG(nil, &cursor, bytes.count)
        }
        let signature = try require(parsed, else: .invalidSignature)
        defer { ECDSA_SIG_free(signature) }
        var raw = Data()
        for number in [ECDSA_SIG_get0_r(signature), ECDSA_SIG_get0_s(signature)] {
            var bytes = [UInt8](repeating: 0, count: curve.coordinateByteCount)
            guard BN_bn2binpad(number, &bytes, Int32(curve.coordinateByteCount)) > 0 else { throw .invalidSignature }
            raw += bytes
        }
        // OpenSSL's parser stops at the end of the signature, and lets other encodings of it through.
        guard try Self.der(fromRaw: raw, on: curve) == der else { throw .invalidSignature }
        return raw
    }
}
