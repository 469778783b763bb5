import LatchkeyCrypto
import LatchkeySupport
import Testing

struct RSAPrivateKeyTests {
    @Test func storedKeySignsTokensThatItsPublishedKeyVerifies() async throws {
        let made = try await RSAPrivateKey.generate()
        let stored = try RSAPrivateKey(der: made.der)
        let token = try CompactJWS(CompactJWS.sign(["sub": "ada"], type: "JWT", keyID: "1", with: stored))
        let published = JSONWebKey(made.publicKey)

        #expect(published.n?.data.count == 256)
        #expect(try token.payload(signedBy: published.verifyingKey(), using: .rs256) == Data(#"{"sub":"ada"}"#.utf8))
        #expect("\(made) \(String(reflecting: made))" == "RSAPrivateKey(hidden) RSAPrivateKey(hidden)")
        for damaged in [Data(), made.der.prefix(100), Data(repeating: 0x30, count: 64)] {
            #expect(throws: CryptoError.invalidKey) { try RSAPrivateKey(der: damaged) }
        }
    }
}
