import LatchkeyWire

/// What the server asked for when it began a registration. Keep it on the server until the response comes.
public struct RegistrationCeremony: Equatable, Sendable, Codable {
    /// At least 16 random bytes, accepted once.
    public var challenge: Data
    /// The options' `user.id`. It is only copied into the record.
    public var userHandle: Data?
    /// True only if the options said `required`. Demanding it after `preferred` refuses honest authenticators.
    public var requiresUserVerification: Bool
    /// True for `mediation: "conditional"`, where a passkey is made with no prompt and so with no one present.
    public var isConditional: Bool

    /// Records what the options of a registration said.
    public init(challenge: Data, userHandle: Data?, requiresUserVerification: Bool, isConditional: Bool = false) {
        self.challenge = challenge
        self.userHandle = userHandle
        self.requiresUserVerification = requiresUserVerification
        self.isConditional = isConditional
    }
}

/// A new credential that passed every check. Only ``RelyingParty`` makes one.
public struct VerifiedRegistration: Sendable {
    /// The record to store, unless its ID is already registered to anyone.
    public let credential: CredentialRecord
    /// The algorithm of the credential's key.
    public let algorithm: COSEAlgorithm
    /// What the authenticator said of this registration.
    public let flags: AuthenticatorFlags
    /// The model that the authenticator claims. Good for a name and an icon; to rely on it, see ``AttestationPolicy``.
    public let aaguid: UUID
    /// What the authenticator proved about its make.
    public let attestation: Attestation
    /// The client's hints, to send back in `allowCredentials`.
    public let transports: [String]
    /// Which of the relying party's origins it came from.
    public let origin: String
}

extension RelyingParty {
    /// Verifies a new credential, by WebAuthn Level 3 section 7.1.
    ///
    /// - Parameters:
    ///   - response: What the client sent.
    ///   - ceremony: What the server asked for.
    ///   - now: The time at which attestation certificates must be valid.
    /// - Throws: The first check that fails.
    public func verify(
        _ response: RegistrationResponse, for ceremony: RegistrationCeremony, at now: Date
    ) throws(WebAuthnError) -> VerifiedRegistration {
        var checks = Checklist.silent
        return try verify(response, for: ceremony, at: now, &checks)
    }

    package func explain(_ response: RegistrationResponse, for ceremony: RegistrationCeremony, at now: Date)
        -> [Finding]
    {
        Checklist.explain { checks throws(WebAuthnError) in _ = try verify(response, for: ceremony, at: now, &checks) }
    }

    private func verify(
        _ response: RegistrationResponse, for ceremony: RegistrationCeremony, at now: Date, _ checks: inout Checklist
    ) throws(WebAuthnError) -> VerifiedRegistration {
        try response.envelope.check(credentialID: response.credentialID, &checks)
        let client = try checkClientData(
            response.clientDataJSON, type: "webauthn.create", challenge: ceremony.challenge, &checks)

        let object = try AttestationObject(response.attestationObject)
        checks.pass(.attestationObject, "attestationObject is well formed")
        let data = try AuthenticatorData(object.authenticatorData)
        guard let credential = data.credential else {
            throw WebAuthnError(.authenticatorData, "the authenticator data holds no credential")
        }
        try checkScopeAndFlags(
            data, requiresPresence: !ceremony.isConditional, requiresVerification: ceremony.requiresUserVerification,
            &checks)
        try checks.require(
            .credentialID, credential.id == response.credentialID,
            "the credential ID (\(credential.id.count) bytes) is the authenticator's",
            else: "the response's credential ID is not the one in the authenticator data")

        let key = try CredentialPublicKey(cose: credential.publicKey)
        checks.pass(.publicKey, "the COSE key is \(credential.publicKey.base64URL)")
        try checks.require(
            .algorithm, algorithms.contains(key.algorithm), "the algorithm is \(key.algorithm)",
            else: "the algorithm is \(key.algorithm), and those offered are \(algorithms)")

        let statement = AttestationStatement(
            fields: object.statement, data: data, credential: credential, credentialKey: key,
            clientDataHash: client.hash)
        let evidence = try statement.verify(as: object.format, &checks)
        let attestation = try attestation.assess(evidence, at: Timestamp(now), &checks)

        return VerifiedRegistration(
            credential: CredentialRecord(
                id: credential.id, publicKey: credential.publicKey, userHandle: ceremony.userHandle,
                signCount: data.signCount, isBackupEligible: data.flags.isBackupEligible,
                isBackedUp: data.flags.isBackedUp),
            algorithm: key.algorithm, flags: data.flags, aaguid: credential.aaguid, attestation: attestation,
            transports: Self.storable(response.transports), origin: client.origin)
    }

    /// Unknown hints are kept, as the specification asks, but only those that look like one.
    private static func storable(_ transports: [String]) -> [String] {
        var seen: Set<String> = []
        let hints = transports.filter { hint in
            (1...WebAuthnLimits.transportSize).contains(hint.utf8.count)
                && hint.unicodeScalars.allSatisfy { ("a"..."z").contains($0) || ("0"..."9").contains($0) || $0 == "-" }
                && seen.insert(hint).inserted
        }
        return Array(hints.prefix(WebAuthnLimits.transportCount))
    }
}
