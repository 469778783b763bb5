import LatchkeyWire

/// Who started an action, which decides what its tokens may do.
package enum ActionOrigin: String, Codable, Sendable, SQLConvertible {
    case backend
    case signUp
    case signIn
    case reauthenticate
}

/// Something that a person wants to do, such as `signIn` or `withdraw`.
package struct ActionRecord: Equatable, Sendable {
    package var id: String
    package var userID: String
    package var code: String
    package var idempotencyKey: String
    package var origin: ActionOrigin
    package var state: ActionState
    package var context: ActionContext
    package var createdAt: Timestamp
    package var stateUpdatedAt: Timestamp
    package var passedWith: VerificationMethod?
    package var authenticatorID: String?
    /// How it was passed, in the words of RFC 8176.
    package var amr: [String]
    /// The session that it came from or led to. Its tokens die with that session.
    package var sessionID: String?
    /// Its tokens count for nothing: its user was deleted, and the id may be someone else's.
    package var isVoid: Bool

    package init(
        id: String, userID: String, code: String, idempotencyKey: String, origin: ActionOrigin, state: ActionState,
        context: ActionContext = ActionContext(), createdAt: Timestamp, stateUpdatedAt: Timestamp,
        passedWith: VerificationMethod? = nil, authenticatorID: String? = nil, amr: [String] = [],
        sessionID: String? = nil, isVoid: Bool = false
    ) {
        self.id = id
        self.userID = userID
        self.code = code
        self.idempotencyKey = idempotencyKey
        self.origin = origin
        self.state = state
        self.context = context
        self.createdAt = createdAt
        self.stateUpdatedAt = stateUpdatedAt
        self.passedWith = passedWith
        self.authenticatorID = authenticatorID
        self.amr = amr
        self.sessionID = sessionID
        self.isVoid = isVoid
    }
}

package struct ActionFilter: Sendable {
    package var createdFrom: Timestamp?
    package var codes: [String]
    package var state: ActionState?

    package init(createdFrom: Timestamp? = nil, codes: [String] = [], state: ActionState? = nil) {
        self.createdFrom = createdFrom
        self.codes = codes
        self.state = state
    }
}

extension ActionRecord {
    fileprivate static var columns: SQL {
        """
        id, user_id, code, idempotency_key, origin, state, context, created_at, state_updated_at, passed_with, \
        authenticator_id, amr, session_id, is_void, factor_revision, factor_needs_second
        """
    }

    fileprivate init(_ row: inout Row) throws {
        try self.init(
            id: row.next(), userID: row.next(), code: row.next(), idempotencyKey: row.next(), origin: row.next(),
            state: row.next(), context: row.nextJSON(), createdAt: row.next(), stateUpdatedAt: row.next(),
            passedWith: row.next(), authenticatorID: row.next(), amr: row.nextWords(), sessionID: row.next(),
            isVoid: row.next())
        if let revision = try row.next(Int?.self), let passedWith, let authenticatorID {
            context.shown = [
                ShownFactor(
                    authenticatorID: authenticatorID, revision: revision, method: passedWith, amr: amr,
                    needsSecondFactor: try row.next())
            ]
        }
    }

    /// The context as it is stored. Most actions are passed by one factor, which the row's columns describe already.
    fileprivate func storedContext() throws -> (text: String, soleFactor: ShownFactor?) {
        guard let shown = context.shown, shown.count == 1, let factor = shown.first,
            factor.authenticatorID == authenticatorID, factor.method == passedWith, factor.amr == amr
        else { return (try jsonText(context), nil) }
        var rest = context
        rest.shown = nil
        return (try jsonText(rest), factor)
    }

    func insertion() throws -> SQL {
        let (context, factor) = try storedContext()
        return """
            INSERT INTO actions (\(sql: Self.columns))
            VALUES (\(id), \(userID), \(code), \(idempotencyKey), \(origin), \(state), \(context), \(createdAt),
                \(stateUpdatedAt), \(passedWith), \(authenticatorID), \(amr.joined(separator: " ")), \(sessionID), \(isVoid),
                \(factor?.revision), \(factor?.needsSecondFactor))
            """
    }

