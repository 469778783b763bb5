import LatchkeyOperations
import LatchkeyWebAuthn
import LatchkeyWire

/// `latchkey inspect FILE`: the verifier's own account of a WebAuthn response, check by check.
enum InspectCommand {
    /// Returns the exit code: 0 if the response verifies, 1 if it does not, and 2 for an unusable file.
    static func run(_ arguments: Arguments) -> Int32 {
        let path = arguments.firstWord
        let file: InspectFile
        do {
            file = try InspectFile(path: path, now: WallClock.system.now)
        } catch {
            complain("Cannot inspect \(path): \(error.reason)")
            return 2
        }
        let width = file.findings.map(\.check.rawValue.count).max() ?? 0
        for finding in file.findings {
            let name = (finding.check.rawValue + String(repeating: " ", count: width)).prefix(width)
            Terminal.say("\(label(finding.outcome))  \(name)  \(finding.detail)")
        }
        if let failure = file.findings.first(where: { $0.outcome == .failed }) {
            Terminal.say("\nThe \(file.ceremony) does not verify: it fails at \(failure.check.rawValue).")
            return 1
        }
        Terminal.say("\nThe \(file.ceremony) verifies.")
        return 0
    }

    private static func label(_ outcome: Finding.Outcome) -> String {
        switch outcome {
        case .passed: "ok  "
        case .noted: "note"
        case .failed: "FAIL"
        }
    }

    /// A message may name a key from the file, which must not be able to drive the terminal.
    private static func complain(_ message: String) {
        Terminal.complain(message.shownSafely)
    }
}
