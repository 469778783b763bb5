extension Latchkey {
    /// A person with an account, as the app may show them.
    public struct User: Identifiable, Hashable, Sendable {
        /// The `sub` of this person's access tokens.
        public let id: String
        /// A label, as it was at sign-in. Two people can have the same one.
        public let username: String?
        /// Their name, as it was at sign-in.
        public let displayName: String?

        /// Makes one for a preview or a test. It signs nobody in.
        public init(id: String, username: String? = nil, displayName: String? = nil) {
            self.id = id
            self.username = username
            self.displayName = displayName
        }
    }
}
