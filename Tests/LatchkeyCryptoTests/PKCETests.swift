import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

struct PKCETests {
    @Test(.enabled(if: Vectors.areExpected)) func theRFCsVectorPasses() throws {
        struct File: Decodable {
            let cases: [[String: String]]
        }
        let cases = try Vectors.load("pkce-rfc7636.json", as: File.self).cases
        try #require(!cases.isEmpty)
        for vector in cases {
            let verifier = try #require(vector["codeVerifier"])
            let challenge = try #require(vector["codeChallenge"])
            #expect(try PKCE.challenge(for: verifier) == challenge)
            #expect(PKCE.isChallenge(challenge) && PKCE.verifier(verifier, matches: challenge))
            #expect(!PKCE.verifier(challenge, matches: challenge))
        }
    }

    @Test(arguments: [(42, "a", false), (43, "a", true), (128, "~", true), (129, "a", false), (43, "+", false)])
    func aVerifierHasAStatedLengthAndAlphabet(count: Int, letter: String, isAllowed: Bool) throws {
        let verifier = String(repeating: letter, count: count)
        #expect(try PKCE.verifier(verifier, matches: PKCE.challenge(for: verifier)) == isAllowed)
    }
}
