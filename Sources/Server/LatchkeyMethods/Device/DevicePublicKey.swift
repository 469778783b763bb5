import LatchkeyCrypto

/// A P-256 key as devices send it: a SubjectPublicKeyInfo.
struct DevicePublicKey: Codable, Equatable, Sendable {
    let der: Data

    init(_ sent: Base64Data, named name: String = "publicKey") throws {
        der = sent.data
        guard der.count == 91, case .ec(.p256, _, _)? = try? VerifyingKey(subjectPublicKeyInfo: der).material else {
            throw Refusal.invalid("`\(name)` must be a P-256 SubjectPublicKeyInfo in base64.")
        }
    }

    func fingerprint() throws -> String { try HashFunction.sha256.hash(der).hex }

    func subject(for method: VerificationMethod) throws -> String { "device:\(method.rawValue):\(try fingerprint())" }

    func hasSigned(_ message: Data, _ signature: Data) -> Bool {
        (try? VerifyingKey(subjectPublicKeyInfo: der))?
            .isValid(signature: signature, of: message, scheme: .ecdsaDER(.sha256)) == true
    }
}
