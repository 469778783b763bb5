import LatchkeySupport

/// A signed token (RFC 7515) whose signature has not been checked. Its payload comes out only through a check.
package struct CompactJWS: Sendable {
    package static let maximumByteCount = 8192

    package enum Fault: Error, Equatable {
        case malformed
        case wrongAlgorithm
        case badSignature
    }

    package enum Algorithm: String, Sendable, CaseIterable {
        case es256 = "ES256"
        case es384 = "ES384"
        case es512 = "ES512"
        case rs256 = "RS256"
        case rs384 = "RS384"
        case rs512 = "RS512"
        case ps256 = "PS256"
        case ps384 = "PS384"
        case ps512 = "PS512"
        case eddsa = "EdDSA"
        /// The name that RFC 9864 gives to EdDSA on that curve.
        case ed25519 = "Ed25519"
    }

    package struct Header: Decodable, Sendable {
        package var alg: String
        package var typ: String?
        package var kid: String?
        var jwk: EmbeddedKey?
        var crit: [String]?

        /// The header of the HS256 tokens that this server makes.
        package static func hs256(type: String, keyID: String) -> Self { Self(alg: "HS256", typ: type, kid: keyID) }

        fileprivate func json(embedding jwk: JSONValue? = nil) throws -> Data {
            var object = FlatJSON()
            try object.add("alg", text: alg)
            try object.add("jwk", jwk)
            try object.add("kid", text: kid)
            try object.add("typ", text: typ)
            return object.data
        }
    }

    package let header: Header
    private let signedPart: Data
    private let payload: Data
    private let signature: Data

    /// A header that is byte for byte the `usual` one need not be parsed.
    package init(_ text: String, usual: Header? = nil, limit: Int = maximumByteCount) throws(Fault) {
        guard text.utf8.count <= limit else { throw .malformed }
        let bytes = [UInt8](text.utf8)
        let parts = bytes.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        let decoded = parts.compactMap { Data(canonicalBase64URL: $0) }
        // No extension is understood, so a header that calls one critical must be refused.
        guard parts.count == 3, decoded.count == 3,
            let header = (try? usual?.json()) == decoded[0]
                ? usual : try? JSON.decode(Header.self, from: decoded[0], maximumValues: 64),
            header.crit == nil
        else { throw .malformed }
        self.header = header
        signedPart = Data(bytes.dropLast(parts[2].count + 1))
        payload = decoded[1]
        signature = decoded[2]
    }

    /// Only for choosing the key to check it with.
    package var unverifiedSubject: String? { (try? JSON.decode(JSONValue.self, from: payload))?["sub"]?.string }

    /// The caller names the algorithm. The header only has to agree with it.
    package func payload(signedBy key: VerifyingKey, using algorithm: Algorithm) throws(Fault) -> Data {
        guard header.alg == algorithm.rawValue else { throw .wrongAlgorithm }
        let scheme: VerifyingKey.Scheme
        switch (algorithm, key.material) {
        case (.es256, .ec(.p256, _, _)): scheme = .ecdsaRaw(.sha256)
        case (.rs256, .rsa): scheme = .rsaPKCS1(.sha256)
        case (.es384, .ec(.p384, _, _)): scheme = .ecdsaRaw(.sha384)
        case (.es512, .ec(.p521, _, _)): scheme = .ecdsaRaw(.sha512)
        case (.rs384, .rsa): scheme = .rsaPKCS1(.sha384)
        case (.rs512, .rsa): scheme = .rsaPKCS1(.sha512)
        case (.ps256, .rsa): scheme = .rsaPSS(.sha256)
        case (.ps384, .rsa): scheme = .rsaPSS(.sha384)
        case (.ps512, .rsa): scheme = .rsaPSS(.sha512)
        case (.eddsa, .edwards), (.ed25519, .edwards(.ed25519, _)): scheme = .eddsa
        default: throw .wrongAlgorithm
        }
        guard key.isValid(signature: signature, of: signedPart, scheme: scheme) else { throw .badSignature }
        return payload
    }

    /// Checks HS256.
    package func payload(authenticatedBy key: SecretKey) throws(Fault) -> Data {
        guard header.alg == "HS256" else { throw .wrongAlgorithm }
        guard let expected = try? key.authenticationCode(for: signedPart), constantTimeEquals(expected, signature)
        else {
            throw .badSignature
        }
        return payload
    }
}

extension CompactJWS {
    /// Makes an ES256 token.
    package static func sign(
        _ claims: some Encodable, type: String, keyID: String? = nil, jwk: JSONValue? = nil, with key: P256PrivateKey
    ) throws -> String {
        try assemble(Header(alg: "ES256", typ: type, kid: keyID), jwk: jwk, claims, signature: key.rawSignature)
    }

    /// Makes an RS256 token.
    package static func sign(_ claims: some Encodable, type: String?, keyID: String, with key: RSAPrivateKey) throws
        -> String
    {
        try assemble(Header(alg: "RS256", typ: type, kid: keyID), claims, signature: key.signature)
    }

    /// Makes an HS256 token.
    package static func sign(_ claims: some Encodable, type: String, keyID: String, with key: SecretKey) throws
        -> String
    {
        try assemble(.hs256(type: type, keyID: keyID), claims, signature: key.authenticationCode)
    }

    private static func assemble(
        _ header: Header, jwk: JSONValue? = nil, _ claims: some Encodable, signature: (Data) throws -> Data
    ) throws -> String {
        let signedPart = try "\(header.json(embedding: jwk).base64URL).\(JSON.encode(claims).base64URL)"
        return "\(signedPart).\(try signature(Data(signedPart.utf8)).base64URL)"
    }
}
