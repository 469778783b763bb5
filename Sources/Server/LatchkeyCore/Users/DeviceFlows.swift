import LatchkeyCrypto

/// A person's devices. A device is no row of its own, but the sessions and keys that carry one device's id.
package struct DeviceFlows: Sendable {
    private struct Device {
        var label: DeviceLabel
        /// The most recently used first.
        var sessions: [SessionRecord] = []
        var keys: [(record: AuthenticatorRecord, facts: DeviceFacts?)] = []
    }

    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package func list(beside current: CurrentSession, for caller: Caller) async throws -> [DeviceSummary] {
        try await list(of: current.user.id, currentSessionID: current.record.id, for: caller)
    }

    /// The most recently used first.
    package func list(of userID: String, currentSessionID: String? = nil, for caller: Caller) async throws
        -> [DeviceSummary]
    {
        try await context.read(for: caller) {
            try Self.summaries(of: userID, currentSessionID: currentSessionID, in: $0)
        }
    }

    static func summaries(of userID: String, currentSessionID: String?, in transaction: ReadTransaction) throws
        -> [DeviceSummary]
    {
        try Self.devices(of: userID, in: transaction).values.map { device in
            let keys = device.keys.map(\.record)
            let times =
                device.sessions.flatMap { [$0.createdAt, $0.renewedAt] }
                + keys.flatMap { [$0.createdAt, $0.lastVerifiedAt ?? $0.createdAt] }
            return DeviceSummary(
                deviceId: device.label.id,
                name: device.keys.lazy.compactMap(\.facts?.label.name).first ?? device.label.name,
                platform: device.label.platform,
                isCurrent: device.sessions.contains { $0.id == currentSessionID },
                isAttested: device.keys.contains { $0.facts?.isAttested == true },
                createdAt: times.min() ?? transaction.now, lastUsedAt: times.max() ?? transaction.now,
                userAgent: device.sessions.first?.userAgent, ipAddress: device.sessions.first?.ipAddress,
                sessionIds: device.sessions.map(\.id),
                verificationMethods: transaction.policy.methods.all.map(\.name).filter(keys.map(\.method).contains))
        }.sorted { ($0.lastUsedAt, $0.deviceId) > ($1.lastUsedAt, $1.deviceId) }
    }

    /// A session alone may end sessions, but it may not remove keys.
    package func end(_ id: String, from current: CurrentSession, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            try current.requireOwnDevice()
            let (user, device) = try Self.lock(id, of: current.user.id, in: transaction)
            guard device.keys.isEmpty else {
                throw Refusal(.unauthorized, "The device has keys, so ending it needs a proof. Reauthenticate first.")
            }
            try Self.end(device, of: user, because: .endedByOwner, in: transaction)
        }
    }

    package func end(_ id: String, with token: any ScopedToken, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            _ = try transaction.actions.lock(token, needing: .remove)
            let (user, device) = try Self.lock(id, of: token.userID, in: transaction)
            if !device.keys.isEmpty {
                try transaction.authenticators.requireSpare(device.keys.map(\.record), of: user.record, by: token)
            }
            try Self.end(device, of: user, because: .endedByOwner, in: transaction)
        }
    }

    package func end(_ id: String, ofUser userID: String, for caller: Caller) async throws {
        try await context.write(for: caller) { transaction in
            let (user, device) = try Self.lock(id, of: userID, in: transaction)
            try Self.end(device, of: user, because: .revokedByBackend, in: transaction)
        }
    }

    /// Whoever held the device could have signed in elsewhere with its keys, as either factor, so those sessions end too.
    private static func end(
        _ device: Device, of user: LockedUser, because ending: SessionEnding, in transaction: WriteTransaction
    ) throws {
        try transaction.sessions.endAll(of: user.id, because: ending) { session in
            device.sessions.contains { $0.id == session.id }
                || device.keys.contains {
                    $0.record.id == session.authenticatorID || $0.record.id == session.firstAuthenticatorID
                }
        }
        for key in device.keys { try transaction.authenticators.remove(key.record, from: user) }
        try transaction.audit.record(
            .deviceEnded, of: user.id, ["deviceId": device.label.id, "reason": ending.rawValue])
    }

    private static func lock(_ id: String, of userID: String, in transaction: WriteTransaction) throws -> (
        LockedUser, Device
    ) {
        guard let user = try transaction.store.lockUser(userID),
            let device = try devices(of: userID, in: transaction)[id]
        else {
            throw Refusal(.notFound, "The user has no device with that id.").on(userID, reason: "unknown_device")
        }
        return (user, device)
    }

    /// A session that named no device, such as a browser's, is a device by itself.
    private static func devices(of userID: String, in transaction: ReadTransaction) throws -> [String: Device] {
        var devices: [String: Device] = [:]
        let held = try transaction.store.authenticators(of: userID)
        for record in held.reversed() {
            guard let facts = try transaction.policy.methods.facts(about: record).device else { continue }
            devices[facts.label.id, default: Device(label: facts.label)].keys.append((record, facts))
        }
        let labels = try transaction.store.sessionDevices(of: userID)
        for session in try transaction.store.sessions(
            of: userID, liveAt: transaction.time.earliest, limit: Limits.sessionsPerUser)
        {
            let label = labels[session.id] ?? DeviceLabel(id: session.id)
            devices[label.id, default: Device(label: label)].sessions.append(session)
        }
        // A guest's key names no device, but it is on the one whose sessions it began.
        for record in held where transaction.policy.methods.isProvisional(record.method) {
            let own = devices.values.filter { $0.sessions.contains { $0.authenticatorID == record.id } }.map(\.label)
            for label in own.isEmpty ? [DeviceLabel(id: record.id)] : own {
                devices[label.id, default: Device(label: label)].keys.append((record, nil))
            }
        }
        return devices
    }
}

extension DeviceLabel {
    init(_ device: DeviceIntroduction, userID: String) throws {
        try self.init(secret: device.secret, name: device.name, platform: device.platform, userID: userID)
    }

    /// The id is a hash with the user in it, so it neither gives the secret away nor links two accounts.
    package init(secret: String?, orKey key: Data? = nil, name: String?, platform: String?, userID: String) throws {
        guard (16...Limits.textBytes).contains(secret?.utf8.count ?? 16) else {
            throw Refusal.invalid("A device's secret must be 16 to \(Limits.textBytes) bytes.")
        }
        let parts = [secret == nil ? "key" : "secret", secret ?? key?.base64URL, userID]
        self.init(
            id: try HashFunction.sha256.hash(JSON.encode(parts)).prefix(16).hex,
            name: try Field.label(name, named: "deviceName"),
            platform: try Field.label(platform, named: "devicePlatform")?.lowercased())
    }
}
