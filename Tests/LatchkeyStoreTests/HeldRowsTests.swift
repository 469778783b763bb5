import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyStore

/// What a transaction keeps in memory, or has not sent yet, must not show in any result.
struct HeldRowsTests {
    private struct Abandoned: Error {}

    private static let now = Timestamp(seconds: 1_800_000_000)
    private static let action = ActionRecord(
        id: "one", userID: "ada", code: "signIn", idempotencyKey: "one", origin: .signIn, state: .challengeRequired,
        createdAt: now, stateUpdatedAt: now)

    private func withStore(_ engine: Engine, _ body: (Store) async throws -> Void) async throws {
        let database = try TestDatabase(engine)
        let store = try await Store(database.location)
        try await store.write { store in
            let user = try #require(try store.insertUser(id: "ada", handle: "handle", at: Self.now))
            let record = AuthenticatorRecord(
                id: "key", userID: "ada", method: .init(rawValue: "SMS"), createdAt: Self.now)
            #expect(try store.insert(record, of: user))
        }
        try await body(store)
        await store.close()
        withExtendedLifetime(database) {}
    }

    @Test(arguments: Engine.all) func anAccountThatAnyStatementChangesIsReadAgain(engine: Engine) async throws {
        try await withStore(engine) { store in
            let last = try await store.write { store in
                let user = try #require(try store.lockUserWithAuthenticators("ada"))
                try store.run("UPDATE users SET is_blocked = 1")
                #expect(try store.lockUserWithAuthenticators("ada")?.isBlocked == true)
                _ = try store.first("UPDATE authenticators SET revision = 7 RETURNING id") { _ in }
                #expect(try store.revision(ofAuthenticator: "key", of: "ada") == 7)

                _ = try store.lockUserWithAuthenticators("ada")
                var record = try #require(try store.authenticator("key", of: "ada"))
                record.lastVerifiedAt = Self.now
                try store.update(record, of: user)
                #expect(try store.authenticators(of: "ada") == [record])
                record.name = "Work"
                try store.update(record, of: user)
                #expect(try store.authenticators(of: "ada") == [record])
                return record
            }
            #expect(try await store.read { try $0.authenticators(of: "ada") } == [last])
        }
    }

    @Test(arguments: Engine.all) func aNewActionIsFoundByEveryQueryAndGoesWithItsTransaction(engine: Engine)
        async throws
    {
        try await withStore(engine) { store in
            await #expect(throws: Abandoned.self) {
                try await store.write { store in
                    try store.insert(Self.action, of: #require(try store.lockUser("ada")))
                    #expect(try store.actions(of: "ada", matching: ActionFilter(), limit: 5) == [Self.action])
                    throw Abandoned()
                }
            }
            let passed = try await store.write { store in
                let user = try #require(try store.lockUser("ada"))
                #expect(try store.action("one") == nil)
                try store.insert(Self.action, of: user)
                let record = try #require(try store.authenticator("key", of: "ada"))
                var action = Self.action
                (action.passedWith, action.authenticatorID, action.amr) = (record.method, record.id, ["sms"])
                action.context.shown = [
                    ShownFactor(record, method: record.method, amr: ["sms"], needsSecondFactor: true)
                ]
                try store.update(action, of: user)
                #expect(
                    try [store.claimAction("one", forSession: "a"), store.claimAction("one", forSession: "b")] == [
                        true, false,
                    ])
                action.sessionID = "a"
                return action
            }
            #expect(try await store.read { try $0.action("one") } == passed)
        }
    }

    @Test(arguments: Engine.all) func aStoredActionsChangeIsFoundByEveryQueryAndItStillGetsOneSession(engine: Engine)
        async throws
    {
        try await withStore(engine) { store in
            @Sendable func move(to state: ActionState, in store: StoreWriter) throws {
                let user = try #require(try store.lockUser("ada"))
                var action = try #require(try store.action("one"))
                action.state = state
                try store.update(action, of: user)
                #expect(try store.action("one") == action)
            }
            try await store.write { store in
                try store.insert(Self.action, of: #require(try store.lockUser("ada")))
            }
            try await store.write { try move(to: .reviewRequired, in: $0) }
            #expect(try await store.read { try $0.action("one")?.state } == .reviewRequired)
            try await store.write { store in
                try move(to: .allow, in: store)
                #expect(try store.actions(of: "ada", matching: ActionFilter(state: .allow), limit: 5).count == 1)
                try move(to: .block, in: store)
                try store.voidActions(of: "ada")
                #expect(try store.action("one").map { $0.isVoid && $0.state == .block } == true)
            }
            try await store.write { store in
                try move(to: .challengeSucceeded, in: store)
                // As a writer would that had not taken the lock.
                try store.connection.send("UPDATE actions SET session_id = 'a'")
                #expect(try !store.claimAction("one", forSession: "b"))
            }
            let last = try await store.read { try $0.action("one") }
            #expect(last?.sessionID == "a" && last?.state == .challengeSucceeded)
        }
    }

    @Test(arguments: Engine.all) func aStatementThatWasNotWaitedForStillFailsItsTransaction(engine: Engine) async throws
    {
        try await withStore(engine) { store in
            let insertion: SQL = "INSERT INTO facts (name, value) VALUES ('twice', '')"
            await #expect(throws: StoreError.self) {
                try await store.write { store in
                    try store.run("UPDATE users SET is_blocked = 1")
                    try store.send(insertion)
                    try store.send(insertion)
                    try store.send("DELETE FROM facts WHERE name = 'skipped'")
                }
            }
            #expect(try await store.read { try $0.user("ada")?.isBlocked } == false)
            // The last statement was skipped before it was prepared, and the connection must know that.
            try await store.write { store in
                try store.send(insertion)
                try store.send("DELETE FROM facts WHERE name = 'skipped'")
            }
            #expect(try await store.write { try $0.run("DELETE FROM facts WHERE name = 'twice'") } == 1)
        }
    }
}
