/// RFC 3492, section 6.2. The product only encodes, so this is the second reader.
enum PunycodeDecoder {
    static func scalars(of label: String) -> [UInt32]? {
        guard label.utf8.starts(with: "xn--".utf8) else { return nil }
        let text = Array(label.utf8.dropFirst(4))
        let delimiter = text.lastIndex(of: UInt8(ascii: "-"))
        var output = text[..<(delimiter ?? 0)].map(UInt32.init)
        var rest = text[(delimiter.map { $0 + 1 } ?? 0)...]
        var (point, index, bias) = (128, 0, 72)
        while !rest.isEmpty {
            let start = index
            var weight = 1
            for step in 1... {
                guard let byte = rest.popFirst().map(Int.init) else { return nil }
                let (digit, threshold) = (byte >= 97 ? byte - 97 : byte - 22, min(max(36 * step - bias, 1), 26))
                index += digit * weight
                if digit < threshold { break }
                weight *= 36 - threshold
            }
            bias = adapted(index - start, count: output.count + 1, isFirst: start == 0)
            point += index / (output.count + 1)
            index %= output.count + 1
            output.insert(UInt32(point), at: index)
            index += 1
        }
        return output
    }

    private static func adapted(_ given: Int, count: Int, isFirst: Bool) -> Int {
        var (delta, bias) = (given / (isFirst ? 700 : 2), 0)
        delta += delta / count
        while delta > 455 { (delta, bias) = (delta / 35, bias + 36) }
        return bias + 36 * delta / (delta + 38)
    }
}
