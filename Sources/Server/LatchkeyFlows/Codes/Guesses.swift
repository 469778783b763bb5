import LatchkeyCrypto
import LatchkeyStore
import LatchkeyWire

/// Whose allowances a guess or a send comes out of. Tokens are cheap, so nothing is counted by token alone.
struct Guesser: Sendable {
    let budget: Refusal.Budget
    let method: VerificationMethod
    let address: Address?
    /// Absent while only an address is known.
    let userID: String?

    func counters(_ name: String) throws -> [String] {
        let prefix = "\(name):\(budget.rawValue):\(method.kind?.rawValue ?? "")"
        return [userID.map { "\(prefix):user:\($0)" }, try address.map { "\(prefix):address:\(try $0.fingerprint())" }]
            .compactMap { $0 }
    }
}

/// A code as a person typed or pasted it. It stays text, so a leading zero survives.
struct TypedCode: Sendable {
    let text: String

    init(_ typed: String) throws {
        guard typed.utf8.count <= Limits.textBytes else {
            throw Refusal.invalid("`verificationCode` is longer than \(Limits.textBytes) bytes.")
        }
        text = typed.plainlyTyped.lowercased().filter { !$0.isWhitespace && !$0.isPunctuation }
    }

    func matches(_ code: String) -> Bool { constantTimeEquals(Data(text.utf8), Data(code.utf8)) }

    /// The reply for what cannot be a code of these lengths. It costs no attempt, since it tests nothing.
    func fault(expectingDigits lengths: [Int] = [6]) -> Verified? {
        guard !lengths.contains(text.count) || !text.utf8.allSatisfy({ (48...57).contains($0) }) else { return nil }
        return .wrongCode(because: "The code is \(lengths.first ?? 6) digits, with no letters.")
    }
}

extension Verified {
    static func wrongCode(because cause: String? = nil) -> Verified {
        Verified(isVerified: false, failureReason: .codeInvalidOrExpired, failureDescription: cause)
    }
}

extension Work {
    /// Counts a guess, and only then lets `isRight` judge it. A failure is returned, so that its count commits.
    ///
    /// - Returns: Nil for a right guess.
    func judge(_ guesser: Guesser, on action: ActionRecord?, owner known: String? = nil, isRight: () throws -> Bool)
        throws -> Verified?
    {
        var (counted, isOverLimit): ([String], Bool) = ([], false)
        for (index, allowance) in Limits.guesses.enumerated() {
            for counter in try guesser.counters("guesses\(index)") where !isOverLimit {
                isOverLimit = try delay(using: allowance, of: counter) != nil
                counted.append(counter)
            }
        }
        if !isOverLimit, try isRight() {
            for counter in counted { try store.uncount(counter) }
            return nil
        }
        if let owner = try guesser.userID ?? known
            ?? guesser.address.flatMap({ try store.authenticator(address: $0.text)?.userID })
        {
            let refusal = Refusal(isOverLimit ? .tooManyRequests : .invalidCredential, "")
            let wrong = guesser.method == .password ? "wrong_password" : "wrong_code"
            _ = try record(refusal.on(owner, reason: isOverLimit ? "too_many_guesses" : wrong, budget: guesser.budget))
        }
        if let action, !isOverLimit { try countWrongCode(on: action) }
        return isOverLimit ? Verified(isVerified: false, failureReason: .maxAttemptsExceeded) : .wrongCode()
    }

    /// Whether ``judge(_:on:owner:isRight:)`` would refuse the next guess unseen.
    func isOutOfGuesses(_ guesser: Guesser) throws -> Bool {
        try Limits.guesses.enumerated().contains { index, allowance in
            try guesser.counters("guesses\(index)").contains { try store.tally($0, at: now) >= allowance.count }
        }
    }

    /// An action fails by its own wrong codes alone, so that another's guesses cannot close it to the owner's passkey.
    private func countWrongCode(on action: ActionRecord) throws {
        guard action.state == .challengeRequired,
            try delay(using: Limits.wrongCodesPerAction, of: "wrong-codes:\(action.id)") != nil
        else { return }
        var action = action
        try move(&action, to: .challengeFailed)
    }
}
