import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import Testing

/// The moves that change an account.
extension History {
    func add(_ account: Model.Account) async throws {
        let kinds = Model.Kind.allCases.filter { $0 != .guest } + [.passkey, .email, .password, .password, .app]
        guard let token = token(of: account, suiting: { $0.proof != nil }),
            let kind = kinds.randomElement(using: &random),
            account.held.count < 9, kind != .password || account.held.contains(where: { $0.kind == .email })
        else { return }
        let new = Model.Credential(kind, prompts: [.push, .qrCode, .inApp].contains(kind) && chance(2))
        let replaced = account.replaced(by: new)
        let due = outcome(with: token, on: account, isDelayed: replaced.contains(where: account.isProtected))
        let (reply, holder) = try await Holder.enrol(
            new, of: account.id, named: newName(), with: token.text, on: server)
        try expect(
            replaced.isEmpty ? "add" : "replace", "\(kind), \(describe(token, of: account))", got: reply.change, due,
            "limited")
        if reply.change == "delayed" { account.beginRecovery() }
        guard reply.change == "done", var proof = token.proof else { return }
        let isFirstPasskey = kind == .passkey && settings.delay > 0 && !account.isGuarded
        let isChange = kind == .password && proof.shown.contains { $0.kind == .password && !$0.isOnProbation }
        if account.mustWait(proof), !isChange {
            account.beginRecovery()
            new.isOnProbation = true
        }
        try take(new, holder, id: reply.text("userAuthenticatorId"), into: account)
        if kind == .password && !replaced.isEmpty || isFirstPasskey {
            if kind == .password { account.endSessions { $0 !== token.action.session } }
            account.tokens.removeAll { $0.action === token.action && $0.proof == nil }
            account.withdraw { $0.text == token.text }
        }
        // Only the caller who made the change goes on, with the token in the reply if there is one.
        proof.shown = proof.shown.map { old in replaced.contains { $0 === old } ? new : old }
        let next = Model.Token(reply["accessToken"]?.string ?? token.text, token.action, expiry: token.expiry)
        next.proof = proof
        account.tokens.removeAll { $0.text == next.text }
        account.tokens.append(next)
    }

