import LatchkeyWire

/// Typed access to the tables, for the length of one `read` or `write`. The SQL behind it stays in this module.
package struct Transaction {
    let connection: any Connection

    init(_ connection: any Connection) { self.connection = connection }

    /// - Returns: How many rows were inserted, updated or deleted.
    @discardableResult
    func run(_ sql: SQL) throws -> Int { try connection.execute(sql).changedRows }

    func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
        try connection.execute(sql).rows.map { row in
            var row = row
            return try read(&row)
        }
    }

    func first<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> Value? { try all(sql, read).first }

    /// Holds the selected rows until the commit. SQLite has one writer at a time, so it needs nothing.
    func rowLock(if wanted: Bool = true) -> SQL { wanted && connection.dialect == .postgres ? " FOR UPDATE" : "" }
}
