import CLatchkeyPostgres
import LatchkeyStore
import LatchkeyWire

package enum Engine: String, Sendable {
    case sqlite
    case postgres

    /// For a test that names none. `make test-nodes` puts those on PostgreSQL too, and so on two nodes.
    package static var usual: Engine {
        ProcessInfo.processInfo.environment["TEST_TWO_NODES"] == nil ? .sqlite : .postgres
    }

    /// Both under `make test`, which starts a PostgreSQL. CI must have it, so there its absence is a failure.
    package static var all: [Engine] {
        let environment = ProcessInfo.processInfo.environment
        return environment["TEST_POSTGRES_URL"] != nil || environment["CI"] != nil ? [.sqlite, .postgres] : [.sqlite]
    }
}

/// A throwaway data folder and, for PostgreSQL, a schema or a database to go with it.
package final class TestDatabase: Sendable {
    package struct Unavailable: Error {
        package let reason: String
    }

    package let folder: String
    package let postgresURL: String?
    /// The schema's name, which its connections also give as their application name.
    package let name = "test_\(Randomness.system.bytes(8).hex)"

    package var location: Store.Location {
        postgresURL.map { .postgres(url: $0, connections: 4, timeout: .seconds(600)) }
            ?? .sqlite(path: "\(folder)/latchkey.db")
    }

    package init(_ engine: Engine) throws {
        folder = FileManager.default.temporaryDirectory.appendingPathComponent("latchkey-\(name)").path
        try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        guard engine == .postgres else {
            postgresURL = nil
            return
        }
        postgresURL = try "\(Self.serverURL())?options=-csearch_path%3D\(name)&application_name=\(name)"
        try Self.administer("CREATE SCHEMA \(name)")
    }

    /// A copy of a data folder. With a dump, its database is a new one on PostgreSQL that has loaded it.
    package init(copying source: String, postgresDump dump: String? = nil) throws {
        folder = FileManager.default.temporaryDirectory.appendingPathComponent("latchkey-\(name)").path
        try FileManager.default.copyItem(atPath: source, toPath: folder)
        guard let dump else {
            postgresURL = nil
            return
        }
        postgresURL = try "\(Self.serverURL())?dbname=\(name)"
        try FileManager.default.removeItem(atPath: "\(folder)/latchkey.db")
        try Self.administer("CREATE DATABASE \(name)")
        try Self.administer(dump, at: postgresURL)
    }

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    /// Runs SQL on the throwaway PostgreSQL, from outside the server's pool.
    package static func administer(_ sql: String, at url: String? = nil) throws {
        let connection = PQconnectdb(try url ?? serverURL())
        defer { PQfinish(connection) }
        let result = PQexec(connection, sql)
        defer { PQclear(result) }
        guard [PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(result)) else {
            throw Unavailable(reason: String(cString: PQerrorMessage(connection)))
        }
    }

    package static func serverURL() throws -> String {
        guard let url = ProcessInfo.processInfo.environment["TEST_POSTGRES_URL"] else {
            throw Unavailable(reason: "TEST_POSTGRES_URL is not set. Run the tests with `make test`.")
        }
        return url
    }
}
