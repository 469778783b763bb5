import CLatchkeyPostgres
import LatchkeyWire

/// Behind a pooler, each transaction may run in another of the server's sessions, which other clients use too. So
/// there it prepares nothing, and each transaction brings its own settings.
final class PostgresConnection: Connection {
    /// The URL may override each. A standby would answer reads, and could show a session that has ended.
    private static let defaults: KeyValuePairs<String, String> = [
        "target_session_attrs": "read-write", "keepalives_idle": "15", "keepalives_interval": "5",
        "keepalives_count": "3",
        "tcp_user_timeout": "15000", "fallback_application_name": "latchkey", "client_encoding": "UTF8",
    ]

    let dialect = Dialect.postgres
    private(set) var isPooled = false
    private let connection: OpaquePointer
    private let timeout: Duration?
    private let wasWarned = Locked(false)
    private var exchange: PostgresExchange
    /// What will go with the next statement. It is nil except between ``begin()`` and the transaction's end.
    private var unsent: [SQL]?

    /// - Parameters:
    ///   - url: It may list several hosts.
    ///   - timeout: For each statement. Nil is without end, for work such as a migration or a backup.
    ///   - hosts: Shared by the connections to one database.
    init(url: String, timeout: Duration?, hosts: HostOrder = HostOrder()) throws {
        guard let given = PostgresOptions(in: url) else { throw StoreError.unavailable("its URL cannot be read") }
        let overrides = hosts.lists(from: given.values).merging(PostgresOptions(resolving: url).certificateFiles) { $1 }
        // This is for each host, so it leaves a caller time for the next one. libpq's least is 2.
        let secondsToConnect = timeout.map { max($0.components.seconds - 2, 2) } ?? 5
        let names = Self.defaults.map(\.key) + ["connect_timeout", "dbname"] + overrides.keys
        let values = Self.defaults.map(\.value) + [String(secondsToConnect), url] + overrides.values
        let handle = withCStrings(names.map { Data($0.utf8) }) { names in
            withCStrings(values.map { Data($0.utf8) }) { PQconnectdbParams(names, $0, 1) }
        }
        guard let handle, PQstatus(handle) == CONNECTION_OK, PQsetnonblocking(handle, 1) == 0 else {
            defer { PQfinish(handle) }
            throw StoreError.unavailable(PostgresExchange.lastMessage(of: handle))
        }
        connection = handle
        self.timeout = timeout
        exchange = PostgresExchange(handle, timeout: timeout)
        if let host = PQhost(handle), let port = PQport(handle) {
            hosts.remember(host: String(cString: host), port: String(cString: port))
        }
        PQsetNoticeProcessor(
            connection,
            { flag, _ in
                if let flag { Unmanaged<Locked<Bool>>.fromOpaque(flag).takeUnretainedValue().withLock { $0 = true } }
            }, Unmanaged.passUnretained(wasWarned).toOpaque())
        // A pooler greets its client with a process id of its own making, since no one process will serve it.
        let process = try exchange.run(["SELECT pg_backend_pid()"], preparing: false).first?.result.rows.first
        isPooled = process?.remaining.first != .integer(Int64(PQbackendPID(handle)))
        guard !isPooled else { return }
        _ = try exchange.run(["SET default_transaction_isolation = 'read committed'", settings], preparing: false)
    }

    deinit { PQfinish(connection) }

    var link: PostgresLink {
        let options = PostgresOptions(of: connection)
        let protection: PostgresLink.Protection =
            if PQgssEncInUse(connection) == 1 {
                .kerberos
            } else if PQsslInUse(connection) == 0 {
                .plainText
            } else if options["sslmode"] == "verify-full" {
                .nameVerified
            } else {
                options.hasRoots ? .authorityVerified : .unverified
            }
        let (host, address) = (PQhost(connection).map { String(cString: $0) }, PQhostaddr(connection))
        let peer = address.map { String(cString: $0) } ?? ""
        let isLoopback = (peer == "::1" || peer.hasPrefix("127.")) && [peer, "localhost"].contains(host)
        return PostgresLink(
            protection: protection, isLocal: peer.isEmpty || isLoopback, isPooled: isPooled,
            encodingFault: encodingFault)
    }

