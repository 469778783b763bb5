import LatchkeyWire

/// What a device asks, what a person does at Apple, and what a test makes Apple do.
extension FakeApple {
    private static let eventTypes = ["email-disabled", "email-enabled", "consent-revoked", "account-deleted"]

    package func authorize(_ request: FakeAppleAuthorizationRequest, redirectURI: String? = nil, at now: Timestamp)
        async throws -> FakeAppleAuthorization
    {
        let name = try Self.name(of: request.account)
        guard [request.clientId, request.nonce ?? "-"].allSatisfy({ (1...512).contains($0.utf8.count) }),
            (0...2).contains(request.realUserStatus ?? 2)
        else {
            throw Mistake(description: "`clientId` and `nonce` are 1 to 512 bytes, and `realUserStatus` is 0, 1 or 2.")
        }
        return try await change(at: now) { world in
            var account = world.accounts[name] ?? World.Account()
            let isFirst = !account.hasConsent
            if isFirst {
                (account.sharesEmail, account.hidesEmail) = (
                    request.scopes?.contains("email") == true, request.hidesEmail == true
                )
            }
            (account.hasConsent, account.clientID) = (true, request.clientId)
            world.accounts[name] = account
            let status = isFirst ? request.realUserStatus ?? 2 : 1
            let code = World.Grant(
                kind: .code, account: name, clientID: request.clientId, team: world.team,
                expiresAt: now + .seconds(300),
                redirectURI: redirectURI, nonce: request.nonce)
            return FakeAppleAuthorization(
                user: try world.subject(of: name, in: world.team),
                identityToken: try world.identityToken(
                    for: name, clientID: request.clientId, nonce: request.nonce,
                    realUserStatus: redirectURI == nil ? status : nil, at: now),
                authorizationCode: world.issue(code, randomness: randomness), isFirstConsent: isFirst,
                email: isFirst ? try world.email(of: name) : nil, realUserStatus: status)
        }
    }

    /// Nil while Apple is down.
    package func state(_ request: FakeAppleStateRequest, at now: Timestamp) async throws -> FakeAppleState? {
        let name = try Self.name(of: request.account)
        return try await change(at: now) { world in
            guard world.failure != "unavailable" else { return nil }
            guard let account = world.accounts[name], account.clientID != nil else {
                return FakeAppleState(state: "notFound")
            }
            let isCurrent = try request.user == nil || request.user == world.subject(of: name, in: world.team)
            guard try isCurrent || request.user == world.subject(of: name, in: world.firstTeam) else {
                return FakeAppleState(state: "notFound")
            }
            return FakeAppleState(state: !account.hasConsent ? "revoked" : isCurrent ? "authorized" : "transferred")
        }
    }

    /// - Returns: The notification for the server, unless it is to be lost.
    package func happen(_ event: FakeAppleEvent, at now: Timestamp) async throws -> AppleNotificationBody? {
        let name = try Self.name(of: event.account)
        guard Self.eventTypes.contains(event.type) else {
            throw Mistake(description: "`type` must be one of \(Self.eventTypes.joined(separator: ", ")).")
        }
        return try await change(at: now) { world in
            guard let account = world.accounts[name], let clientID = account.clientID else {
                throw Mistake(description: "That account has never signed in to an app.")
            }
            let (isPlain, isDeletion) = (event.isAsDocumented == true, event.type == "account-deleted")
            var fields: [String: JSONValue] = [
                "type": .string(isDeletion && !isPlain ? "account-delete" : event.type),
                "sub": .string(try world.subject(of: name, in: world.team)),
                "event_time": .integer(isPlain ? now.seconds : now.milliseconds),
            ]
            if event.type.hasPrefix("email-") {
                guard account.hidesEmail, let email = try world.email(of: name) else {
                    throw Mistake(description: "That account has no relay address.")
                }
                (fields["email"], fields["is_private_email"]) = (.string(email), "true")
            } else {
                world.withdrawConsent(of: name)
            }
            if isDeletion { world.accounts[name] = World.Account(life: account.life + 1) }
            var claims: [String: JSONValue] = [
                "aud": .string(clientID), "jti": .string(randomness.bytes(16).base64URL), "events": .object(fields),
            ]
            if !isPlain {
                claims["events"] = .string(String(decoding: try JSON.encode(fields), as: UTF8.self))
                claims["exp"] = .integer(now.seconds + 86_400)
            }
            return event.notifies == false ? nil : AppleNotificationBody(payload: try world.signed(claims, at: now))
        }
    }

    package func control(_ control: FakeAppleControl, at now: Timestamp) async throws {
        guard ["none", "unavailable", "invalid_client"].contains(control.failure ?? "none") else {
            throw Mistake(description: "`failure` must be unavailable, invalid_client or none.")
        }
        guard control.transferTo?.utf8.count ?? 10 == 10 else {
            throw Mistake(description: "`transferTo` must be a team ID of 10 characters.")
        }
        try await change(at: now, addingKey: control.rotatesKeys == true) { world in
            if let failure = control.failure { world.failure = failure == "none" ? nil : failure }
            guard let team = control.transferTo, team != world.team else { return }
            (world.firstTeam, world.transfer) = (
                world.team, World.Transfer(to: team, endsAt: now + .seconds(60 * 86_400))
            )
        }
    }

    private static func name(of account: String) throws -> String {
        guard let address = EmailAddress(account) else {
            throw Mistake(description: "`account` must be an email address.")
        }
        return address.text
    }
}
