import LatchkeyCrypto

/// Something to remember for a while, on every node. Only its hash is stored.
package struct ExpiringKey: Sendable {
    private let bytes: Data

    /// `kind` keeps one use's keys apart from another's, and is stored for good once it is released.
    package init(_ kind: String, _ value: some Sequence<UInt8>) { bytes = Data("\(kind):".utf8) + value }

    package static func challenge(id: Data) -> Self { Self("challenge", id) }
    static func dpopProof(replayKey: String) -> Self { Self("dpop", replayKey.utf8) }
    static func authorizationCode(id: String) -> Self { Self("authorization-code", id.utf8) }
    static func signUp(actionID: String) -> Self { Self("sign-up", actionID.utf8) }
    static func device(_ id: String, userHandle: String) -> Self { Self("device", "\(userHandle):\(id)".utf8) }

    fileprivate func hash() throws -> Data { try HashFunction.sha256.hash(bytes) }
}

package struct ExpiringKeys<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    package func contains(_ key: ExpiringKey) throws -> Bool { try store.hasExpiringKey(key.hash()) }
}

extension ExpiringKeys<WriteTransaction> {
    /// - Returns: True for exactly one caller.
    package func insert(_ key: ExpiringKey, until expiry: Timestamp) throws -> Bool {
        try context.clockWatch.requireNotBehindTheSweep(at: now)
        return try store.insertExpiringKey(key.hash(), until: expiry)
    }

    /// For what need not happen only once. It does not wait for the database.
    func remember(_ key: ExpiringKey, until expiry: Timestamp) throws {
        try store.rememberExpiringKey(key.hash(), until: expiry)
    }
}