    /// SQL_ASCII converts nothing, so it keeps UTF-8 as it came.
    var encodingFault: StoreError? {
        let name = PQparameterStatus(connection, "server_encoding").map { String(cString: $0) }
        return name.flatMap { ["UTF8", "SQL_ASCII"].contains($0) ? nil : .narrowEncoding($0) }
    }

    /// Whatever the server's defaults are, a commit must be on disk. A node that vanishes in a transaction holds its
    /// locks for no longer than a caller would wait for them.
    private var settings: SQL {
        let milliseconds = String(Int((timeout ?? .zero) / .milliseconds(1)))
        let isLocal: SQL = isPooled ? "true" : "false"
        return """
            SELECT set_config('statement_timeout', \(milliseconds), \(sql: isLocal)),
                set_config('idle_in_transaction_session_timeout', \(milliseconds), \(sql: isLocal)),
                set_config('client_min_messages', 'warning', \(sql: isLocal)),
                CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', \(sql: isLocal)) END
            """
    }

    private var isIdle: Bool { PQtransactionStatus(connection) == PQTRANS_IDLE }

    func run(script: String) throws {
        if unsent?.isEmpty == false { _ = try flush() }
        let needsSettings = isPooled && script.hasPrefix("BEGIN")
        // The conditional writes need read committed.
        let isolation =
            needsSettings && !script.contains("ISOLATION") ? "; SET TRANSACTION ISOLATION LEVEL READ COMMITTED" : ""
        wasWarned.withLock { $0 = false }
        let status = try exchange.run(script: script + isolation)
        if needsSettings { _ = try flush(with: [settings]) }
        if script == "COMMIT" { try requireCommitted(status) }
    }

    func execute(_ sql: SQL) throws -> StatementResult { try execute(together: [sql]).first ?? ([], 0) }

    func execute(together statements: [SQL]) throws -> [StatementResult] {
        guard isPooled, unsent == nil, isIdle else { return try flush(with: statements).map(\.result) }
        // Only a transaction has the settings.
        do {
            begin()
            let results = try execute(together: statements)
            try commit {}
            return results
        } catch {
            try? rollBack()
            throw error
        }
    }

    func send(_ sql: SQL) throws {
        if unsent == nil { _ = try execute(sql) } else { unsent?.append(sql) }
    }

    func begin() { unsent = isPooled ? ["BEGIN ISOLATION LEVEL READ COMMITTED", settings] : ["BEGIN"] }

    func commit(beforeSending: () throws -> Void) throws {
        // A connection that broke while idle must show that before the commit, while the work can still be repeated.
        if isIdle { _ = try flush() }
        try beforeSending()
        wasWarned.withLock { $0 = false }
        let status = try flush(with: ["COMMIT"]).first?.status
        unsent = nil
        try requireCommitted(status)
    }

    func rollBack() throws {
        unsent = nil
        if !isIdle { try run(script: "ROLLBACK") }
    }

    /// Sends what was waiting and then `statements`, and gives the answers to those.
    private func flush(with statements: [SQL] = []) throws -> ArraySlice<PostgresExchange.Answer> {
        let all = (unsent ?? []) + statements
        unsent?.removeAll()
        return try exchange.run(all, preparing: !isPooled).suffix(statements.count)
    }

    private func requireCommitted(_ status: String?) throws {
        // Committing a transaction in which a statement failed is not an error to PostgreSQL.
        guard status == "COMMIT" else { throw StoreError.statementFailed("the transaction was aborted") }
        // Nor is a wait for the synchronous standby that someone cancelled, though a failover would lose the commit.
        guard !wasWarned.value else { throw StoreError.unavailable("it warned about a commit, as its own log shows") }
    }
}
