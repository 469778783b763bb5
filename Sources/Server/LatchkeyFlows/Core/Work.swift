import LatchkeyStore
import LatchkeyWire

/// One caller's turn at the database, at one moment. The steps that flows share are extensions of this.
struct Work {
    let context: FlowContext
    let store: Transaction
    let caller: Caller
    let now: Timestamp
    /// The id for an action that begins here. It stays the same when the transaction is run again.
    let reservedID: String
    /// What the backend's verify webhook has agreed to.
    let approval: PendingApproval?
    let posted = Locked(Posted())

    var policy: Policy { context.policy }
}
