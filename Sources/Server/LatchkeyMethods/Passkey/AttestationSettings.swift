import LatchkeyCrypto
import LatchkeyWebAuthn

/// Which WebAuthn methods ask for attestation, and which authenticators they admit.
enum AttestationSettings {
    static func read(_ values: SettingValues<PasskeySetting>, folder: DataFolder) throws -> [VerificationMethod:
        AttestationPolicy]
    {
        let methods: [VerificationMethod] = [.passkey, .securityKey]
        let required = try values.methods(.attestationRequired, among: methods)
        let models = try values.list(.authenticatorModels, of: "AAGUIDs, written as UUIDs", UUID.init(uuidString:))
        guard models.isEmpty || !required.isEmpty else {
            throw StartError(
                "\(PasskeySetting.authenticatorModels.variable) needs \(PasskeySetting.attestationRequired.variable): without attestation, a model is only a claim.",
                fix: "Set that to SECURITY_KEY, PASSKEY or both.")
        }
        let expected = "a file of certificates in PEM, or of one in DER"
        guard let file = try values.file(.attestationRoots, in: folder, expected: expected) else {
            guard !required.isEmpty else { return [:] }
            throw StartError(
                "\(PasskeySetting.attestationRequired.variable) needs \(PasskeySetting.attestationRoots.variable), or nothing could be enrolled.",
                fix: "Set it to \(expected), from the makers of your keys.")
        }
        guard let roots = try? certificates(in: file).map({ try AttestationRoot(der: $0) }) else {
            throw values.wrong(.attestationRoots, expected: expected)
        }
        // Asking a passkey for attestation gets none from Apple, and adds a warning in some browsers.
        var policies = [VerificationMethod.securityKey: AttestationPolicy(roots: roots)]
        for method in required {
            policies[method] = AttestationPolicy(
                roots: roots, admits: models.isEmpty ? .trusted : .trustedModels(Set(models)))
        }
        return policies
    }

    /// A block that is damaged comes back empty, so that it is refused and not skipped.
    static func certificates(in file: Data) -> [Data] {
        let start = "-----BEGIN CERTIFICATE-----"
        let blocks = String(decoding: file, as: UTF8.self).split(separator: start, omittingEmptySubsequences: false)
            .dropFirst()
        return blocks.isEmpty ? [file] : blocks.map { PEM.block("CERTIFICATE", in: Data((start + $0).utf8)) ?? Data() }
    }
}
