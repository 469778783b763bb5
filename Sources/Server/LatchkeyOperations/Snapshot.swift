import LatchkeyFiles
import LatchkeyRouting
import LatchkeyServer

/// The whole database at one moment, as JSON Lines that either engine can load: a header, each table's columns and
/// then its rows, and a count. Secrets stay encrypted, and the master key is not in it.
package enum Snapshot {
    private struct Header: Codable {
        let latchkey: Int
        let schema: Int
        let createdAt: Timestamp
        let tenantId: String
        /// Fingerprints.
        let masterKeys: [String]
    }

    private struct Ending: Codable {
        let rows: Int
    }

    private static let format = 1
    private static let batchSize = 512
    private static let lineLimit = 16 << 20

    /// - Returns: How many rows it wrote.
    package static func write(_ installation: Installation, to file: OutputFile) throws -> Int {
        let database = try WholeDatabase(installation.settings.database, writable: false)
        let credentials = installation.credentials.value
        let count = try database.atOneMoment {
            let header = Header(
                latchkey: format, schema: try database.schemaVersion(), createdAt: installation.flows.clock.now,
                tenantId: credentials.tenantID,
                masterKeys: try credentials.masterKeys.fingerprints(opening: database.store.serverKeys()))
            try file.write(line: JSON.encode(header))
            var count = 0
            for shape in try database.tables() {
                try file.write(line: JSON.encode(shape))
                try database.forEachRow(of: shape) { row in
                    try file.write(line: JSON.encode(row))
                    count += 1
                }
            }
            return count
        }
        try file.write(line: JSON.encode(Ending(rows: count)))
        try file.finish()
        return count
    }

    package static func begins(_ text: TextStream) -> Bool {
        var preview = text.preview
        return header(in: &preview) != nil
    }

    /// Loads all of it or none, into a database that has no accounts.
    ///
    /// - Returns: How many rows it loaded, and the moment that they are of.
    package static func restore(_ given: TextStream, with settings: Settings, isDryRun: Bool = false) throws -> (
        rows: Int, moment: Timestamp
    ) {
        struct DryRun: Error {}
        var text = given
        guard let header = header(in: &text) else { throw FileFault("The file is not a Latchkey backup or export.") }
        guard header.latchkey == format, (1...WholeDatabase.latestSchema).contains(header.schema) else {
            throw StartError(
                "The file was written by a newer Latchkey.", fix: "Restore it with that version or a later one.")
        }
        try requireMasterKeys(header.masterKeys, in: settings)
        try settings.folder.create()
        let database = try WholeDatabase(settings.database, writable: true)
        var count = 0
        do {
            let wasEmpty = try database.replace(atSchema: header.schema) {
                count = try load(&text, into: database)
                if isDryRun { throw DryRun() }
            }
            guard wasEmpty else {
                throw StartError(
                    "The database already holds accounts, and nothing was changed.",
                    fix: "Restore into a new folder with --data, or into an empty PostgreSQL database.")
            }
            try settings.folder.createPrivateFile(
                Credentials.tenantIDFile, holding: Data("\(header.tenantId)\n".utf8), replacing: true)
        } catch is DryRun {}
        return (count, header.createdAt)
    }

    private static func header(in text: inout TextStream) -> Header? {
        (try? text.nextLine()).flatMap { try? JSON.decode(Header.self, from: $0.bytes) }
    }

    private static func requireMasterKeys(_ needed: [String], in settings: Settings) throws {
        let held = try settings.credentials.masterKeys(in: settings.folder)?.fingerprints() ?? []
        guard let missing = needed.first(where: { !held.contains($0) }) else { return }
        let path = settings.folder.path(of: Credentials.masterKeyFile)
        throw StartError(
            "The file needs the master key with the fingerprint \(missing), and "
                + (held.first.map { "the one here is \($0)." } ?? "there is no master key here.")
                + " Nothing was changed.",
            fix: "Copy the old server's master.key to \(path), or set \(Setting.masterKey.variable). "
                + "If it has been rotated since, it is in that server's folder as master.\(missing).key.")
    }

    private static func load(_ text: inout TextStream, into database: WholeDatabase) throws -> Int {
        var (expected, batch, count) = (try database.tables(), [[Cell]](), 0)
        var shape: TableShape?
        func flush() throws {
            if let shape { try database.insert(batch, into: shape) }
            count += batch.count
            batch = []
        }
        let decoder = JSONDecoder()
        while let (number, bytes) = try text.nextLine(limit: lineLimit) {
            let damage = FileFault("Line \(number) is damaged, or is not of this schema. Nothing was changed.")
            if bytes.first == UInt8(ascii: "[") {
                guard let row = try? JSON.decode([Cell].self, from: bytes), row.count == shape?.columns.count else {
                    throw damage
                }
                batch.append(row)
                if batch.count == batchSize { try flush() }
                continue
            }
            try flush()
            if let ending = try? JSON.decode(Ending.self, from: bytes) {
                guard ending.rows == count, expected.isEmpty, try text.nextVisible() == nil else { throw damage }
                return count
            }
            // Names reach SQL only if the database itself has them.
            guard let next = try? decoder.decode(TableShape.self, from: bytes), next == expected.first else {
                throw damage
            }
            shape = expected.removeFirst()
        }
        throw FileFault("The file was cut short. Nothing was changed.")
    }
}
