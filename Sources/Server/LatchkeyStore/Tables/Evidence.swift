import LatchkeyWire

extension StoreReader {
    package func evidence(ofAction id: String) throws -> ApprovalEvidence? {
        try first("SELECT record FROM evidence WHERE action_id = \(id)") { try $0.nextJSON() }
    }

    package func consumptionTime(ofAction id: String) throws -> Timestamp? {
        try first("SELECT consumed_at FROM consumptions WHERE action_id = \(id)") { try $0.next() }
    }
}

extension StoreWriter {
    /// - Returns: False if the action already has its one decision.
    package func insert(_ evidence: ApprovalEvidence, ofAction id: String) throws -> Bool {
        try run(
            "INSERT INTO evidence (action_id, record) VALUES (\(id), \(try jsonText(evidence))) ON CONFLICT DO NOTHING")
            == 1
    }

    /// - Returns: True for exactly one caller.
    package func consumeAction(_ id: String, at now: Timestamp) throws -> Bool {
        try run("INSERT INTO consumptions (action_id, consumed_at) VALUES (\(id), \(now)) ON CONFLICT DO NOTHING") == 1
    }
}
