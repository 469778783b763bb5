import LatchkeyCore

/// `latchkey confirm`: the operator's word that what looks like an accident is meant.
enum ConfirmCommand {
    static func run(_ arguments: Arguments) async throws {
        let what = arguments.verb
        let outcome = try await arguments.withInstallation(for: what == "database" ? .confirming : .command) {
            guard what == "clock" else {
                return "\($0.settings.database), with \($0.userCount) users, is now the database of "
                    + "\($0.settings.folder.path). An app whose session it does not have is signed out."
            }
            let leap = try await ClockFlows($0.flows).confirm(for: .command)
            return """
                It is \($0.flows.clock.now). \(leap.map { "The leap of \($0.inWords) is accepted" } ?? "No leap was waiting").
                Within 10 seconds every node goes by that, with new signing keys. Sign-ins that are under way start again.
                """
        }
        Terminal.say(outcome)
    }
}
