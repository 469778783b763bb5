import LatchkeyWire

/// Many rows to a statement, since a round trip for each would take most of an import's time.
extension StoreReader {
    /// A few fixed sizes keep the prepared statements few.
    private static let groupSizes = [64, 8, 1]

    /// Runs `query`, which ends in `IN `, for every one of `keys`.
    func all<Value>(_ query: SQL, among keys: [SQLValue], _ read: (inout Row) throws -> Value) throws -> [Value] {
        try Self.groups(of: keys).flatMap { group in
            var statement = query
            statement.appendRows([Array(group)])
            return try all(statement, read)
        }
    }

    fileprivate static func groups<Item>(of items: [Item]) -> [ArraySlice<Item>] {
        var (rest, groups) = (items[...], [ArraySlice<Item>]())
        while let size = groupSizes.first(where: { $0 <= rest.count }) {
            groups.append(rest.prefix(size))
            rest = rest.dropFirst(size)
        }
        return groups
    }
}

extension StoreWriter {
    func insert(_ rows: [[SQLValue]], into table: String, columns: [String]) throws {
        let head: SQL = "INSERT INTO \(sql: SQL(identifier: table)) (\(sql: SQL(identifiers: columns))) VALUES "
        for group in Self.groups(of: rows) {
            var statement = head
            statement.appendRows(group)
            try run(statement)
        }
    }
}
