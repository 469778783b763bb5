import LatchkeyCore
import LatchkeyFiles
import LatchkeyOperations
import LatchkeyServer

/// `latchkey backup`, `verify`, `restore` and `export`. A writer's words go to standard error, since the data may be on
/// standard output.
enum DataCommands {
    static func backup(_ arguments: Arguments) throws {
        try writeSnapshot(arguments, compressed: true)
    }

    static func export(_ arguments: Arguments) async throws {
        guard arguments.has("--users") else { return try writeSnapshot(arguments, compressed: false) }
        let path = arguments.firstWord
        let (count, leftBehind) = try await arguments.withInstallation { installation in
            let file = try OutputFile(path: path, compressed: false)
            try await OperatorFlows(installation.flows).recordTransfer(isImport: false, ["of": "users"], for: .command)
            return try installation.exportUsers(to: file)
        }
        Terminal.complain(
            "Wrote \(count) users. Their password hashes and TOTP secrets are not encrypted: guard the file.")
        for (method, count) in leftBehind.sorted(by: <) {
            Terminal.complain(
                "\(count) \(method) authenticators are not in it. Only an export without --users has them.")
        }
    }

    static func verify(_ arguments: Arguments) throws {
        let summary = try Snapshot.verify(TextStream(path: arguments.firstWord))
        try arguments.report(summary) {
            [
                "The file is whole: \(summary.users) users in \(summary.rows) rows, as of \(summary.createdAt).",
                summary.hasChecksum
                    ? "Its checksum matches." : "It has no checksum, so a changed value would not show.",
                "Restoring it needs the master key \(summary.masterKeys.joined(separator: " and ")).",
            ]
        }
    }

    static func restore(_ arguments: Arguments) async throws {
        try await restore(TextStream(path: arguments.firstWord), arguments)
    }

    static func restore(_ text: TextStream, _ arguments: Arguments) async throws {
        try arguments.actAsOwner()
        let (isDryRun, settings) = (arguments.has("--dry-run"), try arguments.settings())
        let summary = try Snapshot.restore(text, with: settings, isDryRun: isDryRun)
        let (rows, moment) = (summary.rows, summary.createdAt)
        if !isDryRun {
            // Opening it shows that a server will start on it.
            try await arguments.withInstallation {
                try await OperatorFlows($0.flows).recordTransfer(
                    isImport: true, ["rows": String(rows), "asOf": moment.description], for: .command)
            }
        }
        try arguments.report(["rows": rows]) {
            isDryRun
                ? ["The file is whole: \(rows) rows, as of \(moment). Nothing was kept."]
                : [
                    "Restored \(rows) rows, as of \(moment), with \(summary.users) users.",
                    "\(settings.folder.path) now belongs to \(settings.database). Restart any server that is running.",
                    "The secret key is not in the file. Copy secret.key too, or give your backend the one that is here.",
                    "Everything since then is undone. These work again, so remove them again:",
                    "  removed passkeys, devices and other authenticators; spent recovery codes; old passwords;",
                    "  ended sessions; blocked and deleted users; removed admins; signing keys that were rotated.",
                    "Accounts, passkeys and sessions from after that time are gone.",
                ]
        }
    }

    private static func writeSnapshot(_ arguments: Arguments, compressed: Bool) throws {
        let path = arguments.firstWord
        try arguments.actAsOwner()
        let (settings, now) = (try arguments.settings(), WallClock.system.now)
        let database = try settings.databaseForReading()
        let (summary, warnings) = try Snapshot.write(
            database, of: settings, at: now, to: OutputFile(path: path, compressed: compressed))
        warnings.forEach(Terminal.complain)
        Terminal.complain(
            "Wrote \(summary.rows) rows, with the \(summary.users) users of \(settings.database). They cannot be "
                + "restored without the master key: keep a copy of that somewhere else.")
        try Snapshot.requireSoundPages(
            in: database, fix: "The file has what could be read, which may not be all. Try it with `latchkey restore`.")
        do {
            try WholeDatabase(settings.database, writable: true).store.recordExport(at: now, randomness: .system)
        } catch {
            Terminal.complain("The audit log has no record of this, because \(error).")
        }
    }
}
