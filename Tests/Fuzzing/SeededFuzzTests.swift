import LatchkeyWire
import TestSupport
import Testing

/// The fuzz targets without libFuzzer: each parser's seeds, changed at random.
struct SeededFuzzTests {
    private static let inputsForEachParser = 200

    @Test(arguments: FuzzTarget.all.flatMap(\.parsers))
    func propertiesHoldNearTheSeeds(parser: FuzzedParser) async throws {
        for target in FuzzTarget.all { try await target.prepare() }
        let seeds = try parser.seeds()
        try #require(!seeds.isEmpty || !Vectors.areExpected)
        for seed in seeds {
            #expect(try parser.accepts(seed), "A seed is refused: \(seed.base64EncodedString())")
        }
        var generator = SeededGenerator(seed: 1)
        for _ in 0..<Self.inputsForEachParser {
            guard let input = seeds.randomElement(using: &generator)?.mutated(using: &generator) else { return }
            #expect(throws: Never.self, "\(input.base64EncodedString())") { try parser.accepts(input) }
        }
    }
}
