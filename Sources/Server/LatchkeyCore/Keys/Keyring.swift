import LatchkeyCrypto

/// The server's own keys, opened. The newest active one of each kind signs, and all that are not retired verify.
package final class Keyring: Sendable {
    struct Signing: Sendable {
        let id: String
        let key: P256PrivateKey
    }

    /// Keys for separate jobs, derived from one stored secret.
    package final class Secrets: Sendable {
        let id: String
        let actionTokens: SecretKey
        package let challenges: SecretKey
        package let ceremonies: SecretKey
        let refreshTokens: SecretKey
        let userHandles: SecretKey
        let codes: SecretKey
        let storage: SecretKey

        init(id: String, root: SecretKey) throws {
            self.id = id
            actionTokens = try root.derived(for: "action tokens")
            challenges = try root.derived(for: "challenges")
            ceremonies = try root.derived(for: "ceremonies")
            refreshTokens = try root.derived(for: "refresh tokens")
            userHandles = try root.derived(for: "user handles")
            codes = try root.derived(for: "codes")
            storage = try root.derived(for: "storage")
        }
    }

    enum Purpose: String, CaseIterable {
        case accessTokens = "access-tokens"
        case secrets

        func newKey(under masterKeys: MasterKeys, randomness: Randomness, at now: Timestamp) throws -> ServerKeyRecord {
            let bytes =
                switch self {
                case .accessTokens: try P256PrivateKey(randomness: randomness).scalar
                case .secrets: randomness.bytes(32)
                }
            let id = randomness.bytes(9).base64URL
            return ServerKeyRecord(
                id: id, purpose: rawValue, generation: 1, sealed: try masterKeys.seal(bytes, id: id, purpose: rawValue),
                createdAt: now)
        }
    }

    let allSigning: [Signing]
    let signing: Signing
    let idTokens: IDTokenKeys?
    package let secrets: Secrets
    /// Retired ones too: sessions and encrypted rows keep the key that they began with.
    private let allSecrets: [Secrets]
    private let retiredIDs: Set<String>
    /// False if the database has a key that this node cannot open.
    package let isComplete: Bool
    /// False if, because of that, `signing` and `secrets` are retired ones.
    private let canSign: Bool

    /// Makes the first keys if there are none.
    convenience init(in store: StoreWriter, masterKeys: MasterKeys, randomness: Randomness, now: Timestamp) throws {
        let existing = try store.serverKeys().map(\.purpose)
        for purpose in [Purpose.accessTokens, .secrets] where !existing.contains(purpose.rawValue) {
            try store.insertIfAbsent(purpose.newKey(under: masterKeys, randomness: randomness, at: now))
        }
        // Read again: a node that started at the same moment may have won.
        try self.init(store.serverKeys(), masterKeys: masterKeys, now: now, following: nil)
    }

    /// What `old` has opened is not opened again, so a node goes on working after the master key has changed.
    ///
    /// A running node may lack the master key of a newer key. It leaves that one out, and still drops those that are retired.
    init(_ stored: [ServerKeyRecord], masterKeys: MasterKeys, now: Timestamp, following old: Keyring?) throws {
        let records = stored.filter { record in
            guard let old, !old.ids.contains(record.id) else { return true }
            return record.isRetired(at: now) && record.purpose != Purpose.secrets.rawValue
                || (try? masterKeys.open(record)) != nil
        }
        let signers = records.filter { $0.purpose == Purpose.accessTokens.rawValue && !$0.isRetired(at: now) }
        let roots = records.filter { $0.purpose == Purpose.secrets.rawValue }
        allSigning = try signers.map { record in
            try old?.allSigning.first { $0.id == record.id }
                ?? Signing(id: record.id, key: P256PrivateKey(scalar: masterKeys.open(record)))
        }
        allSecrets = try roots.map {
            try old?.secrets(id: $0.id) ?? Secrets(id: $0.id, root: SecretKey(masterKeys.open($0)))
        }
        idTokens = try IDTokenKeys(records, masterKeys: masterKeys, now: now, following: old?.idTokens)
        retiredIDs = Set(roots.filter { $0.isRetired(at: now) }.map(\.id))
        isComplete = records.count == stored.count
        let (signingID, secretsID) = (signers.active(at: now)?.id, roots.active(at: now)?.id)
        canSign = signingID != nil && secretsID != nil
        guard let signing = allSigning.first(where: { $0.id == signingID }) ?? old?.signing,
            let secrets = allSecrets.first(where: { $0.id == secretsID }) ?? old?.secrets
        else { throw StoreError.statementFailed("the server's keys were not stored") }
        self.signing = signing
        self.secrets = secrets
    }

    private var ids: [String] { allSigning.map(\.id) + allSecrets.map(\.id) + (idTokens?.all.map(\.id) ?? []) }

    func requireSigning() throws {
        guard canSign else { throw Refusal.keysOutOfReach }
    }

    /// Tells whether a secret from outside the database has changed. Without the master key it cannot be guessed from.
    package func fingerprint(of secret: String) throws -> String {
        try lastingCode(for: Data("fingerprint:\(secret)".utf8)).prefix(12).hex
    }

    /// A MAC that stays the same when the keys are rotated.
    func lastingCode(for message: Data) throws -> Data {
        try (allSecrets.first ?? secrets).codes.authenticationCode(for: message)
    }

    func secrets(id: String?) -> Secrets? { allSecrets.first { $0.id == id } }
}

