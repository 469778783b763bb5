import CLatchkeySQLite
import LatchkeyWire

final class SQLiteConnection: Connection {
    /// A little more than the 8,000 pages between checkpoints, so that a log of the usual size is never cut.
    static let logSizeLimit = 36 << 20
    private static let busyMilliseconds: Int32 = 5000
    /// The count takes a lock that all connections share at every allocation. If SQLite has begun, it just stays on.
    private static let memoryCountIsOff = latchkey_sqlite_stop_counting_memory() == SQLITE_OK

    let dialect = Dialect.sqlite
    private let database: OpaquePointer
    private var statements: [[String]: OpaquePointer] = [:]

    init(path: String, readOnly: Bool, isURI: Bool = false) throws {
        _ = Self.memoryCountIsOff
        var handle: OpaquePointer?
        let access = readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        let status = sqlite3_open_v2(path, &handle, access | SQLITE_OPEN_NOMUTEX | (isURI ? SQLITE_OPEN_URI : 0), nil)
        guard status == SQLITE_OK, let handle else {
            sqlite3_close_v2(handle)
            throw StoreError.unavailable("\(path): \(String(cString: sqlite3_errstr(status)))")
        }
        database = handle
        sqlite3_busy_timeout(database, Self.busyMilliseconds)
    }

    deinit {
        forgetStatements()
        sqlite3_close_v2(database)
    }

    /// Whether reading fails for want of the files that SQLite makes beside a database with a write-ahead log.
    var cannotShareMemory: Bool {
        let status = sqlite3_exec(database, "PRAGMA schema_version", nil, nil, nil)
        return [SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_IOERR, SQLITE_FULL].contains(status & 0xFF)
    }

    /// `fullfsync` is what makes a sync reach the disk on a Mac; elsewhere it does nothing.
    func makeDurable() throws {
        guard try StoreWriter(self).first("PRAGMA journal_mode = WAL", { try $0.next(String.self) }) == "wal" else {
            throw StoreError.unavailable("this file system does not support SQLite's write-ahead log")
        }
        try run(script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        // A savepoint's copies of pages are needed only until the commit, so they need no file. A longer log lets one
        // checkpoint write a busy page once for many commits, and the cache keeps the indexes' upper levels at hand.
        try run(script: "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 8000; PRAGMA cache_size = -12000")
        // The log grows for as long as a reader such as a backup needs its start, and would keep that size for good.
        try run(script: "PRAGMA journal_size_limit = \(Self.logSizeLimit)")
    }

    func run(script: String) throws { try check(sqlite3_exec(database, script, nil, nil, nil)) }

    func execute(_ sql: SQL) throws -> StatementResult {
        let statement = try prepared(sql)
        defer { sqlite3_reset(statement) }
        for (index, value) in zip(Int32(1)..., sql.values) { try check(bind(value, at: index, to: statement)) }
        var rows: [Row] = []
        while true {
            let status = sqlite3_step(statement)
            if status == SQLITE_DONE { return (rows, Int(sqlite3_changes(database))) }
            guard status == SQLITE_ROW else { throw failure(status) }
            rows.append(Row((0..<sqlite3_column_count(statement)).map { value(at: $0, of: statement) }))
        }
    }

    private func prepared(_ sql: SQL) throws -> OpaquePointer {
        if let statement = statements[sql.fragments] { return statement }
        if statements.count >= Self.preparedStatementLimit { forgetStatements() }
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v3(database, sql.text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &statement, nil))
        guard let statement else { throw StoreError.statementFailed("the statement is empty") }
        statements[sql.fragments] = statement
        return statement
    }

    private func forgetStatements() {
        for statement in statements.values { sqlite3_finalize(statement) }
        statements = [:]
    }

    private func bind(_ value: SQLValue, at index: Int32, to statement: OpaquePointer) -> Int32 {
        let copy = latchkey_sqlite_transient()
        return switch value {
        case .null: sqlite3_bind_null(statement, index)
        case .integer(let number): sqlite3_bind_int64(statement, index, number)
        case .text(let text):
            sqlite3_bind_text64(statement, index, text, UInt64(text.utf8.count), copy, UInt8(SQLITE_UTF8))
        case .blob(let data) where data.isEmpty: sqlite3_bind_zeroblob(statement, index, 0)
        case .blob(let data): sqlite3_bind_blob64(statement, index, [UInt8](data), UInt64(data.count), copy)
        }
    }

    private func value(at column: Int32, of statement: OpaquePointer) -> SQLValue {
        let type = sqlite3_column_type(statement, column)
        if type == SQLITE_NULL { return .null }
        if type == SQLITE_INTEGER { return .integer(sqlite3_column_int64(statement, column)) }
        let start = sqlite3_column_blob(statement, column)
        let bytes = UnsafeRawBufferPointer(
            start: start, count: start == nil ? 0 : Int(sqlite3_column_bytes(statement, column)))
        return type == SQLITE_BLOB ? .blob(Data(bytes)) : .text(String(decoding: bytes, as: UTF8.self))
    }

    private func check(_ status: Int32) throws {
        guard status == SQLITE_OK else { throw failure(status) }
    }

    private func failure(_ status: Int32) -> StoreError {
        let message = String(cString: sqlite3_errmsg(database))
        let outages = [SQLITE_BUSY, SQLITE_FULL, SQLITE_IOERR, SQLITE_NOMEM, SQLITE_CANTOPEN, SQLITE_READONLY]
        return outages.contains(status & 0xFF) ? .unavailable(message) : .statementFailed(message)
    }
}
