import LatchkeyWire

/// Keeps this device's approval credentials, and signs with them.
@MainActor
final class ApprovalKeys {
    private struct Unlocked {
        let presence: any OwnerPresence
        let until: Duration
    }

    private static let records = "approval credentials"
    /// A push token can change while the device is locked.
    private static let accessibility = ItemAccessibility.afterFirstUnlock

    /// Polls and assertions each have a counter at the server, so they must arrive in order.
    let turns = Turns()
    let enrolments = Turns()
    /// The latest from APNs, for a credential that is added after it came.
    var pushAddress = PushAddress()
    private let shelf: Shelf
    private let gates: Gates
    private let device: Device
    private var unlocked: [String: Unlocked] = [:]

    init(shelf: Shelf, gates: Gates, device: Device) {
        self.shelf = shelf.unshared
        self.gates = gates
        self.device = device
    }

    /// Newest first.
    func records(for method: VerificationMethod) async throws -> [ApprovalRecord] {
        try await shelf.readAll(in: Self.records).values.compactMap { try? Stored.decode($0) as ApprovalRecord }
            .filter { $0.method == method }.sorted { $0.account > $1.account }
    }

    /// Stores new keys before the server hears of them, so that a lost reply cannot leave it a key that no one holds.
    func make(for method: VerificationMethod, _ protection: ApprovalProtection) async throws
        -> (record: ApprovalRecord, approvalKey: Base64Data)
    {
        guard (.zero...ApprovalRecord.longestReuse).contains(protection.reuse) else {
            throw LatchkeyError(.invalidRequest, "A prompt can be reused for up to an hour.")
        }
        let last = try await records(for: method).first.flatMap { UInt32($0.account.prefix(10)) } ?? 1_000_000_000
        let record = ApprovalRecord(
            account: "\(last &+ 1)-\(Randomness.system.bytes(8).hex)", method: method,
            key: try await device.keys.makeSigningKey(Self.accessibility), protection: protection.claim,
            reuseSeconds: protection.reuse / .seconds(1))
        let key: DeviceKey
        if let control = record.accessControl {
            try gates.requireUsable(control)
            key = try await device.keys.makeSigningKey(requiring: control)
        } else {
            key = try await device.keys.makeSigningKey(.whenUnlocked)
        }
        try await save(record)
        let itemProtection = record.accessControl.map { ItemProtection(.whenPasscodeSet, requiring: $0) }
        try await shelf.add(key, as: keyItem(record), itemProtection ?? ItemProtection(.whenUnlocked))
        return (record, key.publicKeyInfo)
    }

    func save(_ record: ApprovalRecord) async throws {
        try await shelf.set(
            record, as: shelf.item(record.account, in: Self.records), ItemProtection(Self.accessibility))
    }

    func delete(_ record: ApprovalRecord) async throws {
        unlocked[record.account] = nil
        try await shelf.delete(keyItem(record))
        try await shelf.delete(shelf.item(record.account, in: Self.records))
    }

    func forgetPrompts() { unlocked = [:] }

    /// Looks without prompting.
    func canApprove(_ record: ApprovalRecord) async throws -> Bool {
        guard !device.host.wasReinstalled(since: record.installation) else { return false }
        return try await hasApprovalKey(record)
    }

    /// A reinstall leaves this key, though not the attested one that must go with it.
    func hasApprovalKey(_ record: ApprovalRecord) async throws -> Bool {
        guard let control = record.accessControl else { return true }
        return try await gates.loss(of: Gate(item: keyItem(record), accessControl: control)) == nil
    }

    /// Signs with the key that needs no prompt.
    func sign(_ message: Data, as record: ApprovalRecord) async throws -> Base64Data {
        guard let raw = try await device.keys.signUnlessLost(message, with: record.key, Self.accessibility) else {
            throw Self.lost
        }
        return Self.encoded(raw)
    }

    /// Signs text from outside only if it is of the expected kind, so that it cannot be a removal or a statement.
    func sign(_ text: Data, as record: ApprovalRecord, expecting prefix: String) async throws -> Base64Data {
        guard text.starts(with: prefix.utf8), text.count <= 128 else {
            throw LatchkeyError(.invalidChallenge, "That is not a challenge of a Latchkey server.")
        }
        return try await sign(text, as: record)
    }

    /// Signs with the approval key, after whatever prompt it needs.
    func approve(_ statement: Data, as record: ApprovalRecord, afresh: Bool, reason: String) async throws -> Base64Data
    {
        guard let control = record.accessControl else {
            guard let key: DeviceKey = try await shelf.value(of: keyItem(record), .whenUnlocked),
                let raw = try await device.keys.signUnlessLost(statement, with: key, .whenUnlocked)
            else { throw Self.lost }
            return Self.encoded(raw)
        }
        // The key is read each time, since with no Secure Enclave only the Keychain notices a new finger.
        if !afresh, let recent = unlocked[record.account], device.clock.elapsed < recent.until,
            case .found(let data)? = try? await recent.presence.read(keyItem(record)),
            let raw = try? await recent.presence.sign(statement, with: Stored.decode(data))
        {
            return Self.encoded(raw)
        }
        unlocked[record.account] = nil
        do {
            let (data, presence) = try await gates.open(
                Gate(item: keyItem(record), accessControl: control), reason: reason)
            let key: DeviceKey = try Stored.decode(data)
            if record.reuse > .zero {
                unlocked[record.account] = Unlocked(presence: presence, until: device.clock.elapsed + record.reuse)
            }
            return Self.encoded(try await presence.sign(statement, with: key))
        } catch let loss as GateLoss {
            throw loss.error(losing: "approval key")
        }
    }

    private static let lost = LatchkeyError(.deviceKeyLost, "The key cannot be used here. Add the credential again.")

    private static func encoded(_ raw: Data) -> Base64Data { Base64Data(DERWriting.signature(fromRaw: raw)) }

    private func keyItem(_ record: ApprovalRecord) -> KeychainItem { shelf.item(record.account, in: "approval keys") }
}
