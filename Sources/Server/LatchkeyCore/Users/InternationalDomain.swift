import CLatchkeyIDN

/// The two forms of a domain such as `bäckerei.example`, by IDNA 2008 with Unicode's mapping of what people type.
enum InternationalDomain {
    static func ascii(_ domain: String) -> String? { convert(domain, toASCII: true) }

    static func unicode(_ domain: String) -> String? { convert(domain, toASCII: false) }

    private static func convert(_ domain: String, toASCII: Bool) -> String? {
        // C would stop at a zero, and convert only what comes before it.
        guard !domain.utf8.contains(0) else { return nil }
        var output = [UInt8](repeating: 0, count: 1024)
        let length = latchkey_idn(domain, toASCII, &output, output.count)
        return length > 0 ? String(decoding: output.prefix(length), as: UTF8.self) : nil
    }
}
