import LatchkeyDelivery

/// A call to Apple that a commit has made necessary. It waits in the outbox, so Apple being down loses nothing.
enum AppleJob: Codable, Sendable {
    /// With `awaitsLink`, no account has the subject yet, and one may soon.
    case exchange(code: String, clientID: String, subject: String, awaitsLink: Bool?)
    case revoke(AppleAccount.Grant, subject: String)

    private static let codeLifetime: Duration = .seconds(300)
    private static let forEver: Duration = .seconds(100 * 365 * 86_400)
    /// Time for the request that brought a code to exchange it itself.
    private static let headStart: Duration = .seconds(15)

    /// Longer than a sign-in can take, with its second factor.
    private static let linkPatience: Duration = .seconds(1800)

    /// - Returns: Its id in the outbox.
    @discardableResult
    func post(about userID: String?, after wait: Duration = .zero, in transaction: WriteTransaction) throws -> String {
        let (id, now) = (transaction.context.makeID(), transaction.now)
        let (type, delay, patience) =
            switch self {
            case .exchange: ("apple.exchange", Self.headStart, Self.codeLifetime)
            case .revoke: ("apple.revoke", wait, Self.forEver)
            }
        try transaction.outbox.add(
            self, id: id, type: type, on: .apple, about: userID, after: delay, until: now + patience,
            keptFor: patience + Limits.failedDeliveryMemory)
        return id
    }

    func run(at apple: AppleService, in context: FlowContext) async throws {
        do {
            switch self {
            case .exchange(let code, let clientID, let subject, let awaitsLink):
                try await Self.exchange(
                    code, as: clientID, for: subject, awaitsLink: awaitsLink == true, at: apple, in: context)
            case .revoke(let grant, let subject):
                // Someone who has come back since would lose the consent that they have just given.
                guard
                    try await !context.write(for: .server, { try Self.hand(grant, to: subject, isNew: false, in: $0) })
                else {
                    return
                }
                _ = try await apple.call(
                    "/auth/revoke", [("token", grant.token), ("token_type_hint", "refresh_token")], as: grant.clientID,
                    at: context.clock.now)
            }
        } catch let denial as AppleService.Denial {
            // Anything else may be this server's settings, which can be mended.
            throw DeliveryFailure(reason: denial.description, isPermanent: denial.code == "invalid_grant")
        }
    }

    private static func exchange(
        _ code: String, as clientID: String, for subject: String, awaitsLink: Bool, at apple: AppleService,
        in context: FlowContext
    ) async throws {
        let redirectURI = clientID == apple.web?.clientID ? apple.web?.redirectURI : nil
        let reply = try await apple.call(
            "/auth/token", [("grant_type", "authorization_code"), ("code", code), ("redirect_uri", redirectURI)],
            as: clientID, at: context.clock.now)
        // It came straight from Apple, so its signature would add nothing.
        let claims = reply["id_token"]?.string?.split(separator: ".").dropFirst().first.flatMap { Data(anyBase64: $0) }
        let owner = claims.flatMap { try? JSON.decode(JSONValue.self, from: $0, maximumValues: 256) }?["sub"]?.string
        guard owner ?? subject == subject else {
            throw DeliveryFailure(reason: "The code was another Apple account's.", isPermanent: true)
        }
        guard let token = reply["refresh_token"]?.string, token.utf8.count <= Limits.urlBytes,
            let team = apple.key?.teamID
        else { throw DeliveryFailure(reason: "Apple gave no refresh token.", isPermanent: true) }
        try await context.write(for: .server) { transaction in
            let grant = AppleAccount.Grant(clientID: clientID, teamID: team, token: token, goodAt: transaction.now)
            // The account was deleted while the code waited, or is yet to be linked. Revoking looks for it once more.
            if try !hand(grant, to: subject, isNew: true, in: transaction) {
                try revoke(grant, subject: subject).post(
                    about: nil, after: awaitsLink ? linkPatience : .zero, in: transaction)
            }
        }
    }

    /// - Returns: False if no account has this subject.
    private static func hand(
        _ grant: AppleAccount.Grant, to subject: String, isNew: Bool, in transaction: WriteTransaction
    ) throws -> Bool {
        guard var account = try LockedAppleAccount(subject: subject, in: transaction) else { return false }
        if isNew || account.grants.isEmpty { try account.keep(grant) }
        return true
    }
}
