import LatchkeyCrypto
import LatchkeyWire
import TestSupport

/// What seeds are made of. The published examples are empty where `../shared` is absent.
enum Samples {
    struct Half: Decodable, Sendable {
        let challenge, clientDataJSON: Base64Data
        let attestationObject, authenticatorData: Base64Data?
    }

    struct Passkey: Decodable, Sendable {
        let credentialPublicKey: Base64Data
        let registration, authentication: Half
    }

    struct App: Decodable, Sendable {
        struct Attestation: Decodable {
            let attestationObject, clientData: Base64Data
            let verifyAt: Timestamp
        }

        struct Assertion: Decodable {
            let assertionObject, clientData: Base64Data
            let counter: UInt32
        }

        let appId: String
        let keyId, publicKey: Base64Data
        let attestation: Attestation
        let assertion: Assertion
    }

    private struct File<Case: Decodable>: Decodable {
        let cases: [Case]
    }

    static let now = Timestamp(seconds: 1_790_000_000)
    static let key = Result { try P256PrivateKey(randomness: .seeded(1)) }
    static let passkeys = Result { try cases(of: Passkey.self, in: "webauthn-l3.json") }
    static let apps = Result { try cases(of: App.self, in: "app-attest.json") }

    private static func cases<Case: Decodable>(of _: Case.Type, in name: String) throws -> [Case] {
        Vectors.areExpected ? try Vectors.load(name, as: File<Case>.self).cases : []
    }
}
