import LatchkeyWire

extension Latchkey {
    /// One place where the person is signed in.
    public struct Session: Identifiable, Hashable, Sendable {
        /// The `sid` of its access tokens.
        public let id: String
        /// Whether it was this device's when it was listed.
        public let isCurrent: Bool
        /// Whether its refresh token is useless without a key on its device.
        public let isDeviceBound: Bool
        /// When the person signed in.
        public let createdAt: Date
        /// When it was last refreshed.
        public let lastUsedAt: Date
        /// What the client called itself, which nobody has checked.
        public let userAgent: String?
        /// The address that the server saw it at.
        public let ipAddress: String?
        /// Its name in the Keychain, if it is this device's.
        let localID: SessionID?

        init(_ summary: SessionSummary, listedBy current: SessionID) {
            localID = summary.isCurrent ? current : nil
            id = summary.sessionId
            isCurrent = summary.isCurrent
            isDeviceBound = summary.isDeviceBound
            createdAt = summary.createdAt.date
            lastUsedAt = summary.lastUsedAt.date
            userAgent = summary.userAgent
            ipAddress = summary.ipAddress
        }
    }
}
