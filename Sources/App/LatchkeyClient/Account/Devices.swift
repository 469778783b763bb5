import LatchkeyMethodNames
import LatchkeyWire

extension Latchkey {
    /// The phones, computers and browsers that hold a session or a key of this person's.
    public var devices: Devices { Devices(latchkey: self) }

}

/// The signed-in person's devices.
@MainActor
public struct Devices {
    let latchkey: Latchkey

    /// Asks the server for them, the most recently used first.
    public func list() async throws(LatchkeyError) -> [UserDevice] {
        try await withLatchkeyError {
            let current = try await latchkey.keeper.session()
            let summaries: [DeviceSummary] = try await latchkey.authorizer.reply(
                to: latchkey.server.request("GET", "devices"), in: current)
            return summaries.map { UserDevice($0, listedBy: current.id) }
        }
    }

    /// Ends its sessions and removes its approval keys, together. For this device it is also a sign-out.
    ///
    /// A device that has keys takes the same reauthentication as removing a passkey. Passkeys sync, and stay.
    public func end(_ device: UserDevice) async throws(LatchkeyError) {
        let server = latchkey.server
        if device.methods.isEmpty {
            let _: EmptyBody = try await latchkey.ask("DELETE", "devices", id: device.id)
        } else {
            let _: EmptyBody = try await latchkey.changeAccount { proof, _ in
                try await server.reply(to: server.request("DELETE", "devices", id: device.id, bearer: proof.token))
            }
        }
        guard let id = device.localID else { return }
        // Looking a credential up forgets it, now that the server has.
        for method in VerificationMethod.onDevice {
            _ = try? await ApprovalCredentials(latchkey: latchkey, method: method).current()
        }
        try await withLatchkeyError { try await latchkey.keeper.end(id, because: .requested) }
        await latchkey.revocations.deliver()
    }
}

/// A phone, computer or browser that holds a session or a key of the signed-in person's.
public struct UserDevice: Identifiable, Hashable, Sendable {
    /// The server's id for it, which your backend sees too.
    public let id: String
    /// What it called itself, which nobody has checked. A browser has only a ``userAgent``.
    public let name: String?
    /// Its `User-Agent` header, which nobody has checked.
    public let userAgent: String?
    /// The address that the server saw it at.
    public let ipAddress: String?
    /// Whether it was this device when it was listed.
    public let isCurrent: Bool
    /// Whether it has a session. One without may still have keys.
    public let isSignedIn: Bool
    /// Whether App Attest vouched for one of its keys.
    public let isAttested: Bool
    /// The methods that it has a key for.
    public let methods: [AuthenticationMethod]
    /// When one of its sessions or keys was last used.
    public let lastUsedAt: Date
    let localID: SessionID?

    init(_ summary: DeviceSummary, listedBy current: SessionID) {
        (id, name, userAgent, ipAddress) = (summary.deviceId, summary.name, summary.userAgent, summary.ipAddress)
        (isCurrent, isSignedIn, isAttested) = (summary.isCurrent, !summary.sessionIds.isEmpty, summary.isAttested)
        methods = summary.verificationMethods.map(AuthenticationMethod.init)
        lastUsedAt = summary.lastUsedAt.date
        localID = summary.isCurrent ? current : nil
    }
}
