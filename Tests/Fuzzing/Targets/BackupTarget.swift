import LatchkeyFiles
import LatchkeyWire

@testable import LatchkeyDevMode
@testable import LatchkeyOperations
@testable import LatchkeyRouting
@testable import LatchkeyServer
@testable import LatchkeyStore

extension FuzzTarget {
    static let backup = Self(name: "backup", longestInput: 8192, parsers: [row, snapshot])

    private static let row = FuzzedParser("a backup's row", texts: [#"[null,-1,"é",{"bytes":"AAE"}]"#]) { text in
        guard let cells = try? JSON.decode([Cell].self, from: text.bytes) else { return false }
        try require(JSON.decode([Cell].self, from: JSON.encode(cells)) == cells, "a row is read as it is written")
        return true
    }

    private static let snapshot = FuzzedParser("a backup") {
        try [smallestBackup()]
    } accepts: { input in
        try withScratchFolder(holding: input, named: "backup") { path in
            guard let text = try? TextStream(path: "\(path)/backup"), Snapshot.begins(text) else { return false }
            let folder = DataFolder(path: path)
            let settings = try Settings(
                SettingValues(for: DevMode.modules(isDev: true), folder: folder, environment: [:]),
                for: DevMode.modules(isDev: true), folder: folder,
                isDev: true, port: 8080,
                now: Samples.now)
            if (try? Snapshot.restore(text, with: settings)) != nil { return true }
            let version = try WholeDatabase(settings.database, writable: true).schemaVersion()
            try require(version == 0, "a refused backup leaves nothing behind")
            return false
        }
    }

    /// Every table, and one row.
    private static func smallestBackup() throws -> Data {
        let shapes = try withScratchFolder(holding: Data(), named: "empty.db") { path in
            let database = try WholeDatabase(.sqlite(path: "\(path)/empty.db"), writable: true)
            _ = try database.replace(atSchema: WholeDatabase.latestSchema) {}
            return try database.tables()
        }
        let header: JSONValue = [
            "latchkey": 1, "schema": .integer(Int64(WholeDatabase.latestSchema)), "tenantId": "a", "masterKeys": [],
            "createdAt": .string(Samples.now.description),
        ]
        let tables = try shapes.flatMap {
            [try JSON.encode($0)] + ($0.table == "facts" ? [#"["rp_id","localhost"]"#.bytes] : [])
        }
        return try Data(([JSON.encode(header)] + tables + [#"{"rows":1}"#.bytes]).joined(separator: [0x0A]))
    }
}
