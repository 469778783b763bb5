import LatchkeySupport

/// The path and query of a request line, each decoded exactly once.
struct RequestTarget {
    let rawPath: String
    let segments: [String]
    let query: [String: String]

    init(_ target: String) throws(HTTPRefusal) {
        guard target.utf8.first == UInt8(ascii: "/") else { throw .malformed("The URL must start with a slash.") }
        guard target.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F && $0 != UInt8(ascii: "#") }) else {
            throw .malformed("The URL has a character that must be percent-encoded.")
        }
        let (path, pairs) = target.utf8[...].cut(at: "?")
        rawPath = path.text
        do throws(FormEncoding.Fault) {
            segments = try path.dropFirst().split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
                .map { segment throws(FormEncoding.Fault) in
                    try FormEncoding.unescape([UInt8](segment), plusIsSpace: false)
                }
            query = if let pairs { try FormEncoding.decode(pairs) } else { [:] }
        } catch {
            throw .malformed("The \(error == .repeatedName ? "query" : "URL") \(error.rawValue).")
        }
    }
}
