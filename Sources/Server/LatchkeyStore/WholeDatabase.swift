import LatchkeyWire

/// One value of a row, as JSON: null, a number, text, or `{"bytes": base64url}`.
package struct Cell: Codable, Equatable, Sendable {
    private struct Bytes: Codable {
        let bytes: Base64Data
    }

    let value: SQLValue

    init(_ value: SQLValue) { self.value = value }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        value =
            try container.decodeNil()
            ? .null
            : (try? .text(container.decode(String.self))) ?? (try? .integer(container.decode(Int64.self)))
                ?? .blob(container.decode(Bytes.self).bytes.data)
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch value {
        case .null: try container.encodeNil()
        case .integer(let number): try container.encode(number)
        case .text(let text): try container.encode(text)
        case .blob(let data): try container.encode(Bytes(bytes: Base64Data(data)))
        }
    }
}

package struct TableShape: Codable, Equatable, Sendable {
    package let table: String
    package let columns: [String]
}

/// A connection of its own, for work on every table. Tables come from the migrations and columns from the engine, so
/// a new one needs nothing here. Its calls block: it is for commands, never for requests.
package final class WholeDatabase {
    package static let latestSchema = Migration.all.count

    package let store: StoreWriter

    private var connection: any Connection { store.connection }
    private var isPostgres: Bool { connection.dialect == .postgres }

    /// Connects without migrating.
    package init(_ location: Store.Location, writable: Bool) throws {
        switch location {
        case .sqlite(let path):
            let sqlite = try SQLiteConnection(path: path, readOnly: !writable)
            if writable { try sqlite.makeDurable() }
            store = StoreWriter(sqlite)
        case .postgres(let url, _, _):
            store = StoreWriter(try PostgresConnection(url: url, timeout: nil))
        }
    }

    /// 0 for an empty database.
    package func schemaVersion() throws -> Int { try store.schemaVersion(knowing: Migration.all) }

    /// PostgreSQL's own time. SQLite has none apart from ours.
    package func serverTime() throws -> Timestamp? {
        guard isPostgres else { return nil }
        return try store.first("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)") {
            try $0.next()
        }
    }

    /// Each comes after those that it refers to.
    package func tables() throws -> [TableShape] {
        try Migration.all.prefix(schemaVersion()).flatMap(\.tableNames).map { name in
            let query: SQL =
                isPostgres
                ? """
                SELECT CAST(column_name AS TEXT) FROM information_schema.columns
                WHERE table_schema = current_schema() AND table_name = CAST(\(name) AS TEXT) ORDER BY ordinal_position
                """ : "SELECT name FROM pragma_table_info(\(name)) ORDER BY cid"
            return TableShape(table: name, columns: try store.all(query) { try $0.next() })
        }.filter { !$0.columns.isEmpty }
    }

    /// Everything that `body` reads is of one moment, and no writer waits for it.
    package func atOneMoment<Value>(_ body: () throws -> Value) throws -> Value {
        try within(isPostgres ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN", body)
    }

    private func within<Value>(_ beginning: String, _ body: () throws -> Value) throws -> Value {
        try connection.run(script: beginning)
        do {
            let value = try body()
            try connection.run(script: "COMMIT")
            return value
        } catch {
            try? connection.run(script: "ROLLBACK")
            throw error
        }
    }

    /// Call it within ``atOneMoment(_:)``.
    package func forEachRow(of shape: TableShape, _ body: ([Cell]) throws -> Void) throws {
        let (table, columns) = (SQL(identifier: shape.table), SQL(identifiers: shape.columns))
        let cursor = SQL(identifier: "all_\(shape.table)")
        if isPostgres {
            try store.run(
                "DECLARE \(sql: cursor) CURSOR FOR SELECT CAST(0 AS BIGINT), \(sql: columns) FROM \(sql: table)")
        }
        var last = Int64.min
        while true {
            let page: SQL =
                isPostgres
                ? "FETCH 1000 FROM \(sql: cursor)"
                : "SELECT rowid, \(sql: columns) FROM \(sql: table) WHERE rowid > \(last) ORDER BY rowid LIMIT 1000"
            let rows = try store.all(page) { row in
                last = try row.next()
                return row.remaining.map(Cell.init)
            }
            guard !rows.isEmpty else { return }
            try rows.forEach(body)
        }
    }

    /// Whether anyone has used it. A server that has only started leaves nothing worth keeping.
    package func holdsAccounts() throws -> Bool {
        try tables().filter { ["users", "admins"].contains($0.table) }.contains {
            try store.first("SELECT 1 FROM \(sql: SQL(identifier: $0.table)) LIMIT 1") { _ in true } ?? false
        }
    }

    /// In one transaction, gives `fill` empty tables of an earlier or the same schema, and migrates what it put there.
    ///
    /// - Returns: False, having changed nothing, if the database holds accounts.
    package func replace(atSchema version: Int, fill: () throws -> Void) throws -> Bool {
        try within(isPostgres ? "BEGIN" : "BEGIN IMMEDIATE") {
            try store.migrate(to: Migration.all)
            if isPostgres { try connection.run(script: "LOCK TABLE users, admins") }
            guard try !holdsAccounts() else { return false }
            for name in try tables().map(\.table).reversed() + ["latchkey_migrations"] {
                try connection.run(script: "DROP TABLE \(SQL(identifier: name).text)")
            }
            try store.migrate(to: Array(Migration.all.prefix(version)))
            try fill()
            try store.migrate(to: Migration.all)
            return true
        }
    }

    package func insert(_ rows: [[Cell]], into shape: TableShape) throws {
        try store.insert(rows.map { $0.map(\.value) }, into: shape.table, columns: shape.columns)
    }
}

extension Migration {
    var tableNames: [String] { script.matches(of: #/CREATE TABLE (\w+)/#).map { String($0.output.1) } }
}
