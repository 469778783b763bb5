import LatchkeySupport

/// The headers of another server's reply, by their names in lower case.
struct ReplyHeaders {
    private(set) var values: [String: String] = [:]

    /// A status line starts afresh, since what came before it was a proxy's reply or an interim one.
    mutating func receive(line bytes: some Collection<UInt8>) {
        let line = String(decoding: bytes, as: UTF8.self)
        let parts = line.split(separator: ":", maxSplits: 1)
        if line.hasPrefix("HTTP/") {
            values = [:]
        } else if parts.count == 2, values.count < 128, bytes.count <= 8192 {
            values[parts[0].lowercased()] = parts[1].trimmed
        }
    }
}
