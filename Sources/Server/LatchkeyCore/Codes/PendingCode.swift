/// A code, link or new secret that is waiting for its answer. The secret is derived, so the row holds none.
package struct PendingCode: Sendable {
    package enum Purpose: Codable, Equatable, Sendable {
        case signIn
        case stepUp(authenticatorID: String)
        case enrol(authenticatorID: String)
        /// The backend sent it, and may not know the user yet.
        case backend
    }

    /// How far a code that the backend sent has come.
    package struct BackendState: Codable, Sendable {
        package let scope: String?
        package var actionID: String?
        package var passedBy: String?

        package init(scope: String?) { self.scope = scope }
    }

    package struct Details: Codable, Sendable {
        package let method: VerificationMethod
        package let address: Address?
        package let purpose: Purpose
        package let actionCode: String
        package let idempotencyKey: String
        package let createdAt: Timestamp
        /// Who asked for it.
        package let origin: ActionContext
        /// A link was approved, or the backend's code was right.
        package var isConfirmed = false
        package var backend: BackendState?
        /// For an enrolment: if the address is another account's, the code signs in to that.
        package var signsInIfHeld: Bool?
        /// That of the user whom it would lead to, if there is one.
        fileprivate var epoch: Int?

        package init(
            method: VerificationMethod, address: Address?, purpose: Purpose, actionCode: String, idempotencyKey: String,
            createdAt: Timestamp, origin: ActionContext
        ) {
            (self.method, self.address, self.purpose, self.actionCode) = (method, address, purpose, actionCode)
            (self.idempotencyKey, self.createdAt, self.origin) = (idempotencyKey, createdAt, origin)
        }
    }

    private var record: CodeRecord
    package var details: Details

    package var id: String { record.id }
    package var expiresAt: Timestamp { record.expiresAt }
    package var userID: String? { record.userID }
    package var stamp: Stamp { Stamp(at: details.createdAt, epoch: details.epoch) }

    package init(_ details: Details, slot: String?, for user: UserRecord?, in transaction: WriteTransaction) {
        let id = transaction.context.randomness.bytes(18).base64URL
        record = CodeRecord(
            id: id, slot: slot ?? id, userID: user?.id, keyID: transaction.keys.secrets.id, details: Data(),
            expiresAt: transaction.now + Limits.codeLifetime)
        self.details = details
        self.details.epoch = user?.tokenEpoch
    }

    /// Names the user of a code that was sent before they were known.
    package mutating func attach(to user: UserRecord) throws {
        try stamp.requireCurrent(for: user, budget: .stepUp)
        (record.userID, details.epoch) = (user.id, user.tokenEpoch)
    }

    /// Nil if it has been withdrawn.
    package init?(_ record: CodeRecord, in transaction: ReadTransaction) throws {
        self.record = record
        details = try JSON.decode(Details.self, from: record.details)
        if let user = try record.userID.flatMap(transaction.store.user), stamp.isWithdrawn(from: user) { return nil }
    }

    /// The token, and no challenge id, links a client's steps.
    package static func slot(_ method: VerificationMethod, of token: any ActionToken) -> String {
        "\(token.actionID):\(method.rawValue)"
    }

    package static func find(_ key: CodeRecord.Key, in transaction: ReadTransaction) throws -> PendingCode? {
        try transaction.store.code(key, liveAt: transaction.now).flatMap { try PendingCode($0, in: transaction) }
    }

    package static func lock(_ key: CodeRecord.Key, in transaction: WriteTransaction) throws -> PendingCode? {
        try transaction.store.lockCode(key, liveAt: transaction.now).flatMap { try PendingCode($0, in: transaction) }
    }

    package static func lock(_ method: VerificationMethod, of token: any ActionToken, in transaction: WriteTransaction)
        throws
        -> PendingCode?
    {
        try lock(.slot(slot(method, of: token)), in: transaction)
    }

    package func save(in transaction: WriteTransaction) throws {
        var record = record
        record.details = try JSON.encode(details)
        try transaction.store.save(record)
    }

    package func spend(in transaction: WriteTransaction) throws {
        guard try transaction.store.deleteCode(id) else {
            throw Refusal(.invalidChallenge, "The challenge has already been answered.")
        }
    }

    package func secret(with keys: Keyring) throws -> Data {
        guard let secrets = keys.secrets(id: record.keyID) else {
            throw StoreError.unavailable("this node lacks a code's key")
        }
        return try secrets.codes.authenticationCode(for: Data(id.utf8))
    }
}
