// Foundation knows only the standard alphabet, and translating to and from it costs more than the coding.
extension Data {
    private static let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_".utf8)
    private static let standardOnly = Array("+/".utf8)

    /// Each byte's six bits: under 64 in base64url, 64 more if it is only in the standard alphabet, and 255 in neither.
    private static let digits: [UInt8] = (UInt8.min ... .max).map { byte in
        UInt8(alphabet.firstIndex(of: byte) ?? standardOnly.firstIndex(of: byte).map { 64 + 62 + $0 } ?? 255)
    }

    /// Unpadded base64url, the form that Latchkey always writes.
    package var base64URL: String {
        let (alphabet, bytes) = (Self.alphabet, [UInt8](self))
        var text = [UInt8](repeating: 0, count: (bytes.count * 4 + 2) / 3)
        var (pending, pendingBits, written) = (0, 0, 0)
        for byte in bytes {
            (pending, pendingBits) = (pending << 8 | Int(byte), pendingBits + 8)
            while pendingBits >= 6 {
                pendingBits -= 6
                text[written] = alphabet[pending &>> pendingBits & 63]
                written += 1
            }
        }
        if pendingBits > 0 { text[written] = alphabet[pending << (6 - pendingBits) & 63] }
        return String(decoding: text, as: UTF8.self)
    }

    /// Reads either base64 alphabet, padded or not, because clients mix them.
    package init?(anyBase64 text: String) {
        var symbols = [UInt8](text.utf8)[...]
        let paddedCount = symbols.count
        while symbols.last == UInt8(ascii: "=") { symbols.removeLast() }
        guard paddedCount - symbols.count <= (4 - symbols.count % 4) % 4 else { return nil }
        self.init(symbols: symbols, mustBeCanonical: false)
    }

    package init?(anyBase64 text: Substring) { self.init(anyBase64: String(text)) }

    /// Reads only what ``base64URL`` writes, so that a signed value has one spelling.
    package init?(canonicalBase64URL symbols: ArraySlice<UInt8>) { self.init(symbols: symbols, mustBeCanonical: true) }

    package init?(canonicalBase64URL text: some StringProtocol) {
        self.init(canonicalBase64URL: [UInt8](String(text).utf8)[...])
    }

    private init?(symbols: ArraySlice<UInt8>, mustBeCanonical: Bool) {
        guard symbols.count % 4 != 1 else { return nil }
        let (digits, limit): ([UInt8], UInt8) = (Self.digits, mustBeCanonical ? 64 : 128)
        var bytes = [UInt8](repeating: 0, count: symbols.count * 3 / 4)
        var (pending, pendingBits, written) = (0, 0, 0)
        for symbol in symbols {
            let digit = digits[Int(symbol)]
            guard digit < limit else { return nil }
            (pending, pendingBits) = (pending << 6 | Int(digit & 63), pendingBits + 6)
            guard pendingBits >= 8 else { continue }
            pendingBits -= 8
            bytes[written] = UInt8(truncatingIfNeeded: pending &>> pendingBits)
            written += 1
        }
        guard !mustBeCanonical || pending & (1 << pendingBits - 1) == 0 else { return nil }
        self.init(bytes)
    }
}
