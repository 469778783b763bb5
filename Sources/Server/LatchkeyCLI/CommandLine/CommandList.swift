/// Every command. After a change here, run `make reference` to write docs/reference/commands.md again.
enum CommandList {
    static let groups = [
        CommandGroup(title: "Running a server", guide: "guides/deploying.md", commands: running),
        CommandGroup(title: "Admins", guide: "guides/console.md", commands: admins),
        CommandGroup(title: "Users", guide: "guides/console.md", commands: users),
        CommandGroup(title: "Invitations", guide: "guides/letting-people-in.md", commands: invitations),
        CommandGroup(title: "Moving users in and out", guide: "guides/moving-in.md", commands: moving),
        CommandGroup(title: "Backups and keys", guide: "guides/operating.md", commands: upkeep),
        CommandGroup(title: "Tools", guide: "README.md", commands: tools),
    ]

    static let all = groups.flatMap(\.commands)

    /// The command that these words begin with.
    static func command(for words: [String]) -> Command? { all.first { words.starts(with: $0.words) } }

    /// The commands whose first word is `name`.
    static func family(_ name: String?) -> [Command] { all.filter { $0.words.first == name } }

    private static let running = [
        Command(
            "serve", summary: "Run the server",
            details: """
                Settings come from `latchkey.json` in the data folder, then `LATCHKEY_*` variables, then flags. \
                Without `--dev`, the public URL must be set. On SIGTERM or SIGINT the server answers the requests \
                that it has, and stops.
                """,
            options: Option.server, sharedOptions: [], perform: { try await ServeCommand(arguments: $0).run() }),
        Command(
            "init", ["DOMAIN", "APP_ID..."], summary: "Write a settings file for production",
            details: """
                `DOMAIN` is the server's name, such as `auth.example.com`. An `APP_ID` is a team id and a bundle id, \
                such as `TEAMID1234.com.example.app`. An existing `latchkey.json` is never replaced.
                """,
            options: [Option("--rp-id", "DOMAIN", "A parent domain for passkeys to belong to. This is permanent.")],
            perform: SetUpCommands.initialise),
        Command(
            "doctor", ["[APP_FOLDER]"], summary: "Check the set-up, and say how to fix it",
            details: """
                Run it while the server runs, with the server's folder and variables. With `APP_FOLDER` it also \
                checks an app's Xcode project. It changes nothing, and exits with 1 if it finds a problem.
                """,
            options: [
                Option("--mail-to", "ADDRESS", "Send a test message to this address."),
                Option("--ca-file", "FILE", "Trust this private certificate authority."), .json,
            ], run: SetUpCommands.doctor),
        Command(
            "confirm database", summary: "Say that a new or different database is intended",
            details: "The data folder then belongs to the database that the settings name.",
            perform: ConfirmCommand.run),
        Command(
            "confirm clock", summary: "Accept a leap of the clock",
            details: "The signing keys are replaced, and sign-ins that are under way start again.",
            perform: ConfirmCommand.run),
    ]

    private static let admins = [
        Command(
            "admin invite", ["NAME"], summary: "Print a link that makes a passkey for the console",
            details: "The link works once. Without `--role`, a new name is an owner and a known name keeps its role.",
            options: [Option("--role", "ROLE", "`viewer`, `support` or `owner`."), .json],
            perform: SetUpCommands.admin),
        Command("admin list", summary: "List the admins' passkeys", options: [.json], perform: SetUpCommands.admin),
        Command(
            "admin role", ["NAME", "ROLE"], summary: "Change what an admin may do",
            details: "`ROLE` is `viewer`, `support` or `owner`.", options: [.json], perform: SetUpCommands.setRole),
        Command(
            "admin remove", ["NAME"], summary: "Remove an admin, and sign them out", options: [.json],
            perform: SetUpCommands.admin),
    ]

