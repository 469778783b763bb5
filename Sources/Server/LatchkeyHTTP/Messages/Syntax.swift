/// HTTP's delimiters are bytes. Splitting by `Character` would miss one that a combining mark follows.
typealias Bytes = String.UTF8View.SubSequence

extension Bytes {
    var text: String { String(decoding: self, as: UTF8.self) }

    var trimmed: Bytes {
        var rest = drop(while: \.isBlank)
        while rest.last?.isBlank == true { rest = rest.dropLast() }
        return rest
    }

    /// What comes before the first `delimiter`, and what comes after it if there is one.
    func cut(at delimiter: Unicode.Scalar) -> (before: Bytes, after: Bytes?) {
        guard let position = firstIndex(of: UInt8(ascii: delimiter)) else { return (self, nil) }
        return (self[..<position], self[index(after: position)...])
    }

    /// The value of a run of decimal digits. Unlike `Int.init`, it takes no sign.
    var decimal: Int? {
        allSatisfy { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) } ? Int(text) : nil
    }
}

extension String {
    /// `lowercased()` consults Unicode's tables for every letter.
    var asciiLowercased: String {
        guard utf8.contains(where: \.isUppercase) else { return self }
        var bytes = [UInt8](utf8)
        for index in bytes.indices where bytes[index].isUppercase { bytes[index] |= 0x20 }
        return String(decoding: bytes, as: UTF8.self)
    }

    var withoutOuterBlanks: String {
        utf8.first?.isBlank == true || utf8.last?.isBlank == true ? utf8[...].trimmed.text : self
    }

    /// - Parameter name: In lower case.
    func isHeaderName(_ name: String) -> Bool { utf8.count == name.utf8.count && asciiLowercased == name }

    var isHTTPToken: Bool {
        !isEmpty
            && utf8.allSatisfy { byte in
                switch Unicode.Scalar(byte) {
                case "a"..."z", "A"..."Z", "0"..."9", "-": true
                default: "!#$%&'*+.^_`|~".utf8.contains(byte)
                }
            }
    }
}

extension UInt8 {
    fileprivate var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    fileprivate var isUppercase: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
}
