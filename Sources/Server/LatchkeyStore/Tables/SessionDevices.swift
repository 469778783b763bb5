import LatchkeyWire

/// The device that a session or a key is on.
package struct DeviceLabel: Codable, Equatable, Sendable {
    package var id: String
    package var name: String?
    package var platform: String?

    package init(id: String, name: String? = nil, platform: String? = nil) {
        self.id = id
        self.name = name
        self.platform = platform
    }
}

extension StoreReader {
    /// By session id. A session that named no device is left out.
    package func sessionDevices(of userID: String) throws -> [String: DeviceLabel] {
        let rows: [(String, DeviceLabel)] = try all(
            """
            SELECT session_id, device_id, name, platform FROM session_devices
            WHERE session_id IN (SELECT id FROM sessions WHERE user_id = \(userID))
            """
        ) { try ($0.next(), DeviceLabel(id: $0.next(), name: $0.next(), platform: $0.next())) }
        return Dictionary(rows) { first, _ in first }
    }
}

extension StoreWriter {
    /// A session stays on the first device that it is given.
    package func place(session id: String, on device: DeviceLabel) throws {
        try send(
            """
            INSERT INTO session_devices (session_id, device_id, name, platform)
            VALUES (\(id), \(device.id), \(device.name), \(device.platform)) ON CONFLICT DO NOTHING
            """)
    }
}
