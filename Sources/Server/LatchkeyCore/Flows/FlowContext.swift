/// What every flow stands on. A flow is a small struct around this, with a method for each thing that can be asked.
package final class FlowContext: Sendable {
    package let policy: Policy
    package let clock: WallClock
    package let clockWatch: ClockWatch
    package let alarms: Alarms
    package let outboxSignal: OutboxSignal
    package let attempts = AttemptCounter()
    package let store: Store
    let masterKeys: Locked<MasterKeys>
    let keyring: Locked<Keyring>
    let firstIDTokenKey = Locked<Task<IDTokenKeys, any Error>?>(nil)
    package let randomness: Randomness
    private let identifiers: Identifiers

    /// Opens the server's keys, making them on the first start.
    ///
    /// A `sibling` is another node in this process. The two show one dev outbox, and keep one millisecond's ids in order.
    package init(
        store: Store, masterKeys: MasterKeys, policy: Policy, clock: WallClock, randomness: Randomness,
        beside sibling: FlowContext? = nil
    )
        async throws
    {
        self.policy = policy
        self.clock = clock
        self.store = store
        outboxSignal = OutboxSignal(sharingCopiesWith: sibling?.outboxSignal)
        self.masterKeys = Locked(masterKeys)
        self.randomness = randomness
        identifiers = sibling?.identifiers ?? Identifiers(randomness: randomness)
        alarms = Alarms(clock: clock)
        (keyring, clockWatch) = try await store.write {
            try (
                Locked(Keyring(in: $0, masterKeys: masterKeys, randomness: randomness, now: clock.now)),
                ClockWatch(clock, in: $0)
            )
        }
    }

    /// A rotation changes these, so take them once for steps that must agree.
    package var keys: Keyring { keyring.value }

    /// History is swept by the time in its id, so a clock that is behind must not date it.
    package func makeID() -> String { identifiers.next(at: clockWatch.read().latest) }

    /// ``FreshStart`` goes by the time in a session's id, so a clock that has leapt ahead must not date it.
    func makeSessionID() -> String { identifiers.next(at: clockWatch.read().trusted) }

    package func read<Value: Sendable>(
        for caller: Caller, _ body: @escaping @Sendable (ReadTransaction) throws -> Value
    ) async throws -> Value {
        try await recordingRefusal(for: caller) {
            try await store.read { try body(ReadTransaction($0, context: self, caller: caller)) }
        }
    }

    /// One transaction. A refusal that `body` throws undoes its writes, and is then counted and audited.
    ///
    /// To refuse and keep the writes, return ``Outcome/committedRefusal(_:)``.
    package func write<Value: Sendable>(
        for caller: Caller, _ body: @escaping @Sendable (WriteTransaction) throws -> Value
    ) async throws -> Value {
        // A refresh would otherwise rotate its token and then have nothing to sign the reply with.
        try keys.requireSigning()
        let newActionID = makeID()
        func attempt(confirmed: VerifyRequest?) async throws -> Value {
            let (value, begun, afterCommit) = try await store.write { store in
                let transaction = WriteTransaction(
                    store, context: self, caller: caller, newActionID: newActionID, confirmed: confirmed)
                return try (body(transaction), transaction.sessions.beginRequested(), transaction.afterCommit)
            }
            if let begun { caller.requestedSession?.begun.withLock { $0 = begun } }
            outboxSignal.receive(afterCommit)
            for attempt in afterCommit.attempts { attempts.count(attempt) }
            return value
        }
        return try await recordingRefusal(for: caller) {
            do {
                return try await attempt(confirmed: nil)
            } catch let request as VerifyRequest {
                try await askBackend(request)
                return try await attempt(confirmed: request)
            }
        }
    }

    /// Commits the record of a refusal that names an account before the caller hears of it.
    package func recordingRefusal<Value>(for caller: Caller, _ body: () async throws -> Value) async throws -> Value {
        do {
            return try await body()
        } catch let refusal as Refusal where refusal.account != nil {
            let (recorded, afterCommit) = try await store.write {
                let transaction = WriteTransaction($0, context: self, caller: caller, newActionID: "", confirmed: nil)
                // A repeat finds its challenge spent, which is no failure of anyone's.
                if try transaction.sessions.isRepeat() { return (refusal.recorded, transaction.afterCommit) }
                let delayed = try refusal.account.flatMap {
                    refusal.beginsRecovery ? try transaction.recoveries.refusal(delaying: $0.userID) : nil
                }
                return (try transaction.audit.record(delayed ?? refusal), transaction.afterCommit)
            }
            outboxSignal.receive(afterCommit)
            throw recorded
        }
    }

    package func requireStandalone() throws {
        guard !policy.isStandalone else { return }
        throw Refusal(
            .invalidConfiguration,
            "This server holds no accounts of its own. Set LATCHKEY_STANDALONE=true to turn them on.")
    }

    func requireOpenSignUp() throws {
        try requireStandalone()
        guard policy.isSignUpOpen else {
            throw Refusal(.invalidConfiguration, "Sign-up is closed. LATCHKEY_OPEN_SIGN_UP=true opens it.")
        }
    }
}
