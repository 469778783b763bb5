extension FormEncoding {
    /// Adds fields to an address that has no fragment, after any query of its own.
    package static func url(_ base: String, adding fields: [(String, String?)]) -> String {
        let query = encode(fields)
        return query.isEmpty ? base : "\(base)\(base.contains("?") ? "&" : "?")\(query)"
    }

    package static func query(of url: String) throws(Fault) -> [String: String] {
        try decode(url.utf8.prefix { $0 != UInt8(ascii: "#") }.drop { $0 != UInt8(ascii: "?") }.dropFirst())
    }
}
