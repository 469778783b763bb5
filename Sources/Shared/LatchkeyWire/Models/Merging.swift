package struct MergeRequest: Codable, Equatable, Sendable {
    /// The id of the account that goes.
    package var from: String
    package var dryRun: Bool?

    package init(from: String, dryRun: Bool? = nil) { (self.from, self.dryRun) = (from, dryRun) }
}

/// What a merge did, or in a dry run would do.
package struct MergeReport: Codable, Equatable, Sendable {
    package var userId: String
    package var fromUserId: String
    /// True if either account was.
    package var isBlocked: Bool
    package var moved: [Authenticator]
    /// A second password or sheet of recovery codes, an address that both had, and a guest's key.
    package var dropped: [Authenticator]
    /// Those that led to the old account only through its profile, and now lead nowhere.
    package var droppedAddresses: [String] = []

    package init(userId: String, fromUserId: String, isBlocked: Bool, moved: [Authenticator], dropped: [Authenticator])
    {
        (self.userId, self.fromUserId, self.isBlocked) = (userId, fromUserId, isBlocked)
        (self.moved, self.dropped) = (moved, dropped)
    }
}

package struct SharedAddress: Codable, Equatable, Sendable {
    package var address: String
    package var userIds: [String]
    /// The one that a code sent there reaches.
    package var leadsTo: String?

    package init(address: String, userIds: [String], leadsTo: String?) {
        (self.address, self.userIds, self.leadsTo) = (address, userIds, leadsTo)
    }
}
