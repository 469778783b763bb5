import LatchkeyCrypto
import LatchkeyWire

/// Which authenticators may register. The default admits all, and reports what each one proved.
///
///     AttestationPolicy(roots: [try AttestationRoot(der: vendorRoot)], admits: .trustedModels([companyKey]))
///
/// Anything stricter shuts out synced passkeys, and needs `attestation: "direct"` in the options.
/// Under every policy, a statement that is wrong in itself is refused.
public struct AttestationPolicy: Sendable {
    /// What an authenticator must prove.
    @nonexhaustive
    public enum Admission: Equatable, Sendable {
        /// Nothing.
        case any
        /// Only authenticators whose certificate leads to one of the roots.
        case trusted
        /// Only those, and only with one of these AAGUIDs. A U2F key cannot sign one, so its AAGUID counts as zero.
        case trustedModels(Set<UUID>)
    }

    /// The certificates that a trusted attestation leads to.
    public var roots: [AttestationRoot]
    /// What an authenticator must prove.
    public var admits: Admission

    /// With no arguments, admits every authenticator and trusts none.
    public init(roots: [AttestationRoot] = [], admits: Admission = .any) {
        self.roots = roots
        self.admits = admits
    }

    /// Section 7.1 steps 23 and 24.
    func assess(
        _ evidence: AttestationEvidence, at time: Timestamp, _ checks: inout Checklist
    ) throws(WebAuthnError) -> Attestation {
        let trust = trust(in: evidence, at: time)
        if trust == .trusted || admits != .any {
            try checks.require(
                .attestationTrust, trust == .trusted, trust.summary,
                else: "only trusted authenticators are admitted, and \(trust.summary)")
        } else {
            checks.note(.attestationTrust, trust.summary)
        }
        let model = evidence.aaguid.uuidString.lowercased()
        if case .trustedModels(let models) = admits, !models.contains(evidence.aaguid) {
            throw WebAuthnError(.authenticatorModel, "the AAGUID \(model) is not one of those admitted")
        }
        checks.pass(.authenticatorModel, "the AAGUID \(trust == .trusted ? "is" : "is claimed to be") \(model)")
        return Attestation(format: evidence.format, trust: trust, certificates: evidence.chain.map(\.der))
    }

    private func trust(in evidence: AttestationEvidence, at time: Timestamp) -> Attestation.Trust {
        guard let leaf = evidence.chain.first else {
            return evidence.format == .unattested ? .unattested : .selfAttested
        }
        let anchors = roots.filter { $0.models?.contains(evidence.aaguid) ?? true }.map(\.certificate)
        guard !anchors.isEmpty else {
            return .untrusted(reason: roots.isEmpty ? "no roots were given" : "no root was given for this model")
        }
        let intermediates = Array(evidence.chain.dropFirst())
        switch try? CertificateChain.evaluate(leaf, intermediates: intermediates, roots: anchors, at: time) {
        case .trusted: return .trusted
        case .untrusted(let reason): return .untrusted(reason: reason)
        case nil: return .untrusted(reason: "OpenSSL could not check it")
        }
    }
}

/// A certificate that attestations may lead to: a vendor's root, an intermediate, or one attestation certificate.
public struct AttestationRoot: Sendable {
    let certificate: Certificate
    let models: Set<UUID>?

    /// Reads a certificate.
    ///
    /// - Parameters:
    ///   - der: One X.509 certificate.
    ///   - models: The AAGUIDs that this root may vouch for. Nil means any, even another vendor's.
    /// - Throws: ``WebAuthnError`` with the check `.attestationTrust` unless `der` is one X.509 certificate.
    public init(der: Data, models: Set<UUID>? = nil) throws(WebAuthnError) {
        guard let certificate = Certificate(der: der) else {
            throw WebAuthnError(.attestationTrust, "the root is not an X.509 certificate in DER")
        }
        self.certificate = certificate
        self.models = models
    }
}

extension Attestation.Trust {
    fileprivate var summary: String {
        switch self {
        case .unattested: "there is no attestation"
        case .selfAttested: "the credential attests only to itself"
        case .untrusted(let reason): "the chain is untrusted: \(reason)"
        case .trusted: "the chain leads to a trusted root"
        }
    }
}
