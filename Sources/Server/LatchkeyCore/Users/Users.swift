/// Steps on a user's row.
package struct Users<Transaction: ReadTransaction>: TransactionSteps {
    let transaction: Transaction

    func enrolment(of user: UserRecord?) throws -> Enrolment {
        let methods = try user.map { try store.authenticators(of: $0.id).map(\.method) } ?? []
        let enrolled = policy.methods.all.map(\.name).filter(methods.contains)
        return Enrolment(
            isEnrolled: !enrolled.isEmpty, enrolledVerificationMethods: enrolled.isEmpty ? nil : enrolled,
            allowedVerificationMethods: policy.methods.enabled,
            defaultVerificationMethod: enrolled.first { $0 == user?.defaultMethod })
    }
}

extension Users<WriteTransaction> {
    /// Nil if the id is taken.
    ///
    /// `change` goes into the same write. It is reported as an update, since a backend learns of an address that way.
    func create(_ id: String, handle: String, profile: Profile = Profile(), with change: Profile = Profile()) throws
        -> LockedUser?
    {
        var profile = profile
        let changed = try profile.apply(change)
        guard let user = try store.insertUser(id: id, handle: handle, profile: profile, at: now) else { return nil }
        try audit.record(.userCreated, of: id)
        try transaction.outbox.emit(AuditType.userCreated.rawValue, about: id, ["createdAt": now.description])
        if !changed.isEmpty { try reportUpdate(of: user, changed) }
        return user
    }

    /// The backend's user, who comes to exist by being named.
    package func lock(creating id: String) throws -> LockedUser {
        // The last look finds a user whom another transaction created in between.
        let user =
            try store.lockUser(id) ?? create(id, handle: context.randomness.bytes(16).hex)
            ?? store.lockUser(id)
        guard let user else { throw StoreError.contended }
        return user
    }

    func createWithNewID() throws -> LockedUser { try lock(creating: context.makeID()) }

    func lock(existing id: String) throws -> LockedUser {
        guard let user = try store.lockUser(id) else { throw Refusal(.notFound, "There is no user with that id.") }
        return user
    }

    func lock(ownerOf session: CurrentSession) throws -> LockedUser {
        // The session was checked before the lock, and a block or a sign-out may have come between.
        guard let user = try store.lockUser(session.user.id), try store.session(session.record.id, liveAt: now) != nil
        else {
            throw Refusal(.unauthorized, "The session has ended.")
        }
        return user
    }

    /// With no such user, what is left of an earlier one still goes.
    func delete(_ id: String, erasingHistory: Bool) throws {
        let user = try store.lockUser(id)
        if let user {
            for authenticator in try store.authenticators(of: id) {
                try transaction.authenticators.remove(authenticator, from: user, because: .accountDeleted)
                if let address = authenticator.address { try transaction.guesses.forget(Address(stored: address)) }
            }
            try transaction.sessions.emitEndOfAll(of: id, because: .accountDeleted)
            try store.delete(user)
        }
        try store.deleteCodes(of: id)
        try store.deleteMessages(to: id)
        if erasingHistory {
            try store.deleteActions(of: id)
            try eraseAuditEvents(of: id)
        } else {
            try store.voidActions(of: id)
        }
        guard user != nil else { return }
        try audit.record(.userDeleted, of: id, erasingHistory ? ["history": "erased"] : [:])
        try transaction.outbox.emit(AuditType.userDeleted.rawValue, about: id, ["deletedAt": now.description])
    }

    /// What operators did stays, with nothing of the person but the id, so that no admin can erase their own trail.
    private func eraseAuditEvents(of id: String) throws {
        var filter = AuditFilter()
        (filter.userID, filter.isByOperators) = (id, true)
        let kept = try store.auditEvents(matching: filter, limit: .max)
        try store.deleteAuditEvents(of: id)
        for var event in kept {
            event.details = event.details.filter {
                ["admin", "state", "reason", "verificationMethod", "history"].contains($0.key)
            }
            try store.insert(event)
        }
    }

    /// Saves the fields that are given, by the rules of ``Profile/apply(_:)``.
    package func updateProfile(_ given: Profile, of user: inout LockedUser, isFromBackend: Bool = false) throws {
        let old = user.profile
        var profile = old
        let changed = try profile.apply(given)
        if !changed.isEmpty {
            user.profile = profile
            try store.update(user)
            try reportUpdate(of: user, changed)
        }
        guard !changed.isEmpty || isFromBackend else { return }
        let change = ProfileChange(old: old, fromBackend: isFromBackend ? given : nil)
        for record in try store.authenticators(of: user.id) {
            try policy.methods[record.method]?.profileChanged(change, for: record, of: user, in: transaction)
        }
    }

    /// Changes some keys of `custom` or `preferences`. The user's lock keeps two writers from losing each other's.
    func apply(
        mergePatch patch: [String: JSONValue], to field: WritableKeyPath<Profile, [String: JSONValue]?>,
        of user: inout LockedUser
    ) throws {
        try Field.checkDepth(ofChange: patch)
        var change = Profile()
        change[keyPath: field] = (user.profile[keyPath: field] ?? [:]).applying(mergePatch: patch)
        try updateProfile(change, of: &user)
    }

    private func reportUpdate(of user: LockedUser, _ fields: [String]) throws {
        if fields.contains("acceptedTerms"), let accepted = user.profile.acceptedTerms {
            try audit.record(.termsAccepted, of: user.id, ["version": accepted.version])
        }
        try audit.record(.userUpdated, of: user.id, ["fields": fields.joined(separator: " ")])
        try emitUpdate(of: user, fields)
    }

    /// It names the fields and not their values, since events can arrive out of order.
    private func emitUpdate(of user: LockedUser, _ fields: [String]) throws {
        try transaction.outbox.emit(
            AuditType.userUpdated.rawValue, about: user.id,
            ["fields": fields.joined(separator: " "), "updatedAt": now.description])
    }

    func setDefaultMethod(_ method: VerificationMethod, of user: inout LockedUser) throws {
        guard method != user.defaultMethod else { return }
        user.defaultMethod = method
        try store.update(user)
        try reportUpdate(of: user, ["defaultVerificationMethod"])
    }

    /// Blocking ends every session that the user has.
    package func setBlocked(_ isBlocked: Bool, _ user: inout LockedUser) throws {
        guard isBlocked != user.isBlocked else { return }
        user.isBlocked = isBlocked
        try store.update(user)
        try audit.record(isBlocked ? .userBlocked : .userUnblocked, of: user.id)
        try emitUpdate(of: user, ["isBlocked"])
        if isBlocked { try transaction.sessions.signOutEverywhere(&user, because: .userBlocked) }
    }
}
