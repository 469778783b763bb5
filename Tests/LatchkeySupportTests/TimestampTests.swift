import LatchkeySupport
import TestSupport
import Testing

struct TimestampTests {
    @Test(arguments: [
        ("2026-01-02T03:04:05.678Z", "2026-01-02T03:04:05.678Z"), ("2026-01-02T03:04:05Z", "2026-01-02T03:04:05.000Z"),
        ("2026-01-02T03:04:05.5Z", "2026-01-02T03:04:05.500Z"),
        ("2026-01-02T03:04:05.678123Z", "2026-01-02T03:04:05.678Z"),
        ("2026-01-02T03:04:05+02:30", "2026-01-02T00:34:05.000Z"),
        ("2026-01-02T03:04:05.678-0100", "2026-01-02T04:04:05.678Z"),
        ("2024-02-29", "2024-02-29T00:00:00.000Z"), ("9999-12-31T23:59:59.999Z", "9999-12-31T23:59:59.999Z"),
    ])
    func timeIsReadAndWrittenInUTC(text: String, written: String) {
        #expect(Timestamp(iso8601: text)?.description == written)
    }

    @Test(arguments: [
        "", "soon", "1767323045", "02/01/2026", "2026-13-01", "2026-02-30", "2026-02-30T00:00:00Z",
        "2026-01-02T03:04:05",
        "2026-01-02T25:00:00Z", "2026-01-02T03:04:05Z and more", "2026-1-2 x", "99999999999999999999-01-01T00:00:00Z",
    ])
    func otherTextIsNotATime(text: String) {
        #expect(Timestamp(iso8601: text) == nil)
    }

    @Test func calendarAgreesWithFoundations() {
        // Every day up to 2101, for the leap rules of 2000 and 2100, and then a day of every year.
        for day in Array(Int64(0)..<48_000) + stride(from: 48_000, to: 2_932_896, by: 359) {
            let time = Timestamp(milliseconds: (day * 86_400 + day * 7919 % 86_400) * 1000)
            guard time.description.dropLast(5) != Date.ISO8601FormatStyle().format(time.date).dropLast() else {
                continue
            }
            Issue.record("\(time) is not \(time.date)")
            return
        }
    }

    @Test(arguments: [(784_111_777, "Sun, 06 Nov 1994 08:49:37 GMT"), (0, "Thu, 01 Jan 1970 00:00:00 GMT")])
    func httpDateHasItsFixedForm(seconds: Int, text: String) {
        #expect(Timestamp(seconds: Double(seconds)).httpDate == text)
    }

    @Test func everyMillisecondSurvivesJSONAndArithmetic() throws {
        var generator = SeededGenerator(seed: 1)
        for _ in 0..<1000 {
            let time = Timestamp(milliseconds: .random(in: 0..<253_000_000_000_000, using: &generator))
            #expect(try JSON.decode(Timestamp.self, from: JSON.encode(time)) == time)
            #expect(Timestamp(time.date) == time)
            #expect((time + .milliseconds(1)) - time == .milliseconds(1))
        }
    }

    @Test func extremesAreClamped() {
        let (first, last) = (Timestamp(milliseconds: .min), Timestamp(milliseconds: .max))
        #expect(first.description == "1970-01-01T00:00:00.000Z" && last.description == "9999-12-31T23:59:59.999Z")
        #expect([Double.nan, -.infinity, .infinity].map(Timestamp.init(seconds:)) == [first, first, last])
        #expect(last + .seconds(Int64.max) == last && first - .seconds(Int64.max) == first)
    }

    @Test func mutatedTextIsRefusedOrReadStably() {
        var generator = SeededGenerator(seed: 2)
        for _ in 0..<5000 {
            let text = String(
                decoding: Data("2026-01-02T03:04:05.678+01:00".utf8).mutated(using: &generator), as: UTF8.self)
            guard let time = Timestamp(iso8601: text) else { continue }
            #expect(Timestamp(iso8601: time.description) == time)
        }
    }
}
