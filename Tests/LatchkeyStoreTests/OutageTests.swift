import Dispatch
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyStore

/// A database that is silent, full or less durable than it should be. `make soak` does these to real servers.
struct OutageTests {
    private static let hasPostgres = Engine.all.contains(.postgres)

    /// A connection that only remembers what it was told.
    private final class Listener: Connection {
        let dialect = Dialect.postgres
        let heard: Locked<[String]>

        init(_ heard: Locked<[String]>) {
            self.heard = heard
            heard.withLock { $0.append("connect") }
        }

        func execute(_ sql: SQL) throws -> (rows: [Row], changedRows: Int) {
            try run(script: sql.text)
            return ([], 0)
        }

        func run(script: String) throws { heard.withLock { $0.append(script) } }
    }

    private func job(isAwaited: Bool = true) -> Job {
        Job(needsTransaction: false, attempt: { _ in {} }, fail: { _ in }, isAwaited: { isAwaited })
    }

    @Test func oneSlowJobIsOverdueButOnlyNoAnswerAtAllIsSilence() {
        let start = ContinuousClock.now
        var deadlines = Deadlines(timeout: .seconds(5))
        deadlines.watch(job(), from: start)
        deadlines.watch(job(isAwaited: false), from: start)
        deadlines.noteAnswer(at: start + .seconds(1))
        for second in [2, 3] { deadlines.watch(job(), from: start + .seconds(second)) }

        let seen = [4, 5, 7, 8].map { second in
            "\(deadlines.takeOverdue(at: start + .seconds(second)).count) \(deadlines.isSilent) \(deadlines.silences)"
        }
        #expect(seen == ["0 false 0", "1 false 0", "1 true 1", "1 true 1"])
        deadlines.noteAnswer(at: start + .seconds(9))
        #expect(!deadlines.isSilent && deadlines.isEmpty)
    }

    @Test func aCommitThatIsOnItsWayGetsOneMoreSecond() {
        let (start, heard) = (ContinuousClock.now, Locked<[String]>([]))
        let committed = Job(needsTransaction: true, attempt: { _ in {} }, fail: { _ in })
        #expect(ConnectionWorker { Listener(heard) }.perform([committed]))
        var deadlines = Deadlines(timeout: .seconds(5))
        for job in [committed, job()] { deadlines.watch(job, from: start) }
        let overdue = [5, 6].map { deadlines.takeOverdue(at: start + .seconds($0)).map(\.needsTransaction) }
        #expect(overdue == [[false], [true]])
    }