    func remove(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { $0.proof != nil }),
            let target = account.held.randomElement(using: &random)
        else { return }
        var due = outcome(with: token, on: account, isDelayed: account.isProtected(target))
        // Rule 4
        if token.proof?.isSilent == true, target.prompts || target.kind == .passkey, due != "refused" {
            due = "refused"
        }
        if outcome(with: token, on: account, isDelayed: false) == "done", !account.hasWayIn(without: target) {
            due = "last way in"
        }
        let reply = try await server.send("DELETE /v1/client/user-authenticators/\(target.id)", as: .bearer(token.text))
        try expect("remove", "\(target.kind), \(describe(token, of: account))", got: reply.change, due)
        if due == "delayed" { account.beginRecovery() }
        if due == "done" { lose(target, from: account, keeping: token.action.session) }
    }

    func read(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { _ in true }) else { return }
        let reply = try await server.send(Line.authenticators, as: .bearer(token.text))
        try expect(
            "read", describe(token, of: account), got: reply.change,
            account.counts(token) && token.mayRead ? "done" : "refused")
        guard reply.status == 200 else { return }
        let listed = Set(reply.json.items.compactMap { $0["userAuthenticatorId"]?.string })
        try expect("list", "", got: listed == Set(account.held.map(\.id)) ? "the same" : "another", "the same")
    }

    func delete(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { $0.proof != nil && $0.action.origin == .reauthenticate }) else {
            return
        }
        let due =
            token.action.origin == .reauthenticate ? outcome(with: token, on: account, isDelayed: true) : "refused"
        let reply = try await server.send(Line.deleteAccount, as: .bearer(token.text))
        try expect("delete", describe(token, of: account), got: reply.change, due)
        if due == "delayed" { account.beginRecovery() }
        if due == "done" { accounts.removeAll { $0 === account } }
    }

    // Rule 4
    func removeWithSilentKey(_ account: Model.Account) async throws {
        guard let target = account.held.filter(\.isDeviceKey).randomElement(using: &random),
            case .device(let device) = try holder(of: target)
        else { return }
        let body = try device.signed(SignedDeviceRequest.removalMessage(at: server.clock.now))
        let reply = try await server.send("POST \(device.path)/remove", body)
        let detail = "\(target.prompts ? "a key that prompts" : "itself")\(account.isBlocked ? ", blocked" : "")"
        try expect(
            "remove by signature", detail, got: reply.change, target.prompts || account.isBlocked ? "refused" : "done")
        if reply.status == 200 { account.remove(target) }
    }

    func actAsBackend(_ account: Model.Account) async throws {
        let user = "/v1/users/\(account.id)"
        switch account.isBlocked ? 0 : Int.random(in: 0..<7, using: &random) {
        case 0:
            account.isBlocked.toggle()
            try await server.send("PATCH \(user)", ["isBlocked": .bool(account.isBlocked)], as: .backend).succeeded()
            if account.isBlocked { signOutEverywhere(account) }
        case 1:
            try await server.send("POST /v1/sessions/user/revoke", ["userId": .string(account.id)], as: .backend)
                .succeeded()
            signOutEverywhere(account)
        case 2, 3:
            guard let target = account.held.filter(account.hasWayIn).randomElement(using: &random) else { return }
            try await server.send("DELETE \(user)/authenticators/\(target.id)", as: .backend).succeeded()
            lose(target, from: account, keeping: nil)
        case 4:
            guard let old = account.held.first(where: { $0.kind == .email }) else { return }
            let (new, address) = (Model.Credential(.email), Holder.address(.email, named: newName()))
            try await server.send("PATCH \(user)", ["email": .string(address), "emailVerified": true], as: .backend)
                .succeeded()
            take(new, .address(address), id: old.id, into: account)
        default:
            let missing = [Model.Kind.email, .phone, .app].filter { kind in !account.held.contains { $0.kind == kind } }
            if let kind = missing.randomElement(using: &random) { try await give(kind, to: account) }
        }
        try expect("backend", "holds \(account.held.map(\.kind)), blocked \(account.isBlocked)", got: "done", "done")
    }

    func give(_ kind: Model.Kind, to account: Model.Account) async throws {
        let address = Holder.address(kind, named: newName())
        let holder = kind == .app ? Holder.app(try await server.giveApp(to: account.id)) : .address(address)
        if kind != .app { try await server.give(account.id, address: address) }
        let new = Model.Credential(kind)
        let listed = try await server.authenticators(of: account.id).first {
            $0["verificationMethod"]?.string == Self.method(of: new)
        }
        take(new, holder, id: try #require(listed?["userAuthenticatorId"]?.string), into: account)
    }

    private func outcome(with token: Model.Token, on account: Model.Account, isDelayed: Bool) -> String {
        guard account.counts(token), let proof = token.proof, proof.manages else { return "refused" }
        return isDelayed && account.mustWait(proof) ? "delayed" : "done"
    }

    func take(_ new: Model.Credential, _ holder: Holder?, id: String, into account: Model.Account) {
        for old in account.replaced(by: new) { account.remove(old) }
        (new.id, new.isNewerThanRecovery, holders[ObjectIdentifier(new)]) = (id, true, holder)
        account.held.append(new)
    }

    private func lose(_ credential: Model.Credential, from account: Model.Account, keeping kept: Model.Session?) {
        account.remove(credential)
        guard credential.kind == .password else { return }
        for session in account.sessions where session !== kept && session.isLive == true {
            if session.shown.contains(where: { $0 === credential }) {
                session.isLive = false
            } else if session.shown.contains(where: { $0.kind == .password }) {
                session.isLive = nil
            }
        }
    }

    private func signOutEverywhere(_ account: Model.Account) {
        account.endSessions()
        account.withdraw()
    }
}
