import LatchkeyCore
import LatchkeyDelivery
import LatchkeyFiles
import LatchkeyServer

@main
enum Main {
    static let version = Release.version

    static let usage = """
        Latchkey: sign-in for Apple apps, from a server that you run.

        Usage:
          latchkey serve [--dev] [--data DIR] [--port N]   Run the server
          latchkey inspect FILE                            Explain a WebAuthn response, check by check
          latchkey evidence FILE [--key FINGERPRINT]       Check a signed transaction, with no server
                            [--rejection-key FINGERPRINT]  Both can be repeated
          latchkey templates DIR                           Write the mail and SMS templates, to edit
          latchkey apple transfer --to TEAMID | --receive  Move Apple accounts to another team
          latchkey --help | --version

        Going live (docs/guides/deploying.md):
          latchkey init DOMAIN APP_ID... [--rp-id DOMAIN]  Write a settings file
          latchkey doctor [APP_FOLDER]                     Check the set-up [--mail-to ADDRESS] [--ca-file FILE]
          latchkey admin invite NAME | list | remove NAME  Who may enter the console at /admin
          latchkey admin role NAME viewer|support|owner    What they may do there. invite takes [--role ROLE]

        Users (docs/guides/console.md):
          latchkey user find TEXT
          latchkey user show | block | unblock | sign-out | cancel-recovery | expire-password ID
          latchkey user end-session ID SESSION | remove-authenticator ID AUTHENTICATOR
          latchkey user delete ID [--erase-history]
          latchkey user shared | merge ID FROM [--dry-run] Accounts that share an address; FROM goes into ID
          latchkey user recovery-link ID [--hours N]       For someone who has lost every way in [--link-only]
          latchkey invitation send ADDRESS | resend ID     [--days N] [--redirect URL] [--link-only]
                                                           send takes [--name NAME] [--locale TAG] [--custom JSON]
          latchkey invitation list | revoke ID             list takes [--address ADDRESS] [--before ID]
          latchkey review list | approve ACTION | deny ACTION
          latchkey audit [--user ID] [--type EVENT] [--address IP] [--operators] [--before EVENT_ID]

        Data (docs/guides/moving-in.md, docs/guides/operating.md):
          latchkey import FILE... [--dry-run]              An export, or users from CSV or JSON, or from another product
                                                           [--from NAME] [--map COLUMN=FIELD] [--ignore COLUMN]
                                                           [--firebase-hash FILE] [--pepper FILE] [--issuer NAME=URL]
                                                           [--try-password EMAIL] [--password-webhook] [--trust-ids]
          latchkey export FILE [--users]                   Everything, or the users with their secrets in the clear
          latchkey backup FILE                             The whole database, compressed. The server may be running
          latchkey verify FILE                             Check a backup, with no database and no key
          latchkey restore FILE                            Into an empty database, before the server is started
          latchkey rotate signing-key [--now] | secret-key [--finish] | master-key
          latchkey confirm database | clock                Say that a new or other database, or a leap, is meant

        These take the server's --data and --dev. Those that report take --json. A FILE may be -.

        Options for serve:
          --dev        Listen on this machine only, at http://localhost:PORT, with sign-up on
          --data DIR   The folder for the database, the keys and latchkey.json (default ./latchkey-data)
          --port N     The port (default 8080; 0 picks a free one)

        Settings come from latchkey.json, then LATCHKEY_* variables, then flags. Without --dev,
        LATCHKEY_PUBLIC_URL is required. docs/reference/settings.md lists them all.

        inspect reads JSON with rpId, origin, challenge, credential and, for a sign-in, publicKey.
        It exits with 0 if the response verifies, 1 if it does not, and 2 for an unusable file.
        So does evidence, except that a signed rejection gives 3.
        """

    static func main() async {
        do {
            Terminal.exit(try await run(Array(CommandLine.arguments.dropFirst())))
        } catch let error as UsageError {
            Terminal.complain("latchkey: \(error.problem)\nRun `latchkey --help` to see the commands.")
            Terminal.exit(2)
        } catch {
            let message = (error as? Refusal)?.description ?? "\(error)"
            Terminal.complain(
                "latchkey: " + message.split(separator: "\n").map { String($0).shownSafely }.joined(separator: "\n"))
            Terminal.exit(1)
        }
    }

    private static func run(_ arguments: [String]) async throws -> Int32 {
        if arguments.contains("--help") || arguments.contains("-h") || arguments.first == "help" {
            Terminal.say(usage)
            return 0
        }
        if arguments.first != "templates" { Terminal.keepFilesPrivate() }
        if ["backup", "export"].contains(arguments.first) { await Terminal.onInterruption(DraftFile.removeAll) }
        let rest = arguments.dropFirst()
        switch arguments.first {
        case "--version", "version": Terminal.say("latchkey \(version)")
        case "serve": try await ServeCommand(arguments: rest).run()
        case "inspect":
            guard rest.count == 1, let path = rest.last else { throw UsageError("inspect takes one file.") }
            return InspectCommand.run(path: path)
        case "evidence": return try EvidenceCommand.run(arguments: rest)
        case "templates": try writeTemplates(rest)
        case "apple": return try await AppleCommand.run(rest)
        case "init": try SetUpCommands.initialise(rest)
        case "doctor": return try await SetUpCommands.doctor(rest)
        case "admin": try await SetUpCommands.admin(rest)
        case "rotate": try await SetUpCommands.rotate(rest)
        case "user": try await UserCommands.user(rest)
        case "invitation": try await InvitationCommand.run(rest)
        case "review": try await UserCommands.review(rest)
        case "audit": try await UserCommands.audit(rest)
        case "import": return try await ImportCommand.run(rest)
        case "export": try await DataCommands.export(rest)
        case "backup": try DataCommands.backup(rest)
        case "verify": try DataCommands.verify(rest)
        case "confirm": try await ConfirmCommand.run(rest)
        case "restore": try await DataCommands.restore(rest)
        case let command?: throw UsageError("\(command) is not a command.")
        case nil: throw UsageError("Give a command, such as `latchkey serve --dev`.")
        }
        return 0
    }

    private static func writeTemplates(_ arguments: ArraySlice<String>) throws {
        guard arguments.count == 1, let folder = arguments.last else { throw UsageError("templates takes one folder.") }
        for name in try MessageTemplates.writeDefaults(to: folder) { Terminal.say("Wrote \(name)") }
        Terminal.say(
            "Edit them, and set LATCHKEY_TEMPLATES to this folder. Files that were already there are unchanged.")
    }
}

struct UsageError: Error {
    let problem: String

    init(_ problem: String) { self.problem = problem }
}
