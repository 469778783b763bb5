import LatchkeyCrypto
import LatchkeyStore
import LatchkeyWebAuthn
import LatchkeyWire

/// A push, QR or in-app credential. Change it only with its user's lock.
struct EnrolledDevice: Sendable {
    struct Details: Codable, Sendable {
        let publicKey: DevicePublicKey
        let approvalKey: DevicePublicKey?
        /// Present with an approval key.
        let protection: KeyProtection?
        let device: DeviceLabel
        var attestation: Attestation?
        var push: PushTarget?
        /// How many signed polls it has made. The next one signs a message that depends on this.
        var polls = 0
    }

    struct Attestation: Codable, Sendable {
        let appID: String
        let environment: AppAttest.Environment
        let point: Data
        let receipt: Data
        var counter: UInt32 = 0

        var key: AttestedAppKey { AttestedAppKey(appID: appID, environment: environment, point: point) }
    }

    struct PushTarget: Codable, Sendable {
        let token: String
        let environment: PushEnvironment?
        let topic: String?
        let registeredAt: Timestamp
    }

    var record: AuthenticatorRecord
    var details: Details

    var id: String { record.id }
    var userID: String { record.userID }
    var signsStatements: Bool { details.approvalKey != nil }
    var signsTransactions: Bool { details.protection == .biometrics }
    var checksOwner: Bool { details.protection == .biometrics || details.protection == .biometricsOrPasscode }

    init(_ record: AuthenticatorRecord, in work: Work) throws {
        self.record = record
        details = try work.details(of: record)
    }

    init(_ method: VerificationMethod, key: DevicePublicKey, in work: Work) throws {
        try work.policy.requireOn(method)
        guard let record = try work.store.authenticator(subject: key.subject(for: method)) else { throw Self.unknown }
        try self.init(record, in: work)
    }

    private static let unknown = Refusal(.invalidCredential, "No such device key is enrolled.")

    var reply: DeviceCredential {
        DeviceCredential(
            userAuthenticatorId: id, userId: userID, verifiedAt: record.createdAt,
            lastVerifiedAt: record.lastVerifiedAt, isAttested: details.attestation != nil)
    }

    /// A key in common gives it away, whatever device each enrolment named.
    func sharesDevice(with other: EnrolledDevice) -> Bool {
        let keys = [details.publicKey, details.approvalKey].compactMap { $0 }
        return details.device.id == other.details.device.id
            || keys.contains { $0 == other.details.publicKey || $0 == other.details.approvalKey }
    }

    /// Locks the user, and reads the credential as it is now.
    func locked(in work: Work) throws -> EnrolledDevice {
        guard try work.store.user(userID, locking: true) != nil,
            let record = try work.store.authenticator(id, of: userID)
        else { throw Self.unknown }
        return try EnrolledDevice(record, in: work)
    }

    mutating func save(in work: Work) throws {
        try work.put(details, into: &record)
        try work.store.update(record)
    }

    /// The public key is enough to get here, so this counts against the strangers' budget.
    func refusal(_ code: ErrorCode, _ description: String) -> Refusal {
        Refusal(code, description).on(userID, reason: code.rawValue, budget: .anonymous)
    }

    /// Checks a signature by the credential's own key over any one of `messages`.
    func requireSignature(_ signature: Data, overAnyOf messages: [String]) throws {
        guard messages.contains(where: { details.publicKey.hasSigned(Data($0.utf8), signature) }) else {
            throw refusal(.invalidSignature, "The signature is not this key's over the expected message.")
        }
    }

    /// For messages that are signed more than once. It goes by `r`, since anyone can negate `s`.
    func spend(_ signature: Data, until expiry: Timestamp, in work: Work) throws {
        let r = try ECDSASignature.raw(fromDER: signature, on: .p256).prefix(32)
        guard try work.set(.deviceSignature(details.publicKey.der + r), until: expiry) else {
            throw refusal(.invalidSignature, "The signature has been used before.")
        }
    }
}

extension Work {
    func enrolledDevices(of userID: String, for methods: [VerificationMethod] = VerificationMethod.onDevice) throws
        -> [EnrolledDevice]
    {
        try store.authenticators(of: userID).filter { methods.contains($0.method) }.map {
            try EnrolledDevice($0, in: self)
        }
    }
}

extension FlowContext {
    /// Finds a credential and runs `check` on it outside any transaction, so that the writer never waits for a signature.
    func device<Checked>(
        _ method: VerificationMethod, key: DevicePublicKey, for caller: Caller,
        checking check: (EnrolledDevice) throws -> Checked
    ) async throws -> (device: EnrolledDevice, checked: Checked) {
        let device = try await read(for: caller) { try EnrolledDevice(method, key: key, in: $0) }
        return (device, try await recordingRefusal(for: caller) { try check(device) })
    }
}
