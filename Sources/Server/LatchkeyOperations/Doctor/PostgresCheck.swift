import LatchkeyRouting
import LatchkeyServer

/// How the connection to PostgreSQL is protected, what stands in it, and whether the database can hold every text.
struct PostgresCheck {
    private(set) var diagnoses: [Diagnosis] = []

    init(_ settings: Settings) {
        // The check of the database says why there is no connection.
        guard case .postgres(let url, _, let timeout) = settings.database,
            let link = try? PostgresLink(url: url, timeout: timeout)
        else { return }
        diagnoses.append(Self.protection(of: link))
        if link.isPooled {
            diagnoses.append(
                Diagnoser("database pooler").fine(
                    "A pooler or a proxy answers for PostgreSQL. Its own connection onward was not checked."))
        }
        if let fault = link.encodingFault {
            diagnoses.append(
                Diagnoser("database encoding").problem(
                    "The server will not start: \(fault).",
                    fix: "Move any accounts to the new one. docs/guides/postgresql.md has the steps."))
        }
    }

    private static func protection(of link: PostgresLink) -> Diagnosis {
        let check = Diagnoser("database TLS")
        let shortfall: String
        switch link.protection {
        case .nameVerified: return check.fine("The connection is encrypted, and the server's name is verified.")
        case .kerberos: return check.fine("The connection is encrypted and verified by Kerberos.")
        case .authorityVerified:
            shortfall = "The connection is encrypted, and the certificate's authority is verified, but not its name."
        case .unverified: shortfall = "The connection is encrypted, but the server is not verified."
        case .plainText: shortfall = "The connection is not encrypted."
        }
        guard !link.isLocal else { return check.fine("\(shortfall) It does not leave this machine.") }
        return check.warning(
            shortfall,
            fix:
                "Put sslmode=verify-full in \(Setting.databaseUrl.variable), and sslrootcert=FILE for a private authority."
        )
    }
}
