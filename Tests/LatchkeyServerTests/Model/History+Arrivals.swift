import LatchkeySupport
import ServerTestSupport
import Testing

/// The moves by which a person could end up with two accounts, or with someone else's.
extension History {
    /// Proves an address that the account holds, by something that is new to it.
    func arrive(_ account: Model.Account) async throws {
        let (new, holder, reply, anchor): (Model.Credential, Holder, Reply, Model.Credential)
        if let email = account.held.first(where: { $0.kind == .email }),
            case .address(let address) = try self.holder(of: email)
        {
            guard usedAtApple.insert(address).inserted else { return }
            (new, holder, anchor) = (Model.Credential(.apple), .apple(address), email)
            reply = try await server.passApple(address)
        } else if let apple = account.held.first(where: { $0.kind == .apple }),
            case .apple(let address) = try self.holder(of: apple),
            usedAtApple.insert(address).inserted
        {
            (new, holder, anchor) = (Model.Credential(.email), .address(address), apple)
            reply = try await self.holder(holder, signsInByLink: chance(2))
        } else {
            return
        }
        let got = reply.outcome == "409 account_exists" ? "asked for a way in" : reply.change
        try expect(
            "arrive", "\(new.kind) after \(anchor.kind)", got: got,
            account.isBlocked ? "refused" : "asked for a way in", "limited")
        guard got == "asked for a way in" else { return }
        let action = Model.Action(.signIn)
        action.offered = reply["allowedVerificationMethods"]?.items.compactMap(\.string) ?? []
        let owed = Set(account.waysIn.map(Self.method))
        try expect(
            "offer", "ways in",
            got: Set(action.offered).subtracting(["EMAIL_MAGIC_LINK"]) == owed ? "whole" : "\(action.offered)", "whole")
        let token = Model.Token(try reply.text("token"), action, expiry: now + 600)
        token.mayRead = false
        account.tokens.append(token)

        // The link is followed at once, since what may happen to an address in between is the other moves' business.
        guard let way = account.held.randomElement(using: &random), !chance(5) else {
            return account.tokens.removeAll { $0 === token }
        }
        try await show(way, with: token, to: account, mayWait: false)
        if let next = account.tokens.last(where: { $0.action === action }), next !== token, next.proof == nil,
            let second = account.secondFactors(after: way).randomElement(using: &random)
        {
            try await show(second, with: next, to: account, mayWait: false)
        }
        guard let proof = account.tokens.last(where: { $0.action === action })?.proof else {
            return account.tokens.removeAll { $0.action === action }
        }
        let listed = try await server.authenticators(of: account.id).compactMap { $0["userAuthenticatorId"]?.string }
        let added = listed.filter { !account.held.map(\.id).contains($0) }
        let isDue = proof.manages && account.holds(anchor)
        try expect(
            "link", "\(new.kind) by \(proof.shown.map(\.kind))", got: added.isEmpty ? "not made" : "made",
            isDue ? "made" : "not made")
        guard let id = added.first else { return }
        if account.mustWait(proof) {
            account.beginRecovery()
            new.isOnProbation = true
        }
        take(new, holder, id: id, into: account)
    }

    /// The backend merges the other account in, where the two have nothing that the model keeps only one of.
    func merge(_ account: Model.Account) async throws {
        guard let other = accounts.first(where: { $0 !== account }), !account.isRecovering,
            !other.held.contains(where: {
                $0.kind == .guest || $0.isDeviceKey || account.replaced(by: $0).contains { $0.kind != .guest }
            })
        else { return }
        let reply = try await server.merge(other.id, into: account.id)
        try expect("merge", "\(other.held.map(\.kind))", got: reply.change, other.isRecovering ? "refused" : "done")
        guard reply.status == 200 else { return }
        for credential in other.held { take(credential, try holder(of: credential), id: credential.id, into: account) }
        // Which of them counts as older than a recovery that is over is left open.
        if account.recoveryEnd != nil {
            _ = try await server.send("DELETE /v1/users/\(account.id)/recovery", as: .backend)
        }
        if other.isBlocked { account.isBlocked = true }
        if other.isBlocked { account.endSessions() }
        if other.isBlocked || account.recoveryEnd.map({ now < $0 + 7 * 86_400 }) == true { account.withdraw() }
        account.recoveryEnd = nil
        for token in other.tokens.suffix(3) {
            try expect(
                "read", "a token of the account that went",
                got: try await server.send(Line.authenticators, as: .bearer(token.text)).change, "refused")
        }
        accounts.removeAll { $0 === other }
    }

    private func holder(_ holder: Holder, signsInByLink: Bool) async throws -> Reply {
        try await holder.begin(with: nil, byLink: signsInByLink, email: nil, action: "signIn", on: server)()
    }
}
