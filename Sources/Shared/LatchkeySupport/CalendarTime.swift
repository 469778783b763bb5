/// A time's date and clock face in UTC. Every reply and log line needs one, and Foundation's calendar is slow.
struct CalendarTime {
    private static let weekdays = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"]
    private static let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
    private static let daysFromMarchOfYearZeroTo1970 = 719_468
    private static let daysIn400Years = 146_097

    private let days: Int
    private let year: Int
    private let month: Int
    private let day: Int
    private let millisecondOfDay: Int

    init(_ time: Timestamp) {
        (days, millisecondOfDay) = (Int(time.milliseconds / 86_400_000), Int(time.milliseconds % 86_400_000))
        // Years are counted from March, so that a leap day is the last of its year, its century and its cycle.
        let (cycle, dayOfCycle) = (days + Self.daysFromMarchOfYearZeroTo1970)
            .quotientAndRemainder(dividingBy: Self.daysIn400Years)
        let century = min(dayOfCycle / 36_524, 3)
        let (fourYears, dayOfFourYears) = (dayOfCycle - century * 36_524).quotientAndRemainder(dividingBy: 1461)
        let yearOfFour = min(dayOfFourYears / 365, 3)
        let dayOfYear = dayOfFourYears - yearOfFour * 365
        // From March on, every five months have 153 days.
        let monthsSinceMarch = (5 * dayOfYear + 2) / 153
        day = dayOfYear - (153 * monthsSinceMarch + 2) / 5 + 1
        month = (monthsSinceMarch + 2) % 12 + 1
        year = cycle * 400 + century * 100 + fourYears * 4 + yearOfFour + (month <= 2 ? 1 : 0)
    }

    var iso8601: String {
        var text = Digits()
        text.add(year, width: 4, then: "-")
        text.add(month, width: 2, then: "-")
        text.add(day, width: 2, then: "T")
        addClockFace(to: &text, then: ".")
        text.add(millisecondOfDay % 1000, width: 3, then: "Z")
        return String(decoding: text.bytes, as: UTF8.self)
    }

    var httpDate: String {
        var text = Digits()
        text.bytes += (Self.weekdays[days % 7] + ", ").utf8
        text.add(day, width: 2, then: " " + Self.months[month - 1] + " ")
        text.add(year, width: 4, then: " ")
        addClockFace(to: &text, then: " GMT")
        return String(decoding: text.bytes, as: UTF8.self)
    }

    private func addClockFace(to text: inout Digits, then ending: String) {
        text.add(millisecondOfDay / 3_600_000, width: 2, then: ":")
        text.add(millisecondOfDay / 60_000 % 60, width: 2, then: ":")
        text.add(millisecondOfDay / 1000 % 60, width: 2, then: ending)
    }

    private struct Digits {
        var bytes: [UInt8] = []

        init() { bytes.reserveCapacity(32) }

        mutating func add(_ number: Int, width: Int, then ending: String) {
            var unit = (1..<width).reduce(1) { unit, _ in unit * 10 }
            while unit > 0 {
                bytes.append(UInt8(ascii: "0") + UInt8(number / unit % 10))
                unit /= 10
            }
            for byte in ending.utf8 { bytes.append(byte) }
        }
    }
}