    private static let users = [
        user("find", ["TEXT"], "Search for users"),
        user("show", ["ID"], "Show a user's authenticators and sessions"),
        user("block", ["ID"], "Stop a user from signing in"),
        user("unblock", ["ID"], "Lift a block"),
        user("sign-out", ["ID"], "End all of a user's sessions"),
        user("end-session", ["ID", "SESSION"], "End one session"),
        user("remove-authenticator", ["ID", "AUTHENTICATOR"], "Remove a passkey or other authenticator"),
        user("expire-password", ["ID"], "Make a user choose a new password"),
        user("cancel-recovery", ["ID"], "Cancel a recovery that is waiting"),
        user(
            "recovery-link", ["ID"], "Make a link for someone who cannot sign in",
            [Option("--hours", "N", "How long the link works. The default is 4, and the most is 72.")] + link),
        user(
            "merge", ["ID", "FROM"], "Merge the account FROM into ID",
            [Option("--dry-run", nil, "Show what would move, and change nothing.")]),
        Command(
            "user shared", summary: "List accounts that share an address", options: [.json],
            perform: UserCommands.listSharedAddresses),
        user(
            "delete", ["ID"], "Delete a user",
            [Option("--erase-history", nil, "Delete their actions and audit events too.")]),
        Command(
            "review list", summary: "List the actions that wait for review", options: [.json],
            perform: UserCommands.review),
        Command(
            "review approve", ["ACTION"], summary: "Approve an action, by its id", options: [.json],
            perform: UserCommands.review),
        Command(
            "review deny", ["ACTION"], summary: "Deny an action, by its id", options: [.json],
            perform: UserCommands.review),
        Command(
            "audit", summary: "Search the audit log",
            options: [
                Option("--user", "ID", "Only this user's events."),
                Option("--type", "EVENT", "Only events of this type."),
                Option("--address", "IP", "Only events from this client address."),
                Option("--operators", nil, "Only what operators did."),
                Option("--before", "EVENT_ID", "Show the page of events before this one."), .json,
            ], perform: UserCommands.audit),
    ]

    private static func user(_ verb: String, _ operands: [String], _ summary: String, _ options: [Option] = [])
        -> Command
    {
        Command("user \(verb)", operands, summary: summary, options: options + [.json], perform: UserCommands.user)
    }

    private static let link = [
        Option("--redirect", "URL", "Where the person goes after using the link."),
        Option("--link-only", nil, "Print the link, and send nothing."),
    ]

    private static let days = Option("--days", "N", "How long the link works. The default is 7, and the most is 90.")

