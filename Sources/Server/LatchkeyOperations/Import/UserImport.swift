import LatchkeyCore
import LatchkeyFiles
import LatchkeyPasswords
import LatchkeyServer

/// Streams files of users into the database. A run that stops can simply be repeated.
package struct UserImport {
    package struct Totals: Encodable, Sendable {
        package var rows = 0
        package var added = 0
        package var extended = 0
        package var unchanged = 0
        package var skipped = 0
        package var refused = 0
    }

    /// What was lost on the way, by rows.
    package struct Losses: Sendable {
        package var hashes = 0
        package var secondFactors = 0
    }

    package struct Reach: Sendable {
        package let cannotSignIn: Int
        package let cannotReset: Int
    }

    package enum Event {
        case recognised(SourceFormat, advice: String?)
        case passedOver([String])
        case remark(line: Int, kind: String, String)
        case progress(Totals, percent: Int?)
    }

    private struct Entry {
        let line: Int
        /// Nil until the database has had its say.
        var outcome: ImportOutcome?
        var notes: [String] = []
        var hasLostHash = false
    }

    private static let batchSize = 2048
    private static let batchBytes = 2 << 20

    package private(set) var totals = Totals()
    package private(set) var losses = Losses()
    /// The hash of the last row that has the trial's address.
    private var trialHash: PasswordHash?
    private var trialID: String?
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
    package func finish() async throws -> Reach {
        try await writer.finish()
        return try writer.reach()
    }

    /// Whether the trial's password matches. Nil if no row gave its address a hash.
    package func tryPassword() async throws -> Bool? {
        guard let trial = options.trial, let trialHash else { return nil }
        return try await PasswordHasher(threads: 1).matches(trial.password, trialHash)
    }

    /// - Throws: ``FileFault`` where the file cannot be read any further. The rows before that have been taken.
    package mutating func read(_ text: TextStream, report: (Event) -> Void) async throws {
        var source = try RowSource(text, options)
        var (reader, storedBytes) = (RowReader?.none, 0)
        do {
            while let (line, fields) = try source.next() {
                if reader == nil, let first = try? fields.get() { reader = try recognise(first, from: source, report) }
                try take(fields, at: line, with: &reader)
                if let names = reader?.passedOver, !names.isEmpty {
                    report(.passedOver(source.written(names)))
                    reader?.passedOver = []
                }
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

    /// Refuses a CSV file that has a column which could matter and would not be read.
    private func recognise(_ first: Fields, from source: RowSource, _ report: (Event) -> Void) throws -> RowReader {
        var reader = RowReader(format: options.format ?? .detected(in: first), options: options, now: clock.now)
        // A first row that cannot be read still has the columns, and is refused in its turn.
        let row =
            try (try? reader.format.unwrap(first))
            ?? reader.format.unwrap(Fields(cells: first.values.mapValues { _ in "" }))
        let table = reader.table(of: row)
        let names = first.isFromCSV ? source.written(reader.unknownNames(among: row.values.keys, in: table)) : []
        if !names.isEmpty {
            let ignoring = names.prefix(50).map { "--ignore '\($0)'" }.joined(separator: " ")
            throw FileFault(
                "The column \(reader.complaint(about: names)) Say what a column is with --map, as docs/guides/moving-in.md shows, or add \(ignoring)."
            )
        }
        report(.recognised(reader.format, advice: table?.advice))
        return reader
    }

    private mutating func take(_ row: Result<Fields, any Error>, at line: Int, with reader: inout RowReader?) throws {
        var entry = Entry(line: line)
        do {
            let fields = try row.get()
            guard var user = try reader?.user(in: fields) else { return }
            rows.append(try writer.prepare(&user))
            (entry.notes, entry.hasLostHash) = (user.notes, user.hasLostHash)
            if let trial = options.trial { remember(user, for: trial.email) }
        } catch let refusal as Refusal {
            entry.outcome = .refused(refusal.description)
        } catch let skip as Skip {
            entry.outcome = .skipped(skip.reason)
        }
        entries.append(entry)
    }

    /// A password may come in a later file, which names its owner only by id.
    private mutating func remember(_ user: IncomingUser, for email: String) {
        if [user.profile.email, user.passwordEmail].contains(where: { $0?.lowercased() == email.lowercased() }) {
            trialID = user.id
        }
        if user.id == trialID, let hash = user.passwordHash.flatMap(PasswordHash.init) { trialHash = hash }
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
            guard let (outcome, notes) = entry.outcome.map({ ($0, [String]()) }) ?? results.popFirst() else {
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
                continue
            case .refused(let reason):
                totals.refused += 1
                report(.remark(line: entry.line, kind: "refused", reason))
                continue
            }
            if entry.hasLostHash { losses.hashes += 1 }
            if notes.contains(ImportBatch.lostSecondFactor) { losses.secondFactors += 1 }
            for note in entry.notes + notes {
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
