import LatchkeyOperations
import LatchkeyWebAuthn
import LatchkeyWire

/// `latchkey evidence`: checks a signed transaction, with no network.
enum EvidenceCommand {
    /// Returns the exit code: 0 for an approval, 3 for a rejection, 1 if it does not verify, and 2 for an unusable file.
    static func run(_ arguments: Arguments) throws -> Int32 {
        let keys = try fingerprints(after: "--key", in: arguments)
        let rejectionKeys = try fingerprints(after: "--rejection-key", in: arguments)
        let isKeyKnown = !(keys + rejectionKeys).isEmpty
        let path = arguments.firstWord
        let evidence: ApprovalEvidence
        do {
            evidence = try read(path)
        } catch {
            let reason = (error as? InspectFile.Unusable)?.reason ?? "\(error)"
            Terminal.complain("Cannot check \(path): \(reason)".shownSafely)
            return 2
        }
        do throws(WebAuthnError) {
            let checked = try CheckedEvidence(evidence)
            // A rejection key signs with no prompt, so an approval by it shows nothing.
            let accepted = checked.statement.decision == .approve ? keys : keys + rejectionKeys
            guard !isKeyKnown || accepted.contains(checked.keyFingerprint) else {
                Terminal.say("The evidence does not verify: it was signed by another key, \(checked.keyFingerprint).")
                return 1
            }
            describe(checked, evidence, isKeyKnown: isKeyKnown)
            return checked.statement.decision == .approve ? 0 : 3
        } catch {
            Terminal.say("The evidence does not verify: \(error.reason).".shownSafely)
            return 1
        }
    }

    private static func fingerprints(after flag: String, in arguments: Arguments) throws -> [String] {
        try arguments.all(flag).map { text in
            guard let given = Data(hex: text.filter { $0 != ":" }), given.count == 32 else {
                throw UsageError("\(flag) takes a SHA-256 in hexadecimal.")
            }
            return given.hex
        }
    }

    /// The evidence alone, or a whole reply that has it.
    private static func read(_ path: String) throws -> ApprovalEvidence {
        let bytes = try InspectFile.utf8(InspectFile.read(path))
        let file = try JSON.decode(JSONValue.self, from: bytes, maximumValues: InspectFile.maximumValues)
        return try JSON.decode(ApprovalEvidence.self, from: JSON.encode(file["evidence"] ?? file))
    }

    private static func describe(_ checked: CheckedEvidence, _ evidence: ApprovalEvidence, isKeyKnown: Bool) {
        let statement = checked.statement
        let facts: [(String, String?)] = [
            ("Decision", statement.decision.rawValue), ("User", statement.userId), ("Action", statement.actionCode),
            ("Idempotency key", statement.idempotencyKey), ("Server", statement.issuer),
            ("Passkey origin", checked.origin),
            ("Key", checked.keyFingerprint),
        ]
        for case (let name, let value?) in facts { Terminal.say("\(name): \(value)".shownSafely) }
        Terminal.say("Details:")
        for line in statement.details ?? [] { Terminal.say("  \(line.label): \(line.value)".shownSafely) }
        Terminal.say(
            "\nThe evidence verifies: that key signed this \(statement.decision == .approve ? "approval" : "rejection")."
        )
        if let app = evidence.appAttest?.appId {
            Terminal.say("Not verified: the file's own word is that App Attest vouched for the app \(app).".shownSafely)
        }
        if !isKeyKnown {
            Terminal.say("The file cannot show whose key it is. Give --key the fingerprint from enrolment.")
        }
    }
}
