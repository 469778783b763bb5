import LatchkeyCrypto
import LatchkeyWire

@testable import LatchkeyBrowser
@testable import LatchkeyWebAuthn

extension FuzzTarget {
    static let webAuthn = Self(
        name: "webauthn", longestInput: 8192,
        parsers: [
            cbor, coseKey, authenticatorData, tpm, registration, attestedKey, appAttestData, appAttestation,
            appAssertion,
        ])

    private static let cbor = FuzzedParser("CBOR") {
        [
            CBOR.map([
                .integer(-1): .array([.integer(.min), .bool(true), .other]), .text("é"): .bytes(Data(count: 30)),
            ]).encoded
        ]
    } accepts: { input in
        func read(_ data: Data) -> CBOR? { try? CBOR(data, named: "it", for: .attestationObject) }
        guard let item = read(input) else { return false }
        let shortest = item.encoded
        try require(shortest.count <= input.count && read(shortest) == item, "an item is read as it is written")
        try require(read(input + [0]) == nil && read(input.dropLast()) == nil, "an item has one length")
        return true
    }

    private static let coseKey = FuzzedParser("COSE key") {
        try Samples.passkeys.get().map(\.credentialPublicKey.data)
    } accepts: { input in
        guard let key = try? CredentialPublicKey(cose: input) else { return false }
        let again = try VerifyingKey(subjectPublicKeyInfo: key.key.subjectPublicKeyInfo())
        try require(again.isSameKey(as: key.key), "OpenSSL reads the same key again")
        return true
    }

    private static let authenticatorData = FuzzedParser("authenticator data") {
        try Samples.passkeys.get().prefix(2).compactMap(\.authentication.authenticatorData?.data)
            + attestationObjects().prefix(2).map { try AttestationObject($0).authenticatorData }
            + [Data(count: 32) + [0x81, 0, 0, 0, 1] + CBOR.map([.text("credProtect"): .integer(2)]).encoded]
    } accepts: { input in
        guard let data = try? AuthenticatorData(input) else { return false }
        let counter = input.dropFirst(33).prefix(4).reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
        try require(data.rpIDHash == input.prefix(32) && data.signCount == counter, "the fixed fields are in place")
        if let credential = data.credential {
            try require(
                input.dropFirst(55).starts(with: credential.id + credential.publicKey), "the key follows the id")
        }
        try require((try? AuthenticatorData(input + [0])) == nil, "nothing may follow authenticator data")
        return true
    }

    private static let tpm = FuzzedParser("TPM structures") {
        try attestationObjects().map { try AttestationObject($0).statement }
            .flatMap { [$0["pubArea"], $0["certInfo"]].compactMap { $0?.bytes } }
    } accepts: { input in
        func isRead(_ data: Data) -> Bool { (try? TPMPublicArea(data)) != nil || (try? TPMCertification(data)) != nil }
        guard isRead(input) else { return false }
        try require(!isRead(input + [0]) && !isRead(input.dropLast()), "a TPM structure has one length")
        return true
    }

    /// The whole ceremony, with the client data of the published example whose credential the input names.
    private static let registration = FuzzedParser("attestation statements", seeds: attestationObjects) { input in
        guard let object = try? AttestationObject(input),
            let credential = try? AuthenticatorData(object.authenticatorData).credential,
            let sample = try Samples.passkeys.get().first(where: { $0.credentialPublicKey.data == credential.publicKey }
            )
        else { return false }
        let party = RelyingParty(
            id: "example.org", origins: ["https://example.org"],
            crossOrigin: .allowed(topOrigins: ["https://example.com"]))
        let response = RegistrationResponse(
            credentialID: credential.id, clientDataJSON: sample.registration.clientDataJSON.data,
            attestationObject: input)
        let ceremony = RegistrationCeremony(
            challenge: sample.registration.challenge.data, userHandle: nil, requiresUserVerification: false)
        guard (try? party.verify(response, for: ceremony, at: Samples.now.date)) != nil else { return false }
        // These two formats do not sign all of the authenticator data.
        if !["none", "fido-u2f"].contains(object.format), let original = sample.registration.attestationObject {
            try require(
                AttestationObject(original.data).authenticatorData == object.authenticatorData,
                "signed data cannot change")
        }
        return true
    }

    /// A browser app's reader against the server's.
    private static let attestedKey = FuzzedParser("AttestedKey", seeds: attestationObjects) { input in
        let read = AttestedKey(attestationObject: input)
        if let object = try? AttestationObject(input),
            let credential = try? AuthenticatorData(object.authenticatorData).credential,
            let key = try? CredentialPublicKey(cose: credential.publicKey)
        {
            try require(read?.authenticatorData == object.authenticatorData, "both readers find the same data")
            try require(read?.algorithm == Int64(key.algorithm.rawValue), "both readers find the same algorithm")
            try require(
                read?.publicKey == (key.algorithm == .es256 ? key.key.subjectPublicKeyInfo() : nil),
                "both readers find the same key")
        }
        return read != nil
    }

    private static let appAttestData = FuzzedParser("App Attest data") {
        let extensions = CBOR.map([
            .text("validationCategory"): .bytes(Data([4, 0, 0, 0])), .text("bundleVersion"): .text("1"),
        ])
        return try [Data(count: 37) + extensions.encoded]
            + Samples.apps.get().prefix(1).map {
                try AttestationObject($0.attestation.attestationObject.data).authenticatorData
            }
    } accepts: { input in
        let readings = [false, true].compactMap { try? AppAttestData(input, hasCredential: $0) }
        try require(readings.allSatisfy { $0.appIDHash == input.prefix(32) }, "the app's hash comes first")
        return !readings.isEmpty
    }

    /// The capture's own intermediate certificate stands as the root.
    private static let appAttestation = FuzzedParser("App Attest attestation") {
        try Samples.apps.get().prefix(1).map(\.attestation.attestationObject.data)
    } accepts: { input in
        guard (try? AttestationObject(input))?.format == "apple-appattest", let app = try Samples.apps.get().first,
            let root = try AttestationObject(app.attestation.attestationObject.data).statement["x5c"]?.items?.last?
                .bytes.flatMap(Certificate.init),
            let key = try? AppAttest(appIDs: [app.appId], environments: [.development], root: root).verify(
                attestation: input, of: app.attestation.clientData.data, keyID: app.keyId.data,
                at: app.attestation.verifyAt)
        else { return false }
        try require(key.point == app.publicKey.data, "only the attested key is accepted")
        return true
    }

    private static let appAssertion = FuzzedParser("App Attest assertion") {
        try Samples.apps.get().prefix(1).map(\.assertion.assertionObject.data)
    } accepts: { input in
        guard let app = try Samples.apps.get().first else { return false }
        let key = AttestedAppKey(appID: app.appId, environment: .development, point: app.publicKey.data)
        guard let counter = try? key.verify(assertion: input, of: app.assertion.clientData.data) else { return false }
        try require(counter == app.assertion.counter, "the signed counter cannot change")
        return true
    }

    @Sendable private static func attestationObjects() throws -> [Data] {
        try Samples.passkeys.get().compactMap(\.registration.attestationObject?.data)
    }
}
