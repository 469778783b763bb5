import LatchkeyCrypto

/// When something was handed out that may yet lead to a proof, such as a code or a challenge.
package struct Stamp: Codable, Equatable, Sendable {
    let issuedAt: Timestamp
    /// Its user's epoch, if it was known whose it was.
    let epoch: Int?

    package init(at time: Timestamp, epoch: Int? = nil) { (issuedAt, self.epoch) = (time, epoch) }

    package func isWithdrawn(from user: UserRecord) -> Bool {
        epoch.map { $0 != user.tokenEpoch } ?? user.withdrawnAt.map { issuedAt < $0 } ?? false
    }

    package func requireCurrent(for user: UserRecord, budget: Refusal.Budget) throws {
        guard isWithdrawn(from: user) else { return }
        throw Refusal(.invalidChallenge, "The challenge has been withdrawn. Start again.")
            .on(user.id, reason: "challenge_withdrawn", budget: budget)
    }
}

/// How what was handed out stops counting. Nothing is hunted down: each thing says what it rests on, and is held
/// against that whenever it is used.
///
/// A code, challenge, token or proof rests on its user's epoch. A proof also rests on each authenticator that earned it.
package struct Withdrawals<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// Why the token no longer counts, or nil if it does.
    package func refusal(of token: any ActionToken, on open: OpenAction) throws -> Refusal? {
        let name = try Self.name(of: token, on: open.action)
        let exemption = open.action.context.exemptions?.last {
            (!(token is Proof) || $0.proof == name) && $0.epochs.contains(token.epoch)
                && $0.epochs.upperBound == open.user.tokenEpoch
        }
        guard token.epoch == open.user.tokenEpoch || exemption != nil else {
            return Refusal(.unauthorized, "The token has been withdrawn.").on(token.userID, reason: "token_withdrawn")
        }
        let shown = (token as? Proof)?.shown ?? open.action.factorsSoFar
        return try areStanding(shown, of: token.userID, exemption: exemption) ? nil : Self.removed(from: token.userID)
    }

    /// Whether each of these authenticators is still held, and still is what it was.
    func areStanding(_ shown: [ShownFactor], of userID: String, exemption: Exemption? = nil) throws -> Bool {
        try shown.allSatisfy {
            try store.revision(ofAuthenticator: $0.authenticatorID, of: userID)
                == exemption?.revisions[$0.authenticatorID] ?? $0.revision
        }
    }

    static func removed(from userID: String) -> Refusal {
        Refusal(.unauthorized, "An authenticator that this rests on has been removed or changed.")
            .on(userID, reason: "authenticator_removed")
    }

    /// A tracked action can have several proofs, which several people may hold. Any other has one.
    private static func name(of token: (any ActionToken)?, on action: ActionRecord) throws -> String? {
        guard let token, token is Proof, action.origin == .backend else { return nil }
        return try HashFunction.sha256.hash(Data(token.text.utf8)).prefix(16).base64URL
    }
}

extension Withdrawals<WriteTransaction> {
    /// Ends every code, challenge, token and proof of this user's, whoever began it.
    package func withdrawAll(of user: inout LockedUser) throws { try store.withdrawTokens(of: &user, at: now) }

    /// The same, but the action in which the change was made goes on, and so does `token` if it is a proof.
    package func withdrawAll(sparing locked: inout LockedAction, _ token: (any AccountToken)?) throws {
        let epoch = locked.user.tokenEpoch
        try withdrawAll(of: &locked.user)
        try spare(&locked, token, since: epoch)
    }

    /// The same, but what this session has begun goes on.
    func withdrawAll(of user: inout LockedUser, sparing session: SessionRecord) throws {
        let epoch = user.tokenEpoch
        try withdrawAll(of: &user)
        // A proof can be earned with a token that is about to expire.
        let recent = ActionFilter(createdFrom: now - Limits.actionTokenLifetime * 3)
        for action in try store.actions(of: user.id, matching: recent, limit: Limits.listSize)
        where action.sessionID == session.id {
            var locked = LockedAction(user: user, action: action)
            try spare(&locked, nil, since: epoch)
        }
    }

    /// Ends the proofs that a credential earned before it was changed in place. Save the record afterwards.
    package func withdraw(earnedBy record: inout AuthenticatorRecord) { record.revision += 1 }

    /// The same, but the token that changed it goes on.
    package func withdraw(
        earnedBy record: inout AuthenticatorRecord, sparing locked: inout LockedAction, _ token: any AccountToken
    ) throws {
        withdraw(earnedBy: &record)
        try spare(&locked, token, since: locked.user.tokenEpoch, revised: record)
    }

    private func spare(
        _ locked: inout LockedAction, _ token: (any AccountToken)?, since epoch: Int,
        revised: AuthenticatorRecord? = nil
    ) throws {
        let name = try Self.name(of: token, on: locked.action)
        let current = (locked.action.context.exemptions ?? []).filter { $0.epochs.upperBound == epoch }
        var exemption = current.first { $0.proof == name } ?? Exemption(epoch: epoch, proof: name)
        exemption.epochs = exemption.epochs.lowerBound...max(epoch, locked.user.tokenEpoch)
        if let revised { exemption.revisions[revised.id] = revised.revision }
        locked.action.context.exemptions = (current.filter { $0.proof != name } + [exemption]).suffix(
            Limits.exemptionsPerAction)
        try transaction.actions.save(locked)
    }
}

extension ActionRecord {
    /// What a client has shown for its own action. Each pass of a tracked action stands alone.
    var factorsSoFar: [ShownFactor] { origin == .backend ? [] : context.shown ?? [] }
}