    private static let invitations = [
        Command(
            "invitation send", ["ADDRESS"], summary: "Invite an email address or a phone number",
            options: [
                Option("--name", "NAME", "The new user's display name."),
                Option("--locale", "TAG", "Their language, such as `de`."),
                Option("--custom", "JSON", #"Their custom data, such as `{"plan": "pro"}`."#), days,
            ] + link + [.json], perform: InvitationCommand.send),
        Command(
            "invitation resend", ["ID"], summary: "Send an invitation again", options: [days] + link + [.json],
            perform: InvitationCommand.send),
        Command(
            "invitation list", summary: "List invitations",
            options: [
                Option("--address", "ADDRESS", "Only invitations to this address."),
                Option("--before", "ID", "Show the page of invitations before this one."), .json,
            ], perform: InvitationCommand.list),
        Command(
            "invitation revoke", ["ID"], summary: "Revoke an invitation", options: [.json],
            perform: InvitationCommand.revoke),
    ]

    private static let moving = [
        Command(
            "import", ["FILE..."], summary: "Import users, or a whole export",
            details: """
                It reads CSV and JSON, in your own columns or in these formats: \(ImportCommand.formatNames). A `FILE` of `-` is standard \
                input. It exits with 1 if a row was refused, a password hash was lost, or the password that was \
                tried is wrong.
                """,
            options: [
                Option("--dry-run", nil, "Report what would happen, and keep nothing."),
                Option("--from", "NAME", "The file's format, if its columns do not show it."),
                Option("--map", "COLUMN=FIELD", "Read a column as this field. It can be repeated."),
                Option("--ignore", "COLUMN", "Leave a column out. It can be repeated."),
                Option("--issuer", "NAME=URL", "The OpenID issuer of a provider in the file. It can be repeated."),
                Option("--firebase-hash", "FILE", "Firebase's password hash parameters."),
                Option("--pepper", "FILE", "The pepper that the old service added to each password."),
                Option(
                    "--try-password", "EMAIL", "With `--dry-run`, check this user's password, read from standard input."
                ),
                Option(
                    "--password-webhook", nil, "Ask `passwordWebhookUrl` about the passwords of users with no hash."),
                Option("--trust-ids", nil, "Treat a row and an existing user with the same id as one person."), .json,
            ], run: ImportCommand.run),
        Command(
            "export", ["FILE"], summary: "Write the whole database, or its users",
            details: "`latchkey import` reads the result. A `FILE` of `-` is standard output.",
            options: [Option("--users", nil, "Only users, with password hashes and TOTP secrets unencrypted.")],
            perform: DataCommands.export),
        Command(
            "apple transfer", summary: "Move Sign in with Apple accounts to another team",
            details: """
                Give exactly one of `--to`, `--receive` and `--cancel`. It exits with 1 if any account failed, and \
                the same command then tries only those again.
                """,
            options: [
                Option("--to", "TEAMID", "As the old team, prepare the accounts for this team."),
                Option("--receive", nil, "As the new team, finish the move within 60 days."),
                Option("--cancel", nil, "As the old team, forget what was prepared."),
                Option("--app", "CLIENT_ID", "The app that is moving. The default is the first in the settings."),
            ], run: AppleCommand.run),
    ]

    private static let upkeep = [
        Command(
            "backup", ["FILE"], summary: "Write the whole database, compressed",
            details: """
                The server may be running. A `FILE` of `-` is standard output. The master key is not in the file, \
                and a restore needs it.
                """, perform: DataCommands.backup),
        Command(
            "verify", ["FILE"], summary: "Check a backup or an export",
            details: "It needs no database and no key. A `FILE` of `-` is standard input.", options: [.json],
            perform: DataCommands.verify),
        Command(
            "restore", ["FILE"], summary: "Restore a backup into an empty database",
            details: "Run it before the server is started. A `FILE` of `-` is standard input.",
            options: [Option("--dry-run", nil, "Try the restore, and keep nothing.")], perform: DataCommands.restore),
        Command(
            "rotate signing-key", summary: "Replace the keys that sign tokens",
            options: [Option("--now", nil, "Refuse the old keys at once, as after a leak.")],
            perform: SetUpCommands.rotate),
        Command(
            "rotate secret-key", summary: "Replace the secret key that your backend uses",
            details: "Both keys work until you run it again with `--finish`.",
            options: [Option("--finish", nil, "Stop accepting the old key.")], perform: SetUpCommands.rotate),
        Command(
            "rotate master-key", summary: "Encrypt the stored keys under a new master key",
            details: "Keep the old key, because earlier backups need it.", perform: SetUpCommands.rotate),
    ]

    private static let tools = [
        Command(
            "templates", ["DIR"], summary: "Write the mail and SMS templates, to edit",
            details: "Files that are already there are left alone.", sharedOptions: [], perform: TemplatesCommand.run),
        Command(
            "inspect", ["FILE"], summary: "Explain a WebAuthn response, check by check",
            details: """
                The file is JSON with `rpId`, `origin`, `challenge`, `credential` and, for a sign-in, `publicKey`. \
                It exits with 0 if the response verifies, 1 if it does not, and 2 for an unusable file.
                """, sharedOptions: [], run: InspectCommand.run),
        Command(
            "evidence", ["FILE"], summary: "Check a signed transaction, with no server",
            details: """
                It exits with 0 for an approval, 3 for a signed rejection, 1 if the evidence does not verify, and 2 \
                for an unusable file.
                """,
            options: [
                Option("--key", "FINGERPRINT", "Require this key, by its SHA-256 in hexadecimal. It can be repeated."),
                Option("--rejection-key", "FINGERPRINT", "Accept this key for a rejection only. It can be repeated."),
            ], sharedOptions: [], run: EvidenceCommand.run),
        Command(
            "help", ["[COMMAND]..."], summary: "List the commands, or explain one",
            details: "`--help` or `-h` after a command does the same.",
            options: [Option("--markdown", nil, "Print the whole command reference, as Markdown.")], sharedOptions: [],
            perform: { Terminal.say($0.has("--markdown") ? CommandReference.markdown : Help.text(about: $0.words)) }),
        Command(
            "version", summary: "Print the version", details: "`--version` does the same.", sharedOptions: [],
            perform: { _ in Terminal.say("latchkey \(Main.version)") }),
    ]
}
