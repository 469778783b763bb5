import LatchkeySupport

/// A DPoP proof (RFC 9449) that has passed every check but one: the caller must still spend ``replayKey``.
package struct DPoPProof: Sendable {
    /// How old, and how far in the future, `iat` may be.
    package static let maximumAge: Duration = .seconds(120)
    package static let maximumSkew: Duration = .seconds(60)
    package static let algorithms: [CompactJWS.Algorithm] = [.es256, .rs256, .eddsa, .ed25519]

    package enum Fault: String, Error {
        case malformed = "is not a JWT with `jti`, `htm`, `htu` and `iat`"
        case wrongType = "must have the `typ` dpop+jwt"
        case wrongAlgorithm = "must be signed with ES256, RS256, EdDSA or Ed25519, to match its key"
        case unusableKey = "must have a public key, and no private one, in `jwk`"
        case badSignature = "has a signature that does not verify"
        case wrongMethod = "has an `htm` that is not this request's method"
        case wrongURL = "has an `htu` that is not this request's public URL"
        case stale = "has an `iat` too far from the server's time, which is in the Date header"
        case wrongAccessToken = "has no `ath` that matches the access token"
    }

    private struct Claims: Decodable {
        let jti: String
        let htm: String
        let htu: String
        let iat: Double
        let ath: String?
    }

    /// The key that signed, and its thumbprint.
    package let key: VerifyingKey
    package let thumbprint: String
    /// Names the key and the `jti` together, so that no one can use up another's identifiers.
    package let replayKey: String
    /// After this the proof is stale, and its replay key can be forgotten.
    package let expiresAt: Timestamp

    package init(_ text: String, method: String, url: String, accessToken: String?, at now: Timestamp) throws(Fault) {
        let (claims, key, thumbprint) = try Self.verifiedClaims(of: text)
        guard claims.htm == method else { throw .wrongMethod }
        guard Self.isSameTarget(claims.htu, url) else { throw .wrongURL }
        let issuedAt = Timestamp(seconds: claims.iat)
        guard issuedAt <= now + Self.maximumSkew, now <= issuedAt + Self.maximumAge else { throw .stale }
        if let accessToken {
            guard let hash = try? HashFunction.sha256.hash(Data(accessToken.utf8)),
                let claimed = claims.ath.flatMap({ Data(anyBase64: $0) }), constantTimeEquals(hash, claimed)
            else { throw .wrongAccessToken }
        }
        (self.key, self.thumbprint) = (key, thumbprint)
        replayKey = "\(thumbprint).\(claims.jti)"
        expiresAt = issuedAt + Self.maximumAge
    }

    private static func verifiedClaims(of text: String) throws(Fault) -> (Claims, VerifyingKey, thumbprint: String) {
        guard let jws = try? CompactJWS(text) else { throw .malformed }
        guard jws.header.typ == "dpop+jwt" else { throw .wrongType }
        guard let algorithm = CompactJWS.Algorithm(rawValue: jws.header.alg), algorithms.contains(algorithm) else {
            throw .wrongAlgorithm
        }
        guard let key = try? jws.header.jwk?.publicKey?.verifyingKey(), let thumbprint = try? key.thumbprint()
        else { throw .unusableKey }
        let payload: Data
        do {
            payload = try jws.payload(signedBy: key, using: algorithm)
        } catch {
            throw error == .wrongAlgorithm ? .wrongAlgorithm : .badSignature
        }
        guard let claims = try? JSON.decode(Claims.self, from: payload), (1...256).contains(claims.jti.utf8.count)
        else {
            throw .malformed
        }
        return (claims, key, thumbprint)
    }

    private static func isSameTarget(_ claimed: String, _ url: String) -> Bool {
        // The same text needs no parsing, but a caller that gives only a path must not get a proof bound to no host.
        if claimed.utf8.elementsEqual(url.utf8), url.hasPrefix("https://") || url.hasPrefix("http://") { return true }
        return normalised(claimed).map { $0 == normalised(url) } == true
    }

    /// Scheme, host, port and decoded path segments. The query and fragment are not compared (RFC 9449, 4.3).
    private static func normalised(_ text: String) -> [String]? {
        guard let url = URLComponents(string: text), let scheme = url.scheme?.lowercased(),
            let host = url.host?.lowercased(), url.user == nil,
            // A port too large for an integer is nil as well, and must not pass for the default one.
            url.port != nil || url.rangeOfPort?.isEmpty != false
        else { return nil }
        let port = url.port ?? (scheme == "https" ? 443 : 80)
        let path = url.percentEncodedPath.isEmpty ? "/" : url.percentEncodedPath
        let segments = path.split(separator: "/", omittingEmptySubsequences: false)
        return [scheme, host, String(port)] + segments.map { URLComponents(string: "/_\($0)")?.path ?? String($0) }
    }
}
