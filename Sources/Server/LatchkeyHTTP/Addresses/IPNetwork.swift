/// A range of addresses of one family.
package struct IPNetwork: Hashable, Sendable, LosslessStringConvertible {
    private let base: IPAddress
    /// The prefix length within the sixteen-byte form.
    private let bits: Int

    init(_ address: IPAddress, bits: Int) {
        self.bits = bits
        base = IPAddress(address, bits: bits)
    }

    /// Reads `10.0.0.0/8`, `2001:db8::/32` or a single address. Bits beyond the prefix are ignored.
    package init?(_ text: String) {
        let (written, prefix) = text.utf8[...].cut(at: "/")
        let width = written.contains(UInt8(ascii: ":")) ? 128 : 32
        guard let address = IPAddress(written.text), let length = prefix.map(\.decimal) ?? width, length <= width else {
            return nil
        }
        self.init(address, bits: 128 - width + length)
        guard base.isV4 == address.isV4 else { return nil }
    }

    package func contains(_ address: IPAddress) -> Bool {
        address.isV4 == base.isV4 && IPNetwork(address, bits: bits) == self
    }

    package var description: String { bits == 128 ? base.description : "\(base)/\(base.isV4 ? bits - 96 : bits)" }
}
