import LatchkeyWire

extension CBOR {
    /// The shortest encoding, with map keys in a fixed order.
    var encoded: Data {
        switch self {
        case .integer(let value): value < 0 ? Self.head(1, ~value) : Self.head(0, value)
        case .bytes(let data): Self.head(2, data.count) + data
        case .text(let text): Self.head(3, text.utf8.count) + text.bytes
        case .array(let items): Self.head(4, items.count) + items.flatMap(\.encoded)
        case .map(let members):
            Self.head(5, members.count)
                + members.map { Self($0.key).encoded + $0.value.encoded }.sorted { $0.lexicographicallyPrecedes($1) }
                .joined()
        case .bool(let flag): Data([flag ? 0xF5 : 0xF4])
        case .other: Data([0xF6])
        }
    }

    private init(_ key: Key) {
        switch key {
        case .integer(let value): self = .integer(value)
        case .text(let text): self = .text(text)
        }
    }

    private static func head(_ major: UInt8, _ number: some BinaryInteger) -> Data {
        let value = UInt64(number)
        guard value >= 24 else { return Data([major << 5 | UInt8(value)]) }
        let size: Int = value <= 0xFF ? 0 : value <= 0xFFFF ? 1 : value <= 0xFFFF_FFFF ? 2 : 3
        let digits = (0..<1 << size).reversed().map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) }
        return Data([major << 5 | UInt8(24 + size)] + digits)
    }
}
