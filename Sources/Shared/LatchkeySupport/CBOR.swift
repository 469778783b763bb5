/// The part of CBOR (RFC 8949) that authenticators may write: no tags and no indefinite lengths.
///
/// Keys may come in any order and numbers at any width, as they do from real devices. That is safe because signatures
/// are checked over the bytes received. A repeated key is refused.
package enum CBOR: Equatable, Sendable {
    /// What is wrong with some bytes, in words that follow their name.
    package struct Fault: Error {
        package let problem: String
    }

    package enum Key: Hashable, Sendable {
        case integer(Int64)
        case text(String)
    }

    case integer(Int64)
    case bytes(Data)
    case text(String)
    case array([CBOR])
    case map([Key: CBOR])
    case bool(Bool)
    /// Null, undefined or a floating-point number. No check reads one, but an extension may hold one.
    case other

    /// The most levels of arrays and maps.
    package static let maximumDepth = 16

    /// Reads one item and leaves what follows it.
    package init(from rest: inout ArraySlice<UInt8>) throws(Fault) { try self.init(from: &rest, depth: 0) }

    private init(from rest: inout ArraySlice<UInt8>, depth: Int) throws(Fault) {
        guard let head = rest.popFirst() else { throw Self.cutShort }
        let argument = try Self.argument(head & 0x1F, from: &rest)
        switch head >> 5 {
        case 0, 1:
            guard let value = Int64(exactly: argument) else { throw Fault(problem: "has a CBOR integer out of range") }
            self = .integer(head >> 5 == 0 ? value : -1 - value)
        case 2:
            self = .bytes(Data(try Self.take(argument, from: &rest)))
        case 3:
            guard let text = String(utf8: try Self.take(argument, from: &rest)) else {
                throw Fault(problem: "has CBOR text that is not UTF-8")
            }
            self = .text(text)
        case 4, 5:
            guard depth < Self.maximumDepth else {
                throw Fault(problem: "has CBOR nested more than \(Self.maximumDepth) levels deep")
            }
            // Nothing is reserved for the claimed count: each item uses up a byte, so the input bounds the work.
            self =
                head >> 5 == 4
                ? .array(try Self.items(argument, from: &rest, depth: depth + 1))
                : .map(try Self.members(argument, from: &rest, depth: depth + 1))
        case 6:
            throw Fault(problem: "has a CBOR tag")
        default:
            switch head {
            case 0xF4, 0xF5: self = .bool(head == 0xF5)
            case 0xF6, 0xF7, 0xF9...0xFB: self = .other
            default: throw Fault(problem: "has an unassigned CBOR value")
            }
        }
    }

    package subscript(key: String) -> CBOR? { members?[.text(key)] }
    package subscript(label: Int64) -> CBOR? { members?[.integer(label)] }

    package var integer: Int64? { if case .integer(let value) = self { value } else { nil } }
    package var bytes: Data? { if case .bytes(let value) = self { value } else { nil } }
    package var text: String? { if case .text(let value) = self { value } else { nil } }
    package var items: [CBOR]? { if case .array(let value) = self { value } else { nil } }
    package var members: [Key: CBOR]? { if case .map(let value) = self { value } else { nil } }

    private static func argument(_ code: UInt8, from rest: inout ArraySlice<UInt8>) throws(Fault) -> UInt64 {
        guard code >= 24 else { return UInt64(code) }
        guard code < 28 else { throw Fault(problem: "has an indefinite or reserved CBOR length") }
        return try take(1 << (code - 24), from: &rest).reduce(0) { $0 << 8 | UInt64($1) }
    }

    private static let cutShort = Fault(problem: "ends too soon")

    private static func take(_ count: UInt64, from rest: inout ArraySlice<UInt8>) throws(Fault) -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw cutShort }
        defer { rest = rest.dropFirst(Int(count)) }
        return rest.prefix(Int(count))
    }

    private static func items(_ count: UInt64, from rest: inout ArraySlice<UInt8>, depth: Int) throws(Fault)
        -> [CBOR]
    {
        var items: [CBOR] = []
        for _ in 0..<count { items.append(try CBOR(from: &rest, depth: depth)) }
        return items
    }

    private static func members(
        _ count: UInt64, from rest: inout ArraySlice<UInt8>, depth: Int
    ) throws(Fault) -> [Key: CBOR] {
        var members: [Key: CBOR] = [:]
        for _ in 0..<count {
            let item = try CBOR(from: &rest, depth: depth)
            guard let key = item.integer.map(Key.integer) ?? item.text.map(Key.text) else {
                throw Fault(problem: "has a CBOR key that is neither an integer nor text")
            }
            guard members.updateValue(try CBOR(from: &rest, depth: depth), forKey: key) == nil else {
                throw Fault(problem: "has a repeated CBOR key")
            }
        }
        return members
    }
}
