import LatchkeyMethodNames
import LatchkeyWire

extension Latchkey {
    /// The request of an action that your backend tracked, to be answered here. Use it for transactions.
    ///
    ///     let request = try await latchkey.approvalRequest(token: tokenFromBackend)
    ///     let proof = try await request.approve()
    ///
    /// It is signed by this device's in-app key, or else its push key. With neither, a passkey signs it.
    ///
    /// - Throws: `noCredential` if the person has none of those; `rejected` if they have already said no.
    public func approvalRequest(token: String) async throws(LatchkeyError) -> ApprovalRequest {
        try Action.check(token: token)
        return try await withLatchkeyError {
            let progress = try await Action(server: server, token: token).progress()
            let methods = progress.verificationMethods
            if let local = try await localRequest(
                token: token, among: methods, isTransaction: progress.transaction != nil)
            {
                return local
            }
            guard methods.contains(.passkey) else { throw ApprovalCredentials.none }
            return passkeyRequest(token: token, progress)
        }
    }

    /// Says no to a transaction, for good. It needs no key and shows no prompt, so it leaves no signed evidence.
    public func declineTransaction(token: String) async throws(LatchkeyError) {
        try Action.check(token: token)
        try await withLatchkeyError {
            let _: EmptyBody = try await Action(server: server, token: token).post("action/decline", EmptyBody())
        }
    }

    /// Nil unless the token is a transaction's.
    package func transaction(token: String) async -> (userID: String?, takesPasskey: Bool)? {
        guard let progress = try? await Action(server: server, token: token).progress(),
            let terms = progress.transaction
        else { return nil }
        return (terms.userId, progress.signingVerificationMethods?.contains(.passkey) == true)
    }

    /// Nil unless a key on this device can answer.
    ///
    /// With `dropsUnattested`, a push credential whose attested key is gone is removed once its owner has passed its prompt.
    func localRequest(
        token: String, among methods: [VerificationMethod], isTransaction: Bool, dropsUnattested: Bool = false,
        claim: SessionClaim? = nil
    )
        async throws -> ApprovalRequest?
    {
        for method in [VerificationMethod.inApp, .push] where methods.contains(method) {
            let credentials = ApprovalCredentials(latchkey: self, method: method)
            for record in try await credentials.usable() where !isTransaction || record.protection == .biometrics {
                let isWorthTrying =
                    dropsUnattested
                    ? try await approvalKeys.hasApprovalKey(record) : try await approvalKeys.canApprove(record)
                guard isWorthTrying else { continue }
                do {
                    let request =
                        method == .inApp
                        ? try await credentials.inAppRequest(token: token, as: record, claim: claim)
                        : try await credentials.ownPushRequest(
                            token: token, as: record, dropsUnattested: dropsUnattested, claim: claim)
                    if let request { return request }
                } catch let error as LatchkeyError where error.code == .noCredential {
                    continue
                }
            }
        }
        return nil
    }

    /// The statement's hash takes the place of the server's challenge, which the statement names.
    private func passkeyRequest(token: String, _ progress: ActionProgress) -> ApprovalRequest {
        let terms = progress.transaction ?? ApprovalTerms(issuer: "", actionCode: progress.actionCode)
        return ApprovalRequest(self, terms: terms, canReject: progress.transaction != nil) { [self] decision, _, _ in
            guard decision == .approve else {
                do throws(LatchkeyError) {
                    if progress.transaction != nil { try await declineTransaction(token: token) }
                } catch  where error.code == .notFound {
                    // A server from the first release has no such route, and lets the transaction lapse.
                }
                return nil
            }
            return try await sheets.withSheets { [self] sheets in
                var started = try await ceremonies.startAuthentication(action: nil, token: token)
                let statement = try terms.userId.map {
                    try JSON.encode(
                        ApprovalStatement(.approve, on: terms, challengeID: started.challengeId, userID: $0))
                }
                if let statement {
                    started.options.challenge = Base64Data(try keeper.device.keys.sha256(statement))
                    started.options.userVerification = "required"
                }
                let credential = try await sheets.assert(started.options, presentation: .sheet(.anyDevice))
                return try await ceremonies.verify((started, credential), token: token, statement: statement)
            }
        }
    }
}

extension ApprovalCredentials {
    /// Nil if the token is another person's. The challenge is fetched again to answer, since reading can take a while.
    fileprivate func inAppRequest(token: String, as record: ApprovalRecord, claim: SessionClaim?) async throws
        -> ApprovalRequest?
    {
        let start: @MainActor () async throws -> PendingRequest = { [latchkey] in
            try await latchkey.server.post("challenge/in-app", StartApprovalRequest(), bearer: token)
        }
        let shown = try await start().first
        guard shown.userId == record.enrolled?.userID, try await current()?.id == record.enrolled?.id else {
            return nil
        }
        return ApprovalRequest(latchkey, terms: shown) { [self] decision, _, reason in
            let pending = PendingRequest(shown, try await start().second)
            return try await answer(
                pending, as: record, decision, number: nil, reason: reason, bearer: token, claim: claim)
        }
    }

    /// Sends a push to this very device, and plays both ends. Nil if the token is another person's.
    fileprivate func ownPushRequest(
        token: String, as record: ApprovalRecord, dropsUnattested: Bool, claim: SessionClaim?
    ) async throws
        -> ApprovalRequest?
    {
        let server = latchkey.server
        let started: StartedPush
        do {
            started = try await server.post(
                "challenge/push", StartApprovalRequest(userAuthenticatorId: record.enrolled?.id), bearer: token)
        } catch let error as LatchkeyError where error.code == .invalidRequest {
            return nil
        }
        // The number is given unasked, so this must be the push that was just started here and no other.
        guard let pending = try await poll(as: record), pending.second.challengeId == started.challengeId else {
            throw LatchkeyError(.invalidChallenge, "Another request came in the meantime. Try again.")
        }
        return ApprovalRequest(latchkey, terms: pending.first) { [self] decision, _, reason in
            do {
                _ = try await answer(pending, as: record, decision, number: started.verificationCode, reason: reason)
            } catch let error as LatchkeyError where dropsUnattested && error.code == .deviceKeyLost {
                try await remove(record)
                throw LatchkeyError(
                    .deviceKeyLost, "The credential lost its key, and has been removed.", fix: "Sign in again.")
            }
            let poll = ApprovalPoll(challengeId: started.challengeId)
            return (try await server.post("verify/push", poll, bearer: token, claiming: claim) as ApprovalStatus).second
        }
    }
}
