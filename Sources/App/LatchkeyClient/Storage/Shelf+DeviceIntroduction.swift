import LatchkeyWire

extension Shelf {
    /// The secret is in no backup, so a phone that was restored from another's is a device of its own.
    @MainActor
    func deviceIntroduction(of host: any AppHost) async throws -> DeviceIntroduction {
        let item = item("identity", in: "device")
        var secret: String?
        do {
            secret = try await value(of: item, .afterFirstUnlock)
        } catch let error as LatchkeyError where error.code == .unreadableStorage {
            // It only groups a list, which is no reason to keep anyone from signing in.
            try await delete(item)
        }
        if secret == nil {
            try await unshared.add(Randomness.system.bytes(24).base64URL, as: item, ItemProtection(.afterFirstUnlock))
            secret = try await value(of: item, .afterFirstUnlock)
        }
        guard let secret else { throw LatchkeyError.deviceLocked }
        return DeviceIntroduction(secret: secret, name: host.model.name, platform: host.model.platform)
    }
}
