import LatchkeyWire

/// Reads big-endian fields from the front of some bytes, and refuses to read past their end.
struct ByteReader {
    private(set) var rest: ArraySlice<UInt8>
    private let name: String
    private let check: WebAuthnError.Check

    /// Faults are reported under `check`, as faults of the thing called `name`.
    init(_ data: Data, named name: String, for check: WebAuthnError.Check) {
        rest = ArraySlice(data)
        self.name = name
        self.check = check
    }

    func fault(_ problem: String) -> WebAuthnError { WebAuthnError(check, "\(name) \(problem)") }

    mutating func bytes(_ count: some BinaryInteger) throws(WebAuthnError) -> Data {
        Data(try slice(count))
    }

    /// Bytes that follow their own 16-bit length.
    mutating func sizedBytes() throws(WebAuthnError) -> Data { try bytes(try number(UInt16.self)) }

    mutating func number<Number: FixedWidthInteger & UnsignedInteger>(_: Number.Type) throws(WebAuthnError) -> Number {
        try slice(Number.bitWidth / 8).reduce(0) { $0 << 8 | Number($1) }
    }

    mutating func item() throws(WebAuthnError) -> CBOR {
        do { return try CBOR(from: &rest) } catch { throw fault(error.problem) }
    }

    func requireEnd() throws(WebAuthnError) {
        guard rest.isEmpty else { throw fault("has bytes left over (\(rest.count))") }
    }

    private mutating func slice(_ count: some BinaryInteger) throws(WebAuthnError) -> ArraySlice<UInt8> {
        guard let count = Int(exactly: count), (0...rest.count).contains(count) else { throw fault("ends too soon") }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }
}

extension CBOR {
    /// Reads bytes that are exactly one item.
    init(_ data: Data, named name: String, for check: WebAuthnError.Check) throws(WebAuthnError) {
        var reader = ByteReader(data, named: name, for: check)
        self = try reader.item()
        try reader.requireEnd()
    }
}
