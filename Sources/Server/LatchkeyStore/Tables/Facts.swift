import LatchkeyWire

/// Something about the deployment that the stored data depends on.
package enum Fact: String, SQLConvertible {
    case relyingPartyID = "rp_id"
    /// The team that the stored transfer ids are for.
    case appleTransferTeam = "apple_transfer_team"
}

extension StoreReader {
    package func value(of fact: Fact) throws -> String? {
        try first("SELECT value FROM facts WHERE name = \(fact)") { try $0.next(String.self) }
    }
}

extension StoreWriter {
    package func set(_ fact: Fact, to value: String) throws {
        try run(
            "INSERT INTO facts (name, value) VALUES (\(fact), \(value)) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        )
    }

    /// Writes more than a request does, so that it cannot fit where one did not, and keeps none of it.
    func checkRoom() throws {
        // Random, since PostgreSQL would compress anything else.
        let filler = Randomness.system.bytes(192 * 1024).base64URL
        try run("INSERT INTO facts (name, value) VALUES ('room', \(filler))")
        try run("DELETE FROM facts WHERE name = 'room'")
    }
}
