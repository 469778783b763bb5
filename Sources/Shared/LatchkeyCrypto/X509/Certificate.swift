import CLatchkeyOpenSSL
import LatchkeySupport

/// An X.509 certificate that parses. Nothing about it is trusted until ``CertificateChain`` says so.
///
/// OpenSSL lets threads share an `X509` as long as none changes it.
package final class Certificate: @unchecked Sendable {
    package struct Extension: Sendable {
        package let isCritical: Bool
        package let value: Data
    }

    /// One part of a distinguished name. Object identifiers are dotted numbers throughout.
    package struct Attribute: Equatable, Sendable {
        package let identifier: String
        package let value: String
    }

    package let der: Data
    package let extensions: [String: Extension]
    let pointer: OpaquePointer

    /// Nil unless `der` is exactly one certificate, with no extension given twice.
    package init?(der: Data) {
        defer { ERR_clear_error() }
        var isWhole = false
        let parsed = [UInt8](der).withUnsafeBufferPointer { bytes -> OpaquePointer? in
            guard let start = bytes.baseAddress else { return nil }
            var cursor: UnsafePointer<UInt8>? = start
            defer { isWhole = cursor == start + bytes.count }
            return d2i_X509(nil, &cursor, bytes.count)
        }
        guard let parsed else { return nil }
        guard isWhole, let extensions = Self.extensions(of: parsed) else {
            X509_free(parsed)
            return nil
        }
        self.der = der
        self.extensions = extensions
        pointer = parsed
    }

    deinit { X509_free(pointer) }

    /// As people count it: 3 is the current one.
    package var version: Int { X509_get_version(pointer) &+ 1 }

    package var subject: [Attribute] { Self.attributes(of: X509_get_subject_name(pointer)) }

    /// False only when the basic constraints are absent, or readable and deny it.
    package var mayBeAuthority: Bool {
        defer { ERR_clear_error() }
        guard extensions["2.5.29.19"] != nil else { return false }
        guard let decoded = X509_get_ext_d2i(pointer, NID_basic_constraints, nil, nil) else { return true }
        let constraints = decoded.assumingMemoryBound(to: BASIC_CONSTRAINTS.self)
        defer { BASIC_CONSTRAINTS_free(constraints) }
        return constraints.pointee.ca != 0
    }

    package var extendedKeyUsages: [String] {
        defer { ERR_clear_error() }
        guard let usages = OpaquePointer(X509_get_ext_d2i(pointer, NID_ext_key_usage, nil, nil)) else { return [] }
        defer { EXTENDED_KEY_USAGE_free(usages) }
        return Self.items(of: usages).map { Self.dotted(OpaquePointer($0)) }
    }

    /// The attributes of every directory name among the subject's alternative names.
    package var alternativeNameAttributes: [Attribute] {
        defer { ERR_clear_error() }
        guard let names = OpaquePointer(X509_get_ext_d2i(pointer, NID_subject_alt_name, nil, nil)) else { return [] }
        defer { GENERAL_NAMES_free(names) }
        return Self.items(of: names).flatMap { name in
            var kind: Int32 = -1
            let value = GENERAL_NAME_get0_value(name.assumingMemoryBound(to: GENERAL_NAME.self), &kind)
            return kind == GEN_DIRNAME ? Self.attributes(of: OpaquePointer(value)) : []
        }
    }

    /// The subject's key, held to the same rules as any other ``VerifyingKey``.
    package func publicKey() throws(CryptoError) -> VerifyingKey {
        try VerifyingKey(VerifyingKey.Material(of: try require(X509_get0_pubkey(pointer), else: .invalidKey)))
    }

    private static func extensions(of certificate: OpaquePointer) -> [String: Extension]? {
        var found: [String: Extension] = [:]
        for index in 0..<max(X509_get_ext_count(certificate), 0) {
            guard let item = X509_get_ext(certificate, index), let value = X509_EXTENSION_get_data(item) else {
                return nil
            }
            let bytes = UnsafeBufferPointer(start: ASN1_STRING_get0_data(value), count: Int(ASN1_STRING_length(value)))
            let entry = Extension(isCritical: X509_EXTENSION_get_critical(item) != 0, value: Data(bytes))
            guard found.updateValue(entry, forKey: dotted(X509_EXTENSION_get_object(item))) == nil else { return nil }
        }
        return found
    }

    private static func attributes(of name: OpaquePointer?) -> [Attribute] {
        defer { ERR_clear_error() }
        return (0..<max(X509_NAME_entry_count(name), 0)).map { index in
            let entry = X509_NAME_get_entry(name, index)
            var text: UnsafeMutablePointer<UInt8>?
            let length = ASN1_STRING_to_UTF8(&text, X509_NAME_ENTRY_get_data(entry))
            defer { CRYPTO_free(text, #fileID, #line) }
            return Attribute(
                identifier: dotted(X509_NAME_ENTRY_get_object(entry)),
                value: String(decoding: UnsafeBufferPointer(start: text, count: Int(max(length, 0))), as: UTF8.self))
        }
    }

    private static func items(of stack: OpaquePointer) -> [UnsafeMutableRawPointer] {
        (0..<max(OPENSSL_sk_num(stack), 0)).compactMap { OPENSSL_sk_value(stack, $0) }
    }

    private static func dotted(_ identifier: OpaquePointer?) -> String {
        var text = [CChar](repeating: 0, count: 256)
        _ = OBJ_obj2txt(&text, 256, identifier, 1)
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
    }
}

extension VerifyingKey.Material {
    init(of key: OpaquePointer) throws(CryptoError) {
        func number(_ name: String, width: Int? = nil) throws(CryptoError) -> Data {
            var value: OpaquePointer?
            try require(EVP_PKEY_get_bn_param(key, name, &value), else: .invalidKey)
            defer { BN_free(value) }
            let count = width ?? (Int(BN_num_bits(value)) + 7) / 8
            var bytes = [UInt8](repeating: 0, count: count)
            guard BN_bn2binpad(value, &bytes, Int32(clamping: count)) >= 0 else { throw .invalidKey }
            return Data(bytes)
        }
        var length = 0
        if EVP_PKEY_is_a(key, "RSA") == 1 {
            self = .rsa(modulus: try number("n"), exponent: try number("e"))
        } else if EVP_PKEY_is_a(key, "EC") == 1 {
            var name = [CChar](repeating: 0, count: 64)
            try require(EVP_PKEY_get_group_name(key, &name, 64, &length), else: .invalidKey)
            let group = OBJ_sn2nid(name)
            let known = VerifyingKey.Curve.allCases.first { EC_curve_nist2nid($0.rawValue) == group }
            let curve = try require(known, else: .invalidKey)
            let width = curve.coordinateByteCount
            self = .ec(curve, x: try number("qx", width: width), y: try number("qy", width: width))
        } else {
            let known = [VerifyingKey.EdwardsCurve.ed25519, .ed448].first { EVP_PKEY_is_a(key, $0.rawValue) == 1 }
            let curve = try require(known, else: .invalidKey)
            var point = [UInt8](repeating: 0, count: 57)
            length = point.count
            try require(EVP_PKEY_get_raw_public_key(key, &point, &length), else: .invalidKey)
            self = .edwards(curve, Data(point.prefix(length)))
        }
    }
}
