import LatchkeySupport
import TestSupport
import Testing

struct ByteTextTests {
    @Test(arguments: ["-_8", "-_8=", "+/8=", "+/8"])
    func everySpellingIsReadAndOneIsCanonical(text: String) throws {
        let value = try JSON.decode(Base64Data.self, from: JSON.encode(text))
        #expect(value.data == Data([0xFB, 0xFF]))
        #expect(try JSON.encode(value) == Data(#""-_8""#.utf8))
        #expect((Data(canonicalBase64URL: text) != nil) == (text == "-_8"))
    }

    @Test(arguments: ["A", "AAAAA", "AA=A", "=AAA", "AA A", "AAA\n", "AAé", "AA*A", "=", "AAAA=", "AA==="])
    func otherTextIsNotBase64(text: String) {
        #expect(Data(anyBase64: text) == nil)
    }

    @Test func strayBitsAreNotCanonical() {
        #expect(Data(canonicalBase64URL: "-_9") == nil)
    }

    @Test(arguments: ["0", "0g", "+1", "é1", "０１"])
    func otherTextIsNotHex(text: String) {
        #expect(Data(hex: text) == nil)
    }

    @Test func bytesSurviveEachEncoding() {
        #expect(Data(hex: "00aFf0")?.hex == "00aff0")
        var generator = SeededGenerator(seed: 1)
        for count in 0..<100 {
            let data = Data(randomCount: count + 1, using: &generator).dropFirst()
            #expect(Data(canonicalBase64URL: data.base64URL) == data)
            #expect(Data(anyBase64: data.base64EncodedString()) == data)
            #expect(Data(hex: data.hex) == data)
            let foundations = data.base64EncodedString().replacing("+", with: "-").replacing("/", with: "_")
            #expect(data.base64URL == foundations.replacing("=", with: ""))
        }
    }
}
