import Dispatch
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyStore

struct StoreTests {
    private struct Abandoned: Error {}

    private static let first = Migration(script: "CREATE TABLE notes (id BIGINT PRIMARY KEY, words TEXT, bytes BYTEA)")
    private static let second = Migration(script: "ALTER TABLE notes ADD COLUMN stars BIGINT NOT NULL DEFAULT 5")

    private func ids(in store: Store) async throws -> [Int] {
        try await store.read { try $0.all("SELECT id FROM notes ORDER BY id") { try $0.next(Int.self) } }
    }

    @Test(arguments: Engine.all) func valuesComeBackAsTheyWentIn(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        let store = try await Store(database.location, migrations: [Self.first])
        let rows: [(Int64, String?, Data?)] = [
            (.min, "", Data()), (-1, nil, nil), (0, "007", Data([0, 255, 0])),
            (.max, "'; DROP TABLE notes; -- $1 鍵", nil),
        ]
        for (id, words, bytes) in rows {
            try await store.write { _ = try $0.run("INSERT INTO notes VALUES (\(id), \(words), \(bytes))") }
            let read = try await store.read {
                try $0.first("SELECT id, words, bytes FROM notes WHERE id = \(id)") {
                    (try $0.next(Int64.self), try $0.next(String?.self), try $0.next(Data?.self))
                }
            }
            #expect(try #require(read) == (id, words, bytes))
        }
        await store.close()
        await #expect(throws: StoreError.unavailable("it is closed")) { try await ids(in: store) }
        withExtendedLifetime(database) {}
    }

    @Test(arguments: Engine.all) func aFailedTransactionTakesOnlyItsOwnWritesWithIt(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        let store = try await Store(database.location, migrations: [Self.first])
        await withDiscardingTaskGroup { group in
            for id in 0..<90 {
                group.addTask {
                    let result: Void? = try? await store.write {
                        try $0.run("INSERT INTO notes (id) VALUES (\(id))")
                        if id % 3 == 1 { throw Abandoned() }
                        if id % 3 == 2 { try $0.run("INSERT INTO notes (id) VALUES (\(id))") }
                    }
                    #expect((result != nil) == (id % 3 == 0))
                }
            }
        }
        #expect(try await ids(in: store) == Array(stride(from: 0, to: 90, by: 3)))
        await store.close()
        withExtendedLifetime(database) {}
    }

    @Test func sqliteIsDurableAndWaitingTransactionsShareOneCommit() async throws {
        let database = try TestDatabase(.sqlite)
        let store = try await Store(database.location, migrations: [Self.first])
        let mode = try await store.write {
            (
                try $0.first("PRAGMA journal_mode") { try $0.next(String.self) },
                try $0.first("PRAGMA synchronous") { try $0.next(Int.self) }
            )
        }
        #expect(mode == ("wal", 2))
        await store.close()

        // Each job looks through a second connection, which sees only what has been committed.
        let path = "\(database.folder)/latchkey.db"
        let seen = Locked<[Int?]>([])
        let jobs = (0..<3).map { id in
            Job(
                needsTransaction: true,
                attempt: {
                    try $0.run("INSERT INTO notes (id) VALUES (\(id))")
                    let count: @Sendable () -> Int? = {
                        try? StoreWriter(SQLiteConnection(path: path, readOnly: true)).first(
                            "SELECT COUNT(*) FROM notes"
                        ) { try $0.next(Int.self) }
                    }
                    seen.withLock { $0.append(count()) }
                    return { seen.withLock { $0.append(count()) } }
                }, fail: { Issue.record($0) })
        }
        ConnectionWorker { try SQLiteConnection(path: path, readOnly: false) }.perform(jobs)
        #expect(seen.value == [0, 0, 0, 3, 3, 3])
    }

    @Test(arguments: Engine.all) func migrationsRunOnceInOrderAndWhollyOrNotAtAll(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        let old = try await Store(database.location, migrations: [Self.first])
        try await old.write { _ = try $0.run("INSERT INTO notes (id) VALUES (1)") }
        await old.close()
        await #expect(throws: StoreError.self) {
            try await Store(database.location, migrations: [Self.first, Self.second, Migration(script: "NONSENSE")])
        }
        await (try Store(database.location, migrations: [Self.first])).close()

        try await withThrowingDiscardingTaskGroup { group in
            for _ in 0..<4 {
                group.addTask {
                    let node = try await Store(database.location, migrations: [Self.first, Self.second])
                    #expect(
                        try await node.read { try $0.all("SELECT stars FROM notes") { try $0.next(Int.self) } } == [5])
                    await node.close()
                }
            }
        }
    }

    @Test(arguments: Engine.all) func aNewerDatabaseIsRefusedAndLeftUntouched(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        await (try Store(database.location, migrations: [Self.first, Self.second])).close()
        let path = "\(database.folder)/latchkey.db"
        if engine == .sqlite {
            try SQLiteConnection(path: path, readOnly: false).run(script: "PRAGMA journal_mode = DELETE")
        }
        let before = FileManager.default.contents(atPath: path)

        await #expect(throws: StoreError.newerSchema(found: 2, supported: 1)) {
            try await Store(database.location, migrations: [Self.first])
        }
        #expect(FileManager.default.contents(atPath: path) == before)
        await (try Store(database.location, migrations: [Self.first, Self.second])).close()
    }

    @Test(.enabled(if: Engine.all.contains(.postgres))) func aDeadlockIsRetried() async throws {
        let database = try TestDatabase(.postgres)
        let store = try await Store(database.location, migrations: [Self.first])
        try await store.write { _ = try $0.run("INSERT INTO notes (id) VALUES (0), (1)") }
        let (attempts, holding) = (Locked(0), [DispatchSemaphore(value: 0), DispatchSemaphore(value: 0)])
        try await withThrowingDiscardingTaskGroup { group in
            for id in 0...1 {
                group.addTask {
                    try await store.write { transaction in
                        let attempt = attempts.withLock { count in
                            count += 1
                            return count
                        }
                        try transaction.run("UPDATE notes SET words = 'x' WHERE id = \(id)")
                        holding[id].signal()
                        if attempt <= 2 { try holding[1 - id].wait(for: "the other transaction's lock") }
                        try transaction.run("UPDATE notes SET words = 'y' WHERE id = \(1 - id)")
                    }
                }
            }
        }
        #expect(attempts.value >= 3)
        await store.close()
    }

    @Test func aURLThatCannotBeReadIsNotRepeated() async throws {
        let error = await #expect(throws: StoreError.self) {
            try await Store(
                .postgres(url: "postgres://kim:hunter2%zz@127.0.0.1:1/x", connections: 1, timeout: .seconds(5)))
        }
        #expect(error == .unavailable("its URL cannot be read"))
    }
}
