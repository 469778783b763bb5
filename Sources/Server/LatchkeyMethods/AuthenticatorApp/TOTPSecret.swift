import LatchkeyCrypto

/// The key and parameters of RFC 6238.
package struct TOTPSecret: Codable, Sendable {
    let key: Base64Data
    let algorithm: String
    let digits: Int
    let period: Int

    /// Reads an `otpauth://totp/` URI, whose defaults are SHA-1, 6 digits and 30 seconds.
    init(uri: String) throws {
        guard let parts = URLComponents(string: uri), parts.scheme == "otpauth", parts.host == "totp" else {
            throw Refusal.invalid("`otpUri` must begin otpauth://totp/.")
        }
        func parameter(_ name: String) -> String? { parts.queryItems?.first { $0.name == name }?.value }
        guard let key = parameter("secret").flatMap(Data.init(base32:)), (10...128).contains(key.count) else {
            throw Refusal.invalid("`otpUri` must have a `secret` of 10 to 128 bytes in base32.")
        }
        guard let hash = HashFunction(rawValue: parameter("algorithm")?.uppercased() ?? "SHA1"),
            let digits = Int(parameter("digits") ?? "6"), (6...8).contains(digits),
            let period = Int(parameter("period") ?? "30"), (15...120).contains(period)
        else {
            throw Refusal.invalid("`otpUri` must use a SHA algorithm, 6 to 8 digits and a period of 15 to 120 seconds.")
        }
        self.key = Base64Data(key)
        algorithm = hash.rawValue
        self.digits = digits
        self.period = period
    }
}

extension TOTPSecret {
    /// The parameters that every authenticator app supports.
    init(random: Data) {
        key = Base64Data(random.prefix(20))
        (algorithm, digits, period) = (HashFunction.sha1.rawValue, 6, 30)
    }

    /// With every parameter, as ``init(uri:)`` reads it.
    package var exportedURI: String {
        "otpauth://totp/?secret=\(key.data.base32)&algorithm=\(algorithm)&digits=\(digits)&period=\(period)"
    }

    /// HOTP (RFC 4226) at this count of periods.
    func code(at step: Int64) throws -> String {
        guard let hash = HashFunction(rawValue: algorithm) else { throw CryptoError.invalidKey }
        let digest = try hash.hmac(
            Data((0..<8).reversed().map { UInt8(truncatingIfNeeded: step >> ($0 * 8)) }), key: key.data)
        let number =
            digest.dropFirst(Int((digest.last ?? 0) & 0x0F)).prefix(4).reduce(0) { $0 << 8 | Int64($1) } & 0x7FFF_FFFF
        return String(String(number + 10_000_000_000).suffix(digits))
    }

    func uri(issuer: String, account: String) -> String {
        // A colon would end the issuer early in some apps, and long names make a code too dense to scan.
        func escaped(_ text: String) -> String {
            String(String.UnicodeScalarView(text.unicodeScalars.filter { $0 != ":" }.prefix(48))).utf8.map { byte in
                let character = Character(Unicode.Scalar(byte))
                let isPlain =
                    character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
                return isPlain ? String(character) : "%\(Data([byte]).hex.uppercased())"
            }.joined()
        }
        return
            "otpauth://totp/\(escaped(issuer)):\(escaped(account))?secret=\(key.data.base32)&issuer=\(escaped(issuer))"
    }
}
