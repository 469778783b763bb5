import LatchkeyCrypto
import LatchkeyWire

/// A WebAuthn Level 3 verifier for one RP ID.
///
///     let site = RelyingParty(id: "example.com", origins: ["https://example.com"])
///     let passkey = try site.verify(response, for: ceremony, at: Date())
///
/// It does no I/O, reads no clock and keeps no state. So three things are the caller's: making each challenge random
/// and accepting it once, refusing a credential ID that is already registered, and storing the records.
public struct RelyingParty: Sendable {
    /// Whether a ceremony may run in a frame inside another site's page.
    @nonexhaustive
    public enum CrossOriginPolicy: Equatable, Sendable {
        /// It may not.
        case refused
        /// A client that names the page around the frame must name one of `topOrigins`. Some browsers name none, and
        /// pass, so send `Content-Security-Policy: frame-ancestors` too.
        case allowed(topOrigins: [String])
    }

    /// The RP ID, such as `example.com`.
    public var id: String
    /// Matched exactly, so write them as a client does: `https://example.com`, with no slash and no default port.
    public var origins: [String]
    /// Whether a ceremony may run in a frame inside another site's page.
    public var crossOrigin: CrossOriginPolicy
    /// What to offer in `pubKeyCredParams`, best first. Credentials already registered are not held to it.
    public var algorithms: [COSEAlgorithm]
    /// Which authenticators may register.
    public var attestation: AttestationPolicy

    /// By default it refuses other sites' frames, and admits every algorithm and authenticator.
    public init(
        id: String, origins: [String], crossOrigin: CrossOriginPolicy = .refused,
        algorithms: [COSEAlgorithm] = COSEAlgorithm.allCases, attestation: AttestationPolicy = AttestationPolicy()
    ) {
        self.id = id
        self.origins = origins
        self.crossOrigin = crossOrigin
        self.algorithms = algorithms
        self.attestation = attestation
    }
}

// The steps that both ceremonies share.
extension RelyingParty {
    /// Section 7.1 steps 5 to 12, and 7.2 steps 8 to 14.
    func checkClientData(
        _ json: Data, type: String, challenge: Data, _ checks: inout Checklist
    ) throws(WebAuthnError) -> (origin: String, hash: Data) {
        let client = try ClientData(json: json)
        checks.pass(.clientData, "clientDataJSON is well formed")
        try checks.require(
            .ceremonyType, client.type == type, "the type is \(type)",
            else: "the type is \(client.type.quoted), and should be \(type)")
        try checks.require(
            .challenge, !challenge.isEmpty && constantTimeEquals(client.challengeBytes ?? Data(), challenge),
            "the challenge is the expected one",
            else: Self.explainMismatch(of: client.challengeBytes, with: challenge))
        try checks.require(
            .origin, origins.containsExactly(client.origin), "the origin is \(client.origin.quoted)",
            else: "the origin is \(client.origin.quoted), and the expected ones are \(origins)")
        try checkFraming(client, &checks)
        return (client.origin, try HashFunction.sha256.hash(json, for: .clientData))
    }

    /// Section 7.1 steps 14 to 17, and 7.2 steps 15 to 18.
    func checkScopeAndFlags(
        _ data: AuthenticatorData, requiresPresence: Bool, requiresVerification: Bool, _ checks: inout Checklist
    ) throws(WebAuthnError) {
        let flags = data.flags
        checks.pass(
            .authenticatorData,
            "the flags are 0x\(Data([flags.bits]).hex), the counter is \(data.signCount), and the extensions are "
                + (data.extensionNames.isEmpty ? "none" : data.extensionNames.map(\.quoted).joined(separator: ", ")))
        try checks.require(
            .rpID, data.rpIDHash == (try HashFunction.sha256.hash(Data(id.utf8), for: .rpID)),
            "the credential is for \(id.quoted)", else: "the credential is for another RP ID than \(id.quoted)")
        if flags.isUserPresent || requiresPresence {
            try checks.require(
                .userPresence, flags.isUserPresent, "the user was present", else: "the user was not present")
        } else {
            checks.note(.userPresence, "the user was not present, which a conditional creation allows")
        }
        if flags.isUserVerified || requiresVerification {
            try checks.require(
                .userVerification, flags.isUserVerified, "the user was verified",
                else: "the user was not verified, and this ceremony requires it")
        } else {
            checks.note(.userVerification, "the user was not verified")
        }
        try checks.require(
            .backupFlags, flags.isBackupEligible || !flags.isBackedUp,
            "the credential is "
                + (flags.isBackedUp ? "backed up" : flags.isBackupEligible ? "not yet backed up" : "device-bound"),
            else: "the credential claims to be backed up without being eligible for backup")
    }

    private func checkFraming(_ client: ClientData, _ checks: inout Checklist) throws(WebAuthnError) {
        guard client.crossOrigin == true || client.topOrigin != nil else {
            return checks.pass(.crossOrigin, "the ceremony did not run in another site's frame")
        }
        guard case .allowed(let topOrigins) = crossOrigin else {
            throw WebAuthnError(.crossOrigin, "the ceremony ran in another site's frame, which is not allowed")
        }
        checks.note(.crossOrigin, "the ceremony ran in another site's frame (crossOrigin)")
        guard let top = client.topOrigin else { return }
        try checks.require(
            .topOrigin, topOrigins.containsExactly(top), "the topOrigin is \(top.quoted)",
            else: "the topOrigin is \(top.quoted), and the expected ones are \(topOrigins)")
    }

    private static func explainMismatch(of received: Data?, with challenge: Data) -> String {
        guard !challenge.isEmpty else { return "the expected challenge is empty" }
        guard let received else { return "the challenge is not base64url" }
        let wasEncodedTwice = String(utf8: received).flatMap { Data(anyBase64: $0) }
            .map { constantTimeEquals($0, challenge) }
        return wasEncodedTwice == true
            ? "the client signed the challenge's base64 text: decode it to bytes before passing it to the authenticator"
            : "the challenge is not this ceremony's"
    }
}

extension [String] {
    /// `==` on strings would also match other Unicode spellings.
    fileprivate func containsExactly(_ text: String) -> Bool { contains { $0.utf8.elementsEqual(text.utf8) } }
}

extension HashFunction {
    func hash(_ message: Data, for check: WebAuthnError.Check) throws(WebAuthnError) -> Data {
        guard let digest = try? hash(message) else { throw WebAuthnError(check, "OpenSSL cannot compute \(rawValue)") }
        return digest
    }
}
