import LatchkeyWire

/// Typed queries on the tables, for the length of one `read` or `write`. The SQL behind them stays in this module.
package class StoreReader {
    let connection: any Connection

    init(_ connection: any Connection) { self.connection = connection }

    func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
        try connection.execute(sql).rows.map { row in
            var row = row
            return try read(&row)
        }
    }

    func first<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> Value? { try all(sql, read).first }
}

/// Also changes and locks rows. Only a `write` is given one.
package final class StoreWriter: StoreReader {
    /// - Returns: How many rows were inserted, updated or deleted.
    @discardableResult
    func run(_ sql: SQL) throws -> Int { try connection.execute(sql).changedRows }

    /// Holds the selected rows until the commit. SQLite has one writer at a time, so it needs nothing.
    func forUpdate(_ query: SQL) -> SQL { connection.dialect == .postgres ? "\(sql: query) FOR UPDATE" : query }
}
