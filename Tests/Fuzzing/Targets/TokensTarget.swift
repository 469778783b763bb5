import LatchkeyCrypto
import LatchkeyWire

@testable import LatchkeyCore

extension FuzzTarget {
    static let tokens = Self(
        name: "tokens", longestInput: 1024,
        parsers: [base64, base32, hexadecimal, timestamp, jws, dpop, jwk, webhookSignature, refreshToken])

    private static let base64 = FuzzedParser("base64", texts: ["AAEC-_8", "AAEC+/8=", "QQ=="]) { text in
        func standard(_ text: String) -> Data? {
            let symbols = text.utf8.filter { $0 != 0x3D }.map { $0 == 0x2D ? 0x2B : $0 == 0x5F ? 0x2F : $0 }
            return Data(base64Encoded: Data(symbols + repeatElement(0x3D, count: -symbols.count & 3)))
        }
        let written = text.bytes.base64URL
        try require(standard(written) == text.bytes, "Foundation reads what is written")
        try require(Data(canonicalBase64URL: written) == text.bytes, "bytes are read as they are written")
        try require(Data(anyBase64: text.bytes.base64EncodedString()) == text.bytes, "what Foundation writes is read")
        let read = Data(anyBase64: text)
        try require(
            Data(canonicalBase64URL: text) == (read?.base64URL == text ? read : nil), "only one spelling is canonical")
        try require(read == nil || read == standard(text), "Foundation reads the same bytes")
        return read != nil
    }

    private static let base32 = FuzzedParser("Base32", texts: ["MZXW6YTBOI======", "jbsw y3dp"]) { text in
        try require(Data(base32: text.bytes.base32) == text.bytes, "bytes are read as they are written")
        guard let read = Data(base32: text) else { return false }
        let symbols = text.uppercased().filter { $0 != " " && $0 != "=" }
        try require(symbols.hasPrefix(read.base32.dropLast()), "every whole symbol is kept")
        return true
    }

    private static let hexadecimal = FuzzedParser("hexadecimal", texts: ["00aFff"]) { text in
        guard let read = Data(hex: text) else { return false }
        try require(read.hex == text.lowercased(), "bytes have one spelling but for case")
        return true
    }

    private static let timestamp = FuzzedParser(
        "Timestamp",
        texts: ["2026-01-02T03:04:05.678+01:00", "2024-02-29", "9999-12-31T23:59:59Z", "1970-01-01T00:00:00-0130"]
    ) { text in
        let any = Timestamp(milliseconds: text.utf8.suffix(6).reduce(0) { $0 >> 8 | Int64($1) << 40 })
        let whole = Date.ISO8601FormatStyle().format(Date(timeIntervalSince1970: Double(any.seconds)))
        try require(any.description.prefix(19) == whole.prefix(19), "Foundation writes the same time")
        try require(Timestamp(iso8601: any.description) == any, "a time is read as it is written")
        guard let time = Timestamp(iso8601: text) else { return false }
        let full = text.utf8.count == 10 ? text + "T00:00:00Z" : text
        // Before 1582 Foundation's calendar is the Julian one, and every such time is read as 1970 anyway.
        if time.milliseconds > 0, let date = try? Date.ISO8601FormatStyle(includingFractionalSeconds: true).parse(full)
        {
            try require(abs(Timestamp(date).milliseconds - time.milliseconds) <= 1, "Foundation reads the same time")
        }
        return true
    }

    private static let secret = Result { try SecretKey(Data(count: 32)) }
    private static let signed = Result {
        try CompactJWS.sign(["sub": "ada"], type: "JWT", keyID: "1", with: secret.get())
    }

    private static let jws = FuzzedParser("CompactJWS", texts: [try signed.get()]) { text in
        guard (try? CompactJWS(text).payload(authenticatedBy: secret.get())) != nil else { return false }
        try require(text.bytes == signed.get().bytes, "a signed token has one spelling")
        return true
    }

    /// Foundation checks a value only when it is read, so a proof's other claims need not be well formed.
    private struct ProvenRequest: Decodable {
        let htm: String
        let htu: String
    }

    /// The input is a header and claims, a line each. It is signed here, so that the checks behind the signature are reached.
    private static let dpop = FuzzedParser("DPoPProof") {
        let key = try JSON.encode(JSONWebKey(Samples.key.get().publicKey))
        let claims = #"{"jti":"1","htm":"POST","htu":"HTTPS://a.example:443/%61?b#c","iat":\#(Samples.now.seconds)}"#
        return [#"{"alg":"ES256","typ":"dpop+jwt","jwk":"#.bytes + key + "}\n\(claims)".bytes]
    } accepts: { input in
        let (parts, key) = (input.split(separator: 0x0A, maxSplits: 1), try Samples.key.get())
        guard parts.count == 2, parts[0].first == UInt8(ascii: "{") else { return false }
        let signedPart = parts.map { Data($0).base64URL }.joined(separator: ".")
        let text = try "\(signedPart).\(key.rawSignature(of: signedPart.bytes).base64URL)"
        guard
            let proof = try? DPoPProof(
                text, method: "POST", url: "https://a.example/a", accessToken: nil, at: Samples.now)
        else { return false }
        try require(proof.thumbprint == key.publicKey.thumbprint(), "a proof names the key that signed it")
        try require((Samples.now...Samples.now + .seconds(180)).contains(proof.expiresAt), "a proof is fresh")
        let claims = try JSON.decode(ProvenRequest.self, from: Data(parts[1]))
        let url = URLComponents(string: claims.htu)
        try require(
            claims.htm == "POST" && url?.host?.lowercased() == "a.example" && url?.path == "/a",
            "a proof is for this request")
        return true
    }

    private static let jwk = FuzzedParser("JSONWebKey") {
        let rsa = try VerifyingKey(.rsa(modulus: Data(repeating: 0xFF, count: 256), exponent: Data([1, 0, 1])))
        let edwards = try VerifyingKey(.edwards(.ed25519, Data(count: 32)))
        return try [Samples.key.get().publicKey, rsa, edwards].map { try JSON.encode(JSONWebKey($0)) }
    } accepts: { input in
        guard let key = try? JSON.decode(JSONWebKey.self, from: input).verifyingKey() else { return false }
        let again = try VerifyingKey(subjectPublicKeyInfo: key.subjectPublicKeyInfo())
        try require(again.thumbprint() == key.thumbprint(), "a key has one thumbprint")
        return true
    }

    private static let webhookHeader = Result {
        try WebhookSignature.header(for: "{}".bytes, secrets: ["new"], at: Samples.now)
    }

    private static let webhookSignature = FuzzedParser(
        "WebhookSignature", texts: [try webhookHeader.get() + ", v2=AAAA"]
    ) { text in
        guard (try? WebhookSignature.check(text, body: "{}".bytes, secrets: ["new"], at: Samples.now)) != nil else {
            return false
        }
        let fields = try webhookHeader.get().split(separator: ",")
        try require(
            fields.allSatisfy { text.bytes.firstRange(of: $0.bytes) != nil },
            "the time and the signature are the true ones")
        return true
    }

    private static let refreshToken = FuzzedParser("RefreshToken", texts: ["lkr_session.7.AAEC"]) { text in
        guard let token = RefreshToken(text) else { return false }
        try require(
            text.bytes.starts(with: "lkr_\(token.sessionID).\(token.generation).".utf8), "a token has one spelling")
        return true
    }
}
