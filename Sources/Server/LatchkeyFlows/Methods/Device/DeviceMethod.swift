import LatchkeyStore
import LatchkeyWire

/// A key on one device, which answers pushes, scanned QR codes or its own app's challenges.
struct DeviceMethod: Method {
    let name: VerificationMethod
    let kind: FactorKind

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws {
        throw Refusal.invalid("A device adds its own key, through the Client API.")
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) throws {
        let details = try EnrolledDevice(record, in: work).details
        listing.deviceKey = DeviceKeyListing(
            deviceId: details.device.id, name: record.name ?? details.device.name, platform: details.device.platform,
            keyFingerprint: try (details.approvalKey ?? details.publicKey).fingerprint(),
            rejectionKeyFingerprint: details.approvalKey == nil ? nil : try details.publicKey.fingerprint(),
            keyProtection: details.protection, isAttested: details.attestation != nil)
    }

    func title(of record: AuthenticatorRecord) -> String {
        switch name {
        case .push: "A device that approves requests"
        case .qrCode: "A device that signs in by QR code"
        default: "A device that signs in with its own key"
        }
    }
}
