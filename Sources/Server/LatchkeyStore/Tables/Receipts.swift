import LatchkeyWire

/// Notes for a few minutes that a request has signed someone in, so that repeating it can give the same answer.
///
/// With the action and its session, it holds all that the proof said.
package struct ReceiptRecord: Equatable, Sendable {
    /// A MAC of the request and its DPoP key.
    package let id: Data
    package let actionID: String
    package let epoch: Int
    package let mayManage: Bool
    package let isUnprompted: Bool
    package let isDelayed: Bool
    package let expiresAt: Timestamp

    package init(
        id: Data, actionID: String, epoch: Int, mayManage: Bool, isUnprompted: Bool, isDelayed: Bool,
        expiresAt: Timestamp
    ) {
        (self.id, self.actionID, self.epoch, self.expiresAt) = (id, actionID, epoch, expiresAt)
        (self.mayManage, self.isUnprompted, self.isDelayed) = (mayManage, isUnprompted, isDelayed)
    }
}

extension StoreReader {
    package func receipt(_ id: Data, liveAt now: Timestamp) throws -> ReceiptRecord? {
        try first(
            """
            SELECT action_id, epoch, may_manage, is_unprompted, is_delayed, expires_at FROM receipts
            WHERE id = \(id) AND expires_at > \(now)
            """
        ) {
            try ReceiptRecord(
                id: id, actionID: $0.next(), epoch: $0.next(), mayManage: $0.next(), isUnprompted: $0.next(),
                isDelayed: $0.next(), expiresAt: $0.next())
        }
    }
}

extension StoreWriter {
    /// A password can sign in again with the very same request, and then its receipt replaces the earlier one.
    package func save(_ receipt: ReceiptRecord) throws {
        try send(
            """
            INSERT INTO receipts (id, action_id, epoch, may_manage, is_unprompted, is_delayed, expires_at)
            VALUES (\(receipt.id), \(receipt.actionID), \(receipt.epoch), \(receipt.mayManage), \(receipt.isUnprompted),
                \(receipt.isDelayed), \(receipt.expiresAt))
            ON CONFLICT (id) DO UPDATE SET action_id = excluded.action_id, epoch = excluded.epoch,
                may_manage = excluded.may_manage, is_unprompted = excluded.is_unprompted,
                is_delayed = excluded.is_delayed, expires_at = excluded.expires_at
            """)
    }
}
