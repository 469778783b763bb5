import LatchkeySupport

/// The bytes that Apple's authenticator produces.
struct PasskeyEncoding {
    /// `fbfc3007-154e-4ecc-8c0b-6e020557d7bd`: Apple Passwords.
    private static let aaguid: [UInt8] = [
        0xFB, 0xFC, 0x30, 0x07, 0x15, 0x4E, 0x4E, 0xCC, 0x8C, 0x0B, 0x6E, 0x02, 0x05, 0x57, 0xD7, 0xBD,
    ]
    static let credentialIDCount = 20

    let request: VirtualPasskeyRequest
    let quirks: VirtualQuirks
    let isNearby: Bool
    var counter: UInt32 = 0

    func registration(of passkey: VirtualPasskey) throws -> VirtualCredential {
        let point = passkey.key.publicPoint.dropFirst()
        var data = try authenticatorData(attested: true)
        data += quirks.contains(.zeroAAGUID) ? [UInt8](repeating: 0, count: 16) : Self.aaguid
        data += [0, UInt8(Self.credentialIDCount)]
        data += passkey.id
        // The COSE map {1: EC2, 3: ES256, -1: P-256, -2: x, -3: y}.
        data += [0xA5, 0x01, 0x02, 0x03, 0x26, 0x20, 0x01, 0x21, 0x58, 0x20]
        data += point.prefix(32)
        data += [0x22, 0x58, 0x20]
        data += point.suffix(32)
        // The CBOR map {"fmt": "none", "attStmt": {}, "authData": data}. The data is always 152 bytes.
        let parts: [[UInt8]] = [
            [0xA3], text("fmt"), text("none"), text("attStmt"), [0xA0], text("authData"), [0x58, UInt8(data.count)],
        ]
        return VirtualCredential(
            id: passkey.id, clientDataJSON: clientData(type: "webauthn.create"),
            response: .registration(attestationObject: Data(parts.joined()) + data), isFromNearbyDevice: isNearby,
            isFromSecurityKey: request.isForSecurityKey)
    }

    func assertion(by passkey: VirtualPasskey) throws -> VirtualCredential {
        let clientData = clientData(type: "webauthn.get")
        let data = try authenticatorData(attested: false)
        let signature = try passkey.key.derSignature(of: data + VirtualCrypto.sha256(clientData))
        return VirtualCredential(
            id: passkey.id, clientDataJSON: clientData,
            response: .assertion(
                authenticatorData: data, signature: signature, userHandle: namesUser ? passkey.userHandle : Data()),
            isFromNearbyDevice: isNearby, isFromSecurityKey: request.isForSecurityKey,
            prfOutput: quirks.contains(.lacksPRF) ? nil : try request.prfSalt.map(passkey.prf))
    }

    /// A security key that is told which credential to use need not say whose it is.
    private var namesUser: Bool {
        guard request.isForSecurityKey, case .assert(let allowed) = request.ceremony else { return true }
        return allowed.isEmpty
    }

    /// Written by hand for the order of its members.
    private func clientData(type: String) -> Data {
        let page = request.page ?? VirtualPage(origin: "https://\(request.relyingParty)")
        var text = #"{"type":"\#(type)","challenge":"\#(request.challenge.base64URL)","origin":\#(quoted(page.origin))"#
        if let isCrossOrigin = page.isCrossOrigin { text += #","crossOrigin":\#(isCrossOrigin)"# }
        if let topOrigin = page.topOrigin { text += #","topOrigin":\#(quoted(topOrigin))"# }
        return Data((text + "}").utf8)
    }

    /// WebAuthn's own way to write a string in client data.
    private func quoted(_ text: String) -> String {
        let escaped = text.unicodeScalars.map { scalar -> String in
            if scalar.value < 0x20 { return "\\u00" + Data([UInt8(scalar.value)]).hex }
            return scalar == "\"" || scalar == "\\" ? "\\\(scalar)" : String(scalar)
        }
        return "\"\(escaped.joined())\""
    }

    /// A passkey is synced and its counter is always zero. Nobody is present at an automatic upgrade.
    private func authenticatorData(attested: Bool) throws -> Data {
        var flags: UInt8 = request.isForSecurityKey ? 0x01 : 0x19
        let verifiesUnasked = !request.isForSecurityKey && !quirks.contains(.skipsPreferredVerification)
        if request.requiresVerification || verifiesUnasked { flags |= 0x04 }
        if request.isConditional { flags = 0x18 }
        if attested { flags |= 0x40 }
        let count = [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: counter >> $0) }
        return try VirtualCrypto.sha256(Data(request.relyingParty.utf8)) + [flags] + count
    }

    private func text(_ short: String) -> [UInt8] { [0x60 + UInt8(short.utf8.count)] + short.utf8 }
}
