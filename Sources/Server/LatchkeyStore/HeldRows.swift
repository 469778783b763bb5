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

    struct Action {
        enum Write { case insertion, update }

        var record: ActionRecord
        /// What the database has yet to be told.
        var due: Write?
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
    /// An action that began here, or was read under its user's lock. It is written as late as possible, so that a
    /// sign-in writes it once, as passed and with its session.
    var action: Action?
}

extension StoreReader {
    func heldAccount(_ userID: String) -> HeldRows.Account? {
        held?.account.flatMap { $0.user.id.utf8.elementsEqual(userID.utf8) ? $0 : nil }
    }

    /// Every statement passes through here, so none can miss the held action or leave a stale account behind.
    func reconcileHeldRows(before sql: SQL) throws {
        if held?.action != nil, HeldRows.needingAction.contains(where: sql.mentions) { try releaseAction() }
        if held?.account != nil, !HeldRows.sparingAccount.contains(where: sql.begins) { held?.account = nil }
    }

    func releaseAction() throws {
        guard let action = held?.action.take(), let due = action.due else { return }
        try connection.send(due == .insertion ? action.record.insertion() : action.record.update())
    }
}

extension StoreWriter {
    /// Runs the body of a transaction.
    func holdingRows<Value>(_ body: (StoreWriter) throws -> Value) throws -> Value {
        held = HeldRows()
        let value = try body(self)
        try releaseAction()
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
