import LatchkeyWire

/// A guest's authenticator. It is apart from the session's key, so that the account outlives a session.
@MainActor
struct GuestKey {
    private struct Record: Codable {
        let key: DeviceKey
        /// Nil until the server has answered.
        var userID: String?
    }

    private static let accessibility = ItemAccessibility.whenUnlocked

    let server: ServerConnection
    let shelf: Shelf
    let keys: any DeviceKeys

    private var item: KeychainItem { shelf.item("key", in: "guest") }

    func owner() async throws -> String? { try await stored()?.userID }

    func signIn() async throws -> Verified {
        let challenge = try await server.nonceChallenge(bearer: nil)
        if let record = try await stored(), let reply = try await signIn(with: record, answering: challenge) {
            return reply
        }
        // It is stored before the server hears of it, so that a lost reply leads back to the same guest.
        let record = Record(key: try await keys.makeSigningKey(Self.accessibility))
        try await save(record)
        guard let reply = try await signIn(with: record, answering: challenge) else {
            throw LatchkeyError(.systemError, "A new key could not be used.")
        }
        return reply
    }

    /// Nil if this device has no key that works.
    func stepUp(token: String) async throws -> Verified? {
        guard let record = try await stored() else { return nil }
        return try await answer(server.nonceChallenge(bearer: token), with: record.key, token: token)
    }

    func forget(ifOwnedBy userID: String) async {
        if (try? await owner()) == userID { try? await shelf.delete(item) }
    }

    private func signIn(with record: Record, answering challenge: NonceChallenge) async throws -> Verified? {
        let reply = try await answer(challenge, with: record.key, token: nil)
        if let id = reply?.userId, id != record.userID { try await save(Record(key: record.key, userID: id)) }
        return reply
    }

    private func answer(_ challenge: NonceChallenge, with key: DeviceKey, token: String?) async throws -> Verified? {
        let message = GuestRequest.message(nonce: challenge.nonce)
        guard let signature = try await keys.signUnlessLost(message, with: key, Self.accessibility) else { return nil }
        let request = GuestRequest(
            challengeId: challenge.id, publicKey: Base64Data(key.publicPoint), signature: Base64Data(signature))
        return try await server.post("verify/guest", request, bearer: token) as Verified
    }

    private func stored() async throws -> Record? { try await shelf.value(of: item, Self.accessibility) }

    private func save(_ record: Record) async throws {
        try await shelf.set(record, as: item, ItemProtection(Self.accessibility))
    }
}
