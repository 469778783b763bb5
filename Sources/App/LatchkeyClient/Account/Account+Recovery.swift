import Foundation
import LatchkeyWire

extension Latchkey.Account {
    /// Someone has begun to change the account with only a code, a link or a password.
    public struct Recovery: Hashable, Sendable {
        /// When they began.
        public let startedAt: Date
        /// From then they can remove older passkeys, change an address or delete the account.
        public let availableAt: Date

        init(_ status: RecoveryStatus) { (startedAt, availableAt) = (status.startedAt.date, status.availableAt.date) }
    }

    /// Asks for one of the account's older passkeys, and with it stops the recovery and removes what that added.
    ///
    /// Any other use of such a passkey does the same.
    ///
    /// - Throws: `recoveryDelayed` if the person chose a passkey that the recovery itself added.
    public func cancelRecovery() async throws(LatchkeyError) { try await settleRecovery(approving: false) }

    /// Asks for one of the account's older passkeys, and with it keeps what the recovery added and ends the wait.
    ///
    /// - Throws: `recoveryDelayed` if the person chose a passkey that the recovery itself added.
    public func approveRecovery() async throws(LatchkeyError) { try await settleRecovery(approving: true) }

    private func settleRecovery(approving: Bool) async throws(LatchkeyError) {
        try await withLatchkeyError {
            try await latchkey.sheets.withSheets { [latchkey] sheets in
                let session = try await latchkey.keeper.session()
                let token = try await latchkey.authorizer.reauthenticationToken(
                    for: session, ReauthenticationRequest(approvesRecovery: approving))
                session.proof = try Proof(
                    await latchkey.ceremonies.authenticate(token: token, using: .anyDevice, on: sheets))
            }
        }
        if let recovery = try await details().recovery {
            var error = LatchkeyError(.recoveryDelayed, "That passkey is no older than the recovery.")
            error.availableAt = recovery.availableAt
            throw error
        }
        if !approving { try? await latchkey.signals.send() }
    }
}
