/// The most that the verifier reads. Sizes are in bytes.
package enum WebAuthnLimits {
    package static let clientDataSize = 8192
    package static let attestationObjectSize = 32_768
    /// Also the limit on a bare COSE key.
    package static let authenticatorDataSize = 16_384
    /// Room for the largest RSA key, of 8192 bits.
    package static let signatureSize = 1024
    /// The specification's own limit.
    package static let credentialIDSize = 1023
    /// Four times the specification's limit, which native apps are not held to.
    package static let userHandleSize = 256
    package static let certificateCount = 8
    /// Transport hints past this many are dropped.
    package static let transportCount = 8
    /// A longer transport hint is dropped.
    package static let transportSize = 32
}
