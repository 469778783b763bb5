import LatchkeyCore
import LatchkeyKit
import LatchkeyMethods
import LatchkeyServer
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@MainActor @Suite(.timeLimit(.minutes(5)))
struct AppleAccountLifeTests {
    private let world: World

    init() async throws { world = try await World() }

    @Test func livesAWholeAppleAccount() async throws {
        let account = world.giveAppleAccount(hidesEmail: true)
        var latchkey = world.launch()

        // First consent, with every reply lost.
        world.wire.loseReplies(to: "/verify/apple")
        await expectError(.networkError) { try await latchkey.signInWithApple() }
        world.wire.intercept = nil
        #expect(world.keychainHolds("Lovelace"))
        latchkey = world.launch()
        let ada = try #require(await latchkey.offerSignIn())
        #expect(try await latchkey.account.details().user.displayName == "Ada Lovelace")
        let firstSubject = try await subject(of: latchkey)

        // Key rotation.
        try await world.apple.rotateKeys()
        world.pass(.seconds(11))
        #expect(try await latchkey.signIn().id == ada.id)

        // The relay address is switched off.
        #expect(try await latchkey.authenticator(.apple).label != adasEmail)
        #expect(try await latchkey.authenticator(.apple).isEmailForwarded == true)
        try await account.setEmailForwarding(false)
        #expect(try await latchkey.authenticator(.apple).isEmailForwarded == false)

        // Consent is revoked.
        world.pass(.seconds(5))
        try await account.revokeConsent()
        world.phone.postAppleRevocation()
        await latchkey.until(.signedOut(.appleRevoked))
        #expect(try await !world.isAlive(world.wire.issued.last))

        // She returns.
        world.pass(.seconds(5))
        #expect(try await latchkey.signInWithApple().id == ada.id)

        // The app moves to another team.
        try await transfer(toTeam: "NEWTEAM123")
        let sheets = world.phone.sheetCount
        try await world.revisit(latchkey)
        #expect(try await world.caller(latchkey) == ada.id)
        #expect(world.phone.sheetCount == sheets)
        let newSubject = try await subject(of: latchkey)
        #expect(newSubject != firstSubject)
        #expect(world.keychainHolds(newSubject))
        #expect(try await latchkey.signInWithApple().id == ada.id)

        // Deletion while Apple is down.
        try await world.apple.setFailure(.unavailable)
        try await world.revisit(latchkey)
        #expect(latchkey.state.user?.id == ada.id)
        #expect(try await latchkey.account.delete().appleConsentRemains == false)
        #expect(latchkey.state == .signedOut(.accountDeleted))
        try await world.runAppleOutbox { try await hasFailedToRevoke() }

        // Revocation once it is back.
        try await world.apple.setFailure(nil)
        try await world.untilRevoked(account)
        #expect(try await latchkey.signInWithApple().id != ada.id)
        #expect(try await latchkey.account.details().user.displayName == "Ada Lovelace")
    }

    private func transfer(toTeam team: String) async throws {
        let flows = try #require(world.server.server).installation.flows
        #expect(try await AppleTransferFlows(flows).prepare(for: team).done == 1)
        try await world.apple.transferApps(toTeam: team)
        try await world.server.restart(changing: ["LATCHKEY_APPLE_TEAM_ID": team])
    }

    private func hasFailedToRevoke() async throws -> Bool {
        var request = URLRequest(url: world.url.appendingPathComponent("v1/deliveries"))
        request.setValue(
            "Basic \(Data("\(world.server.secretKey):".utf8).base64EncodedString())",
            forHTTPHeaderField: "Authorization")
        return try JSON.decode([JSONValue].self, from: await world.wire.forward(request).0).contains {
            $0["type"] == .string("apple.revoke")
        }
    }

    private func subject(of latchkey: Latchkey) async throws -> String {
        let request = URLRequest(url: world.url.appendingPathComponent("v1/client/user-authenticators"))
        let listed = try JSON.decode([Authenticator].self, from: await latchkey.data(for: request).0)
        return try #require(listed.first?.identity?.subject)
    }
}
