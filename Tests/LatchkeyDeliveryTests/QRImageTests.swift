import CLatchkeyZlib
import LatchkeyDelivery
import LatchkeySupport
import Testing

struct QRImageTests {
    /// Reading one back with a scanner is an end-to-end test.
    @Test func smallestSymbolHasAQuietZoneAndAFinderPattern() throws {
        let png = [UInt8](try QRImage.png(of: "hello"))
        let modules = 21 + 2 * 4
        #expect(Data(png.prefix(29)).hex == "89504e470d0a1a0a0000000d49484452000000e8000000e80100000000")
        #expect(Data(png.suffix(12)).hex == "0000000049454e44ae426082")

        let deflated = Array(png.dropFirst(41).dropLast(16))
        var pixels = [UInt8](repeating: 0, count: (modules + 1) * modules * 8)
        var length = uLong(pixels.count)
        try #require(uncompress(&pixels, &length, deflated, uLong(deflated.count)) == Z_OK && length == pixels.count)
        let rows = (0..<modules).map { row in
            String(pixels.dropFirst(row * 8 * (modules + 1) + 1).prefix(modules).map { $0 == 0 ? "#" : "." })
        }
        #expect((rows.prefix(4) + rows.suffix(4)).allSatisfy { !$0.contains("#") })
        #expect(
            rows[4].hasPrefix("....#######.") && rows[4].hasSuffix(".#######....") && rows[6].hasPrefix("....#.###.#."))
    }

    @Test func sizeIsBounded() throws {
        _ = try QRImage.png(of: String(repeating: "a", count: QRImage.maximumBytes))
        for count in [0, QRImage.maximumBytes + 1] {
            #expect(throws: DeliveryFailure.self) { try QRImage.png(of: String(repeating: "a", count: count)) }
        }
    }
}
