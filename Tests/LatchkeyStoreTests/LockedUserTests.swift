import LatchkeyStore
import LatchkeyWire
import ServerTestSupport
import Testing

struct LockedUserTests {
    @Test(arguments: Engine.all) func oneUsersLockChangesNoOtherUsersRows(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        let (store, now) = (try await Store(database.location), Timestamp(milliseconds: 1))
        let key = AuthenticatorRecord(
            id: "key", userID: "ada", method: VerificationMethod(rawValue: "A"), createdAt: now)
        func add(asOwner id: String) async throws -> Bool {
            try await store.write { try $0.insert(key, of: #require(try $0.lockUser(id))) }
        }
        try await store.write { for id in ["ada", "bob"] { _ = try $0.insertUser(id: id, handle: id, at: now) } }

        await #expect(throws: StoreError.self) { try await add(asOwner: "bob") }
        #expect(try await add(asOwner: "ada"))
        await store.close()
        withExtendedLifetime(database) {}
    }
}
