import LatchkeyCore
import LatchkeyFiles
import LatchkeyOperations
import LatchkeyWire

/// `latchkey import`. It exits with 1 if a row was refused, a hash was lost, or the password that was tried is wrong.
enum ImportCommand {
    private static let progressInterval: Duration = .seconds(2)

    static let formatNames = SourceFormat.all.map(\.name).sorted().joined(separator: ", ")

    static func run(_ arguments: Arguments) async throws -> Int32 {
        let files = try arguments.words.map { (path: $0, text: try TextStream(path: $0)) }
        if let export = files.first(where: { Snapshot.begins($0.text) }) {
            guard files.count == 1 else { throw UsageError("\(export.path) is a whole database, so import it alone.") }
            try await DataCommands.restore(export.text, arguments)
            return 0
        }
        let options = try options(in: arguments)
        return try await arguments.withInstallation(for: .filling) { installation in
            guard !options.asksWebhook || installation.flows.policy.delivery.passwordWebhook != nil else {
                throw UsageError("--password-webhook needs the setting passwordWebhookUrl.")
            }
            var importer = try await UserImport(into: installation, options)
            let fault = try await read(files, with: &importer)
            let (reach, matches) = (try await importer.finish(), try await importer.tryPassword())
            if fault == nil || importer.totals.rows > 0 {
                let remarks =
                    [summary(of: reach, importer.losses)]
                    + (options.trial.map { [verdict(matches, on: $0.email)] } ?? [])
                try arguments.report(importer.totals) {
                    [summary(of: importer.totals, isDryRun: options.isDryRun)] + remarks
                }
                if arguments.has("--json") { remarks.forEach(Terminal.complain) }
            }
            if let fault { throw fault }
            return importer.totals.refused + importer.losses.hashes == 0 && (options.trial == nil || matches == true)
                ? 0 : 1
        }
    }

    private static func summary(of totals: UserImport.Totals, isDryRun: Bool) -> String {
        "\(totals.rows) rows: \(totals.added) added, \(totals.extended) added to, \(totals.unchanged) already here, "
            + "\(totals.skipped) skipped, \(totals.refused) refused."
            + (isDryRun ? " This was a dry run, and nothing was kept." : "")
    }

    private static func summary(of reach: UserImport.Reach, _ losses: UserImport.Losses) -> String {
        "Of all users, \(reach.cannotSignIn) have no way to sign in, and \(reach.cannotReset) cannot reset their password."
            + (losses.hashes > 0 ? " \(losses.hashes) came without their password." : "")
            + (losses.secondFactors > 0 ? " \(losses.secondFactors) came without their second factor." : "")
    }

    private static func verdict(_ matches: Bool?, on email: String) -> String {
        switch matches {
        case true?: "The password matches the hash of \(email)."
        case false?: "The password does not match the hash of \(email). Check the hash's parameters, and any pepper."
        case nil: "No row gives \(email) a password hash to try."
        }
    }

    private static func pairs(_ option: String, in arguments: Arguments) throws -> [(String, String)] {
        try arguments.all(option).map { pair in
            let parts = pair.split(separator: "=", maxSplits: 1).map { $0.trimmed }
            guard parts.count == 2 else {
                throw UsageError("\(option) takes a name, an equals sign and what it stands for.")
            }
            return (parts[0], parts[1])
        }
    }

    private static func options(in arguments: Arguments) throws -> UserImport.Options {
        var options = UserImport.Options()
        options.isDryRun = arguments.has("--dry-run")
        options.trustsIDs = arguments.has("--trust-ids")
        options.format = try arguments["--from"].map { name in
            guard let format = SourceFormat.named(name) else {
                throw UsageError("--from takes one of \(formatNames).")
            }
            return format
        }
        for column in arguments.all("--ignore") { options.ignore(column) }
        for (column, name) in try pairs("--map", in: arguments) { options.map(column, to: name) }
        options.issuers = Dictionary(try pairs("--issuer", in: arguments)) { $1 }
        options.asksWebhook = arguments.has("--password-webhook")
        if let path = arguments["--pepper"] { try options.readPepper(at: path) }
        if let email = arguments["--try-password"] {
            guard options.isDryRun, !arguments.words.contains("-"), let password = Terminal.readLine(limit: 1024) else {
                throw UsageError(
                    "--try-password needs --dry-run, and the password as a line of at most 1024 bytes on standard input."
                )
            }
            options.trial = (email, password)
        }
        if let path = arguments["--firebase-hash"] { try options.readFirebaseParameters(at: path) }
        return options
    }

    /// - Returns: What in a file stopped it, if anything did.
    private static func read(_ files: [(path: String, text: TextStream)], with importer: inout UserImport) async throws
        -> FileFault?
    {
        var shownAt = ContinuousClock.now
        for (path, text) in files {
            do {
                try await importer.read(text) { event in
                    switch event {
                    case .recognised(let format, let advice):
                        Terminal.complain(
                            "\(path): reading it as \(format.name)'s format.\(advice.map { " \($0)" } ?? "")")
                    case .passedOver(let names):
                        Terminal.complain("\(path): passing over \(names.joined(separator: ", ").shownSafely).")
                    case .remark(let line, let kind, let words):
                        Terminal.complain("\(path):\(line): \(kind): \(words.shownSafely)")
                    case .progress(let totals, let percent):
                        guard shownAt.duration(to: .now) >= progressInterval else { return }
                        shownAt = .now
                        Terminal.complain("\(totals.rows) rows\(percent.map { ", \($0)% of \(path)" } ?? "")")
                    }
                }
            } catch let fault as FileFault {
                let advice =
                    importer.totals.rows > 0
                    ? "\nThe rows before that are done. It is safe to run the import again." : ""
                return FileFault("\(path): \(fault)\(advice)")
            }
        }
        return nil
    }
}
