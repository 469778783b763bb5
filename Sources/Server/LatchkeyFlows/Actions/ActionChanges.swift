import LatchkeyStore
import LatchkeyWire

extension Work {
    /// A change of state that no authenticator made.
    func move(_ action: inout ActionRecord, to state: ActionState) throws {
        action.state = state
        action.stateUpdatedAt = now
        try store.update(action)
        try audit(.actionUpdated, of: action.userID, action.auditDetails.merging(["state": state.rawValue]) { $1 })
    }
}

extension ActionRecord {
    var auditDetails: [String: String] {
        ["action": code, "idempotencyKey": idempotencyKey, "origin": origin.rawValue]
    }
}
