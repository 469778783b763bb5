import LatchkeySupport

/// A passkey in the Passwords app.
package struct VirtualPasskey: Sendable {
    package let id: Data
    package let relyingParty: String
    package internal(set) var name: String
    package let userHandle: Data
    let key: VirtualKey
    let createdAt: Timestamp
    let prfSecret: Data
}

extension VirtualPasskey {
    init(relyingParty: String, name: String, userHandle: Data, randomness: Randomness, at now: Timestamp) throws {
        id = randomness.bytes(PasskeyEncoding.credentialIDCount)
        self.relyingParty = relyingParty
        self.name = name
        self.userHandle = userHandle
        key = try VirtualKey(randomness: randomness)
        createdAt = now
        prfSecret = randomness.bytes(32)
    }

    /// WebAuthn's PRF, as it is built on CTAP's `hmac-secret`.
    func prf(of salt: Data) throws -> Data {
        try VirtualCrypto.hmac(VirtualCrypto.sha256(Data("WebAuthn PRF".utf8) + [0] + salt), key: prfSecret)
    }

    func isForSameAccount(as other: Self) -> Bool {
        relyingParty == other.relyingParty && userHandle == other.userHandle
    }
}

extension VirtualDevice {
    /// Oldest first.
    package var passkeys: [VirtualPasskey] { state.passkeys }

    /// Gives each device the other's passkeys, as iCloud Keychain would. Of two for one account, the newer stays.
    package func syncPasskeys(with other: VirtualDevice) {
        var merged: [VirtualPasskey] = []
        for passkey in (other.passkeys + passkeys).sorted(by: { $0.createdAt < $1.createdAt }) {
            merged.removeAll(where: passkey.isForSameAccount)
            merged.append(passkey)
        }
        for device in [self, other] { device.change { $0.passkeys = merged } }
    }

    /// Does what the person has agreed to, on this device's own passkeys.
    func answer(
        _ request: VirtualPasskeyRequest, name chosen: String?, isNearby: Bool
    ) -> Result<VirtualCredential, VirtualPasskeyFailure> {
        let quirks = quirks
        let encoding = PasskeyEncoding(request: request, quirks: quirks, isNearby: isNearby)
        do {
            guard case .register(let name, let userHandle, let excluded) = request.ceremony else {
                let passkey = state.candidates(for: request).last { chosen == nil || $0.name == chosen }
                return try passkey.map { .success(try encoding.assertion(by: $0)) } ?? .failure(.canceled)
            }
            if !quirks.contains(.ignoresExcludedCredentials),
                passkeys.contains(where: { $0.relyingParty == request.relyingParty && excluded.contains($0.id) })
            {
                return .failure(
                    quirks.contains(.excludedCredentialIsWebKitError) ? .webKitInvalidState : .matchedExcludedCredential
                )
            }
            let account = request.accountCreation.map(contactCard.details)
            let passkey = try VirtualPasskey(
                relyingParty: request.relyingParty, name: account?.identifier ?? name, userHandle: userHandle,
                randomness: randomness, at: clock.now)
            change { $0.passkeys = $0.passkeys.filter { !passkey.isForSameAccount(as: $0) } + [passkey] }
            var credential = try encoding.registration(of: passkey)
            credential.newAccount = account
            return .success(credential)
        } catch {
            return .failure(.failed("The key could not be used."))
        }
    }
}

extension DeviceState {
    func candidates(for request: VirtualPasskeyRequest) -> [VirtualPasskey] {
        guard case .assert(let allowed) = request.ceremony else { return [] }
        return passkeys.filter {
            $0.relyingParty == request.relyingParty && (allowed.isEmpty || allowed.contains($0.id))
        }
    }
}
