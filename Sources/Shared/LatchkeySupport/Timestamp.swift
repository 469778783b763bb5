/// A moment, in whole milliseconds since 1970. On the wire it is ISO 8601 UTC: `2026-01-02T03:04:05.678Z`.
///
/// Values are clamped to the years 1970 to 9999, so no arithmetic on a time from a request can overflow.
package struct Timestamp: Hashable, Comparable, Sendable {
    private static let range: ClosedRange<Int64> = 0...253_402_300_799_999

    package let milliseconds: Int64

    package init(milliseconds: Int64) {
        self.milliseconds = min(max(milliseconds, Self.range.lowerBound), Self.range.upperBound)
    }

    package init(seconds: Double) {
        let milliseconds = seconds.isNaN ? 0 : (seconds * 1000).rounded()
        self.init(milliseconds: Int64(min(max(milliseconds, 0), Double(Self.range.upperBound))))
    }

    package init(_ date: Date) { self.init(seconds: date.timeIntervalSince1970) }

    package var seconds: Int64 { milliseconds / 1000 }
    package var date: Date { Date(timeIntervalSince1970: Double(milliseconds) / 1000) }

    package static func < (left: Self, right: Self) -> Bool { left.milliseconds < right.milliseconds }

    package static func + (time: Self, duration: Duration) -> Self {
        Self(seconds: Double(time.milliseconds) / 1000 + duration / .seconds(1))
    }

    package static func - (time: Self, duration: Duration) -> Self { time + (.zero - duration) }

    package static func - (later: Self, earlier: Self) -> Duration {
        .milliseconds(later.milliseconds - earlier.milliseconds)
    }
}

extension Timestamp: Codable, CustomStringConvertible {
    /// Reads a date and time with or without a fraction, or a date alone, which means its midnight in UTC.
    package init?(iso8601 text: String) {
        let full = text.utf8.count == 10 ? text + "T00:00:00Z" : text
        let style = Date.ISO8601FormatStyle()
        // Foundation ignores whatever follows a time, and takes 30 February for a day in March.
        let clockFace = full.prefix(19) + "Z"
        guard full.utf8.count <= 40, Self.isFractionAndZone(full.dropFirst(19)),
            (try? style.format(style.parse(String(clockFace)))) == String(clockFace),
            let date = (try? Date.ISO8601FormatStyle(includingFractionalSeconds: true).parse(full))
                ?? (try? style.parse(full))
        else { return nil }
        self.init(date)
    }

    private static func isFractionAndZone(_ text: Substring) -> Bool {
        let shape = text.map { $0.isASCII && $0.isNumber ? "0" : $0 == "-" ? "+" : $0 }
        let zone = shape.starts(with: ".0") ? shape.dropFirst().drop { $0 == "0" } : shape[...]
        return ["Z", "+00:00", "+0000", "+00"].contains(String(zone))
    }

    package var description: String { CalendarTime(self).iso8601 }

    /// `Mon, 21 Sep 2026 14:13:20 GMT`
    package var httpDate: String { CalendarTime(self).httpDate }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let time = Self(iso8601: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "must be an ISO 8601 time")
        }
        self = time
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(description)
    }
}
