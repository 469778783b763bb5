import LatchkeyWire

/// `TEAMID1234.com.example.app`
package struct AppleApp: Sendable {
    package let id: String
    package let teamID: String
    package let bundleID: String

    package init?(_ text: String) {
        let team = text.prefix { $0 != "." }
        let bundleID = text.dropFirst(team.count + 1)
        guard team.count == 10, team.allSatisfy({ $0.isASCII && ($0.isUppercase || $0.isNumber) }), !bundleID.isEmpty,
            bundleID.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "." || $0 == "-") })
        else { return nil }
        (id, teamID, self.bundleID) = (text, String(team), String(bundleID))
    }
}

/// `com.example.app=AB:CD:…`: a package and the SHA-256 of one certificate that signs it.
package struct AndroidApp: Sendable {
    package let package: String
    private let fingerprint: Data

    package var origin: String { "android:apk-key-hash:\(fingerprint.base64URL)" }
    package var fingerprintText: String { fingerprint.map { Data([$0]).hex.uppercased() }.joined(separator: ":") }

    package init?(_ text: String) {
        let name = text.prefix { $0 != "=" }
        guard name.contains("."),
            name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "." || $0 == "_") }),
            let fingerprint = Data(hex: text.dropFirst(name.count + 1).filter { $0 != ":" }), fingerprint.count == 32
        else { return nil }
        package = String(name)
        self.fingerprint = fingerprint
    }
}
