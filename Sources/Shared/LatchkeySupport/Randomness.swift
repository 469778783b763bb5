/// Random bytes, as an input that a test can seed.
package struct Randomness: Sendable {
    /// The operating system's cryptographically secure generator.
    package static let system = Randomness { count in
        var generator = SystemRandomNumberGenerator()
        return Data(randomCount: count, using: &generator)
    }

    private let generate: @Sendable (Int) -> Data

    package init(_ generate: @escaping @Sendable (_ count: Int) -> Data) { self.generate = generate }

    package func bytes(_ count: Int) -> Data { generate(count) }
}

extension Data {
    package init(randomCount count: Int, using generator: inout some RandomNumberGenerator) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(count + 8)
        while bytes.count < count {
            let word: UInt64 = generator.next()
            for index in 0..<8 { bytes.append(UInt8(truncatingIfNeeded: word >> (index * 8))) }
        }
        self.init(bytes.prefix(count))
    }
}
