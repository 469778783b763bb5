import LatchkeyWire

extension Latchkey {
    /// Signing another device in, or approving its action, by scanning its screen.
    public var qrCode: QRCodeApproval { QRCodeApproval(.qrCode, of: self) }
}

/// Codes that this device scans. The camera is your app's to drive.
public final class QRCodeApproval: ApprovalMethod {
    /// Takes the code for this device alone, and finds out what it asks.
    ///
    /// - Throws: `invalidChallenge` if the text is no code of this server's, has expired or was scanned by another.
    public func claim(_ scanned: String) async throws(LatchkeyError) -> ApprovalRequest {
        try await withLatchkeyError {
            let record = try await credentials.required()
            let signature = try await latchkey.approvalKeys.sign(Data(scanned.utf8), as: record, expecting: "qr-code_")
            let claim = SignedDeviceRequest(challengeId: scanned, publicKey: record.publicKey, signature: signature)
            let pending: PendingRequest = try await credentials.using(record) {
                try await latchkey.server.post("\(record.path)/challenge/claim", claim)
            }
            return credentials.remoteRequest(pending, as: record)
        }
    }
}
