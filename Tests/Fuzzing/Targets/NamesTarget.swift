import LatchkeyHTTP
import LatchkeyWire

@testable import LatchkeyBrowser
@testable import LatchkeyCore
@testable import LatchkeyDelivery
@testable import LatchkeyRouting
@testable import LatchkeyServer

extension FuzzTarget {
    static let names = Self(
        name: "names", longestInput: 512,
        parsers: [email, phone, mailbox, visibleLine, webAddress, destination, webOrigin, punycode, suffixList])

    private static let email = FuzzedParser(
        "EmailAddress", texts: ["Ada <Ada+1@Example.com>", "mailto:a.b@xn--bcher-kva.example", "\u{200B}ａ@b.co"]
    ) { text in
        guard let address = EmailAddress(text) else { return false }
        try require(EmailAddress(address.text) == address, "an address has one form")
        try require(
            address.text.utf8.allSatisfy { (0x21...0x7E).contains($0) && !"<>,;:\"\\()".utf8.contains($0) },
            "an address is safe in a header")
        try require(Mailbox.isBareAddress(address.text), "mail can be sent to an accepted address")
        return true
    }

    private static let phone = FuzzedParser(
        "PhoneNumber", texts: ["+44 (0)7700 900123", "tel:001-1-202-555-0100", "+36 06 1 234 5678", "+٣٩ ٠٦ ١٢٣٤ ٥٦٧٨"]
    ) { text in
        guard let number = PhoneNumber(text) else { return false }
        try require(PhoneNumber(number.text) == number, "a number has one form")
        try require(number.text.wholeMatch(of: /\+[1-9][0-9]{6,14}/) != nil, "a number is E.164")
        return true
    }

    private static let mailbox = FuzzedParser("Mailbox", texts: ["\"Notes\" <no-reply@example.com>", "Zoë <a@b.co>"]) {
        text in
        guard let mailbox = Mailbox(text) else { return false }
        let lines = mailbox.headerValue.split(separator: "\r\n ")
        try require(lines.allSatisfy(\.isPrintableASCII), "a sender cannot start another header")
        try require(Mailbox(mailbox.address)?.address == mailbox.address, "the address stands alone")
        return true
    }

    private static let visibleLine = FuzzedParser("visible text", texts: ["€5 to Zoë 👩‍💻 1️⃣", "می‌خواهم"]) { text in
        guard text.isOneVisibleLine else { return false }
        let forbidden: [ClosedRange<UInt32>] = [0...0x1F, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069]
        try require(
            !text.unicodeScalars.contains { scalar in forbidden.contains { $0.contains(scalar.value) } },
            "it has no break or override")
        return true
    }

    private static let webAddress = FuzzedParser(
        "WebAddress", texts: ["https://Auth.Example.com:8443/id/", "http://[::1]:80", "http://127.0.0.1"]
    ) { text in
        _ = WebAddress.isReturnAddress(text)
        guard let address = WebAddress(text) else { return false }
        try require(WebAddress(address.text)?.text == address.text, "an address has one form")
        // The browser's reader shares no code with the server's.
        let origin = WebOrigin(address.origin)
        try require(origin?.text == address.origin && origin?.isSecure == true, "a browser spells the origin the same")
        return true
    }

    private static let destination = FuzzedParser(
        "Destination", texts: ["https://user:pass@example.com:8443/hook?a=1", "http://127.0.0.1/", "http://[::1]"]
    ) { text in
        guard let destination = try? Destination(web: text) else { return false }
        let isLocal =
            destination.host == "localhost"
            || IPAddress(destination.host.filter { !"[]".contains($0) })?.isLoopback == true
        try require(destination.scheme == .https || isLocal, "plain HTTP stays on this machine")
        return true
    }

    private static let webOrigin = FuzzedParser(
        "WebOrigin", texts: ["https://Login.example.com.:443", "http://127.0.0.1:8080", "https://[2001:db8::1]"]
    ) { text in
        guard let origin = WebOrigin(text) else { return false }
        try require(WebOrigin(origin.text) == origin, "an origin has one form")
        if let domain = origin.domain {
            try require(
                URLComponents(string: origin.text)?.encodedHost == domain.text, "Foundation finds the same host")
        }
        return true
    }

    private static let punycode = FuzzedParser("Punycode", texts: ["bücher", "他们为什么不说中文"]) { text in
        guard let label = Punycode.ascii(text) else { return false }
        let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
        try require(
            isASCII ? label == text : PunycodeDecoder.scalars(of: label) == text.unicodeScalars.map(\.value),
            "a label decodes to what it was")
        return true
    }

    /// The first line is a host, and the rest are the rules.
    private static let suffixList = FuzzedParser(
        "PublicSuffixList", texts: ["a.www.b.ck\n// A comment\nco.uk\n*.ck\n!www.ck\n公司.cn and more\n"]
    ) { text in
        let (first, rules) = (text.utf8.prefix { $0 != 0x0A }, text.utf8.drop { $0 != 0x0A })
        let ends = "\n// ===END ICANN DOMAINS===\n// ===END PRIVATE DOMAINS==="
        guard let host = DomainName(String(Substring(first))),
            let list = try? PublicSuffixList(String(Substring(rules)) + ends)
        else { return false }
        let length = list.suffixLength(of: host)
        try require((1...host.labels.count).contains(length), "a suffix is part of the name")
        for count in 1...length where count < host.labels.count {
            let claimed = DomainName(host.labels.suffix(count).joined(separator: ".") + (host.hasFinalDot ? "." : ""))
            try require(claimed.map { list.allows(host, toClaim: $0) } == false, "no page claims its public suffix")
        }
        return true
    }
}
