import LatchkeyWire

/// Small secrets that the system releases only to the device's owner, with one prompt for each read.
///
///     let key = try await latchkey.vault.databaseKey(named: "notes-\(user.id)", reason: "Open your notes")
///
/// Secrets belong to the device, not to a session: they outlive a sign-out, so put the user's id in the name. They
/// are in no backup. One that is lost throws `biometricsChanged` or `passcodeRemoved` until it is removed or replaced.
@MainActor
public final class Vault {
    /// Says that a secret exists, which the secret's own item cannot once the system has destroyed it.
    private struct Label: Codable {
        let account: String
        let accessControl: String
    }

    private enum Content: Codable {
        case plain(data: Data)
        case wrapped(secret: WrappedSecret)
    }

    private nonisolated static let labels = "vault"
    private static let contents = "vault contents"
    private static let maximumNameByteCount = 256
    private static let maximumByteCount = 65_536

    private let shelf: Shelf
    private let gates: Gates
    private let keys: any DeviceKeys
    private let turns = Turns()

    init(shelf: Shelf, gates: Gates, keys: any DeviceKeys) {
        self.shelf = shelf
        self.gates = gates
        self.keys = keys
    }

    /// Stores up to 64 KiB, without a prompt. It replaces a secret of that name, which is kept if this fails.
    public func store(
        _ secret: Data, named name: String, requiring accessControl: AccessControl = .biometryCurrentSet
    ) async throws(LatchkeyError) {
        guard secret.count <= Self.maximumByteCount else {
            throw LatchkeyError(.invalidRequest, "A secret can have up to \(Self.maximumByteCount) bytes.")
        }
        try await change { [self] in
            try gates.requireUsable(accessControl)
            try await write(.plain(data: secret), named: name, accessControl)
        }
    }

    /// Prompts and returns the secret. Returns nil, with no prompt, if none of that name was stored.
    public func secret(named name: String, reason: String) async throws(LatchkeyError) -> Data? {
        try await withLatchkeyError {
            guard let label = try await turns.take({ try await self.label(named: name) }) else { return nil }
            return try await open(label, reason: reason)
        }
    }

    /// Prompts and returns 32 random bytes, made on first use and wrapped by a Secure Enclave key.
    ///
    /// `accessControl` applies when the key is made. A lost key is never quietly replaced, since the data under it is
    /// lost too: delete that data, call ``remove(named:)`` and start again. With no Secure Enclave, the Keychain's
    /// access control alone guards the key.
    public func databaseKey(
        named name: String, requiring accessControl: AccessControl = .biometryCurrentSet, reason: String
    ) async throws(LatchkeyError) -> Data {
        try await withLatchkeyError {
            let label = try await turns.take { [self] in
                if let existing = try await self.label(named: name) { return existing }
                try gates.requireUsable(accessControl)
                let key = Randomness.system.bytes(32)
                let wrapped = try await keys.wrap(key, requiring: accessControl)
                return try await write(wrapped.map(Content.wrapped) ?? .plain(data: key), named: name, accessControl)
            }
            return try await open(label, reason: reason)
        }
    }

    /// Deletes a secret or database key, without a prompt.
    public func remove(named name: String) async throws(LatchkeyError) {
        try await change { [self] in
            let label = try await labelUnlessDamaged(named: name)
            try await shelf.delete(labelItem(name))
            if let label { try await shelf.delete(contentItem(label)) }
        }
    }

    /// Deletes every secret and database key, without a prompt.
    public func removeAll() async throws(LatchkeyError) {
        try await change { [shelf] in
            for name in [Self.labels, Self.contents] {
                try await shelf.keychain.delete(account: nil, in: shelf.service(name))
            }
        }
    }

    private func change(_ work: @escaping @MainActor () async throws -> Void) async throws(LatchkeyError) {
        try await withLatchkeyError { try await turns.take(work) }
    }

    /// The content goes under a new account and the label then moves to it, so a failure keeps the old secret.
    @discardableResult
    private func write(_ content: Content, named name: String, _ accessControl: AccessControl) async throws -> Label {
        let old = try await labelUnlessDamaged(named: name)
        let label = Label(account: Randomness.system.bytes(16).hex, accessControl: accessControl.rawValue)
        try await shelf.add(content, as: contentItem(label), ItemProtection(.whenPasscodeSet, requiring: accessControl))
        try await shelf.set(label, as: labelItem(name), ItemProtection(.whenUnlocked))
        if let old { try? await shelf.delete(contentItem(old)) }
        return label
    }

    private func open(_ label: Label, reason: String) async throws -> Data {
        guard let control = AccessControl(rawValue: label.accessControl) else { throw LatchkeyError.unreadableStorage }
        do {
            let opened = try await gates.open(Gate(item: contentItem(label), accessControl: control), reason: reason)
            switch try Stored.decode(opened.data) as Content {
            case .plain(let data): return data
            case .wrapped(let secret): return try await opened.presence.unwrap(secret)
            }
        } catch let loss as GateLoss {
            // Apps delete data on hearing of a loss, so one that was only replaced meanwhile must not be called one.
            let current = try await shelf.whileOpen(.whenUnlocked) { [shelf] in
                try await shelf.keychain.readAll(in: shelf.service(Self.labels))
            }
            guard current.values.contains(where: { (try? Stored.decode($0) as Label)?.account == label.account }) else {
                throw LatchkeyError(.canceled, "The secret was replaced or removed while it was being read.")
            }
            throw loss.error(losing: "secret")
        }
    }

    private func label(named name: String) async throws -> Label? {
        try await shelf.value(of: labelItem(name), .whenUnlocked)
    }

    private func labelUnlessDamaged(named name: String) async throws -> Label? {
        do {
            return try await label(named: name)
        } catch let error as LatchkeyError where error.code == .unreadableStorage {
            return nil
        }
    }

    private func labelItem(_ name: String) throws -> KeychainItem {
        guard (1...Self.maximumNameByteCount).contains(name.utf8.count) else {
            throw LatchkeyError(.invalidRequest, "A secret's name must have 1 to \(Self.maximumNameByteCount) bytes.")
        }
        return shelf.item(name, in: Self.labels)
    }

    private func contentItem(_ label: Label) -> KeychainItem { shelf.item(label.account, in: Self.contents) }
}
