import LatchkeyCrypto
import LatchkeyFakeApple
import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

/// Sign in with Apple: which Apple, for which apps, with whose key.
struct AppleSettings: Sendable {
    private static let fakeTeam = "TEAMID1234"

    /// Nil if no app or page could use it.
    let service: AppleService?
    let fake: FakeApple?
    let key: AppleKey?

    init(_ values: SettingValues, apps: [AppleApp], url: WebAddress, folder: DataFolder, isDev: Bool) throws {
        let given = try values.value(.appleUrl, expected: "a URL, and only with --dev") { isDev ? WebAddress($0) : nil }
        let usesFake = isDev && given == nil
        let team =
            try values.value(.appleTeamId, expected: "the team's ID of 10 characters") { AppleKey.isID($0) ? $0 : nil }
            ?? apps.first?.teamID ?? (usesFake ? Self.fakeTeam : nil)
        let bundleIDs = apps.map(\.bundleID)
        let servicesID = try values.text(.appleServicesId)
        guard !bundleIDs.contains(servicesID ?? "") else {
            throw values.wrong(.appleServicesId, expected: "a Services ID, which is never an app's bundle ID")
        }
        let redirectURI = "\(url.text)/apple/callback"
        let ownKey = try Self.key(values, team: team, folder: folder)
        guard usesFake else {
            (fake, key) = (nil, ownKey)
            service =
                isDev || !apps.isEmpty || servicesID != nil
                ? AppleService(
                    url: given?.text ?? AppleService.address, bundleIDs: bundleIDs,
                    web: servicesID.map { ($0, redirectURI) }, key: ownKey)
                : nil
            return
        }
        let teamKey =
            try ownKey.map { FakeApple.TeamKey(teamID: $0.teamID, id: $0.id, key: $0.key) }
            ?? .builtIn(for: team ?? Self.fakeTeam)
        let web = (servicesID ?? "dev.latchkey.web", redirectURI)
        let fake = FakeApple(file: folder.path(of: "fake-apple.json"), teamKey: teamKey, web: web)
        self.fake = fake
        key = AppleKey(teamID: teamKey.teamID, id: teamKey.id, key: teamKey.key)
        service = AppleService(
            url: "\(url.text)/dev/apple", bundleIDs: apps.isEmpty ? nil : bundleIDs, web: web, key: key
        ) {
            path, headers, body, now in
            let request = try HTTPRequest(
                method: body == nil ? "GET" : "POST", target: path, headers: headers, body: body ?? Data())
            let reply = try await fake.answer(request, at: now)
            return (reply.status, reply.body)
        }
    }

    private static func key(_ values: SettingValues, team: String?, folder: DataFolder) throws -> AppleKey? {
        let id = try values.value(.appleKeyId, expected: "the key's ID of 10 characters") {
            AppleKey.isID($0) ? $0 : nil
        }
        let file = try values.file(.appleKey, in: folder, expected: "the path of the .p8 file from Apple, or its text")
        guard id != nil || file != nil else { return nil }
        guard let id, let file, let team else {
            throw StartError(
                "Apple's key needs \(Setting.appleKey.variable), \(Setting.appleKeyId.variable) and a team.",
                fix: "Set both, and \(Setting.apps.variable) or \(Setting.appleTeamId.variable).")
        }
        guard let key = try? P256PrivateKey(pem: file) else {
            throw values.wrong(
                .appleKey, expected: "the .p8 file as Apple gave it, which begins with BEGIN PRIVATE KEY")
        }
        return AppleKey(teamID: team, id: id, key: key)
    }
}
