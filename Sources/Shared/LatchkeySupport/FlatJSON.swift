/// Builds one JSON object, for those that every request writes: log lines, audit details and tokens' headers.
///
/// `Codable` costs more than the rest of such work. Whatever needs escaping is still left to ``JSON``.
package struct FlatJSON {
    private var bytes = [UInt8(ascii: "{")]

    package init() { bytes.reserveCapacity(256) }

    /// Members keep their order, and nil is left out. The caller must not repeat a name.
    package mutating func add(_ name: String, _ value: JSONValue?) throws {
        guard let value else { return }
        if bytes.count > 1 { bytes.append(UInt8(ascii: ",")) }
        try write(.string(name))
        bytes.append(UInt8(ascii: ":"))
        try write(value)
    }

    package mutating func add(_ name: String, text: String?) throws { try add(name, text.map(JSONValue.string)) }

    package var data: Data { Data(bytes + [UInt8(ascii: "}")]) }
    package var text: String { String(decoding: bytes + [UInt8(ascii: "}")], as: UTF8.self) }

    private mutating func write(_ value: JSONValue) throws {
        let quote = UInt8(ascii: "\"")
        switch value {
        case .string(let text) where text.utf8.allSatisfy({ $0 >= 0x20 && $0 != quote && $0 != UInt8(ascii: "\\") }):
            bytes.append(quote)
            bytes += text.utf8
            bytes.append(quote)
        case .integer(let number):
            bytes += String(number).utf8
        default:
            bytes += try JSON.encode(value)
        }
    }
}
