import LatchkeyCrypto
import LatchkeyHTTP
import LatchkeyWire

/// What a server calls: keys, token, revoke and migration.
extension FakeApple {
    struct Denial: Error {
        let code: String
        var status = 400
    }

    private static let longestSecret: Int64 = 15_777_000

    /// Answers a request to `/auth/<name>`.
    package func answer(_ request: HTTPRequest, at now: Timestamp) async throws -> HTTPResponse {
        do {
            if request.segments.last == "authorize" { return try await authorizePage(request, at: now) }
            let body = try await change(at: now) { try reply(to: request, in: &$0, at: now) }
            return try body.map { try Self.json($0, status: 200) } ?? HTTPResponse(status: 200)
        } catch let denial as Denial {
            return denial.status == 400
                ? try Self.json(["error": .string(denial.code)], status: 400) : HTTPResponse(status: denial.status)
        }
    }

    static func form(in request: HTTPRequest) throws -> [String: String] {
        guard request.headers["content-type"]?.hasPrefix(FormEncoding.contentType) == true,
            let fields = try? FormEncoding.decode(request.body)
        else { throw Denial(code: "invalid_request") }
        return fields
    }

    private static func json(_ value: JSONValue, status: Int) throws -> HTTPResponse {
        HTTPResponse(status: status, headers: [("Content-Type", "application/json")], body: try JSON.encode(value))
    }

    private func reply(to request: HTTPRequest, in world: inout World, at now: Timestamp) throws -> JSONValue? {
        guard world.failure != "unavailable" else { throw Denial(code: "", status: 503) }
        let endpoint = "\(request.method) \(request.segments.last ?? "")"
        if endpoint == "GET keys" { return try Self.keySet(of: world) }
        guard ["POST token", "POST revoke", "POST usermigrationinfo"].contains(endpoint) else {
            throw Denial(code: "", status: 404)
        }
        let fields = try Self.form(in: request)
        let (clientID, team) = try client(fields, in: world, at: now)
        if endpoint == "POST usermigrationinfo" {
            let bearer = request.headers["authorization"].flatMap {
                $0.hasPrefix("Bearer ") ? String($0.dropFirst(7)) : nil
            }
            guard let grant = bearer.flatMap({ world.grants[$0] }), grant.kind == .migration, grant.team == team else {
                throw Denial(code: "invalid_grant")
            }
            return try Self.migration(fields, by: team, in: world)
        }
        if endpoint == "POST token", fields["grant_type"] == "client_credentials" {
            guard fields["scope"] == "user.migration" else { throw Denial(code: "invalid_scope") }
            let grant = World.Grant(
                kind: .migration, account: "", clientID: clientID, team: team, expiresAt: now + .seconds(3600))
            return [
                "access_token": .string(world.issue(grant, randomness: randomness)), "token_type": "Bearer",
                "expires_in": 3600,
            ]
        }
        // Once an app has moved, its old team can only migrate.
        guard team == world.team else { throw Denial(code: "invalid_client") }
        guard endpoint == "POST revoke" else { return try tokens(fields, for: clientID, in: &world, at: now) }
        guard let token = fields["token"] else { throw Denial(code: "invalid_request") }
        if let grant = world.grants[token], [.refresh, .access].contains(grant.kind), grant.clientID == clientID,
            grant.team == team
        {
            world.withdrawConsent(of: grant.account)
        }
        return nil
    }

    private static func keySet(of world: World) throws -> JSONValue {
        let keys = try world.keys.map { stored in
            var key = JSONWebKey(try RSAPrivateKey(der: stored.der).publicKey)
            (key.kid, key.alg, key.use) = (stored.id, "RS256", "sig")
            return key
        }
        return try JSON.decode(JSONValue.self, from: JSON.encode(["keys": keys]))
    }

    private func client(_ fields: [String: String], in world: World, at now: Timestamp) throws -> (
        id: String, team: String
    ) {
        guard let clientID = fields["client_id"], let secret = fields["client_secret"] else {
            throw Denial(code: "invalid_request")
        }
        let teams = world.isMigrating(at: now) ? [world.team, world.firstTeam] : [world.team]
        for key in try teams.map(TeamKey.builtIn) + [teamKey] where teams.contains(key.teamID) {
            guard world.failure != "invalid_client", !clientID.isEmpty, let jws = try? CompactJWS(secret),
                jws.header.kid == key.id,
                let payload = try? jws.payload(signedBy: key.key.publicKey, using: .es256),
                let claims = try? JSON.decode(JSONValue.self, from: payload), claims["iss"] == .string(key.teamID),
                claims["sub"] == .string(clientID), claims["aud"] == .string(Self.issuer),
                case .integer(let issued) = claims["iat"], issued <= now.seconds,
                case .integer(let expiry) = claims["exp"],
                (now.seconds + 1...now.seconds + Self.longestSecret).contains(expiry)
            else { continue }
            return (clientID, key.teamID)
        }
        throw Denial(code: "invalid_client")
    }

    private func tokens(_ fields: [String: String], for clientID: String, in world: inout World, at now: Timestamp)
        throws -> JSONValue
    {
        let kinds: [String?: (kind: World.Grant.Kind, field: String)] = [
            "authorization_code": (.code, "code"), "refresh_token": (.refresh, "refresh_token"),
        ]
        guard let (kind, field) = kinds[fields["grant_type"]] else { throw Denial(code: "unsupported_grant_type") }
        guard let given = fields[field] else { throw Denial(code: "invalid_request") }
        guard let grant = world.grants[given], grant.kind == kind, grant.clientID == clientID, grant.team == world.team,
            grant.redirectURI == fields["redirect_uri"]
        else { throw Denial(code: "invalid_grant") }
        var issued = World.Grant(kind: .refresh, account: grant.account, clientID: clientID, team: grant.team)
        var reply: [String: JSONValue] = ["token_type": "Bearer", "expires_in": 3600]
        if kind == .code {
            world.grants[given] = nil
            reply["refresh_token"] = .string(world.issue(issued, randomness: randomness))
        } else {
            // Apple asks for one check a day at most. The minute allows for a timer that is not exact.
            guard grant.usedAt.map({ now >= $0 + .seconds(86_340) }) != false else {
                throw Denial(code: "", status: 429)
            }
            world.grants[given]?.usedAt = now
        }
        issued = World.Grant(
            kind: .access, account: grant.account, clientID: clientID, team: grant.team, expiresAt: now + .seconds(3600)
        )
        reply["access_token"] = .string(world.issue(issued, randomness: randomness))
        reply["id_token"] = .string(
            try world.identityToken(
                for: grant.account, clientID: clientID, nonce: grant.nonce, realUserStatus: nil, at: now))
        return .object(reply)
    }

    private static func migration(_ fields: [String: String], by team: String, in world: World) throws -> JSONValue {
        for (account, held) in world.accounts where held.clientID != nil {
            if team == world.firstTeam, let target = fields["target"],
                try fields["sub"] == world.subject(of: account, in: team)
            {
                return ["transfer_sub": .string(try world.transferSubject(of: account, to: target))]
            }
            if team == world.transfer?.to, try fields["transfer_sub"] == world.transferSubject(of: account, to: team) {
                let subject = JSONValue.string(try world.subject(of: account, in: team))
                guard held.hidesEmail, let email = try world.email(of: account) else { return ["sub": subject] }
                return ["sub": subject, "email": .string(email), "is_private_email": true]
            }
        }
        throw Denial(code: "invalid_request")
    }
}
