/// A request's header fields. Names match in any case.
package struct HTTPHeaders: Sendable {
    /// Every field in the order sent, with its name in lower case.
    package let fields: [(name: String, value: String)]

    init(_ fields: [(String, String)]) throws(HTTPRefusal) {
        guard fields.allSatisfy({ Self.isWellFormed(name: $0, value: $1) }) else {
            throw .malformed("A header has a character that HTTP does not allow.")
        }
        self.fields = fields.map { ($0.asciiLowercased, $1.withoutOuterBlanks) }
    }

    /// The field's value. Repeats are joined with commas, so a second `Authorization` or `Origin` spoils the first
    /// instead of hiding behind it.
    package subscript(name: String) -> String? {
        let values = values(name)
        return values.count > 1 ? values.joined(separator: ", ") : values.first
    }

    /// One value for each time that the field was sent.
    package func values(_ name: String) -> [String] {
        let name = name.asciiLowercased
        return fields.compactMap { $0.name == name ? $0.value : nil }
    }

    static func isWellFormed(name: String, value: String) -> Bool {
        name.isHTTPToken && value.utf8.allSatisfy { $0 == UInt8(ascii: "\t") || ($0 >= 0x20 && $0 != 0x7F) }
    }
}
