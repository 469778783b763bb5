/// Makes version 7 UUIDs. Their leading time keeps new rows together in an index, which makes commits cheaper, and
/// a count within each millisecond keeps one node's audit events in order.
struct Identifiers: Sendable {
    private static let digits = Array("0123456789abcdef".utf8)

    let randomness: Randomness
    private let latest = Locked((time: Timestamp(milliseconds: 0), count: Int64(0)))

    init(randomness: Randomness) { self.randomness = randomness }

    func next(at time: Timestamp) -> String {
        let count = latest.withLock { latest in
            latest = (time, latest.time == time ? min(latest.count + 1, 0xFFF) : 0)
            return latest.count
        }
        let head = time.milliseconds << 16 | 0x7000 | count
        var bytes = [UInt8](repeating: 0, count: 8) + randomness.bytes(8)
        for index in 0..<8 { bytes[index] = UInt8(truncatingIfNeeded: head >> (56 - index * 8)) }
        bytes[8] = bytes[8] & 0x3F | 0x80
        var text: [UInt8] = []
        text.reserveCapacity(36)
        for (index, byte) in bytes.enumerated() {
            if index == 4 || index == 6 || index == 8 || index == 10 { text.append(UInt8(ascii: "-")) }
            text.append(Self.digits[Int(byte >> 4)])
            text.append(Self.digits[Int(byte & 15)])
        }
        return String(decoding: text, as: UTF8.self)
    }
}
