import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

@Suite(.enabled(if: Vectors.areExpected))
struct JOSEVectorTests {
    private struct File<Case: Decodable>: Decodable {
        let cases: [Case]
    }

    private func cases<Case: Decodable>(in name: String, as _: Case.Type) throws -> [Case] {
        let cases = try Vectors.load(name, as: File<Case>.self).cases
        #expect(cases.count == 3)
        return cases
    }

    @Test func signaturesVerifyUntilThePayloadChanges() throws {
        struct Case: Decodable {
            let alg: String
            let jwk: JSONWebKey
            let compact: String
            let payloadText: String
        }
        for vector in try cases(in: "jws-rfc7515-rfc8037.json", as: Case.self) {
            let (key, algorithm) = (
                try vector.jwk.verifyingKey(), try #require(CompactJWS.Algorithm(rawValue: vector.alg))
            )
            let payload = Data(vector.payloadText.utf8)
            #expect(try CompactJWS(vector.compact).payload(signedBy: key, using: algorithm) == payload)
            let changed = try CompactJWS(vector.compact.replacing(payload.base64URL, with: (payload + [32]).base64URL))
            #expect(throws: CompactJWS.Fault.badSignature) { try changed.payload(signedBy: key, using: algorithm) }
        }
    }

    @Test func thumbprintsMatch() throws {
        struct Case: Decodable {
            let jwk: JSONWebKey
            let canonical: String
            let thumbprint: String
        }
        for vector in try cases(in: "jwk-thumbprint-rfc7638.json", as: Case.self) {
            let key = try vector.jwk.verifyingKey()
            #expect(try JSON.encode(JSONWebKey(key)) == Data(vector.canonical.utf8))
            #expect(try key.thumbprint() == vector.thumbprint)
        }
    }

    @Test func dpopProofsPass() throws {
        struct Case: Decodable {
            let proof: String
            let method: String
            let url: String
            let now: Double
            let accessToken: String?
            let jkt: String
        }
        for vector in try cases(in: "dpop-rfc9449.json", as: Case.self) {
            let proof = try DPoPProof(
                vector.proof, method: vector.method, url: vector.url, accessToken: vector.accessToken,
                at: Timestamp(seconds: vector.now))
            #expect(proof.thumbprint == vector.jkt)
        }
    }
}
