/// Whose limits a guess or a send comes out of. Tokens are cheap, so nothing is counted by token alone.
package struct GuessCounter: Sendable {
    package let budget: Refusal.Budget
    let kind: FactorKind
    let address: Address?
    /// Absent while only an address is known.
    package let userID: String?
    /// What the audit log calls a wrong guess.
    let reason: String

    package init(
        budget: Refusal.Budget, kind: FactorKind, address: Address? = nil, userID: String?,
        reason: String = "wrong_code"
    ) {
        (self.budget, self.kind, self.address, self.userID, self.reason) = (budget, kind, address, userID, reason)
    }

    package func names(_ name: String) throws -> [String] {
        let prefix = "\(name):\(budget.rawValue):\(kind.rawValue)"
        return [userID.map { "\(prefix):user:\($0)" }, try address.map { "\(prefix):address:\(try $0.fingerprint())" }]
            .compactMap { $0 }
    }
}

package struct Guesses<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    /// Whether the next guess would be refused unseen.
    package func areUsedUp(_ counter: GuessCounter) throws -> Bool {
        try Limits.guesses.enumerated().contains { index, limit in
            try counter.names("guesses\(index)").contains { try store.tally($0, at: now) >= limit.count }
        }
    }
}

extension Guesses<WriteTransaction> {
    /// Counts a guess, and only then lets `isRight` judge it.
    ///
    /// - Returns: Nil for a right guess. Commit the refusal of a wrong one, or its count is lost.
    package func check(
        _ counter: GuessCounter, on locked: LockedAction?, owner known: String? = nil, isRight: () throws -> Bool
    ) throws -> Refusal? {
        var (counted, isOverLimit): ([String], Bool) = ([], false)
        for (index, limit) in Limits.guesses.enumerated() {
            for name in try counter.names("guesses\(index)") where !isOverLimit {
                isOverLimit = try transaction.rateLimits.delay(using: limit, of: name) != nil
                counted.append(name)
            }
        }
        if !isOverLimit, try isRight() {
            for name in counted { try store.uncount(name) }
            return nil
        }
        if let owner = try counter.userID ?? known
            ?? counter.address.flatMap({ try store.authenticator(address: $0.text)?.userID })
        {
            let refusal = Refusal(isOverLimit ? .tooManyRequests : .invalidCredential, "")
            _ = try audit.record(
                refusal.on(owner, reason: isOverLimit ? "too_many_guesses" : counter.reason, budget: counter.budget))
        }
        if let locked, !isOverLimit { try countWrongCode(on: locked) }
        return isOverLimit ? .failed(.maxAttemptsExceeded) : .wrongCode()
    }

    /// An action fails by its own wrong codes alone, so that another's guesses cannot close it to the owner's passkey.
    private func countWrongCode(on locked: LockedAction) throws {
        var action = locked.action
        guard action.state == .challengeRequired,
            try transaction.rateLimits.delay(using: Limits.wrongCodesPerAction, of: "wrong-codes:\(action.id)") != nil
        else { return }
        try transaction.actions.move(&action, to: .challengeFailed, of: locked.user)
    }
}
