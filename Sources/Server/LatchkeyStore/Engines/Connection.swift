enum Dialect {
    case sqlite
    case postgres
}

typealias StatementResult = (rows: [Row], changedRows: Int)

/// One connection to an engine. It belongs to one thread at a time, and closes when it is released.
///
/// Each wait for PostgreSQL crosses a network, so there a statement whose result nobody needs travels with the next
/// one. SQLite runs every statement at once, which is what the default implementations do.
protocol Connection: AnyObject {
    var dialect: Dialect { get }
    /// Whether a pooler stands between, so that nothing lasts longer than a transaction.
    var isPooled: Bool { get }
    /// Why the database cannot hold every text, if it cannot.
    var encodingFault: StoreError? { get }

    /// Runs one statement, which is prepared once and then remembered.
    func execute(_ sql: SQL) throws -> StatementResult

    /// Runs statements in order, with one wait for them all.
    func execute(together statements: [SQL]) throws -> [StatementResult]

    /// Runs a statement before the next one, and before the commit. Either of those may be what throws its error.
    func send(_ sql: SQL) throws

    /// Runs statements that take no values.
    func run(script: String) throws

    func begin() throws

    /// - Parameter beforeSending: Runs at the last moment at which the transaction is sure not to have committed.
    func commit(beforeSending: () throws -> Void) throws

    func rollBack() throws
}

extension Connection {
    var isPooled: Bool { false }
    var encodingFault: StoreError? { nil }

    /// Filters are assembled from parts, so the statements are many, but not without number.
    static var preparedStatementLimit: Int { 512 }

    func execute(together statements: [SQL]) throws -> [StatementResult] { try statements.map(execute) }

    func send(_ sql: SQL) throws { _ = try execute(sql) }

    func begin() throws { try run(script: dialect == .sqlite ? "BEGIN IMMEDIATE" : "BEGIN") }

    func commit(beforeSending: () throws -> Void) throws {
        try beforeSending()
        try run(script: "COMMIT")
    }

    func rollBack() throws { try run(script: "ROLLBACK") }
}
