import LatchkeyWire

/// Typed queries on the tables, for the length of one `read` or `write`. The SQL behind them stays in this module.
package class StoreReader {
    let connection: any Connection
    /// Nil except in a transaction of the store's own.
    final var held: HeldRows?

    init(_ connection: any Connection) { self.connection = connection }

    final func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
        try reconcileHeldRows(before: sql)
        return try connection.execute(sql).rows.read(read)
    }

    final func first<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> Value? {
        try all(sql, read).first
    }

    /// Two queries with one wait. The second begins when the first has ended, and so after any lock that it took.
    final func rows(of first: SQL, then second: SQL) throws -> ([Row], [Row]) {
        try [first, second].forEach(reconcileHeldRows)
        let results = try connection.execute(together: [first, second])
        return (results.first?.rows ?? [], results.last?.rows ?? [])
    }
}

/// Also changes and locks rows. Only a `write` is given one.
package final class StoreWriter: StoreReader {
    /// - Returns: How many rows were inserted, updated or deleted.
    @discardableResult
    func run(_ sql: SQL) throws -> Int {
        try reconcileHeldRows(before: sql)
        return try connection.execute(sql).changedRows
    }

    /// Like ``run(_:)``, but does not wait for PostgreSQL. If it fails, so does the transaction.
    func send(_ sql: SQL) throws {
        try reconcileHeldRows(before: sql)
        try connection.send(sql)
    }

    /// Holds the selected rows until the commit. SQLite has one writer at a time, so it needs nothing.
    func forUpdate(_ query: SQL) -> SQL { connection.dialect == .postgres ? "\(sql: query) FOR UPDATE" : query }
}

extension [Row] {
    func read<Value>(_ read: (inout Row) throws -> Value) rethrows -> [Value] {
        try map { row in
            var row = row
            return try read(&row)
        }
    }
}
