import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

struct PublicKeyTests {
    static let modulus = Data(repeating: 0xFF, count: 256)
    static let exponent = Data([1, 0, 1])

    let key: P256PrivateKey
    let message = Data("message".utf8)

    init() throws { key = try P256PrivateKey(randomness: .seeded(1)) }

    @Test(
        arguments: [
            .ec(.p256, x: Data(), y: Data()), .ec(.p256, x: Data(count: 32), y: Data(count: 32)),
            .ec(.p256, x: Data(1...32), y: Data(1...32)), .ec(.p384, x: Data(1...32), y: Data(1...32)),
            .ec(.p521, x: Data(repeating: 0xFF, count: 66), y: Data(repeating: 0xFF, count: 66)),
            .rsa(modulus: Data(), exponent: exponent), .rsa(modulus: [0x7F] + modulus.dropFirst(), exponent: exponent),
            .rsa(modulus: Data(count: 128) + modulus.prefix(128), exponent: exponent),
            .rsa(modulus: Data(repeating: 0xFF, count: 1025), exponent: exponent),
            .rsa(modulus: modulus + [2], exponent: exponent), .rsa(modulus: modulus, exponent: Data()),
            .rsa(modulus: modulus, exponent: Data([0, 1])), .rsa(modulus: modulus, exponent: Data([4])),
            .rsa(modulus: modulus, exponent: Data([1, 0, 0, 0, 1])), .edwards(.ed25519, Data()),
            .edwards(.ed25519, Data(1...33)), .edwards(.ed448, Data(1...32)),
        ] as [VerifyingKey.Material])
    func badPublicKeyIsRefused(material: VerifyingKey.Material) {
        #expect(throws: CryptoError.invalidKey) { try VerifyingKey(material) }
    }

    @Test(arguments: [Data(), Data(count: 32), Data(1...31), Data(repeating: 0xFF, count: 32)])
    func badScalarIsRefused(scalar: Data) {
        #expect(throws: CryptoError.invalidKey) { try P256PrivateKey(scalar: scalar) }
    }

    @Test func scalarOneGivesTheGenerator() throws {
        #expect(try P256PrivateKey(scalar: Data(count: 31) + [1]).publicPoint.hex.hasPrefix("046b17d1f2e12c4247"))
    }

    @Test func signatureVerifiesOnlyUnderItsOwnScheme() throws {
        let signature = try key.derSignature(of: message)
        let schemes: [VerifyingKey.Scheme] = [
            .ecdsaDER(.sha256), .ecdsaDER(.sha384), .ecdsaRaw(.sha256), .rsaPKCS1(.sha256), .rsaPSS(.sha256), .eddsa,
        ]
        #expect(
            schemes.filter { key.publicKey.isValid(signature: signature, of: message, scheme: $0) } == [
                .ecdsaDER(.sha256)
            ])
        #expect(!key.publicKey.isValid(signature: signature, of: message + [0], scheme: .ecdsaDER(.sha256)))
        #expect(!key.publicKey.isValid(signature: Data(count: 64), of: message, scheme: .ecdsaRaw(.sha256)))
    }

    @Test func signatureSpellingsConvertWithTheirPadding() throws {
        let raw = Data(count: 31) + [0x01] + Data(count: 31) + [0x80]
        let der = try ECDSASignature.der(fromRaw: raw, on: .p256)
        #expect(der.hex == "300702010102020080")
        #expect(try ECDSASignature.raw(fromDER: der, on: .p256) == raw)
        #expect(throws: CryptoError.invalidSignature) { try ECDSASignature.der(fromRaw: raw.dropLast(), on: .p256) }
    }

    @Test(arguments: [
        "", "3007020101020200", "30070201010202008000", "30260201010221" + String(repeating: "01", count: 33),
    ])
    func malformedDERSignatureIsRefused(hex: String) throws {
        let der = try #require(Data(hex: hex))
        #expect(throws: CryptoError.invalidSignature) { try ECDSASignature.raw(fromDER: der, on: .p256) }
    }

    @Test func bothSidesAgreeOnASecret() throws {
        let other = try P256PrivateKey(randomness: .seeded(2))
        #expect(try key.sharedSecret(with: other.publicKey) == other.sharedSecret(with: key.publicKey))
        #expect(try key.sharedSecret(with: other.publicKey) != key.sharedSecret(with: key.publicKey))
        #expect(throws: CryptoError.invalidKey) {
            try key.sharedSecret(with: VerifyingKey(.edwards(.ed25519, Data(1...32))))
        }
    }

    @Test func leadingZerosDoNotMakeAnotherKey() throws {
        let plain = try VerifyingKey(.rsa(modulus: Self.modulus, exponent: Self.exponent))
        let padded = try VerifyingKey(.rsa(modulus: [0] + Self.modulus, exponent: [0] + Self.exponent))
        #expect(plain.isSameKey(as: padded) && !plain.isSameKey(as: key.publicKey))
        #expect(try plain.thumbprint() == padded.thumbprint())
    }
}
