import LatchkeySupport
import ServerTestSupport
import Testing

/// The moves that earn proofs and sessions.
extension History {
    func signIn(_ account: Model.Account) async throws {
        let candidates = (account.held + account.gone.suffix(chance(4) ? 3 : 0)).filter {
            $0.isFirstFactor && $0.kind != .push
        }
        if let credential = candidates.randomElement(using: &random) {
            try await show(credential, with: nil, to: account)
        }
    }

    func answer(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { $0.proof == nil && !$0.action.isPassed }) else { return }
        let isLinking: (Model.Credential) -> Bool = { [.apple, .provider, .guest].contains($0.kind) }
        // A code goes to the address that is held, and with a proof a subject is linked and not shown.
        let old = account.gone.suffix(chance(6) ? 3 : 0).filter {
            ![.email, .phone].contains($0.kind) && !isLinking($0)
        }
        var candidates = (account.held + old).filter { token.proof == nil || !isLinking($0) }
        let offered = candidates.filter { token.action.offered.contains(Self.method(of: $0)) }
        if !offered.isEmpty, !chance(4) { candidates = offered }
        if let credential = candidates.randomElement(using: &random) {
            try await show(credential, with: token, to: account)
        }
    }

    func answerPostponed(_: Model.Account) async throws {
        postponed.removeAll { each in each.expiry <= now || !accounts.contains { $0 === each.account } }
        if !postponed.isEmpty { try await postponed.removeFirst().finish() }
    }

    func track(_ account: Model.Account) async throws {
        guard !account.isBlocked else { return }
        account.tokens.append(
            Model.Token(try await server.track(account.id).text("token"), Model.Action(.tracked), expiry: now + 600))
    }

    func reauthenticate(_ account: Model.Account) async throws {
        guard let (session, accessToken) = try await openSession(of: account) else { return }
        let text = try await server.send("POST /v1/client/reauthenticate", as: .bearer(accessToken)).text("token")
        account.tokens.append(Model.Token(text, Model.Action(.reauthenticate, session: session), expiry: now + 600))
    }

    func endOtherSessions(_ account: Model.Account) async throws {
        guard let (session, accessToken) = try await openSession(of: account) else { return }
        let reply = try await server.send("DELETE /v1/client/sessions", as: .bearer(accessToken))
        try expect("end other sessions", "", got: reply.change, "done")
        account.endSessions { $0 !== session }
        account.withdraw { $0.action.session === session }
    }

    func startSession(_ account: Model.Account) async throws {
        let isUnspent: (Model.Token) -> Bool = {
            $0.proof != nil && $0.action.origin == .signIn && $0.action.session == nil
        }
        guard let token = token(of: account, suiting: isUnspent) else { return }
        let reply = try await server.send(Line.sessions, ["token": .string(token.text)])
        try expect(
            "session", describe(token, of: account), got: reply.change,
            account.counts(token) && isUnspent(token) ? "done" : "refused")
        guard reply.status == 200 else { return }
        keepSession(try reply.text("refreshToken"), by: token.proof?.shown ?? [], for: token.action, of: account)
    }

    private func keepSession(
        _ refreshToken: String, by shown: [Model.Credential], for action: Model.Action, of account: Model.Account
    ) {
        let session = Model.Session(shown: shown)
        (session.refreshToken, action.session) = (refreshToken, session)
        account.sessions.append(session)
    }

    func validate(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { $0.proof != nil }), let method = token.proof?.methods.last
        else { return }
        let reply = try await server.validate(token.text)
        let got = reply["isValid"] == true ? try reply.text("verificationMethod") : "refused"
        try expect("validate", describe(token, of: account), got: got, account.counts(token) ? method : "refused")
    }

    /// Someone uses up what attempts they can at the authenticator app.
    func guess(_ account: Model.Account) async throws {
        guard let token = token(of: account, suiting: { $0.proof == nil }),
            let app = account.held.first(where: { $0.kind == .app })
        else { return }
        for _ in 0..<10 { _ = try await server.answer("totp", "000000", with: token.text) }
        wrongGuesses[guessKey(app, token.action, account), default: 0] += 10
        account.tokens.removeAll { $0.action === token.action }
        postponed = []
    }

    private func openSession(of account: Model.Account) async throws -> (Model.Session, accessToken: String)? {
        guard let session = account.sessions.filter({ $0.isLive != nil }).suffix(4).randomElement(using: &random) else {
            return nil
        }
        let reply = try await server.refresh(session.refreshToken)
        try expect(
            "refresh", "by \(session.shown.map(\.kind))", got: reply.change, session.isLive == true ? "done" : "refused"
        )
        guard reply.status == 200 else {
            account.sessions.removeAll { $0 === session }
            return nil
        }
        session.refreshToken = try reply.text("refreshToken")
        return (session, try reply.text("accessToken"))
    }

    func show(_ credential: Model.Credential, with token: Model.Token?, to account: Model.Account, mayWait: Bool = true)
        async throws
    {
        if case .recoveryCodes(let codes) = try holder(of: credential), codes.value.isEmpty { return }
        // Each step of an authenticator app works once.
        if credential.kind == .app { moveClock(by: 30) }
        let action = token?.action ?? Model.Action(.signIn)
        let byLink = credential.kind == .email && action.shown.isEmpty && chance(3)
        var email: String?
        if case .address(let address)? = try account.held.first(where: { $0.kind == .email }).map(holder) {
            email = address
        }
        let answer = try await holder(of: credential).begin(
            with: token?.text, byLink: byLink, email: email, action: chance(2) ? "signIn" : "anything", on: server)
        let (wasOpen, withdrawals) = (token.map(account.counts) ?? !account.isBlocked, account.withdrawals)
        let finish = { [unowned self] in
            guard action.session.map({ $0.isLive != nil }) != false else { return }
            // Rule 8: nobody can keep an older passkey out.
            let isOwners =
                settings.delay > 0 && token == nil && credential.kind == .passkey && !credential.isOnProbation
            let isOpen =
                wasOpen && !account.isBlocked && (account.withdrawals == withdrawals || isOwners)
                && action.takesChallenge
                && account.holds(credential) && (credential.kind != .password || token != nil || email != nil)
                && (action.origin == .tracked || action.shown.allSatisfy(account.holds))
            let detail =
                "\(credential.kind)\(account.withdrawals == withdrawals ? "" : " since withdrawn"), \(describe(token, of: account))"
            let asksForSession = chance(3)
            let reply = try await TestServer.$asksForSession.withValue(asksForSession) { try await answer() }
            try judge(
                reply, askingForSession: asksForSession, to: credential,
                as: byLink ? "EMAIL_MAGIC_LINK" : Self.method(of: credential),
                on: action,
                of: account, isOpen: isOpen, detail)
        }
        let canWait = credential.kind == .passkey || token == nil && [.email, .phone].contains(credential.kind)
        guard mayWait, canWait, wasOpen, chance(3) else { return try await finish() }
        postponed.append(Postponed(account: account, expiry: now + 290, finish: finish))
    }

    private func judge(
        _ reply: Reply, askingForSession: Bool, to credential: Model.Credential, as method: String,
        on action: Model.Action,
        of account: Model.Account,
        isOpen: Bool, _ detail: String
    ) throws {
        // A credential that has left the account may begin another, which is no concern of this one's.
        let isOurs = reply["userId"]?.string ?? account.id == account.id
        var got =
            !isOurs
            ? "refused" : ["verified": "passed", "second factor": "asked for more"][reply.verdict] ?? reply.refusal
        let (key, earlier) = (guessKey(credential, action, account), action.origin == .tracked ? [] : action.shown)
        if reply.status == 429 || reply.verdict == "MAX_ATTEMPTS_EXCEEDED" && wrongGuesses[key, default: 0] >= 10 {
            got = "limited"
        }
        if reply.verdict == "CODE_INVALID_OR_EXPIRED" { wrongGuesses[key, default: 0] += 1 }
        let shown = earlier + [credential]
        let isOffered = !earlier.isEmpty || action.offered.isEmpty || action.offered.contains(method)
        let due = !isOpen || !isOffered ? "refused" : account.passes(shown, action.origin) ? "passed" : "asked for more"
        // After a first factor, the owner is owed only what was offered.
        let isOwed =
            earlier.isEmpty
            || action.offered.contains(method) && !earlier.contains { $0 === credential } && due == "passed"
        try expect("show", detail, got: got, due, isOwed ? due : "refused", "limited")
        if got == "asked for more" {
            (action.shown, action.offered) = (
                shown, reply["allowedVerificationMethods"]?.items.compactMap(\.string) ?? []
            )
            let owed = shown.count == 1 && credential.isFirstFactor ? account.secondFactors(after: credential) : []
            let isWhole = owed.allSatisfy { action.offered.contains(Self.method(of: $0)) }
            try expect("offer", "after \(credential.kind)", got: isWhole ? "whole" : "\(action.offered)", "whole")
            let token = Model.Token(try reply.text("token"), action, expiry: now + 600)
            token.mayRead = false
            account.tokens.append(token)
        } else if got == "passed" {
            let proof = Model.Token(try reply.text("accessToken"), action, expiry: now + 600)
            proof.proof = account.worth(shown, by: [method], action.origin)
            account.settleRecovery(after: shown, on: action)
            action.isPassed = true
            account.tokens.append(proof)
        }
        guard askingForSession, isOurs else { return }
        try expect(
            "session with verdict", detail, got: reply["session"] == nil ? "none" : "given",
            got == "passed" && action.origin == .signIn ? "given" : "none")
        guard reply["session"] != nil else { return }
        try keepSession(reply.text("session.refreshToken"), by: shown, for: action, of: account)
    }

    // Rule 5
    private func guessKey(_ credential: Model.Credential, _ action: Model.Action, _ account: Model.Account) -> String {
        "\(account.id) \(credential.kind) \(action.shown.first.map { "\($0.kind)" } ?? "\(action.origin)")"
    }

    static func method(of credential: Model.Credential) -> String {
        let names: [Model.Kind: String] = [
            .passkey: "PASSKEY", .apple: "APPLE_ID_TOKEN", .provider: "OIDC_PROVIDER", .guest: "GUEST",
            .email: "EMAIL_OTP",
            .phone: "SMS", .password: "PASSWORD", .app: "AUTHENTICATOR_APP", .securityKey: "SECURITY_KEY",
            .recoveryCodes: "RECOVERY_CODE", .push: "PUSH", .qrCode: "QR_CODE", .inApp: "IN_APP",
        ]
        return names[credential.kind] ?? ""
    }
}
