import CLatchkeyPostgres
import LatchkeyCrypto
import LatchkeyWire

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// Sends statements over libpq's connection, and waits a limited time for their results.
struct PostgresExchange {
    typealias Answer = (result: StatementResult, status: String)

    private let connection: OpaquePointer
    private let timeout: Duration?
    private var statementNames: [[String]: String] = [:]

    init(_ connection: OpaquePointer, timeout: Duration?) { (self.connection, self.timeout) = (connection, timeout) }

    /// - Returns: The command status of its last statement.
    func run(script: String) throws -> String {
        try requireReady()
        try check(PQsendQuery(connection, script))
        return try consume(lastResult()) { String(cString: PQcmdStatus($0)) }
    }

    /// Sends them all in pipeline mode, and then reads every result. PostgreSQL skips those after one that fails.
    mutating func run(_ statements: [SQL], preparing: Bool) throws -> [Answer] {
        try requireReady()
        try check(PQenterPipelineMode(connection))
        // For each result to come: the statement that it has prepared, or nil for one that has run.
        var expected: [(fragments: [String], name: String)?] = []
        for sql in statements {
            var name = statementNames[sql.fragments] ?? expected.first { $0?.fragments == sql.fragments }??.name
            if name == nil, preparing, statementNames.count < PostgresConnection.preparedStatementLimit {
                let new = try Self.name(for: sql)
                try check(PQsendPrepare(connection, new, sql.text, 0, nil))
                expected.append((sql.fragments, new))
                name = new
            }
            try check(send(sql, named: name))
            expected.append(nil)
        }
        try check(PQpipelineSync(connection))

        var answers: [Answer] = []
        var failure: (any Error)?
        do {
            for prepared in expected {
                let result = try lastResult()
                do {
                    let answer = try consume(result, Self.answer)
                    if let prepared {
                        statementNames[prepared.fragments] = prepared.name
                    } else {
                        answers.append(answer)
                    }
                } catch {
                    failure = failure ?? error
                }
            }
            // This result marks the end of the pipeline.
            PQclear(try nextResult(until: deadline))
            try check(PQexitPipelineMode(connection))
        } catch {
            // The connection is of no more use, so the caller must hear of an outage, in the server's words if it gave any.
            if case StoreError.unavailable? = failure {} else { failure = error }
        }
        if let failure { throw failure }
        return answers
    }

    /// A name comes from the text, so that it can never run another statement, in whatever session it arrives.
    private static func name(for sql: SQL) throws -> String {
        "latchkey_\(Data(try HashFunction.sha256.hash(Data(sql.text.utf8)).prefix(16)).hex)"
    }

    /// A pipeline that was given up still has results to come, which the next statement would take for its own.
    private func requireReady() throws {
        guard PQpipelineStatus(connection) == PQ_PIPELINE_OFF else {
            throw StoreError.unavailable("an earlier statement got no answer")
        }
    }

    private func check(_ status: Int32) throws {
        guard status == 1 else { throw StoreError.unavailable(Self.lastMessage(of: connection)) }
    }

    private func send(_ sql: SQL, named name: String?) -> Int32 {
        let parameters = sql.values.map(Self.parameter)
        let lengths = parameters.map { Int32(clamping: $0.bytes?.count ?? 0) }
        let formats = parameters.map { Int32($0.isBinary ? 1 : 0) }
        let count = Int32(clamping: parameters.count)
        return withCStrings(parameters.map(\.bytes)) { values in
            guard let name else {
                return PQsendQueryParams(connection, sql.text, count, nil, values, lengths, formats, 1)
            }
            return PQsendQueryPrepared(connection, name, count, values, lengths, formats, 1)
        }
    }

    /// A server that is well gets the time to report its own timeout.
    private var deadline: ContinuousClock.Instant? { timeout.map { .now + $0 + .seconds(1) } }

    /// The last result of the next command, as `PQexec` gives it.
    private func lastResult() throws -> OpaquePointer? {
        let deadline = deadline
        var last: OpaquePointer?
        do {
            while let next = try nextResult(until: deadline) {
                PQclear(last)
                last = next
            }
            return last
        } catch {
            PQclear(last)
            throw error
        }
    }

