import LatchkeyCrypto

/// Sign in with Apple: which Apple, for which apps, with whose key.
package struct AppleSettings: Sendable {
    /// The team in development, when no app names one.
    package static let exampleTeam = "TEAMID1234"

    /// Nil if no app or page could use it, or if it is for development's fake to play.
    package var service: AppleService?
    package let wantsFake: Bool
    package let team: String?
    package let key: AppleKey?
    package let servicesID: String?
    package let redirectURI: String

    package init(_ values: SettingValues<AppleSetting>, _ site: Site) throws {
        let (apps, isDev) = (site.apps, site.isDev)
        let given = try values.value(.appleUrl, expected: "a URL, and only with --dev") { isDev ? WebAddress($0) : nil }
        wantsFake = isDev && given == nil
        team =
            try values.value(.appleTeamId, expected: "the team's ID of 10 characters") { AppleKey.isID($0) ? $0 : nil }
            ?? apps.first?.teamID ?? (wantsFake ? Self.exampleTeam : nil)
        let bundleIDs = apps.map(\.bundleID)
        servicesID = try values.text(.appleServicesId)
        guard !bundleIDs.contains(servicesID ?? "") else {
            throw values.wrong(.appleServicesId, expected: "a Services ID, which is never an app's bundle ID")
        }
        let redirectURI = "\(site.url)/apple/callback"
        self.redirectURI = redirectURI
        key = try Self.key(values, team: team, folder: site.folder)
        guard !wantsFake, isDev || !apps.isEmpty || servicesID != nil else { return }
        service = AppleService(
            url: given?.text ?? AppleService.address, bundleIDs: bundleIDs, web: servicesID.map { ($0, redirectURI) },
            key: key)
    }

    private static func key(_ values: SettingValues<AppleSetting>, team: String?, folder: DataFolder) throws
        -> AppleKey?
    {
        let id = try values.value(.appleKeyId, expected: "the key's ID of 10 characters") {
            AppleKey.isID($0) ? $0 : nil
        }
        let file = try values.file(.appleKey, in: folder, expected: "the path of the .p8 file from Apple, or its text")
        guard id != nil || file != nil else { return nil }
        guard let id, let file, let team else {
            throw StartError(
                "Apple's key needs \(AppleSetting.appleKey.variable), \(AppleSetting.appleKeyId.variable) and a team.",
                fix: "Set both, and \(Setting.apps.variable) or \(AppleSetting.appleTeamId.variable).")
        }
        guard let key = try? P256PrivateKey(pem: file) else {
            throw values.wrong(
                .appleKey, expected: "the .p8 file as Apple gave it, which begins with BEGIN PRIVATE KEY")
        }
        return AppleKey(teamID: team, id: id, key: key)
    }
}

package enum AppleSetting: String, SettingName {
    case appleUrl, appleTeamId, appleKeyId, appleKey, appleServicesId
}