    @Test func aCallerWhoseTimeRunsOutIsAnsweredAndNothingOfItsWorkIsCommitted() async throws {
        let deadline = ContinuousClock.now + patience
        while true {
            try #require(ContinuousClock.now < deadline, "The time always ran out before the work began.")
            let (heard, release) = (Locked<[String]>([]), DispatchSemaphore(value: 0))
            let pool = ConnectionPool(size: 1, timeout: .milliseconds(200)) { Listener(heard) }
            await #expect(throws: StoreError.timedOut) {
                try await pool.run(inTransaction: true) { _ in try release.wait(for: "the test to release the job") }
            }
            // On a busy machine the time can run out before the work begins.
            guard heard.value.contains("BEGIN") else {
                release.signal()
                continue
            }
            await #expect(throws: StoreError.unavailable("it is not answering")) {
                try await pool.run(inTransaction: false) { _ = try $0.run("refused") }
            }
            release.signal()
            try await waitFor("the pool to answer again") {
                (try? await pool.run(inTransaction: false) { try $0.run("later") }) != nil
            }
            await pool.close()
            #expect(heard.value.prefix(5) == ["connect", "BEGIN", "ROLLBACK", "connect", "later"])
            return
        }
    }

    @Test func aJobThatNoOneAwaitsIsNotBegun() {
        let heard = Locked<[String]>([])
        #expect(!ConnectionWorker { Listener(heard) }.perform([job(isAwaited: false)]))
        #expect(heard.value.isEmpty)
    }

    @Test func theHostThatLastAnsweredIsTriedFirst() {
        let order = HostOrder()
        #expect(order.lists(from: ["host": "a,b"]).isEmpty)
        order.remember(host: "b", port: "2")
        #expect(order.lists(from: ["host": "a,b,c", "port": "2", "user": "a,b,c"]) == ["host": "b,c,a"])
        #expect(order.lists(from: ["host": "b,b", "port": "1,2"]) == ["host": "b,b", "port": "2,1"])
        #expect(
            order.lists(from: ["host": "a,b", "hostaddr": "::1,::2", "port": "1,"])
                == ["host": "b,a", "hostaddr": "::2,::1", "port": ",1"])
        #expect(order.lists(from: ["host": "a,c"]).isEmpty)
        #expect(order.lists(from: [:]).isEmpty)
    }

    @Test(.enabled(if: hasPostgres)) func aServerThatSaysNothingIsGivenUp() throws {
        let url = try #require(try TestDatabase(.postgres).postgresURL)
        var connection: PostgresConnection?
        for _ in 0..<30 where connection == nil {
            connection = try? PostgresConnection(url: url, timeout: .seconds(1))
            if (try? connection?.run(script: "SET statement_timeout = 0")) == nil { connection = nil }
        }
        let silent = try #require(connection)
        #expect(throws: StoreError.timedOut) { try silent.run(script: "SELECT pg_sleep(120)") }
        #expect(throws: StoreError.self) { try silent.run(script: "ROLLBACK") }
    }

    @Test(.enabled(if: hasPostgres)) func aValueLargerThanTheSocketsBuffersGoesThereAndBack() throws {
        let url = try #require(try TestDatabase(.postgres).postgresURL)
        let text = String(repeating: "a", count: 6_000_000)
        let transaction = StoreWriter(try PostgresConnection(url: url, timeout: nil))
        let length = try transaction.first("SELECT CAST(\(text) AS TEXT)") { try $0.next(String.self).utf8.count }
        #expect(length == text.utf8.count)
    }

    @Test(.enabled(if: hasPostgres), arguments: [("off", "on"), ("remote_apply", "remote_apply")])
    func aCommitWaitsForTheDiskWhateverTheServersDefault(given: String, used: String) throws {
        let url = try #require(try TestDatabase(.postgres).postgresURL) + "&options=-csynchronous_commit%3D\(given)"
        let transaction = StoreWriter(try PostgresConnection(url: url, timeout: nil))
        let setting = try transaction.first("SHOW synchronous_commit") { try $0.next(String.self) }
        #expect(setting == used)
    }

    @Test(.enabled(if: hasPostgres)) func aServerThatOnlyReadsIsNotUsed() throws {
        let url = try #require(try TestDatabase(.postgres).postgresURL)
        let error = #expect(throws: StoreError.self) {
            _ = try PostgresConnection(url: url + "&options=-cdefault_transaction_read_only%3Don", timeout: nil)
        }
        #expect(error?.description.contains("read-only") == true)
    }

    /// A cancelled wait for a synchronous standby is such a commit.
    @Test(.enabled(if: hasPostgres)) func aCommitWithAWarningIsNotAcknowledged() async throws {
        let database = try TestDatabase(.postgres)
        let script = """
            CREATE TABLE notes (id BIGINT);
            CREATE FUNCTION warn() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE WARNING ''late''; RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER warns AFTER INSERT ON notes INITIALLY DEFERRED
                FOR EACH ROW WHEN (NEW.id = 1) EXECUTE FUNCTION warn()
            """
        let store = try await Store(database.location, migrations: [Migration(script: script)])
        await #expect(throws: StoreError.unavailable("it warned about a commit, as its own log shows")) {
            try await store.write { _ = try $0.run("INSERT INTO notes VALUES (1)") }
        }
        try await store.write { _ = try $0.run("INSERT INTO notes VALUES (2)") }
        await store.close()
    }

    @Test(arguments: Engine.all) func afterAFailedWriteOnlyAWriteShowsHealth(engine: Engine) async throws {
        let database = try TestDatabase(engine)
        let store = try await Store(database.location)
        try await store.write { _ = try $0.run("ALTER TABLE facts RENAME TO elsewhere") }
        try await store.checkHealth()

        _ = try? await store.write { _ -> Int in throw StoreError.unavailable("the disk is full") }
        await #expect(throws: StoreError.self) { try await store.checkHealth() }
        try await store.write { _ = try $0.run("ALTER TABLE elsewhere RENAME TO facts") }
        try await store.checkHealth()
        let kept = try await store.read { try $0.all("SELECT name FROM facts") { try $0.next(String.self) } }
        #expect(kept.isEmpty)

        try await store.write { _ = try $0.run("DROP TABLE facts") }
        try await store.checkHealth()
        await store.close()
        withExtendedLifetime(database) {}
    }
}
