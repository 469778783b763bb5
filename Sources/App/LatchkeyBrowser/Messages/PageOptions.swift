import LatchkeySupport

/// `PublicKeyCredentialCreationOptionsJSON`, checked. As in WebAuthn, unknown members and values are ignored.
struct CreationOptions: Sendable {
    private struct Sent: Decodable {
        struct Party: Decodable {
            let id: String?
            let name: String
        }
        struct User: Decodable {
            let id, name, displayName: String
        }
        struct Algorithm: Decodable {
            let type: String
            let alg: Int64
        }
        struct Selection: Decodable {
            let userVerification: String?
        }
        struct Extensions: Decodable {
            let credProps: Bool?
        }

        let rp: Party
        let user: User
        let challenge: String
        let pubKeyCredParams: [Algorithm]
        let timeout: Double?
        let excludeCredentials: [PageJSON.Descriptor]?
        let authenticatorSelection: Selection?
        let extensions: Extensions?
    }

    let claimedID: String?
    let challenge, userHandle: Data
    let name, displayName: String
    let excluded: [Data]
    let userVerification: String?
    let timeout: Duration
    let acceptsES256, wantsProperties: Bool

    init(json: String) throws(BrowserPasskeyError) {
        let sent = try PageJSON.decode(Sent.self, from: json)
        claimedID = sent.rp.id
        challenge = try PageJSON.bytes(sent.challenge, named: "challenge")
        userHandle = try PageJSON.bytes(sent.user.id, named: "user.id")
        guard (1...64).contains(userHandle.count) else {
            throw BrowserPasskeyError(.type, "`user.id` must have from 1 to 64 bytes.")
        }
        (name, displayName) = (sent.user.name, sent.user.displayName)
        excluded = try PageJSON.ids(in: sent.excludeCredentials ?? [], named: "excludeCredentials")
        userVerification = sent.authenticatorSelection?.userVerification
        timeout = PageJSON.timeout(milliseconds: sent.timeout)
        acceptsES256 =
            sent.pubKeyCredParams.isEmpty
            || sent.pubKeyCredParams.contains { $0.type == PageJSON.credentialType && $0.alg == AttestedKey.es256 }
        wantsProperties = sent.extensions?.credProps == true
    }
}

/// `PublicKeyCredentialRequestOptionsJSON`, checked.
struct RequestOptions: Sendable {
    private struct Sent: Decodable {
        let challenge: String
        let rpId, userVerification: String?
        let timeout: Double?
        let allowCredentials: [PageJSON.Descriptor]?
    }

    let claimedID: String?
    let challenge: Data
    /// Nil allows any passkey. Empty allows none: the page listed only credentials of other types.
    let allowed: [Data]?
    let userVerification: String?
    let timeout: Duration

    init(json: String) throws(BrowserPasskeyError) {
        let sent = try PageJSON.decode(Sent.self, from: json)
        let listed = sent.allowCredentials ?? []
        claimedID = sent.rpId
        challenge = try PageJSON.bytes(sent.challenge, named: "challenge")
        allowed = listed.isEmpty ? nil : try PageJSON.ids(in: listed, named: "allowCredentials")
        userVerification = sent.userVerification
        timeout = PageJSON.timeout(milliseconds: sent.timeout)
    }

    func allows(_ id: Data) -> Bool { allowed?.contains(id) ?? true }
}
