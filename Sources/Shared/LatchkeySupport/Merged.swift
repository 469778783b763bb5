/// Two values that share one JSON object, as the API writes `userId` beside the fields of a profile.
package struct Merged<First: Codable & Sendable, Second: Codable & Sendable>: Codable, Sendable {
    package var first: First
    package var second: Second

    package init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    package init(from decoder: any Decoder) throws {
        self.init(try First(from: decoder), try Second(from: decoder))
    }

    package func encode(to encoder: any Encoder) throws {
        try first.encode(to: encoder)
        try second.encode(to: encoder)
    }
}
