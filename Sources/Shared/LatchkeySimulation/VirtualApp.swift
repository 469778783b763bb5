/// What is in an app's or an extension's bundle: its identity, entitlements and Info.plist.
package struct VirtualApp: Hashable, Sendable {
    package var teamID: String
    package var bundleID: String
    /// An extension's bundle ID starts with its app's, which is how a reinstall finds it.
    package var isExtension: Bool
    /// Entries as in the entitlement, such as `webcredentials:example.com`.
    package var associatedDomains: [String]
    /// Whole names, team prefix included.
    package var keychainAccessGroups: [String]
    package var infoPlist: [String: String]

    package init(
        teamID: String = "TEAMID1234", bundleID: String = "dev.latchkey.demo", isExtension: Bool = false,
        associatedDomains: [String] = ["webcredentials:localhost"], keychainAccessGroups: [String] = [],
        infoPlist: [String: String] = ["NSFaceIDUsageDescription": "Unlocks your account."]
    ) {
        self.teamID = teamID
        self.bundleID = bundleID
        self.isExtension = isExtension
        self.associatedDomains = associatedDomains
        self.keychainAccessGroups = keychainAccessGroups
        self.infoPlist = infoPlist
    }

    package var appID: String { "\(teamID).\(bundleID)" }

    /// Every Keychain group that it may use. A new item goes to the first unless it names another.
    var accessGroups: [String] { keychainAccessGroups + [appID] }

    func claimsCredentials(of domain: String) -> Bool {
        associatedDomains.contains { $0.prefix { $0 != "?" } == "webcredentials:\(domain)" }
    }

    func contains(bundleID other: String) -> Bool { other == bundleID || other.hasPrefix(bundleID + ".") }

}
