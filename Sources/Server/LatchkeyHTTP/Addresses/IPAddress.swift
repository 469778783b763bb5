#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// An IPv4 or IPv6 address. `::ffff:192.0.2.1` and `192.0.2.1` are the same one.
package struct IPAddress: Hashable, Sendable, LosslessStringConvertible {
    /// The two halves of its sixteen bytes, with IPv4 in its mapped form.
    private let high: UInt64
    private let low: UInt64

    private static let mappedPrefix: UInt64 = 0xFFFF
    package static let loopbackV4 = IPAddress(bytes: [127, 0, 0, 1])

    /// Takes four bytes or sixteen, in network order.
    init(bytes: [UInt8]) {
        func number(_ bytes: ArraySlice<UInt8>) -> UInt64 { bytes.reduce(0) { $0 << 8 | UInt64($1) } }
        high = number(bytes.dropLast(8))
        low = number(bytes.suffix(8)) | (bytes.count == 4 ? Self.mappedPrefix << 32 : 0)
    }

    /// The first `bits` of the sixteen-byte form, and then zeros.
    init(_ address: IPAddress, bits: Int) {
        high = address.high & ~(UInt64.max >> bits)
        low = address.low & ~(UInt64.max >> max(bits - 64, 0))
    }

    /// Sixteen bytes in network order.
    var bytes: [UInt8] { (0..<16).map { UInt8(truncatingIfNeeded: ($0 < 8 ? high : low) >> (56 - $0 % 8 * 8)) } }

    /// Reads `192.0.2.1` or `2001:db8::1`, with no port, brackets or zone.
    package init?(_ text: String) {
        let isV6 = text.utf8.contains(UInt8(ascii: ":"))
        var bytes = [UInt8](repeating: 0, count: isV6 ? 16 : 4)
        guard text.utf8.allSatisfy("0123456789.:abcdefABCDEF".utf8.contains),
            inet_pton(isV6 ? AF_INET6 : AF_INET, text, &bytes) == 1
        else { return nil }
        self.init(bytes: bytes)
        // Some systems take a leading zero, which other software reads as octal.
        guard isV6 || description == text else { return nil }
    }

    package var isV4: Bool { high == 0 && low >> 32 == Self.mappedPrefix }

    package var isLoopback: Bool { isV4 ? bytes[12] == 127 : [IPAddress].loopback.contains(self) }

    /// What one subscriber controls, and so what a rate limit counts: an IPv4 address, or an IPv6 address's /64.
    package var subscriberNetwork: IPNetwork { IPNetwork(self, bits: isV4 ? 128 : 64) }

    /// The most that one customer is commonly given: an IPv4 address, or an IPv6 address's /48.
    package var siteNetwork: IPNetwork { IPNetwork(self, bits: isV4 ? 128 : 48) }

    package var description: String {
        if isV4 { return "\(low >> 24 & 255).\(low >> 16 & 255).\(low >> 8 & 255).\(low & 255)" }
        var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(AF_INET6, bytes, &text, socklen_t(INET6_ADDRSTRLEN))
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}

extension [IPAddress] {
    /// `127.0.0.1` and `::1`.
    package static let loopback: Self = [.loopbackV4, IPAddress(bytes: [UInt8](repeating: 0, count: 15) + [1])]
    /// `0.0.0.0` and `::`.
    package static let allInterfaces: Self = [4, 16].map { IPAddress(bytes: [UInt8](repeating: 0, count: $0)) }
}
