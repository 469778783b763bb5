import LatchkeyCrypto

/// The claims of a token that Apple signed for one of this server's apps. Identity tokens and notifications share them.
private struct AppleClaims {
    private static let issuers = [AppleService.address, "https://account.apple.com"]
    private static let clockSkew: Duration = .seconds(300)

    let all: JSONValue
    let audience: String
    let issuedAt: Timestamp

    init(_ text: String, from apple: AppleService, at now: Timestamp) async throws {
        guard let jws = try? CompactJWS(text) else { throw Self.failing("format", "it is not a JWT") }
        guard jws.header.alg == "RS256" else { throw Self.failing("algorithm", "Apple signs with RS256") }
        let key: VerifyingKey
        do {
            key = try await apple.keys.key(jws.header.kid, at: now)
        } catch .unknownKey {
            throw Self.failing("key", "Apple publishes no key with its `kid`")
        } catch {
            throw Refusal(.unavailable, "Apple's keys cannot be fetched. Try again.", retryAfter: .seconds(10))
        }
        guard let payload = try? jws.payload(signedBy: key, using: .rs256),
            let all = try? JSON.decode(JSONValue.self, from: payload, maximumValues: 256)
        else { throw Self.failing("signature", "Apple's key did not sign it") }
        guard Self.issuers.contains(all["iss"]?.string ?? "") else { throw Self.failing("issuer", "it is not Apple") }
        guard let audience = all["aud"]?.string, apple.accepts(audience: audience) else {
            throw Self.failing("audience", "it is no bundle ID in LATCHKEY_APPS, nor LATCHKEY_APPLE_SERVICES_ID")
        }
        guard all["exp"] == nil || all["exp"]?.time.map({ now < $0 }) == true else {
            throw Self.failing("expiry", "it has expired")
        }
        guard let issuedAt = all["iat"]?.time, issuedAt <= now + Self.clockSkew else {
            throw Self.failing("issue time", "it is missing or in the future")
        }
        self.all = all
        self.audience = audience
        self.issuedAt = issuedAt
    }

    static func failing(_ check: String, _ cause: String, code: ErrorCode = .invalidCredential) -> Refusal {
        Refusal(code, "The Apple token failed the check of its \(check): \(cause).")
    }

    static func subject(_ value: JSONValue?) throws -> String {
        guard let subject = value?.string, AppleMethod.isSubject(subject) else {
            throw failing("subject", "it is missing or unusable")
        }
        return subject
    }
}

/// Who Apple says has just answered this server's nonce. Only a token that passes every check makes one.
struct AppleIdentity: Sendable {
    let subject: String
    let clientID: String
    let email: Address?
    let isEmailVerified: Bool
    let isPrivateEmail: Bool
    let realUserStatus: Int?
    let transferSubject: String?

    init(token: String, nonce: String, from apple: AppleService, at now: Timestamp) async throws {
        let checked = try await AppleClaims(token, from: apple, at: now)
        let claims = checked.all
        guard claims["events"] == nil else { throw AppleClaims.failing("kind", "it is a notification") }
        guard claims["exp"] != nil else { throw AppleClaims.failing("expiry", "it has none") }
        guard constantTimeEquals(Data((claims["nonce"]?.string ?? "").utf8), Data(nonce.utf8)) else {
            throw AppleClaims.failing(
                "nonce", "it must be exactly the challenge's, not hashed", code: .invalidChallenge)
        }
        subject = try AppleClaims.subject(claims["sub"])
        clientID = checked.audience
        email = Address(vouched: claims["email"]?.string)
        isEmailVerified = claims["email_verified"]?.isTrue == true
        isPrivateEmail = claims["is_private_email"]?.isTrue == true
        realUserStatus = (0...2).first { claims["real_user_status"] == .integer(Int64($0)) }
        transferSubject = try claims["transfer_sub"].map(AppleClaims.subject)
    }
}

/// A server-to-server notification that has passed every check.
struct AppleNotification: Sendable {
    /// How long a repeat is recognised. An older one is refused.
    static let memory: Duration = .seconds(30 * 86_400)

    let id: String
    let type: String
    /// Absent only for a type that this server does not know.
    let subject: String?
    let time: Timestamp
    let issuedAt: Timestamp

    init(token: String, from apple: AppleService, at now: Timestamp) async throws {
        let checked = try await AppleClaims(token, from: apple, at: now)
        // An object in Apple's documentation, and its JSON as text in real traffic.
        let given = checked.all["events"]
        let event =
            given?.string.map { try? JSON.decode(JSONValue.self, from: Data($0.utf8), maximumValues: 64) } ?? given
        guard let type = event?["type"]?.string, let id = checked.all["jti"]?.string else {
            throw AppleClaims.failing("kind", "it is not a notification")
        }
        guard now < checked.issuedAt + Self.memory else { throw AppleClaims.failing("issue time", "it is too old") }
        self.id = id
        self.type = type
        subject = try? AppleClaims.subject(event?["sub"])
        issuedAt = checked.issuedAt
        let written = event?["event_time"]
        if case .integer(let number) = written, (100_000_000_000...100_000_000_000_000).contains(number) {
            time = Timestamp(milliseconds: number)
        } else {
            // In seconds, so it may have been any moment of that second.
            time = (written?.time ?? issuedAt) + .milliseconds(999)
        }
    }
}

extension JSONValue {
    fileprivate var time: Timestamp? {
        guard case .integer(let seconds) = self, (0..<100_000_000_000).contains(seconds) else { return nil }
        return Timestamp(milliseconds: seconds * 1000)
    }
}
