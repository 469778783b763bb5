import LatchkeyCore
import LatchkeyOperations

/// `latchkey init`, `doctor`, `admin` and `rotate`.
enum SetUpCommands {
    static func initialise(_ arguments: Arguments) throws {
        try arguments.actAsOwner()
        let starter = try StarterSettings(
            domain: arguments.firstWord, rpID: arguments["--rp-id"], apps: Array(arguments.words.dropFirst()),
            port: arguments["--port"])
        let data = arguments["--data"].map { " --data \($0)" } ?? ""
        let latchkey = arguments.service == nil ? "latchkey" : "sudo latchkey"
        let start = arguments.service == nil ? "latchkey serve\(data)" : "sudo systemctl enable --now latchkey"
        Terminal.say(
            """
            Wrote \(try starter.write(in: arguments.folder)).

            The RP ID is \(starter.rpID). It is permanent: every passkey belongs to it and works for no other domain.
            If your main site may ever use the same passkeys, make that its domain (`rpId`) before anyone signs up.

            Next:
              1. Point \(starter.host) at this machine, and put Caddy or nginx in front (docs/guides/deploying.md).
              2. \(start), and once it has started, \(latchkey) confirm database\(data)
              3. In Xcode, add the associated domain webcredentials:\(starter.rpID).
              4. \(latchkey) doctor\(data) [PATH/TO/APP]
              5. \(latchkey) admin invite\(data) YOUR-NAME
            """)
    }

    static func doctor(_ arguments: Arguments) async throws -> Int32 {
        let app = arguments.words.first
        try arguments.actAsOwner()
        for case let path? in [app, arguments["--ca-file"]] { try SystemService.requireAccess(to: path) }
        let doctor = try Doctor(caFile: arguments["--ca-file"], mailTo: arguments["--mail-to"], appFolder: app)
        let findings = await doctor.examine(Result { try arguments.settings() })
        let problems = findings.count { $0.verdict == .problem }
        try arguments.report(findings) {
            findings.flatMap { finding in
                let label = [.fine: "ok  ", .warning: "warn", .problem: "FAIL"][finding.verdict] ?? ""
                return ["\(label)  \(finding.check): \(finding.detail)"]
                    + (finding.fix?.split(separator: "\n").map { "      \($0)" } ?? [])
            } + ["", problems == 0 ? "No problems found." : "\(problems) to fix."]
        }
        return problems == 0 ? 0 : 1
    }

    static func admin(_ arguments: Arguments) async throws {
        let name = arguments.firstWord
        let asked = try arguments["--role"].map(parseRole)
        try await arguments.withInstallation { installation in
            let admins = AdminFlows(installation.flows)
            switch arguments.verb {
            case "invite":
                let (url, role) = try await admins.invite(name, as: asked, for: .command)
                let minutes = Int(AdminFlows.invitationLifetime / .seconds(60))
                try arguments.report(["url": url, "role": role.rawValue]) {
                    [
                        "Open this within \(minutes) minutes to make \(name)'s passkey, as \(role.rawValue). It works once, for whoever has it.",
                        url,
                    ]
                }
            case "remove":
                try await admins.remove(name, for: .command)
                try arguments.report(SuccessBody()) { ["Removed \(name), who is signed out of the console."] }
            default:
                let all = try await admins.list(for: .command)
                try arguments.report(all) {
                    table(
                        ["NAME", "PASSKEY", "LAST USED", "ROLE"],
                        all.map { [$0.name, $0.id, $0.lastUsedAt.description, $0.role.rawValue] })
                }
            }
        }
    }

    static func setRole(_ arguments: Arguments) async throws {
        let (name, role) = (arguments.firstWord, try parseRole(arguments.lastWord))
        try await arguments.withInstallation { try await AdminFlows($0.flows).setRole(role, of: name, for: .command) }
        try arguments.report(SuccessBody()) { ["\(name)'s role is now \(role.rawValue)."] }
    }

    private static func parseRole(_ word: String) throws -> AdminRole {
        guard let role = AdminRole(rawValue: word) else { throw UsageError("A role is viewer, support or owner.") }
        return role
    }

    static func rotate(_ arguments: Arguments) async throws {
        let key = arguments.verb
        let outcome = try await arguments.withInstallation { installation in
            if key == "master-key" { return try await installation.rotateMasterKey() }
            if arguments.has("--finish") { return try await installation.finishSecretKeyRotation() }
            if key == "secret-key" { return try await installation.rotateSecretKey() }
            let (start, end) = try await KeyRotation(installation.flows).rotateSigningKeys(
                atOnce: arguments.has("--now"), for: .command)
            return start == end
                ? "Within 10 seconds every node signs with new keys and refuses the old ones. Apps refresh by themselves."
                : "New keys are published, and sign from \(start). The old ones are accepted until \(end)."
        }
        Terminal.say(outcome)
    }
}
