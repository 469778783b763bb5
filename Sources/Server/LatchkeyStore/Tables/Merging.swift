extension StoreWriter {
    /// Raises its revision too, so that nothing which it earned for the old user counts for the new.
    package func move(_ authenticator: AuthenticatorRecord, from old: LockedUser, to new: LockedUser) throws {
        try old.checkOwnership(ofRowFor: authenticator.userID)
        try run("UPDATE authenticators SET user_id = \(new.id), revision = revision + 1 WHERE id = \(authenticator.id)")
    }

    /// The actions come void. One whose code and idempotency key the new user has too stays under the old id.
    package func moveHistory(from old: LockedUser, to new: LockedUser) throws {
        try voidActions(of: old.id)
        try run(
            """
            UPDATE actions SET user_id = \(new.id) WHERE user_id = \(old.id) AND NOT EXISTS (
                SELECT 1 FROM actions other
                WHERE other.user_id = \(new.id) AND other.code = actions.code AND other.idempotency_key = actions.idempotency_key)
            """)
        try run("UPDATE audit_events SET user_id = \(new.id) WHERE user_id = \(old.id)")
    }
}
