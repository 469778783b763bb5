import LatchkeyCore
import LatchkeyFiles
import LatchkeyOperations

/// `latchkey backup`, `restore` and `export`. Their words go to standard error, since the data may be on standard output.
enum DataCommands {
    static func backup(_ given: ArraySlice<String>) async throws {
        try await writeSnapshot(Arguments("backup", given), compressed: true)
    }

    static func export(_ given: ArraySlice<String>) async throws {
        let arguments = try Arguments("export", given, switches: ["--users"])
        guard arguments.has("--users") else { return try await writeSnapshot(arguments, compressed: false) }
        let path = try arguments.onlyWord("the file to write")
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

    static func restore(_ given: ArraySlice<String>) async throws {
        let arguments = try Arguments("restore", given, switches: ["--dry-run"])
        try await restore(TextStream(path: arguments.onlyWord("one file")), arguments)
    }

    static func restore(_ text: TextStream, _ arguments: Arguments) async throws {
        try arguments.folder.requireOwner()
        let isDryRun = arguments.has("--dry-run")
        let (rows, moment) = try Snapshot.restore(text, with: arguments.settings(), isDryRun: isDryRun)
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
                    "Restored \(rows) rows, as of \(moment). Restart any server that is already running on this database.",
                    "The secret key is not in the file. Copy secret.key too, or give your backend the one that is here.",
                ]
        }
    }

    private static func writeSnapshot(_ arguments: Arguments, compressed: Bool) async throws {
        let path = try arguments.onlyWord("the file to write")
        let rows = try await arguments.withInstallation { installation in
            let file = try OutputFile(path: path, compressed: compressed)
            try await OperatorFlows(installation.flows).recordTransfer(
                isImport: false, ["of": "everything"], for: .command)
            return try Snapshot.write(installation, to: file)
        }
        Terminal.complain(
            "Wrote \(rows) rows. They cannot be restored without the master key: keep a copy of that somewhere else.")
    }
}
