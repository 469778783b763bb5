import LatchkeyRouting

/// A rule's test of one custom value, such as `{"atLeast": 1000}`.
///
/// A value of the wrong type is refused and not skipped, or `"5,000"` would slip under a limit on amounts.
struct Comparison: Sendable {
    private typealias Test = @Sendable (JSONValue) throws -> Bool

    private static let orders: [String: @Sendable (Double, Double) -> Bool] = [
        "above": { $0 > $1 }, "atLeast": { $0 >= $1 }, "atMost": { $0 <= $1 }, "below": { $0 < $1 },
    ]

    private let tests: [Test]

    init(_ node: SettingNode, of field: String) throws {
        let members = try node.object(allowing: ["equals", "oneOf", "noneOf"] + Self.orders.keys.sorted())
        guard !members.isEmpty else { throw node.wrong("a test such as {\"equals\": \"gold\"}") }
        tests = try members.map { name, operand -> Test in
            if let order = Self.orders[name] {
                guard operand.value.string == nil, let bound = Self.number(operand.value) else {
                    throw operand.wrong("a number")
                }
                return { value in
                    guard let number = Self.number(value) else { throw Self.mistyped(field, "a number") }
                    return order(number, bound)
                }
            }
            let choices = try (name == "equals" ? [operand] : operand.array()).map {
                try Self.equality(to: $0, of: field)
            }
            return { value in try choices.contains { try $0(value) } == (name != "noneOf") }
        }
    }

    func holds(for value: JSONValue) throws -> Bool { try value != .null && tests.allSatisfy { try $0(value) } }

    private static func equality(to operand: SettingNode, of field: String) throws -> Test {
        switch operand.value {
        case .string(let expected):
            return { value in
                guard let text = value.string else { throw mistyped(field, "text") }
                return text == expected
            }
        case .bool(let expected):
            return { value in
                guard case .bool(let flag) = value else { throw mistyped(field, "true or false") }
                return flag == expected
            }
        case .integer, .number:
            let expected = number(operand.value)
            return { value in
                guard let number = number(value) else { throw mistyped(field, "a number") }
                return number == expected
            }
        default:
            throw operand.wrong("text, a number, true or false")
        }
    }

    /// Backends send exact amounts as text, and Authsignal's Python SDK puts that text in an array.
    private static func number(_ value: JSONValue) -> Double? {
        switch value {
        case .integer(let number): Double(number)
        case .number(let number): number
        case .string(let text): Double(text).flatMap { $0.isFinite ? $0 : nil }
        case .array(let items) where items.count == 1: items.first?.string.flatMap { number(.string($0)) }
        default: nil
        }
    }

    private static func mistyped(_ field: String, _ expected: String) -> Refusal {
        .invalid("`\(field)` must be \(expected), because a rule tests it.")
    }
}
