import CLatchkeyQREncode
import CLatchkeyZlib
import LatchkeySupport

package enum QRImage {
    /// What the largest symbol holds at error correction level M.
    package static let maximumBytes = 2331
    /// The white border that scanners need, in modules.
    private static let quietZone = 4
    /// At one bit a pixel, this makes a module one byte wide.
    private static let pixelsPerModule = 8

    package static func dataURL(of text: String) throws(DeliveryFailure) -> String {
        "data:image/png;base64," + (try png(of: text).base64EncodedString())
    }

    /// A black-on-white PNG.
    package static func png(of text: String) throws(DeliveryFailure) -> Data {
        let modules = try modules(of: text)
        let width = modules.count + 2 * quietZone
        let margin = [UInt8](repeating: 0xFF, count: quietZone)
        let border = [[UInt8]](repeating: [UInt8](repeating: 0xFF, count: width), count: quietZone)
        let rows = border + modules.map { margin + $0.map { isDark in isDark ? 0 : 0xFF } + margin } + border
        let noFilter: [UInt8] = [0]
        let scanlines = rows.flatMap { repeatElement(noFilter + $0, count: pixelsPerModule).joined() }

        let side = bigEndian(width * pixelsPerModule)
        let oneBitGrey: [UInt8] = [1, 0, 0, 0, 0]
        var png: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
        png += chunk("IHDR", side + side + oneBitGrey)
        png += chunk("IDAT", try deflated(scanlines))
        png += chunk("IEND", [])
        return Data(png)
    }

    private static func modules(of text: String) throws(DeliveryFailure) -> [[Bool]] {
        let bytes = [UInt8](text.utf8)
        guard (1...maximumBytes).contains(bytes.count) else {
            throw .permanent("A QR code holds 1 to \(maximumBytes) bytes.")
        }
        guard let code = QRcode_encodeData(Int32(bytes.count), bytes, 0, QR_ECLEVEL_M) else {
            throw .temporary("libqrencode is out of memory.")
        }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let cells = UnsafeBufferPointer(start: code.pointee.data, count: width * width)
        return (0..<width).map { row in cells[row * width..<(row + 1) * width].map { $0 & 1 == 1 } }
    }

    private static func deflated(_ bytes: [UInt8]) throws(DeliveryFailure) -> [UInt8] {
        var length = compressBound(uLong(bytes.count))
        var output = [UInt8](repeating: 0, count: Int(length))
        guard compress(&output, &length, bytes, uLong(bytes.count)) == Z_OK else {
            throw .temporary("zlib is out of memory.")
        }
        return Array(output.prefix(Int(length)))
    }

    private static func chunk(_ type: String, _ contents: [UInt8]) -> [UInt8] {
        let checked = [UInt8](type.utf8) + contents
        return bigEndian(contents.count) + checked + bigEndian(crc32(0, checked, uInt(checked.count)))
    }

    private static func bigEndian(_ value: some BinaryInteger) -> [UInt8] {
        [24, 16, 8, 0].map { (shift: Int) in UInt8(truncatingIfNeeded: value >> shift) }
    }
}
