import LatchkeyHTTP
import LatchkeyWire

/// An `https` URL, or `http` on this machine, in the spelling that a browser uses.
package struct WebAddress: Sendable {
    /// Scheme, host, and the port unless it is the default.
    package let origin: String
    package let host: String
    /// Empty, or a prefix such as `/id`.
    package let path: String

    package var text: String { origin + path }
    package var isSecure: Bool { origin.hasPrefix("https:") }

    package init?(_ text: String) {
        guard let url = URLComponents(string: text), let scheme = url.scheme?.lowercased(),
            let host = url.encodedHost.flatMap({ Self.browsersSpelling(of: $0.lowercased()) }),
            url.user == nil, url.query == nil, url.fragment == nil,
            // A port too large for an integer is nil as well, and must not pass for the default one.
            url.port.map((1...65_535).contains) ?? (url.rangeOfPort?.isEmpty != false)
        else { return nil }
        let address = IPAddress(host.filter { $0 != "[" && $0 != "]" })
        let isLocal = host == "localhost" || host.hasSuffix(".localhost") || address?.isLoopback == true
        guard scheme == "https" || (scheme == "http" && isLocal) else { return nil }
        let port = url.port.flatMap { $0 == (scheme == "https" ? 443 : 80) ? nil : ":\($0)" }
        origin = "\(scheme)://\(host)\(port ?? "")"
        self.host = host
        path = url.percentEncodedPath.split(separator: "/").map { "/\($0)" }.joined()
    }

    /// The origin that `text` names, if it names no more than that.
    package static func origin(_ text: String) -> String? {
        WebAddress(text).flatMap { $0.path.isEmpty ? $0.origin : nil }
    }

    /// Whether a browser may be sent there with a code or a proof: a web address, or one of an app's own scheme.
    package static func isReturnAddress(_ text: String) -> Bool {
        guard let scheme = URLComponents(string: text)?.scheme?.lowercased(), !text.contains(where: "?#".contains)
        else { return false }
        return !["http", "https", "javascript", "data", "file", "blob"].contains(scheme) || WebAddress(text) != nil
    }

    package static func isDomain(_ host: String) -> Bool {
        let labels = host.split(separator: ".", omittingEmptySubsequences: false)
        return host.count <= 253 && labels.last.map(isNumber) == false
            && labels.allSatisfy {
                (1...63).contains($0.count) && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
            }
    }

    /// Origins are compared as text, so one that a browser spells another way would match no request.
    private static func browsersSpelling(of host: String) -> String? {
        guard host.hasPrefix("[") else { return IPAddress(host) != nil || isDomain(host) ? host : nil }
        // A browser writes no part of an IPv6 address with dots.
        guard let address = IPAddress(String(host.dropFirst().dropLast())), !address.description.contains(".") else {
            return nil
        }
        return "[\(address)]"
    }

    /// A browser takes a host that ends in a number, even a hexadecimal one, for an IPv4 address.
    private static func isNumber(_ label: Substring) -> Bool {
        label.lowercased().hasPrefix("0x") ? label.dropFirst(2).allSatisfy(\.isHexDigit) : label.allSatisfy(\.isNumber)
    }
}