    /// libpq alone would wait for ever for a server that has stopped while its kernel still acknowledges packets.
    private func nextResult(until deadline: ContinuousClock.Instant?) throws -> OpaquePointer? {
        while true {
            let unsent = PQflush(connection)
            if unsent == 0, PQisBusy(connection) == 0 { return PQgetResult(connection) }
            let left = deadline.map { Int32(clamping: Int(($0 - .now) / .milliseconds(1))) }
            let isLate = left.map { $0 <= 0 } ?? false
            var socket = pollfd(
                fd: PQsocket(connection), events: Int16(POLLIN | (unsent == 1 ? POLLOUT : 0)), revents: 0)
            if !isLate, unsent >= 0, socket.fd >= 0 {
                _ = poll(&socket, 1, left ?? -1)
                if PQconsumeInput(connection) == 1 { continue }
            }
            throw isLate ? StoreError.timedOut : StoreError.unavailable(Self.lastMessage(of: connection))
        }
    }

    private static func answer(in result: OpaquePointer) -> Answer {
        let rows = (0..<PQntuples(result)).map { row in
            Row((0..<PQnfields(result)).map { value(of: result, row: row, column: $0) })
        }
        return ((rows, Int(String(cString: PQcmdTuples(result))) ?? 0), String(cString: PQcmdStatus(result)))
    }

    private func consume<Value>(_ result: OpaquePointer?, _ read: (OpaquePointer) -> Value) throws -> Value {
        defer { PQclear(result) }
        if let result, [PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(result)) { return read(result) }
        func field(_ code: Unicode.Scalar) -> String? {
            PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
        }
        // The primary message alone: the detail can quote a row.
        guard let state = field("C"), let message = field("M"), PQstatus(connection) == CONNECTION_OK else {
            throw StoreError.unavailable(Self.lastMessage(of: connection))
        }
        if state == "40P01" || state == "40001" { throw StoreError.contended }
        // A lost connection, exhausted resources, an operator or a timeout, a system error, a read-only standby.
        let isOutage = ["08", "53", "57", "58", "25006", "25P03", "55P03"].contains(where: state.hasPrefix)
        throw isOutage ? StoreError.unavailable(message) : StoreError.statementFailed(message)
    }

    static func lastMessage(of connection: OpaquePointer?) -> String {
        String(cString: PQerrorMessage(connection)).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    private static func parameter(_ value: SQLValue) -> (bytes: Data?, isBinary: Bool) {
        switch value {
        case .null: (nil, false)
        case .integer(let number): (Data(String(number).utf8), false)
        // In binary form text has a length, so a NUL in it is an error and not a silent cut.
        case .text(let text): (Data(text.utf8), true)
        case .blob(let data): (data, true)
        }
    }

    private static func value(of result: OpaquePointer, row: Int32, column: Int32) -> SQLValue {
        guard PQgetisnull(result, row, column) == 0, let start = PQgetvalue(result, row, column) else { return .null }
        let bytes = UnsafeRawBufferPointer(start: start, count: Int(PQgetlength(result, row, column)))
        let (bytea, bigint, integer): (Oid, Oid, Oid) = (17, 20, 23)
        switch PQftype(result, column) {
        case bytea:
            return .blob(Data(bytes))
        case bigint, integer:
            return .integer(bytes.reduce((bytes.first ?? 0) < 0x80 ? 0 : -1) { $0 << 8 | Int64($1) })
        default:
            return .text(String(decoding: bytes, as: UTF8.self))
        }
    }
}

/// Lends `body` a nil-terminated array of NUL-terminated copies.
func withCStrings<Value>(_ items: [Data?], _ body: ([UnsafePointer<CChar>?]) -> Value) -> Value {
    let copies = items.map { item in
        item.map { bytes in
            let copy = UnsafeMutableBufferPointer<CChar>.allocate(capacity: bytes.count + 1)
            _ = copy.initialize(from: bytes.map(CChar.init(truncatingIfNeeded:)) + [0])
            return copy
        }
    }
    defer { for copy in copies { copy?.deallocate() } }
    return body(copies.map { UnsafePointer($0?.baseAddress) } + [nil])
}
