import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

struct CompactJWSTests {
    let key: P256PrivateKey
    let secret: SecretKey
    let signed: String
    let authenticated: String

    init() throws {
        key = try P256PrivateKey(randomness: .seeded(1))
        secret = try SecretKey(Data(count: 32))
        signed = try CompactJWS.sign(["sub": "ada"], type: "at+jwt", keyID: "1", with: key)
        authenticated = try CompactJWS.sign(["sub": "ada"], type: "proof", keyID: "2", with: secret)
    }

    @Test func tokensCarryTheirHeaderAndClaims() throws {
        let (first, second) = (try CompactJWS(signed), try CompactJWS(authenticated))
        let claims = Data(#"{"sub":"ada"}"#.utf8)
        #expect(try first.payload(signedBy: key.publicKey, using: .es256) == claims)
        #expect(try second.payload(authenticatedBy: secret) == claims)
        #expect([first.header.alg, first.header.typ, first.header.kid] == ["ES256", "at+jwt", "1"])
        #expect([second.header.alg, second.header.typ, second.header.kid] == ["HS256", "proof", "2"])
    }

    @Test func otherShapesAreMalformed() throws {
        let headers = ["{}", "[]", #"{"alg":"ES256","crit":["b64"]}"#, #"{"alg":"ES256","alg":"none"}"#]
        let texts = [
            "", "..", "\(signed).", "\(signed).AA", "\(signed)==", " \(signed)", "\(signed)\n",
            signed.split(separator: ".").dropLast().joined(separator: "."),
            try CompactJWS.sign(String(repeating: "a", count: 6200), type: "at+jwt", with: key),
        ]
        for text in texts + headers.map({ "\(Data($0.utf8).base64URL).e30.AA" }) {
            #expect(throws: CompactJWS.Fault.malformed, "\(text.prefix(80))") { try CompactJWS(text) }
        }
    }

    @Test func headerCannotChooseTheAlgorithm() throws {
        func token(_ algorithm: String) throws -> CompactJWS {
            try CompactJWS("\(JSON.encode(["alg": algorithm]).base64URL).e30.")
        }
        let fault = CompactJWS.Fault.wrongAlgorithm
        #expect(throws: fault) { try token("none").payload(signedBy: key.publicKey, using: .es256) }
        #expect(throws: fault) { try token("none").payload(authenticatedBy: secret) }
        #expect(throws: fault) { try token("RS256").payload(signedBy: key.publicKey, using: .rs256) }
        #expect(throws: fault) { try CompactJWS(authenticated).payload(signedBy: key.publicKey, using: .es256) }
        #expect(throws: fault) { try CompactJWS(signed).payload(authenticatedBy: secret) }
    }

    @Test func anotherKeyGivesABadSignature() throws {
        let fault = CompactJWS.Fault.badSignature
        let stranger = try P256PrivateKey(randomness: .seeded(2)).publicKey
        #expect(throws: fault) { try CompactJWS(signed).payload(signedBy: stranger, using: .es256) }
        #expect(throws: fault) { try CompactJWS(authenticated).payload(authenticatedBy: secret.derived(for: "other")) }
    }

    @Test func noMutatedTokenVerifies() {
        var generator = SeededGenerator(seed: 3)
        for original in [signed, authenticated] {
            for _ in 0..<1000 {
                let text = String(decoding: Data(original.utf8).mutated(using: &generator), as: UTF8.self)
                guard text != original, let token = try? CompactJWS(text) else { continue }
                #expect((try? token.payload(signedBy: key.publicKey, using: .es256)) == nil)
                #expect((try? token.payload(authenticatedBy: secret)) == nil)
            }
        }
    }
}
