import LatchkeyCrypto
import LatchkeyWire

@testable import LatchkeyWebAuthn

extension FuzzTarget {
    static let der = Self(
        name: "der", longestInput: 4096,
        parsers: [element, certificate, publicKey, signature, pem, privateKey, androidKeyDescription])

    private static let element = FuzzedParser("DERElement", seeds: certificates) { input in
        guard let element = DERElement(input) else { return false }
        try require(DERElement(input + [0]) == nil && DERElement(input.dropLast()) == nil, "a value has one length")
        var pending = [element]
        while let next = pending.popLast() {
            pending += next.children(of: next.tag) ?? []
            try require((next.smallNumber ?? 0) >= 0, "a small number is not negative")
            if let octets = next.octets {
                try require(DERElement(DERWriting.tagged(4, octets)) == next, "octets are read as they are written")
            }
        }
        return true
    }

    private static let certificate = FuzzedParser("Certificate", seeds: certificates) { input in
        guard let certificate = Certificate(der: input) else { return false }
        try require(Certificate(der: input + [0]) == nil, "nothing may follow a certificate")
        _ = (certificate.version, certificate.subject, certificate.mayBeAuthority)
        _ = (certificate.extendedKeyUsages, certificate.alternativeNameAttributes)
        if let key = try? certificate.publicKey() {
            let again = try VerifyingKey(subjectPublicKeyInfo: key.subjectPublicKeyInfo())
            try require(again.isSameKey(as: key), "a certificate's key can be written and read again")
        }
        return true
    }

    private static let publicKey = FuzzedParser("SubjectPublicKeyInfo") {
        try [Samples.key.get().publicKey.subjectPublicKeyInfo()]
            + Samples.passkeys.get().map {
                try CredentialPublicKey(cose: $0.credentialPublicKey.data).key.subjectPublicKeyInfo()
            }
    } accepts: { input in
        guard let key = try? VerifyingKey(subjectPublicKeyInfo: input) else { return false }
        try require(JSONWebKey(key).verifyingKey().subjectPublicKeyInfo() == input, "a key has one spelling")
        return true
    }

    private static let signature = FuzzedParser("ECDSASignature") {
        [0x01, 0x80].map { DERWriting.signature(fromRaw: Data(repeating: $0, count: 64)) }
    } accepts: { input in
        if input.count >= 64 {
            let raw = Data(input.suffix(64))
            let der = try ECDSASignature.der(fromRaw: raw, on: .p256)
            try require(der == DERWriting.signature(fromRaw: raw), "a signature is written the same by both writers")
            try require(ECDSASignature.raw(fromDER: der, on: .p256) == raw, "a written signature is read again")
        }
        guard let raw = try? ECDSASignature.raw(fromDER: input, on: .p256) else { return false }
        try require(DERWriting.signature(fromRaw: raw) == input, "a signature has one spelling")
        return true
    }

    private static let pem = FuzzedParser("PEM") {
        ["Text before it\n".bytes + pemBlock("CERTIFICATE", Data(0..<100))]
    } accepts: { input in
        guard let block = PEM.block("CERTIFICATE", in: input) else { return false }
        try require(PEM.block("CERTIFICATE", in: pemBlock("CERTIFICATE", block)) == block, "a block is read again")
        return true
    }

    /// The input is the DER inside the file, since changes to base64 would seldom leave any.
    private static let privateKey = FuzzedParser("PKCS #8") {
        let key = try Samples.key.get()
        let algorithm = Data(DERWriting.subjectPublicKeyInfo(p256Point: key.publicPoint).dropFirst(2).prefix(21))
        let inner = DERWriting.sequence([DERWriting.tagged(2, Data([1])), DERWriting.tagged(4, key.scalar)])
        return [DERWriting.sequence([DERWriting.tagged(2, Data([0])), algorithm, DERWriting.tagged(4, inner)])]
    } accepts: { input in
        // OpenSSL tries every decoder on what it does not know, which would take most of this target's time.
        guard DERElement(input)?.children(of: .sequence)?.first?.smallNumber != nil,
            let key = try? P256PrivateKey(pem: pemBlock("PRIVATE KEY", input))
        else { return false }
        let signature = try key.derSignature(of: input)
        try require(
            key.publicKey.isValid(signature: signature, of: input, scheme: .ecdsaDER(.sha256)),
            "a key that is read can sign")
        return true
    }

    private static let androidKeyDescription = FuzzedParser("Android key description") {
        let (number, empty) = (DERWriting.tagged(2, Data([1])), DERWriting.sequence([]))
        let purpose = DERWriting.tagged(0xA1, DERWriting.tagged(0x31, DERWriting.tagged(2, Data([2]))))
        let origin = Data([0xBF, 0x85, 0x3E, 3, 2, 1, 0])
        let octets = DERWriting.tagged(4, Data(count: 32))
        return [
            DERWriting.sequence([
                number, number, number, number, octets, octets, empty, DERWriting.sequence([purpose, origin]),
            ])
        ]
    } accepts: { input in
        guard let description = AndroidKeyDescription(input) else { return false }
        try require(
            description.challenge.isEmpty || input.firstRange(of: description.challenge) != nil,
            "the challenge is in the input")
        var checks = Checklist.silent
        return (try? description.checkAuthorizations(&checks)) != nil
    }

    @Sendable private static func certificates() throws -> [Data] {
        let objects =
            try Samples.passkeys.get().compactMap(\.registration.attestationObject)
            + Samples.apps.get().prefix(1).map(\.attestation.attestationObject)
        return try objects.flatMap { try AttestationObject($0.data).statement["x5c"]?.items ?? [] }.compactMap(\.bytes)
    }

    static func pemBlock(_ label: String, _ der: Data) -> Data {
        "-----BEGIN \(label)-----\n\(der.base64EncodedString(options: .lineLength64Characters))\n-----END \(label)-----\n"
            .bytes
    }
}
