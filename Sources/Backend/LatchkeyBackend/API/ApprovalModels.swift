import Foundation
import LatchkeyWire

extension LatchkeyAPI {
    /// One line of a transaction, as the user will read it. Format amounts yourself, with their currency.
    public struct Detail: Hashable, Sendable {
        /// Up to 64 bytes, and different for each line.
        public let label: String
        /// One line of up to 256 bytes.
        public let value: String

        /// Makes a line, such as `Detail("Amount", "500.00 EUR")`.
        public init(_ label: String, _ value: String) {
            self.label = label
            self.value = value
        }

        var wire: ApprovalDetail { ApprovalDetail(label: label, value: value) }
    }

    /// What a user signed about a transaction.
    public struct SignedDecision: Equatable, Sendable {
        /// False for a rejection.
        public let isApproval: Bool
        /// The lines that were signed, in order.
        public let details: [Detail]
        /// Whether an App Attest assertion came with the signature.
        public let isAttested: Bool
        /// JSON to keep with your own records. `latchkey evidence` and openssl check it with no server.
        public let evidence: Data

        init?(_ wire: ApprovalEvidence) {
            guard let statement = ApprovalStatement(bytes: wire.statement), let json = try? JSON.encode(wire) else {
                return nil
            }
            isApproval = statement.decision == .approve
            details = (statement.details ?? []).map { Detail($0.label, $0.value) }
            isAttested = wire.appAttest != nil
            evidence = json
        }
    }

    /// A phone, computer or browser that holds a session or a key of a user's.
    public struct Device: Equatable, Identifiable, Sendable {
        /// What ``LatchkeyAPI/endDevice(_:ofUser:)`` takes.
        public let id: String
        /// What it called itself, or else its user agent. Nobody has checked it, so escape it.
        public let name: String?
        /// When one of its sessions or keys was last used.
        public let lastUsedAt: Date
        /// How many sessions it has. One with none may still have keys.
        public let sessionCount: Int
        /// The methods that it has a key for.
        public let methods: [Method]
        /// Whether App Attest vouched for one of those keys.
        public let isAttested: Bool

        init(_ wire: DeviceSummary) {
            (id, name, lastUsedAt) = (wire.deviceId, wire.name ?? wire.userAgent, wire.lastUsedAt.date)
            (sessionCount, isAttested) = (wire.sessionIds.count, wire.isAttested)
            methods = wire.verificationMethods.map { Method($0) }
        }
    }
}
