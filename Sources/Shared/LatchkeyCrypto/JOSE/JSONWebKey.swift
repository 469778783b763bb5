import LatchkeySupport

/// A public key in the form of RFC 7517.
package struct JSONWebKey: Codable, Equatable, Sendable {
    package var kty: String
    package var crv: String?
    package var x: Base64Data?
    package var y: Base64Data?
    package var n: Base64Data?
    package var e: Base64Data?
    package var kid: String?
    package var alg: String?
    package var use: String?

    package init(_ key: VerifyingKey) {
        switch key.material {
        case .ec(let curve, let x, let y):
            (kty, crv, self.x, self.y) = ("EC", curve.rawValue, Base64Data(x), Base64Data(y))
        case .rsa(let modulus, let exponent):
            (kty, n, e) = ("RSA", Base64Data(modulus.drop { $0 == 0 }), Base64Data(exponent.drop { $0 == 0 }))
        case .edwards(let curve, let point):
            (kty, crv, x) = ("OKP", curve.rawValue, Base64Data(point))
        }
    }

    fileprivate init(keyMembersOf object: KeyedDecodingContainer<EmbeddedKey.Member>) throws {
        func bytes(_ member: EmbeddedKey.Member) -> Base64Data? {
            try? object.decodeIfPresent(Base64Data.self, forKey: member)
        }
        (kty, crv) = (
            try object.decode(String.self, forKey: .kty), try? object.decodeIfPresent(String.self, forKey: .crv)
        )
        (x, y, n, e) = (bytes(.x), bytes(.y), bytes(.n), bytes(.e))
    }

    package func verifyingKey() throws(CryptoError) -> VerifyingKey {
        if kty == "EC", let curve = crv.flatMap(VerifyingKey.Curve.init), let x, let y {
            return try VerifyingKey(.ec(curve, x: x.data, y: y.data))
        }
        if kty == "RSA", let n, let e { return try VerifyingKey(.rsa(modulus: n.data, exponent: e.data)) }
        if kty == "OKP", let curve = crv.flatMap(VerifyingKey.EdwardsCurve.init), let x {
            return try VerifyingKey(.edwards(curve, x.data))
        }
        throw .invalidKey
    }
}

/// The `jwk` of a token's header. Only the members that make the key are read.
struct EmbeddedKey: Decodable, Sendable {
    fileprivate enum Member: CodingKey { case kty, crv, x, y, n, e, d }

    /// Nil if it is no key, or has its private part. That leaves the header readable, so the fault can be named.
    let publicKey: JSONWebKey?

    init(from decoder: any Decoder) {
        let object = try? decoder.container(keyedBy: Member.self)
        publicKey = object.flatMap { $0.contains(.d) ? nil : try? JSONWebKey(keyMembersOf: $0) }
    }
}

extension VerifyingKey {
    /// The SHA-256 thumbprint of RFC 7638, in base64url.
    package func thumbprint() throws -> String {
        let key = JSONWebKey(self)
        var object = FlatJSON()
        try object.add("crv", text: key.crv)
        try object.add("e", text: key.e?.data.base64URL)
        try object.add("kty", text: key.kty)
        try object.add("n", text: key.n?.data.base64URL)
        try object.add("x", text: key.x?.data.base64URL)
        try object.add("y", text: key.y?.data.base64URL)
        return try HashFunction.sha256.hash(object.data).base64URL
    }
}
