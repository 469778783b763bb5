import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

struct DPoPProofTests {
    /// A correct proof, until a test changes one thing.
    struct Draft {
        var header: [String: JSONValue] = ["typ": "dpop+jwt", "alg": "ES256"]
        var jwk: [String: JSONValue]
        var claims: [String: JSONValue] = ["jti": "a", "htm": "POST", "htu": "https://example.com/v1/me", "iat": 1000]
        var signer: P256PrivateKey

        init(seed: UInt64 = 1) throws {
            signer = try P256PrivateKey(randomness: .seeded(seed))
            jwk = try JSON.decode([String: JSONValue].self, from: JSON.encode(JSONWebKey(signer.publicKey)))
            claims["ath"] = .string(try HashFunction.sha256.hash(Data("token".utf8)).base64URL)
        }

        @discardableResult
        func check(url: String = "https://example.com/v1/me") throws -> DPoPProof {
            let header = header.merging(["jwk": .object(jwk)]) { given, _ in given }
            let signed = try "\(JSON.encode(header).base64URL).\(JSON.encode(claims).base64URL)"
            return try DPoPProof(
                "\(signed).\(signer.rawSignature(of: Data(signed.utf8)).base64URL)", method: "POST",
                url: url, accessToken: "token", at: Timestamp(seconds: 1000))
        }
    }

    typealias Change = @Sendable (inout Draft) throws -> Void

    static let faults: [(DPoPProof.Fault, Change)] = [
        (.malformed, { $0.header["crit"] = ["exp"] }),
        (.malformed, { $0.claims["jti"] = nil }),
        (.malformed, { $0.claims["jti"] = "" }),
        (.malformed, { $0.claims["jti"] = .string(String(repeating: "a", count: 257)) }),
        (.malformed, { $0.claims["iat"] = "1000" }),
        (.wrongType, { $0.header["typ"] = "at+jwt" }),
        (.wrongType, { $0.header["typ"] = nil }),
        (.wrongAlgorithm, { $0.header["alg"] = "none" }),
        (.wrongAlgorithm, { $0.header["alg"] = "HS256" }),
        (.wrongAlgorithm, { $0.header["alg"] = "RS256" }),
        (.unusableKey, { $0.header["jwk"] = .null }),
        (.unusableKey, { $0.jwk["d"] = .string($0.signer.scalar.base64URL) }),
        (.unusableKey, { $0.jwk["y"] = $0.jwk["x"] }),
        (.unusableKey, { $0.jwk = ["kty": "oct", "k": "AAAA"] }),
        (.badSignature, { $0.signer = try Draft(seed: 2).signer }),
        (.wrongMethod, { $0.claims["htm"] = "GET" }),
        (.wrongMethod, { $0.claims["htm"] = "post" }),
        (.stale, { $0.claims["iat"] = 879 }),
        (.stale, { $0.claims["iat"] = 1061 }),
        (.stale, { $0.claims["iat"] = .number(1e300) }),
        (.stale, { $0.claims["iat"] = .integer(.min) }),
        (.wrongAccessToken, { $0.claims["ath"] = nil }),
        (.wrongAccessToken, { $0.claims["ath"] = .string(Data(count: 32).base64URL) }),
    ]

    @Test(arguments: faults.indices)
    func faultIsNamed(index: Int) throws {
        var draft = try Draft()
        try draft.check()
        try Self.faults[index].1(&draft)
        #expect(throws: Self.faults[index].0) { try draft.check() }
    }

    @Test(arguments: [
        ("HTTPS://Example.COM:443/v1/me", true), ("https://example.com/v1/me?a=b#c", true),
        ("https://example.com/v1/%6De", true), ("http://example.com/v1/me", false),
        ("https://example.com:8443/v1/me", false), ("https://example.com/v1/me/", false),
        ("https://example.com/v1%2Fme", false), ("https://example.com/v1/ME", false),
        ("https://example.com@other.example/v1/me", false), ("https://a@example.com/v1/me", false),
        ("https://example.com:99999999999999999999/v1/me", false), ("/v1/me", false), ("", false),
    ])
    func urlIsComparedAfterNormalising(url: String, matches: Bool) throws {
        var draft = try Draft()
        draft.claims["htu"] = .string(url)
        if matches { try draft.check() } else { #expect(throws: DPoPProof.Fault.wrongURL) { try draft.check() } }
    }

    @Test(arguments: ["/v1/me", "", "example.com/v1/me"])
    func urlWithNoOriginMatchesNotEvenItself(url: String) throws {
        var draft = try Draft()
        draft.claims["htu"] = .string(url)
        #expect(throws: DPoPProof.Fault.wrongURL) { try draft.check(url: url) }
    }

    @Test(arguments: [880, 1060])
    func proofAtTheEdgeOfTheWindowPasses(issuedAt: Int64) throws {
        var draft = try Draft()
        draft.claims["iat"] = .integer(issuedAt)
        #expect(try draft.check().expiresAt.seconds == issuedAt + 120)
    }

    @Test func replayKeyBelongsToOneKeyAndOneIdentifier() throws {
        var draft = try Draft()
        let first = try draft.check()
        #expect(try first.thumbprint == draft.signer.publicKey.thumbprint())
        #expect(try first.replayKey == draft.check().replayKey)
        #expect(try first.replayKey != Draft(seed: 2).check().replayKey)
        draft.claims["jti"] = "b"
        #expect(try first.replayKey != draft.check().replayKey)
    }
}
