import LatchkeyCrypto

/// A request's wish to have its session with the verdict. If the request passes a sign-in, the session begins in the
/// same transaction, whatever the method.
package final class RequestedSession: Sendable {
    fileprivate let device: DeviceIntroduction?
    fileprivate let dpop: DPoPCheck
    /// Nil without a DPoP key, since then nothing shows that a repeat comes from the same client.
    fileprivate let receiptID: Data?
    /// Set once the transaction has committed.
    let begun = Locked<(session: SessionRecord, user: UserRecord)?>(nil)

    /// Refuses a bad DPoP proof or device at once. A wrong clock then spends no code, and no refusal that comes only
    /// after a right answer can confirm a password without leaving a trace.
    ///
    /// - Parameters:
    ///   - options: What the request's `session` says.
    ///   - sent: The request's DPoP proof.
    ///   - request: All that a repeat must have in common with it.
    ///   - context: For the time and the keys.
    package init(
        _ options: SessionRequest.Options, dpop sent: ForwardedDPoPProof?, request: @autoclosure () -> Data,
        in context: FlowContext
    ) throws {
        device = options.device
        _ = try device.map { try DeviceLabel($0, userID: "") }
        dpop = DPoPCheck(sent, at: context.clock.now)
        // The request may hold a password. The key's own bytes are stored nowhere, so with them in the MAC even
        // someone who has the database and the master key cannot test guesses against it.
        receiptID = try dpop.proof().map { proof in
            let key = JSONWebKey(proof.key)
            let head = "receipt:\(proof.thumbprint):\((key.x ?? key.n)?.data.base64URL ?? ""):"
            return try context.keys.lastingCode(for: Data(head.utf8) + request()).prefix(16)
        }
    }

    /// Nil unless the request has passed a sign-in.
    package func tokens(in context: FlowContext) throws -> SessionTokens? {
        try begun.value.map { try AccessToken.issue(for: $0.session, of: $0.user, in: context) }
    }

    /// What this same request got before, if it signed someone in and all that it earned still counts.
    package func earlierPass(in context: FlowContext, for caller: Caller) async throws -> Pass? {
        guard let receiptID,
            let receipt = try await context.read(
                for: caller, { try $0.store.receipt(receiptID, liveAt: $0.time.latest) })
        else { return nil }
        let found = try await context.write(for: caller) { [dpop] transaction in
            let found = try transaction.sessions.find(by: receipt)
            if let found, let thumbprint = found.session.thumbprint {
                try dpop.spend(in: transaction, for: found.user.id, expecting: thumbprint)
            }
            return found
        }
        if let found { begun.withLock { $0 = (found.session, found.user) } }
        return found?.pass
    }
}

struct PassedSignIn {
    let proof: Proof
    /// For its `action.passed` event, which is written together with the session's.
    let auditDetails: [String: String]
}

extension Sessions<WriteTransaction> {
    /// The last step of every transaction. It does what `POST /sessions` would do with the proof.
    func beginRequested() throws -> (session: SessionRecord, user: UserRecord)? {
        guard let proof = transaction.passedSignIn?.proof, let request = transaction.caller.requestedSession else {
            return nil
        }
        // Any other answer is spent by its first use. A password that overtakes its own repeat is stopped only here.
        if proof.shown.last.flatMap({ policy.methods[$0.method] })?.traits.replacement == .asSecret, try isRepeat() {
            throw Refusal(.conflict, "The same request has just signed in.")
        }
        let begun = try begin(for: .proof(proof), on: request.device, dpop: request.dpop)
        if let id = request.receiptID { try store.save(proof.receipt(id: id)) }
        return begun
    }

    /// Whether the caller's request has signed in before, and will be given that session again.
    func isRepeat() throws -> Bool {
        let id = transaction.caller.requestedSession?.receiptID
        return try id.flatMap { try store.receipt($0, liveAt: time.latest) }.flatMap(find) != nil
    }

    /// Nil is no refusal: the request then runs as a new one, which is right for a password after a sign-out.
    fileprivate func find(by receipt: ReceiptRecord) throws -> (pass: Pass, session: SessionRecord, user: UserRecord)? {
        guard let action = try store.action(receipt.actionID), let authenticatorID = action.authenticatorID,
            let session = try action.sessionID.flatMap({ try store.session($0, liveAt: now) })
        else { return nil }
        let proof = try Proof(receipt, for: action, session: session, in: context)
        let user: UserRecord
        do {
            user = try transaction.actions.lock(proof).user.record
        } catch is Refusal {
            return nil
        }
        // A proof outlives a change that its own holder made. The credential that was replaced must not.
        guard user.tokenEpoch == receipt.epoch, proof.shown.last?.authenticatorID == session.authenticatorID,
            proof.shown.dropLast().first?.authenticatorID == session.firstAuthenticatorID,
            try transaction.withdrawals.areStanding(proof.shown, of: user.id)
        else { return nil }
        let labels = try store.authenticator(authenticatorID, of: user.id)?.passkey?.labels
        let pass = Pass(
            token: proof, authenticatorID: authenticatorID, username: labels?.username ?? user.profile.username,
            displayName: labels?.displayName ?? user.profile.displayName)
        return (pass, session, user)
    }
}
