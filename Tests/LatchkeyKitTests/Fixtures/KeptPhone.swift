import LatchkeyWire
import Testing

@testable import LatchkeySimulation

/// What a phone keeps while its app is updated: the Keychain, the Secure Enclave, passkeys and the app's container.
///
/// It has a form of its own, so that the simulation can change without a fixture changing.
struct KeptPhone: Codable {
    struct Protection: Codable {
        let accessibility: String
        let flags: UInt
    }

    struct Item: Codable {
        let service: String
        let account: String
        let accessGroup: String
        let protection: Protection
        let value: String
    }

    struct EnclaveEntry: Codable {
        let blob: Data
        let scalar: Data
        let protection: Protection
    }

    struct Credential: Codable {
        let id: Data
        let relyingParty: String
        let name: String
        let userHandle: Data
        let scalar: Data
        let prfSecret: Data
    }

    struct SecurityKey: Codable {
        let credentials: [Credential]
        let counter: UInt32
    }

    let keychain: [Item]
    let enclave: [EnclaveEntry]
    let passkeys: [Credential]
    let securityKey: SecurityKey?
    let defaults: [String: [String: Data]]
    /// By path in the app's container.
    let files: [String: Data]

    init(_ device: VirtualDevice) throws {
        keychain = try device.keychainItems.map {
            Item(
                service: $0.service, account: $0.account, accessGroup: $0.accessGroup,
                protection: Protection($0.protection), value: try #require(String(utf8: $0.data)))
        }
        enclave = device.state.enclaveKeys.map {
            EnclaveEntry(blob: $0, scalar: $1.key.scalar, protection: Protection($1.seal.protection))
        }
        passkeys = device.passkeys.map(Credential.init)
        securityKey = device.securityKey.map(\.state.value).map {
            SecurityKey(credentials: $0.credentials.map(Credential.init), counter: $0.counter)
        }
        defaults = device.state.containers
        let container = device.folders.folder(named: World.app.bundleID)
        files = try FileManager.default.subpathsOfDirectory(atPath: container.path).reduce(into: [:]) { files, path in
            files[path] = try? Data(contentsOf: container.appendingPathComponent(path))
        }
    }

    func put(on device: VirtualDevice) throws {
        let items = try keychain.map {
            StoredItem(
                service: $0.service, account: $0.account, accessGroup: $0.accessGroup, isSynchronizable: false,
                seal: try $0.protection.seal(on: device), data: Data($0.value.utf8))
        }
        let keys = try enclave.map {
            try ($0.blob, EnclaveKey(key: VirtualKey(scalar: $0.scalar), seal: $0.protection.seal(on: device)))
        }
        let credentials = try passkeys.map { try $0.passkey(on: device) }
        device.change {
            ($0.keychain, $0.enclaveKeys) = (items, Dictionary(uniqueKeysWithValues: keys))
            ($0.passkeys, $0.containers) = (credentials, defaults)
        }
        if let securityKey {
            let held = try securityKey.credentials.map { try $0.passkey(on: device) }
            device.securityKey = VirtualSecurityKey()
            device.securityKey?.state.withLock { ($0.credentials, $0.counter) = (held, securityKey.counter) }
        }
        for (path, contents) in files {
            let file = device.folders.folder(named: World.app.bundleID).appendingPathComponent(path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try contents.write(to: file)
        }
    }
}

extension KeptPhone.Protection {
    fileprivate init(_ protection: VirtualProtection) {
        self.init(accessibility: "\(protection.accessibility)", flags: protection.flags.rawValue)
    }

    fileprivate func seal(on device: VirtualDevice) throws -> Seal {
        let known = try #require(VirtualAccessibility.allCases.first { "\($0)" == accessibility })
        let protection = VirtualProtection(known, flags: VirtualAccessFlags(rawValue: flags))
        return try #require(Seal(protection, on: device.state))
    }
}

extension KeptPhone.Credential {
    fileprivate init(_ passkey: VirtualPasskey) {
        self.init(
            id: passkey.id, relyingParty: passkey.relyingParty, name: passkey.name, userHandle: passkey.userHandle,
            scalar: passkey.key.scalar, prfSecret: passkey.prfSecret)
    }

    fileprivate func passkey(on device: VirtualDevice) throws -> VirtualPasskey {
        VirtualPasskey(
            id: id, relyingParty: relyingParty, name: name, userHandle: userHandle, key: try VirtualKey(scalar: scalar),
            createdAt: device.clock.now, prfSecret: prfSecret)
    }
}
