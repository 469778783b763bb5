import LatchkeyCrypto

/// A signature algorithm that a credential may use. The raw value is its COSE identifier.
///
/// `allCases` is in the order to offer them in `pubKeyCredParams`. Keep RS256 in any shorter list: Windows Hello has
/// nothing else on some machines.
@nonexhaustive
public enum COSEAlgorithm: Int, Sendable, CaseIterable, Codable, CustomStringConvertible {
    /// ECDSA on P-256 with SHA-256.
    case es256 = -7
    /// Ed25519. WebAuthn allows no other curve under this identifier.
    case eddsa = -8
    /// ECDSA on P-384 with SHA-384.
    case es384 = -35
    /// ECDSA on P-521 with SHA-512.
    case es512 = -36
    /// EdDSA on the curve Ed448.
    case ed448 = -53
    /// RSASSA-PKCS1-v1_5 with SHA-256, and a modulus of 2048 to 8192 bits.
    case rs256 = -257

    public var description: String {
        switch self {
        case .es256: "ES256"
        case .eddsa: "EdDSA"
        case .es384: "ES384"
        case .es512: "ES512"
        case .ed448: "Ed448"
        case .rs256: "RS256"
        }
    }

    var scheme: VerifyingKey.Scheme {
        switch self {
        case .es256: .ecdsaDER(.sha256)
        case .es384: .ecdsaDER(.sha384)
        case .es512: .ecdsaDER(.sha512)
        case .eddsa, .ed448: .eddsa
        case .rs256: .rsaPKCS1(.sha256)
        }
    }

    func suits(_ key: VerifyingKey.Material) -> Bool {
        switch (self, key) {
        case (.es256, .ec(.p256, _, _)), (.es384, .ec(.p384, _, _)), (.es512, .ec(.p521, _, _)),
            (.eddsa, .edwards(.ed25519, _)), (.ed448, .edwards(.ed448, _)), (.rs256, .rsa):
            true
        default:
            false
        }
    }
}
