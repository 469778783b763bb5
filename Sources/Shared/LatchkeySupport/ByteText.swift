extension Data {
    /// Lower-case hexadecimal.
    package var hex: String {
        var text: [UInt8] = []
        text.reserveCapacity(count * 2)
        func digit(_ value: UInt8) -> UInt8 { value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10) }
        for byte in [UInt8](self) {
            text.append(digit(byte >> 4))
            text.append(digit(byte & 0x0F))
        }
        return String(decoding: text, as: UTF8.self)
    }

    package init?(hex text: some StringProtocol) {
        var digits = text.utf8.lazy.map { $0 < 0x80 ? Character(Unicode.Scalar($0)).hexDigitValue : nil }.makeIterator()
        self.init()
        while let high = digits.next() {
            guard let high, let next = digits.next(), let low = next else { return nil }
            append(UInt8(high << 4 | low))
        }
    }
}

extension String {
    /// The text that `bytes` spell, or nil unless they are valid UTF-8.
    @usableFromInline
    package init?(utf8 bytes: [UInt8]) {
        let text = String(decoding: bytes, as: UTF8.self)
        guard bytes.reduce(0, |) < 0x80 || [UInt8](text.utf8) == bytes else { return nil }
        self = text
    }

    @inlinable
    package init?(utf8 bytes: some Collection<UInt8>) { self.init(utf8: [UInt8](bytes)) }
}
