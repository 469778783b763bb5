import LatchkeyCore
import LatchkeyFiles
import LatchkeyPasswords
import LatchkeyServer

/// Streams files of users into the database. A run that stops can simply be repeated.
package struct UserImport {
    package struct Options {
        package var isDryRun = false
        package var trustsIDs = false
        /// Nil is whichever the first row looks like.
        package var format: SourceFormat?
        private(set) var ignored: Set<String> = []
        private(set) var firebasePrefix: String?

        package init() {}

        package mutating func ignore(_ column: String) { ignored.insert(Fields.name(column)) }

        /// Reads the `hash_config` block that Firebase's console shows, or the same as JSON.
        package mutating func readFirebaseParameters(at path: String) throws {
            var (text, found) = (try TextStream(path: path), [Substring: String]())
            while found.count < 64, let line = try text.nextLine() {
                for match in String(decoding: line.bytes, as: UTF8.self).matches(of: #/(\w+)"?\s*:\s*"?([\w+/=-]+)/#) {
                    found[match.1] = String(match.2)
                }
            }
            let key = found["base64_signer_key"] ?? ""
            let prefix = FirebaseScrypt.prefix(
                signerKey: key, saltSeparator: found["base64_salt_separator"] ?? "?", rounds: found["rounds"] ?? "",
                memoryCost: found["mem_cost"] ?? "")
            guard found["algorithm"] ?? "SCRYPT" == "SCRYPT", PasswordHash("\(prefix)$$\(key)") != nil else {
                throw FileFault(
                    "\(path) must hold SCRYPT's base64_signer_key, base64_salt_separator, rounds and mem_cost.")
            }
            firebasePrefix = prefix
        }
    }

    package struct Totals: Encodable, Sendable {
        package var rows = 0
        package var added = 0
        package var extended = 0
        package var unchanged = 0
        package var skipped = 0
        package var refused = 0
    }

    package enum Event {
        case recognised(SourceFormat)
        case remark(line: Int, kind: String, String)
        case progress(Totals, percent: Int?)
    }

    private struct Entry {
        let line: Int
        /// Nil until the database has had its say.
        var outcome: ImportOutcome?
        var notes: [String] = []
    }

    private static let batchSize = 2048
    private static let batchBytes = 2 << 20

    package private(set) var totals = Totals()
    private let options: Options
    private let clock: WallClock
    private let writer: ImportWriter
    private var entries: [Entry] = []
    private var rows: [ImportWriter.Row] = []
    /// The batch that is being stored while the next is read.
    private var underWay: (entries: [Entry], results: Task<[ImportResult], any Error>)?

    /// Closes the installation's own connections, so that it can tell whether a server has the database open.
    package init(into installation: Installation, _ options: Options) async throws {
        self.options = options
        clock = installation.flows.clock
        await installation.close()
        writer = ImportWriter(
            try ImportConnection(installation.settings.database, isRehearsal: options.isDryRun), installation.flows)
    }

    /// Until this returns, the last of what was read may not be on disk.
    package func finish() async throws {
        let counts = ["added": String(totals.added), "extended": String(totals.extended)]
        try await writer.finish(recording: totals.added + totals.extended > 0 ? counts : nil)
    }

    /// - Throws: ``FileFault`` where the file cannot be read any further. The rows before that have been taken.
    package mutating func read(_ text: TextStream, report: (Event) -> Void) async throws {
        var source = try RowSource(text, ignoring: options.ignored)
        var (reader, storedBytes) = (RowReader?.none, 0)
        do {
            while let (line, fields) = try source.next() {
                if reader == nil, let first = try? fields.get() {
                    let format = options.format ?? SourceFormat(detectedIn: first)
                    reader = RowReader(format: format, options: options, now: clock.now)
                    try reader.map(source.checkColumns)
                    report(.recognised(format))
                }
                try take(fields, at: line, with: reader)
                guard entries.count == Self.batchSize || source.bytesRead - storedBytes > Self.batchBytes else {
                    continue
                }
                try await handOver(report)
                storedBytes = source.bytesRead
                report(.progress(totals, percent: source.percentRead))
            }
        } catch let fault as FileFault {
            try await drain(report)
            throw fault
        }
        try await drain(report)
    }

    private mutating func take(_ row: Result<Fields, any Error>, at line: Int, with given: RowReader?) throws {
        var (entry, reader) = (Entry(line: line), given)
        do {
            let fields = try row.get()
            guard let user = try reader?.user(in: fields) else { return }
            rows.append(try writer.prepare(user))
            entry.notes = reader?.notes ?? []
        } catch let refusal as Refusal {
            entry.outcome = .refused(refusal.description)
        } catch let skip as Skip {
            entry.outcome = .skipped(skip.reason)
        }
        entries.append(entry)
    }

    private mutating func handOver(_ report: (Event) -> Void) async throws {
        try await collect(report)
        underWay = (entries, Task { [writer, rows] in try await writer.store(rows) })
        (entries, rows) = ([], [])
    }

    private mutating func drain(_ report: (Event) -> Void) async throws {
        try await handOver(report)
        try await collect(report)
    }

    private mutating func collect(_ report: (Event) -> Void) async throws {
        guard let batch = underWay.take() else { return }
        var results = try await batch.results.value[...]
        for entry in batch.entries {
            guard let (outcome, note) = entry.outcome.map({ ($0, String?.none) }) ?? results.popFirst() else {
                continue
            }
            totals.rows += 1
            switch outcome {
            case .added: totals.added += 1
            case .extended: totals.extended += 1
            case .unchanged: totals.unchanged += 1
            case .skipped(let reason):
                totals.skipped += 1
                report(.remark(line: entry.line, kind: "skipped", reason))
            case .refused(let reason):
                totals.refused += 1
                report(.remark(line: entry.line, kind: "refused", reason))
            }
            for note in entry.notes + [note].compactMap({ $0 }) {
                report(.remark(line: entry.line, kind: "note", note))
            }
        }
    }
}

extension Installation {
    package func exportUsers(to file: OutputFile) throws -> (users: Int, leftBehind: [String: Int]) {
        let result = try UserExport.write(
            from: WholeDatabase(settings.database, writable: false), flows, line: file.write)
        try file.finish()
        return result
    }
}
