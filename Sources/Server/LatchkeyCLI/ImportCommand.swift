import LatchkeyFiles
import LatchkeyOperations
import LatchkeyWire

/// `latchkey import`. It exits with 1 if any row was refused.
enum ImportCommand {
    private static let progressInterval: Duration = .seconds(2)

    static func run(_ given: ArraySlice<String>) async throws -> Int32 {
        let arguments = try Arguments(
            "import", given, switches: ["--dry-run", "--json", "--trust-ids"],
            options: ["--from", "--firebase-hash", "--ignore"])
        guard !arguments.words.isEmpty else { throw UsageError("import takes one or more files.") }
        let files = try arguments.words.map { (path: $0, text: try TextStream(path: $0)) }
        if let export = files.first(where: { Snapshot.begins($0.text) }) {
            guard files.count == 1 else { throw UsageError("\(export.path) is a whole database, so import it alone.") }
            try await DataCommands.restore(export.text, arguments)
            return 0
        }
        let options = try options(in: arguments)
        let (totals, fault) = try await arguments.withInstallation(creating: true) { installation in
            var importer = try await UserImport(into: installation, options)
            let fault = try await read(files, with: &importer)
            try await importer.finish()
            return (importer.totals, fault)
        }
        if fault == nil || totals.rows > 0 {
            try arguments.report(totals) {
                [
                    "\(totals.rows) rows: \(totals.added) added, \(totals.extended) added to, \(totals.unchanged) already here, "
                        + "\(totals.skipped) skipped, \(totals.refused) refused."
                        + (options.isDryRun ? " This was a dry run, and nothing was kept." : "")
                ]
            }
        }
        if let fault { throw fault }
        return totals.refused == 0 ? 0 : 1
    }

    private static func options(in arguments: Arguments) throws -> UserImport.Options {
        var options = UserImport.Options()
        options.isDryRun = arguments.has("--dry-run")
        options.trustsIDs = arguments.has("--trust-ids")
        options.format = try arguments["--from"].map { name in
            guard let format = SourceFormat(rawValue: name.lowercased()) else {
                throw UsageError(
                    "--from takes one of \(SourceFormat.allCases.map(\.rawValue).joined(separator: ", ")).")
            }
            return format
        }
        for column in arguments.all("--ignore") { options.ignore(column) }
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
                    case .recognised(let format):
                        Terminal.complain("\(path): reading it as \(format.rawValue)'s format.")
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