extension [ServerKeyRecord] {
    /// Which of one purpose's keys signs. After the clock has gone back, that may be one whose time is still to come.
    func active(at now: Timestamp) -> ServerKeyRecord? {
        last { $0.activeAt <= now && !$0.isRetired(at: now) } ?? first { !$0.isRetired(at: now) }
    }
}

extension Refusal {
    static let keysOutOfReach = Refusal(
        .unavailable, "This node lacks the master key of the newest keys. Try again.", retryAfter: .seconds(10))
}

extension Keyring {
    /// A JWT that only this server can make or check. Its key is in no JWKS, so it can never pass as an access token.
    package func sign(_ claims: some Encodable, type: String, with job: KeyPath<Secrets, SecretKey>) throws -> String {
        try requireSigning()
        return try CompactJWS.sign(claims, type: type, keyID: secrets.id, with: secrets[keyPath: job])
    }

    /// Nil unless ``sign(_:type:with:)`` made `text` with this type and job. Expiry is the caller's to check.
    package func claims<Claims: Decodable>(
        _: Claims.Type, of text: String, type: String, with job: KeyPath<Secrets, SecretKey>
    ) -> (claims: Claims, secrets: Secrets)? {
        guard let jws = try? CompactJWS(text, usual: .hs256(type: type, keyID: secrets.id)), jws.header.typ == type,
            let secrets = secrets(id: jws.header.kid),
            !retiredIDs.contains(secrets.id),
            let payload = try? jws.payload(authenticatedBy: secrets[keyPath: job]),
            let claims = try? JSON.decodeOwn(Claims.self, from: payload)
        else { return nil }
        return (claims, secrets)
    }

    /// Encrypts a secret for one row: the key's id, a colon and the ciphertext.
    package func seal(_ secret: Data, forRow id: String) throws -> Data {
        Data("\(secrets.id):".utf8) + (try secrets.storage.seal(secret, context: Data(id.utf8)))
    }

    /// For what a client hands back. A row outlives its key's retirement, and a token must not.
    package func openToken(_ sealed: Data, purpose: String) throws -> Data {
        guard !retiredIDs.contains(where: { sealed.starts(with: "\($0):".utf8) }) else { throw CryptoError.cannotOpen }
        return try open(sealed, ofRow: purpose)
    }

    package func open(_ sealed: Data, ofRow id: String) throws -> Data {
        let keyID = sealed.prefix { $0 != UInt8(ascii: ":") }
        guard let secrets = secrets(id: String(utf8: keyID)) else { throw CryptoError.cannotOpen }
        return try secrets.storage.open(sealed.dropFirst(keyID.count + 1), context: Data(id.utf8))
    }
}