    /// Saves the state and how it was reached. Given a session, it saves that too, or nothing if the action has one.
    func update(claimingFor sessionID: String? = nil) throws -> SQL {
        let (context, factor) = try storedContext()
        let change: SQL = """
            UPDATE actions SET state = \(state), state_updated_at = \(stateUpdatedAt), passed_with = \(passedWith),
                authenticator_id = \(authenticatorID), context = \(context), amr = \(amr.joined(separator: " ")),
                factor_revision = \(factor?.revision), factor_needs_second = \(factor?.needsSecondFactor)
            """
        guard let sessionID else { return "\(sql: change) WHERE id = \(id)" }
        return "\(sql: change), session_id = \(sessionID) WHERE id = \(id) AND session_id IS NULL"
    }
}

extension StoreReader {
    package func action(_ id: String) throws -> ActionRecord? {
        if let record = held?.action?.record, record.id == id { return record }
        let record = try first("SELECT \(sql: ActionRecord.columns) FROM actions WHERE id = \(id)", ActionRecord.init)
        if let record, heldAccount(record.userID)?.isLocked == true { held?.action = HeldRows.Action(record: record) }
        return record
    }

    package func action(of userID: String, code: String, idempotencyKey: String) throws -> ActionRecord? {
        try first(
            """
            SELECT \(sql: ActionRecord.columns) FROM actions
            WHERE user_id = \(userID) AND code = \(code) AND idempotency_key = \(idempotencyKey)
            """, ActionRecord.init)
    }

    /// Newest first.
    package func actions(of userID: String, matching filter: ActionFilter, limit: Int) throws -> [ActionRecord] {
        var sql: SQL = "SELECT \(sql: ActionRecord.columns) FROM actions WHERE user_id = \(userID)"
        if let time = filter.createdFrom { sql += " AND created_at >= \(time)" }
        if let state = filter.state { sql += " AND state = \(state)" }
        if let first = filter.codes.first {
            sql += " AND code IN (\(first)"
            for code in filter.codes.dropFirst() { sql += ", \(code)" }
            sql += ")"
        }
        return try all("\(sql: sql) ORDER BY created_at DESC, id DESC LIMIT \(limit)", ActionRecord.init)
    }
}

extension StoreWriter {
    /// The user's lock is what keeps two actions from claiming one idempotency key.
    package func insert(_ action: ActionRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: action.userID)
        guard held != nil else { return try send(action.insertion()) }
        try releaseAction()
        held?.action = HeldRows.Action(record: action, due: .insertion)
    }

    /// Saves the state and how it was reached.
    package func update(_ action: ActionRecord, of user: LockedUser) throws {
        try user.checkOwnership(ofRowFor: action.userID)
        guard let kept = held?.action, kept.record.id == action.id else { return try send(action.update()) }
        var new = kept.record
        (new.state, new.stateUpdatedAt, new.context) = (action.state, action.stateUpdatedAt, action.context)
        (new.passedWith, new.authenticatorID, new.amr) = (action.passedWith, action.authenticatorID, action.amr)
        held?.action = HeldRows.Action(record: new, due: kept.due ?? .update)
    }

    /// Saves the state of an action that has outlived its user, so that there is no lock to take.
    package func updateOrphan(_ action: ActionRecord) throws {
        let changed = try run(
            "UPDATE actions SET state = \(action.state), state_updated_at = \(action.stateUpdatedAt) WHERE id = \(action.id) AND is_void = 1"
        )
        guard changed == 1 else { throw StoreError.contended }
    }

    /// - Returns: False if the action already has its one session.
    package func claimAction(_ id: String, forSession sessionID: String) throws -> Bool {
        if let kept = held?.action, kept.record.id == id, kept.record.sessionID == nil {
            if kept.due == .insertion {
                held?.action?.record.sessionID = sessionID
                return true
            }
            // The database still decides that it happens only once. If it says no, the update stays due.
            if kept.due == .update, try connection.execute(kept.record.update(claimingFor: sessionID)).changedRows == 1
            {
                held?.action = nil
                return true
            }
        }
        return try run("UPDATE actions SET session_id = \(sessionID) WHERE id = \(id) AND session_id IS NULL") == 1
    }

    package func voidActions(of userID: String) throws {
        try run("UPDATE actions SET is_void = 1 WHERE user_id = \(userID)")
    }

    package func deleteAction(_ id: String) throws { try run("DELETE FROM actions WHERE id = \(id)") }

    package func deleteActions(of userID: String) throws { try run("DELETE FROM actions WHERE user_id = \(userID)") }
}
