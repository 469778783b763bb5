import LatchkeyDelivery
import LatchkeyRouting
import LatchkeyServer

/// One thing that the doctor looked at.
package struct Diagnosis: Encodable, Sendable {
    package enum Verdict: String, Encodable, Sendable {
        case fine = "ok"
        /// It may be meant, or could not be told from here.
        case warning
        case problem
    }

    package let check: String
    package let verdict: Verdict
    package let detail: String
    package let fix: String?
}

/// Makes the diagnoses of one check.
struct Diagnoser {
    let name: String

    init(_ name: String) { self.name = name }

    func fine(_ detail: String) -> Diagnosis { Diagnosis(check: name, verdict: .fine, detail: detail, fix: nil) }

    func warning(_ detail: String, fix: String? = nil) -> Diagnosis {
        Diagnosis(check: name, verdict: .warning, detail: detail, fix: fix)
    }

    func problem(_ detail: String, fix: String) -> Diagnosis {
        Diagnosis(check: name, verdict: .problem, detail: detail, fix: fix)
    }

    func problem(_ error: any Error, fix: String) -> Diagnosis {
        (error as? StartError).map { problem($0.problem, fix: $0.fix) } ?? problem("\(error)", fix: fix)
    }
}

/// Finds what would otherwise fail silently on a phone. It changes nothing, and calls only hosts that the server or a phone would.
package struct Doctor: Sendable {
    let client: OutgoingClient
    let clock: WallClock
    let mailTo: String?
    private let hasPrivateAuthority: Bool
    private let appFolder: String?

    package init(caFile: String?, mailTo: String?, appFolder: String?, clock: WallClock = .system) throws {
        client = try OutgoingClient(caFile: caFile)
        hasPrivateAuthority = caFile != nil
        self.clock = clock
        self.mailTo = mailTo
        self.appFolder = appFolder
    }

    package func examine(_ loaded: Result<Settings, any Error>) async -> [Diagnosis] {
        let check = Diagnoser("settings")
        let settings: Settings
        do {
            settings = try loaded.get()
        } catch {
            return [
                check.problem(error, fix: "See docs/reference/settings.md."),
                check.warning("Nothing else was checked."),
            ]
        }
        var found = [check.fine("They are valid.")] + settings.warnings.map { check.warning($0) }
        if hasPrivateAuthority {
            found.append(check.warning("--ca-file was given. Apple's servers trust only public authorities."))
        }
        found += recoveryDiagnoses(settings)
        let storage = StorageCheck(settings, clock: clock)
        let site = await SiteCheck(settings, doctor: self, keyIDs: storage.keyIDs)
        found += storage.diagnoses + site.diagnoses
        found += PostgresCheck(settings).diagnoses
        found += clockDiagnoses(others: storage.clocks + site.clocks)
        found += await appleDiagnoses(settings)
        found += await providerDiagnoses(settings)
        found += await mailDiagnoses(settings)
        found += appFolder.map { AppCheck(folder: $0, settings).diagnoses } ?? []
        return found
    }
}

extension Doctor {
    private func recoveryDiagnoses(_ settings: Settings) -> [Diagnosis] {
        let (check, enabled) = (Diagnoser("recovery"), settings.methods.enabled)
        let strengths = enabled.compactMap { settings.methods[$0]?.traits.strength }
        guard settings.site.isStandalone, strengths.contains(.guarding), strengths.contains(.weak) else { return [] }
        guard settings.recoveryDelay == .zero else {
            return [
                check.fine(
                    "A code or a password waits \(settings.recoveryDelay.components.seconds) seconds to remove a passkey."
                )
            ]
        }
        return [
            check.warning(
                "Whoever has a person's mailbox or password can remove their passkeys at once.",
                fix: "Set \(Setting.recoveryDelaySeconds.variable) to 259200, which is three days.")
        ]
    }
}
