import LatchkeyCrypto
import LatchkeyWire

/// A COSE public key that can verify sign-ins. Make one to check a key before importing it from another system.
///
///     let key = try CredentialPublicKey(cose: exportedBytes)
public struct CredentialPublicKey: Sendable {
    /// The algorithm that the key names.
    public let algorithm: COSEAlgorithm
    let key: VerifyingKey

    /// Reads and checks a key.
    ///
    /// - Throws: ``WebAuthnError`` with the check `.algorithm` for an algorithm that is not supported, `.size`, or
    ///   `.publicKey` for anything else, such as a point off its curve or a curve that is not the algorithm's.
    public init(cose: Data) throws(WebAuthnError) {
        try cose.requireSize(atMost: WebAuthnLimits.authenticatorDataSize, named: "the public key")
        let map = try CBOR(cose, named: "the public key", for: .publicKey)
        guard let identifier = map[3]?.integer else {
            throw WebAuthnError(.publicKey, "the public key is not a COSE key that names its algorithm")
        }
        guard let algorithm = Int(exactly: identifier).flatMap(COSEAlgorithm.init) else {
            throw WebAuthnError(.algorithm, "the COSE algorithm \(identifier) is not supported for a credential")
        }
        guard let material = Self.material(of: map), algorithm.suits(material) else {
            throw WebAuthnError(.publicKey, "the public key's type, curve or parameters are not those of \(algorithm)")
        }
        guard let key = try? VerifyingKey(material) else {
            let rule =
                algorithm == .rs256
                ? "an odd modulus of 2048 to 8192 bits and an odd exponent from 3 to 2^32"
                : "a whole point on its curve"
            throw WebAuthnError(.publicKey, "an \(algorithm) public key needs \(rule)")
        }
        self.algorithm = algorithm
        self.key = key
    }

    func isValid(signature: Data, of message: Data) -> Bool {
        key.isValid(signature: signature, of: message, scheme: algorithm.scheme)
    }

    /// The labels are those of RFC 9053 section 7 and RFC 8230 section 4.
    private static func material(of map: CBOR) -> VerifyingKey.Material? {
        switch (map[1]?.integer, map[-1], map[-2]?.bytes, map[-3]?.bytes) {
        case (1, .integer(6), let x?, _): .edwards(.ed25519, x)
        case (1, .integer(7), let x?, _): .edwards(.ed448, x)
        case (2, .integer(1), let x?, let y?): .ec(.p256, x: x, y: y)
        case (2, .integer(2), let x?, let y?): .ec(.p384, x: x, y: y)
        case (2, .integer(3), let x?, let y?): .ec(.p521, x: x, y: y)
        case (3, .bytes(let modulus), let exponent?, _): .rsa(modulus: modulus, exponent: exponent)
        default: nil
        }
    }
}
