import LatchkeyCrypto
import LatchkeyWire

/// Everything that the fake Apple remembers. All of a team's apps count as one group, with one consent.
struct World: Codable, Equatable {
    struct Key: Codable, Equatable {
        let id: String
        let der: Data
    }

    struct Account: Codable, Equatable {
        /// Rises when the Apple Account is deleted, so that one made again with its address is someone else.
        var life = 0
        var hasConsent = false
        var sharesEmail = false
        var hidesEmail = false
        /// The app that last signed in. Nil until one has.
        var clientID: String?
    }

    struct Grant: Codable, Equatable {
        enum Kind: String, Codable {
            case code, refresh, access, migration
        }

        let kind: Kind
        let account: String
        let clientID: String
        let team: String
        var expiresAt: Timestamp?
        var redirectURI: String?
        var nonce: String?
        var usedAt: Timestamp?
    }

    struct Transfer: Codable, Equatable {
        let to: String
        let endsAt: Timestamp
    }

    var firstTeam: String
    /// The last one signs.
    var keys: [Key] = []
    var accounts: [String: Account] = [:]
    var grants: [String: Grant] = [:]
    var transfer: Transfer?
    var failure: String?
    var tokensIssued = 0

    var team: String { transfer?.to ?? firstTeam }

    func isMigrating(at now: Timestamp) -> Bool { transfer.map { now < $0.endsAt } ?? false }

    func subject(of account: String, in team: String) throws -> String {
        let digits = try digest("sub", account, team)
        return "001234.\(digits.prefix(32)).0042"
    }

    func transferSubject(of account: String, to team: String) throws -> String {
        "001234.r\(try digest("transfer", account, team).prefix(32))"
    }

    func email(of account: String) throws -> String? {
        guard let held = accounts[account], held.sharesEmail else { return nil }
        return held.hidesEmail ? "\(try digest("relay", account, team).prefix(10))@privaterelay.appleid.com" : account
    }

    mutating func withdrawConsent(of account: String) {
        accounts[account]?.hasConsent = false
        grants = grants.filter { $0.value.account != account }
    }

    mutating func issue(_ grant: Grant, randomness: Randomness) -> String {
        let token = "\(grant.kind.rawValue.prefix(1))\(randomness.bytes(16).hex).0.fake"
        grants[token] = grant
        return token
    }

    mutating func identityToken(
        for account: String, clientID: String, nonce: String?, realUserStatus: Int?, at now: Timestamp
    ) throws -> String {
        tokensIssued += 1
        // Apple writes these flags both ways, so every other token has them as text.
        let yes: JSONValue = tokensIssued % 2 == 0 ? true : "true"
        let email = try email(of: account)
        let claims: [String: JSONValue?] = [
            "aud": .string(clientID), "sub": .string(try subject(of: account, in: team)),
            "exp": .integer(now.seconds + 600), "auth_time": .integer(now.seconds),
            "nonce": nonce.map(JSONValue.string),
            "nonce_supported": true, "email": email.map(JSONValue.string), "email_verified": email.map { _ in yes },
            "is_private_email": email != nil && accounts[account]?.hidesEmail == true ? yes : nil,
            "real_user_status": realUserStatus.map { .integer(Int64($0)) },
            "transfer_sub": isMigrating(at: now) ? .string(try transferSubject(of: account, to: team)) : nil,
        ]
        return try signed(claims.compactMapValues { $0 }, at: now)
    }

    func signed(_ claims: [String: JSONValue], at now: Timestamp) throws -> String {
        guard let key = keys.last else { throw CryptoError.invalidKey }
        let all = claims.merging(["iss": .string(FakeApple.issuer), "iat": .integer(now.seconds)]) { $1 }
        return try CompactJWS.sign(all, type: nil, keyID: key.id, with: RSAPrivateKey(der: key.der))
    }

    private func digest(_ purpose: String, _ account: String, _ team: String) throws -> String {
        try HashFunction.sha256.hash(Data("\(purpose):\(team):\(accounts[account]?.life ?? 0):\(account)".utf8)).hex
    }
}
