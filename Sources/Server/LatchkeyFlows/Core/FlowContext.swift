import LatchkeyPasswords
import LatchkeyStore
import LatchkeyWire

/// What every flow stands on. A flow is a small struct around this, with a method for each thing that can be asked.
package final class FlowContext: Sendable {
    package let policy: Policy
    package let clock: WallClock
    package let postbox: Postbox
    package let attempts = AttemptCounter()
    let store: Store
    let masterKeys: Locked<MasterKeys>
    let keyring: Locked<Keyring>
    let firstIDTokenKey = Locked<Task<IDTokenKeys, any Error>?>(nil)
    let randomness: Randomness
    let passwords = PasswordHasher()
    private let identifiers: Identifiers

    /// Opens the server's keys, making them on the first start, and checks the policy against what is stored.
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
        postbox = Postbox(sharingCopiesWith: sibling?.postbox)
        self.masterKeys = Locked(masterKeys)
        self.randomness = randomness
        identifiers = sibling?.identifiers ?? Identifiers(randomness: randomness)
        keyring = try await store.write { transaction in
            let keys = try Keyring(in: transaction, masterKeys: masterKeys, randomness: randomness, now: clock.now)
            try policy.passkeys.pinRelyingParty(in: transaction)
            return Locked(keys)
        }
    }

    /// A rotation changes these, so take them once for steps that must agree.
    var keys: Keyring { keyring.value }

    func makeID() -> String { identifiers.next(at: clock.now) }

    func read<Value: Sendable>(
        for caller: Caller, _ body: @escaping @Sendable (Work) throws -> Value
    ) async throws -> Value {
        try await recordingRefusal(for: caller) { try await store.read { try body(self.work($0, caller)) } }
    }

    /// One transaction. A refusal that `body` throws undoes its writes, and is then counted and audited.
    ///
    /// A refusal that must keep a write, such as a wrong code's count, is returned from `body` instead.
    func write<Value: Sendable>(for caller: Caller, _ body: @escaping @Sendable (Work) throws -> Value) async throws
        -> Value
    {
        let reservedID = makeID()
        func attempt(approval: PendingApproval?) async throws -> Value {
            let (value, posted) = try await store.write { transaction in
                let work = Work(
                    context: self, store: transaction, caller: caller, now: self.clock.now, reservedID: reservedID,
                    approval: approval)
                return (try body(work), work.posted.value)
            }
            postbox.receive(posted)
            for attempt in posted.attempts { attempts.count(attempt) }
            return value
        }
        return try await recordingRefusal(for: caller) {
            do {
                return try await attempt(approval: nil)
            } catch let pending as PendingApproval {
                try await askBackend(about: pending)
                return try await attempt(approval: pending)
            }
        }
    }

    /// Commits the record of a refusal that names an account before the caller hears of it.
    func recordingRefusal<Value>(for caller: Caller, _ body: () async throws -> Value) async throws -> Value {
        do {
            return try await body()
        } catch let refusal as Refusal where refusal.account != nil {
            throw try await store.write { try self.work($0, caller).record(refusal) }
        }
    }

    func requireStandalone() throws {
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

    private func work(_ transaction: Transaction, _ caller: Caller) -> Work {
        Work(context: self, store: transaction, caller: caller, now: clock.now, reservedID: makeID(), approval: nil)
    }
}
