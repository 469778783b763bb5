import CLatchkeyOpenSSL
import LatchkeySupport

/// Path validation (RFC 5280) by OpenSSL. It never reads the system's roots or clock, and does not check revocation.
package enum CertificateChain {
    package enum Verdict: Equatable, Sendable {
        case trusted
        /// With OpenSSL's reason, such as "certificate has expired".
        case untrusted(String)
    }

    /// 112 bits: no RSA key under 2048 bits, and no MD5 or SHA-1 signature below the root.
    private static let securityLevel: Int32 = 2

    /// Any of `roots` ends a path, even an intermediate or the leaf itself.
    package static func evaluate(
        _ leaf: Certificate, intermediates: [Certificate], roots: [Certificate], at time: Timestamp
    ) throws(CryptoError) -> Verdict {
        let store = try require(X509_STORE_new())
        defer { X509_STORE_free(store) }
        // The stack only borrows its certificates.
        let untrusted = try require(OPENSSL_sk_new_null())
        defer { withExtendedLifetime((leaf, intermediates)) { OPENSSL_sk_free(untrusted) } }
        let context = try require(X509_STORE_CTX_new())
        defer {
            X509_STORE_CTX_free(context)
            ERR_clear_error()
        }
        for root in roots { try require(X509_STORE_add_cert(store, root.pointer)) }
        for certificate in intermediates {
            guard OPENSSL_sk_push(untrusted, UnsafeRawPointer(certificate.pointer)) > 0 else { throw .libraryFailure }
        }
        try require(X509_STORE_CTX_init(context, store, leaf.pointer, untrusted))
        let parameters = X509_STORE_CTX_get0_param(context)
        try require(X509_VERIFY_PARAM_set_flags(parameters, UInt(X509_V_FLAG_PARTIAL_CHAIN)))
        X509_VERIFY_PARAM_set_time(parameters, time_t(time.seconds))
        X509_VERIFY_PARAM_set_auth_level(parameters, securityLevel)
        if X509_verify_cert(context) == 1 { return .trusted }
        let reason = try require(X509_verify_cert_error_string(Int(X509_STORE_CTX_get_error(context))))
        return .untrusted(String(cString: reason))
    }
}
