import LatchkeyWire

/// What a client sent after creating a credential. Nothing in it is verified.
///
/// Its `Codable` form is WebAuthn's `RegistrationResponseJSON`, read in either base64 alphabet, padded or not.
public struct RegistrationResponse: Equatable, Sendable {
    /// The credential's `rawId`.
    public var credentialID: Data
    /// The client data, byte for byte as it came.
    public var clientDataJSON: Data
    /// The CBOR that holds the new key.
    public var attestationObject: Data
    /// The client's hints, such as `usb` or `hybrid`.
    public var transports: [String]
    var envelope = Envelope()

    /// Makes one from bytes, for a client that does not send WebAuthn's JSON.
    public init(credentialID: Data, clientDataJSON: Data, attestationObject: Data, transports: [String] = []) {
        self.credentialID = credentialID
        self.clientDataJSON = clientDataJSON
        self.attestationObject = attestationObject
        self.transports = transports
    }

    /// The challenge that the client claims to answer. Use it only to look up a pending ceremony.
    public var unverifiedChallenge: Data? { try? ClientData(json: clientDataJSON).challengeBytes }
}

/// What a client sent to sign in. Nothing in it is verified: use ``credentialID`` to find the stored record.
///
/// Its `Codable` form is WebAuthn's `AuthenticationResponseJSON`, read in either base64 alphabet, padded or not.
public struct AuthenticationResponse: Equatable, Sendable {
    /// The credential's `rawId`.
    public var credentialID: Data
    /// The client data, byte for byte as it came.
    public var clientDataJSON: Data
    /// The authenticator data, byte for byte as it came.
    public var authenticatorData: Data
    /// The signature over the authenticator data and the client data's hash.
    public var signature: Data
    /// Empty means the same as nil, because some clients send that for none.
    public var userHandle: Data?
    var envelope = Envelope()

    /// Makes one from bytes, for a client that does not send WebAuthn's JSON.
    public init(
        credentialID: Data, clientDataJSON: Data, authenticatorData: Data, signature: Data, userHandle: Data? = nil
    ) {
        self.credentialID = credentialID
        self.clientDataJSON = clientDataJSON
        self.authenticatorData = authenticatorData
        self.signature = signature
        self.userHandle = userHandle
    }

    /// The challenge that the client claims to answer. Use it only to look up a pending ceremony.
    public var unverifiedChallenge: Data? { try? ClientData(json: clientDataJSON).challengeBytes }
}

/// What the JSON form can get wrong and raw bytes cannot. It is kept so that verifying names the refusal.
struct Envelope: Equatable, Sendable {
    var type = "public-key"
    /// `id`, when it is not `rawId`.
    var conflictingID: Data?

    func check(credentialID: Data, _ checks: inout Checklist) throws(WebAuthnError) {
        try checks.require(
            .credentialType, type == "public-key", "the credential's type is public-key",
            else: "the credential's type is \(type.quoted), and should be public-key")
        guard conflictingID == nil else { throw WebAuthnError(.credentialID, "`id` and `rawId` differ") }
        guard (1...WebAuthnLimits.credentialIDSize).contains(credentialID.count) else {
            throw WebAuthnError(
                .credentialID,
                "the credential ID is \(credentialID.count) bytes, and must be 1 to \(WebAuthnLimits.credentialIDSize)")
        }
    }
}

private struct CredentialJSON<Response: Codable>: Codable {
    let id: Base64Data
    let rawId: Base64Data?
    let type: String
    let response: Response

    init(_ credentialID: Data, _ envelope: Envelope, _ response: Response) {
        id = Base64Data(envelope.conflictingID ?? credentialID)
        rawId = Base64Data(credentialID)
        type = envelope.type
        self.response = response
    }

    var credentialID: Data { (rawId ?? id).data }
    var envelope: Envelope { Envelope(type: type, conflictingID: id.data == credentialID ? nil : id.data) }
}

extension RegistrationResponse: Codable {
    private struct Body: Codable {
        let clientDataJSON: Base64Data
        let attestationObject: Base64Data
        let transports: [String]?
    }

    public init(from decoder: any Decoder) throws {
        let json = try CredentialJSON<Body>(from: decoder)
        self.init(
            credentialID: json.credentialID, clientDataJSON: json.response.clientDataJSON.data,
            attestationObject: json.response.attestationObject.data, transports: json.response.transports ?? [])
        envelope = json.envelope
    }

    public func encode(to encoder: any Encoder) throws {
        let body = Body(
            clientDataJSON: Base64Data(clientDataJSON), attestationObject: Base64Data(attestationObject),
            transports: transports)
        try CredentialJSON(credentialID, envelope, body).encode(to: encoder)
    }
}

extension AuthenticationResponse: Codable {
    private struct Body: Codable {
        let clientDataJSON: Base64Data
        let authenticatorData: Base64Data
        let signature: Base64Data
        let userHandle: Base64Data?
    }

    public init(from decoder: any Decoder) throws {
        let json = try CredentialJSON<Body>(from: decoder)
        self.init(
            credentialID: json.credentialID, clientDataJSON: json.response.clientDataJSON.data,
            authenticatorData: json.response.authenticatorData.data, signature: json.response.signature.data,
            userHandle: json.response.userHandle?.data)
        envelope = json.envelope
    }

    public func encode(to encoder: any Encoder) throws {
        let body = Body(
            clientDataJSON: Base64Data(clientDataJSON), authenticatorData: Base64Data(authenticatorData),
            signature: Base64Data(signature), userHandle: userHandle.map(Base64Data.init))
        try CredentialJSON(credentialID, envelope, body).encode(to: encoder)
    }
}
