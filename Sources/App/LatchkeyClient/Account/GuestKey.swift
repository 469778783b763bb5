import LatchkeyWire

/// A guest's authenticator. It is apart from the session's key, so that the account outlives a session.
///
/// Between sessions it is kept behind a gate, so that it is the Keychain that decides who may go back to the account.
@MainActor
struct GuestKey {
    private struct Record: Codable {
        /// Nil while it is behind its gate.
        var key: DeviceKey?
        /// Nil until the server has answered.
        var userID: String?
    }

    private static let accessibility = ItemAccessibility.whenUnlocked

    let server: ServerConnection
    let shelf: Shelf
    let keys: any DeviceKeys
    let gates: Gates

    private var item: KeychainItem { shelf.item("key", in: "guest") }
    private var gate: Gate { Gate(item: shelf.item("guarded key", in: "guest"), accessControl: .userPresence) }

    func owner() async throws -> String? { try await stored()?.userID }

    func signIn(reason: String, claim: SessionClaim) async throws -> Verified {
        try await putAway()
        let known = try await key(reason: reason)
        let challenge = try await server.nonceChallenge(bearer: nil)
        if let known, let reply = try await signIn(with: known, answering: challenge, claim: claim) { return reply }
        // It is stored before the server hears of it, so that a lost reply leads back to the same guest.
        let key = try await keys.makeSigningKey(Self.accessibility)
        try await save(Record(key: key))
        guard let reply = try await signIn(with: key, answering: challenge, claim: claim) else {
            throw LatchkeyError(.systemError, "A new key could not be used.")
        }
        return reply
    }

    /// Nil if this device has no key that works.
    func stepUp(token: String, claim: SessionClaim? = nil) async throws -> Verified? {
        guard let key = try await key(reason: "Confirm that it is you.") else { return nil }
        return try await answer(server.nonceChallenge(bearer: token), with: key, token: token, claim: claim)
    }

    /// Moves the key behind its gate. A device with no passcode has no owner to ask for.
    func putAway() async throws {
        guard var record = try await stored(), let key = record.key, record.userID != nil,
            ![.passcodeNotSet, .unsupported].contains(gates.biometrics.sensor.obstacle(to: .biometricsOrPasscode)?.code)
        else { return }
        try await shelf.delete(gate.item)
        try await shelf.add(key, as: gate.item, ItemProtection(.whenPasscodeSet, requiring: gate.accessControl))
        record.key = nil
        try await save(record)
    }

    func forget(ifOwnedBy userID: String) async {
        guard (try? await owner()) == userID else { return }
        try? await shelf.delete(item)
        try? await shelf.delete(gate.item)
    }

    private func key(reason: String) async throws -> DeviceKey? {
        guard let record = try await stored() else { return nil }
        if let key = record.key { return key }
        do {
            return try Stored.decode(await gates.open(gate, reason: reason).data) as DeviceKey
        } catch let loss as GateLoss {
            // Said once, so that the next call, which makes a new guest, is no surprise.
            try await shelf.delete(item)
            throw loss.error(losing: "guest's key")
        }
    }

    private func signIn(with key: DeviceKey, answering challenge: NonceChallenge, claim: SessionClaim) async throws
        -> Verified?
    {
        let reply = try await answer(challenge, with: key, token: nil, claim: claim)
        do {
            if let id = reply?.userId { try await save(Record(key: key, userID: id)) }
        } catch {
            if let tokens = reply?.session { await server.discard(tokens) }
            throw error
        }
        return reply
    }

    private func answer(_ challenge: NonceChallenge, with key: DeviceKey, token: String?, claim: SessionClaim?)
        async throws -> Verified?
    {
        let message = GuestRequest.message(nonce: challenge.nonce)
        guard let signature = try await keys.signUnlessLost(message, with: key, Self.accessibility) else { return nil }
        let request = GuestRequest(
            challengeId: challenge.id, publicKey: Base64Data(key.publicPoint), signature: Base64Data(signature))
        return try await server.post("verify/guest", request, bearer: token, claiming: claim) as Verified
    }

    private func stored() async throws -> Record? { try await shelf.value(of: item, Self.accessibility) }

    private func save(_ record: Record) async throws {
        try await shelf.set(record, as: item, ItemProtection(Self.accessibility))
    }
}
