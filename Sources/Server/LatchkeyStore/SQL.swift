import LatchkeyWire

/// A statement. An interpolated value is always bound as a parameter, so it can never become SQL.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    /// The text before each value, and then the text after the last.
    private(set) var fragments: [String] = [""]
    private(set) var values: [SQLValue] = []

    /// Both engines read `$1`, `$2` and so on.
    var text: String {
        fragments.enumerated().reduce(into: "") { text, fragment in
            if fragment.offset > 0 { text += "$\(fragment.offset)" }
            text += fragment.element
        }
    }

    init(stringLiteral literal: StaticString) { fragments = [literal.description] }
    init(stringInterpolation: SQL) { self = stringInterpolation }
    init(literalCapacity: Int, interpolationCount: Int) {
        fragments.reserveCapacity(interpolationCount + 1)
        values.reserveCapacity(interpolationCount)
    }

    mutating func appendLiteral(_ literal: StaticString) { fragments[fragments.count - 1] += literal.description }

    mutating func appendInterpolation(_ value: some SQLConvertible) {
        values.append(value.sqlValue)
        fragments.append("")
    }

    mutating func appendInterpolation(_ value: (some SQLConvertible)?) {
        values.append(value.sqlValue)
        fragments.append("")
    }

    mutating func appendInterpolation(sql other: SQL) {
        fragments[fragments.count - 1] += other.fragments.first ?? ""
        fragments += other.fragments.dropFirst()
        values += other.values
    }

    /// A table's or a column's name that is known only at run time. Quoting keeps it a name, whatever it holds.
    init(identifier name: String) { self.init(identifiers: [name]) }

    init(identifiers names: [String]) {
        fragments = [names.map { "\"\($0.replacing("\"", with: "\"\""))\"" }.joined(separator: ", ")]
    }

    /// Appends `($1, $2), ($3, $4)`.
    mutating func appendRows(_ rows: some Sequence<[SQLValue]>) {
        for (index, row) in rows.enumerated() {
            fragments[fragments.count - 1] += index == 0 ? "(" : ", ("
            values += row
            fragments += repeatElement(", ", count: max(row.count - 1, 0))
            fragments.append(")")
        }
    }

    static func += (statement: inout SQL, more: SQL) { statement.appendInterpolation(sql: more) }
}

enum SQLValue: Equatable, Sendable {
    case null
    case integer(Int64)
    case text(String)
    case blob(Data)
}

/// One row of a result, read from left to right.
struct Row {
    private(set) var remaining: ArraySlice<SQLValue>

    init(_ values: [SQLValue]) { remaining = values[...] }

    mutating func next<Value: SQLConvertible>(_ type: Value.Type = Value.self) throws -> Value {
        let column = remaining.startIndex
        guard let value = remaining.popFirst().flatMap(Value.init(sqlValue:)) else {
            throw StoreError.statementFailed("column \(column) does not hold a \(type)")
        }
        return value
    }
}
