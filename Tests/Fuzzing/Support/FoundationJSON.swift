import LatchkeyWire

/// JSON as Foundation reads and writes it, which shares no code with `JSON` or `JSONValue`.
enum FoundationJSON: Codable, Equatable {
    case null
    case bool(Bool)
    case number(Double)
    case string([UInt8])
    case array([Self])
    case object([String: Self])

    init?(_ text: Data) {
        // Foundation traps on some very long numbers, and reads text that has a NUL as UTF-16.
        let longestNumber = text.split { !"0123456789.eE+-".utf8.contains($0) }.map(\.count).max() ?? 0
        guard longestNumber <= JSON.maximumNumberLength, !text.contains(0),
            let value = try? JSONDecoder().decode(Self.self, from: text)
        else { return nil }
        self = value
    }

    init(_ value: JSONValue) {
        switch value {
        case .null: self = .null
        case .bool(let flag): self = .bool(flag)
        case .integer(let number): self = .number(Double(number))
        case .number(let number): self = .number(number)
        case .string(let text): self = .string(Array(text.utf8))
        case .array(let items): self = .array(items.map(Self.init))
        case .object(let members): self = .object(members.mapValues(Self.init))
        }
    }

    init(from decoder: any Decoder) throws {
        let single = try decoder.singleValueContainer()
        if single.decodeNil() {
            self = .null
        } else if let text = try? single.decode(String.self) {
            self = .string(Array(text.utf8))
        } else if let number = try? single.decode(Double.self) {
            self = .number(number)
        } else if let flag = try? single.decode(Bool.self) {
            self = .bool(flag)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try single.decode([Self].self))
        } else {
            self = .object(try single.decode([String: Self].self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var single = encoder.singleValueContainer()
        switch self {
        case .null: try single.encodeNil()
        case .bool(let flag): try single.encode(flag)
        case .number(let number): try single.encode(number)
        case .string(let bytes): try single.encode(String(decoding: bytes, as: UTF8.self))
        case .array(let items): try single.encode(items)
        case .object(let members): try single.encode(members)
        }
    }

    /// Whether it has no NUL and is no deeper than `levels`.
    func fits(levels: Int) -> Bool {
        switch self {
        case .null, .bool, .number: true
        case .string(let bytes): !bytes.contains(0)
        case .array(let items): levels > 0 && items.allSatisfy { $0.fits(levels: levels - 1) }
        case .object(let members):
            levels > 0 && members.allSatisfy { !$0.key.utf8.contains(0) && $0.value.fits(levels: levels - 1) }
        }
    }
}
