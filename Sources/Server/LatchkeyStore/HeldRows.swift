import LatchkeyWire

/// What one transaction keeps in memory, so that each step of a flow can ask for what it needs, and the database is
/// still asked once.
struct HeldRows {
    struct Account {
        let user: UserRecord
        /// Without the lock another transaction may change it, so it does not stand in for a locking query.
        let isLocked: Bool
        /// Oldest first. They are held only under the lock.
        var authenticators: [AuthenticatorRecord]?
    }

    /// The statements that are known to change no user, authenticator or passkey. Any other drops the account.
    fileprivate static let sparingAccount = [
        "SELECT ", "INSERT INTO marks ", "INSERT INTO counters ", "INSERT INTO actions ", "UPDATE actions ",
        "INSERT INTO sessions ", "UPDATE sessions ", "DELETE FROM sessions ", "INSERT INTO session_devices ",
        "INSERT INTO audit_events ", "INSERT INTO outbox ", "INSERT INTO receipts ", "DELETE FROM codes ",
    ]

    /// The table of actions, and those with a foreign key to it.
    fileprivate static let needingAction = ["actions", "evidence", "consumptions"]

    var account: Account?
    /// An action that began here. It is inserted as late as possible, so that a sign-in writes it once, as passed.
    var newAction: ActionRecord?
}

extension StoreReader {
    func heldAccount(_ userID: String) -> HeldRows.Account? {
        held?.account.flatMap { $0.user.id.utf8.elementsEqual(userID.utf8) ? $0 : nil }
    }

    /// Every statement passes through here, so none can miss the new action or leave a stale account behind.
    func reconcileHeldRows(before sql: SQL) throws {
        if held?.newAction != nil, HeldRows.needingAction.contains(where: sql.mentions) { try insertNewAction() }
        if held?.account != nil, !HeldRows.sparingAccount.contains(where: sql.begins) { held?.account = nil }
    }

    func insertNewAction() throws {
        if let action = held?.newAction.take() { try connection.send(action.insertion()) }
    }
}

extension StoreWriter {
    /// Runs the body of a transaction.
    func holdingRows<Value>(_ body: (StoreWriter) throws -> Value) throws -> Value {
        held = HeldRows()
        let value = try body(self)
        try insertNewAction()
        return value
    }
}

extension SQL {
    fileprivate func begins(with text: String) -> Bool { fragments.first?.utf8.starts(with: text.utf8) == true }

    fileprivate func mentions(_ word: String) -> Bool {
        let (word, initial) = (word.utf8, word.utf8.first)
        return fragments.lazy.map(\.utf8).contains { text in
            text.indices.contains { text[$0] == initial && text[$0...].starts(with: word) }
        }
    }
}
