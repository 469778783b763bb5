import LatchkeyKit
import LatchkeySimulation
import LatchkeyWire
import Testing

@MainActor
struct PasskeyTests {
    @Test func signsUpOutAndInAgain() async throws {
        let world = try await World()
        let latchkey = world.launch()
        let changes = latchkey.stateChanges
        try await latchkey.restore()

        let ada = try await latchkey.signUp(username: "ada 👩‍💻", displayName: "Ada Lovelace")
        #expect(ada == User(id: try await world.caller(latchkey), username: "ada 👩‍💻", displayName: "Ada Lovelace"))
        #expect(world.phone.passkeys.map(\.name) == ["ada 👩‍💻"])
        try await latchkey.signOut()
        #expect(try await latchkey.signIn() == ada)

        var states: [SessionState] = []
        for await state in changes.prefix(5) { states.append(state) }
        #expect(states == [.unknown, .signedOut(.noSession), .signedIn(ada), .signedOut(.requested), .signedIn(ada)])
    }

    @Test(arguments: ["", "  ", String(repeating: "a", count: 257), "a\u{7}b"])
    func badUsernameIsRefusedBeforeAnySheet(username: String) async throws {
        let world = try await World()
        await expectError(.invalidRequest) { try await world.launch().signUp(username: username) }
        #expect(world.phone.sheetCount == 0)
    }

    @Test(arguments: [VirtualQuirks(), .noCredentialIsNotInteractive])
    func noPasskeyHereLooksLikeADismissal(quirks: VirtualQuirks) async throws {
        let world = try await World()
        world.phone.quirks = quirks
        await expectError(.userCanceled) { try await world.launch().signIn(using: .thisDevice) }
        #expect(world.phone.sheetCount == 0)
    }

    @Test func dismissedSheetLeavesTheSessionThatWasThere() async throws {
        let world = try await World()
        let (latchkey, ada) = try await world.signedUp()
        world.phone.willAnswerSheets(.cancel)
        await expectError(.userCanceled) { try await latchkey.signIn() }
        #expect(try await world.caller(latchkey) == ada.id)
    }

    @Test func signingInAsAnotherEndsTheFirstSession() async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        let grace = try await latchkey.signUp(username: "grace")
        await world.wire.untilCount("/revoke", is: 1)
        #expect(try await world.caller(latchkey) == grace.id)
        #expect(try await !world.isAlive(world.wire.issued.first))
    }

    @Test func signsInWithANearbyDeviceOrASyncedPasskey() async throws {
        let world = try await World()
        let (_, ada) = try await world.signedUp()
        let tablet = world.anotherPhone()
        let latchkey = world.launch(on: tablet)
        tablet.willAnswerSheets(.useNearby(world.phone))
        #expect(try await latchkey.signIn() == ada)
        tablet.syncPasskeys(with: world.phone)
        #expect(try await latchkey.signIn(using: .thisDevice) == ada)
    }

    @Test func userIsVerifiedEvenWhereThatIsNotTheDefault() async throws {
        let world = try await World()
        world.phone.quirks = .skipsPreferredVerification
        let (latchkey, ada) = try await world.signedUp()
        #expect(try await latchkey.signIn() == ada)
    }

    @Test func cancellingTheTaskTakesTheSheetDown() async throws {
        let world = try await World()
        let (latchkey, ada) = try await world.signedUp()
        world.phone.willAnswerSheets(.leaveOpen)
        let signIn = Task { try await latchkey.signIn() }
        try await world.phone.until { $0.isShowingSheet }
        await expectError(.requestInProgress) { try await latchkey.signIn() }
        signIn.cancel()
        await expectError(.canceled) { try await signIn.value }
        #expect(try await latchkey.signIn() == ada)
    }

    @Test func sheetLeftOpenTooLongIsAnExpiredChallenge() async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        world.phone.willAnswerSheets(.leaveOpen)
        let signIn = Task { try await latchkey.signIn() }
        try await world.phone.until { $0.isShowingSheet }
        world.pass(.seconds(301))
        world.phone.answerSheet()
        await expectError(.invalidChallenge) { try await signIn.value }
    }

    @Test func lostSessionReplyCostsNoSecondSheetOrSession() async throws {
        let world = try await World()
        world.wire.reachesOlderServer = true
        world.phone.network.loseNextReply(to: "/client/sessions")
        let (latchkey, _) = try await world.signedUp()
        #expect(world.phone.sheetCount == 1)
        #expect(try await latchkey.sessions.list().map(\.isDeviceBound) == [true])
    }

    @Test func addsRenamesAndRemovesPasskeys() async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        let first = try #require(await latchkey.passkeys.list().first)
        #expect(first.isSynced)
        await expectError(.lastAuthenticator) { try await latchkey.passkeys.remove(first) }

        let tablet = world.anotherPhone()
        world.phone.willAnswerSheets(.useNearby(tablet))
        let second = try await latchkey.passkeys.add(named: "Tablet")
        #expect(tablet.passkeys.map(\.name) == ["ada"])
        #expect(try await latchkey.passkeys.rename(first, to: "Phone").name == "Phone")
        await expectError(.invalidRequest) { try await latchkey.passkeys.rename(first, to: "") }
        #expect(try await Set(latchkey.passkeys.list().map(\.name)) == ["Phone", "Tablet"])

        try await latchkey.passkeys.remove(second)
        #expect(world.phone.sheetCount == 2)
        await expectError(.unknownCredential) { try await world.launch(on: tablet).signIn() }
    }

    @Test(arguments: [true, false])
    func changeWithNoFreshProofAsksForAPasskeyOnce(afterRelaunch: Bool) async throws {
        let world = try await World()
        var (latchkey, _) = try await world.signedUp()
        if afterRelaunch { latchkey = world.launch() } else { world.pass(.seconds(601)) }
        let passkey = try #require(await latchkey.passkeys.list().first)

        world.phone.willAnswerSheets(.cancel)
        await expectError(.userCanceled) { try await latchkey.passkeys.rename(passkey, to: "Refused") }
        try await latchkey.passkeys.rename(passkey, to: "One")
        try await latchkey.passkeys.rename(passkey, to: "Two")
        #expect(world.phone.sheetCount == 3)
        #expect(try await latchkey.passkeys.list().map(\.name) == ["Two"])
    }

    @Test(arguments: [VirtualQuirks(), .excludedCredentialIsWebKitError])
    func passkeyThatIsAlreadyHereIsExcluded(quirks: VirtualQuirks) async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        world.phone.quirks = quirks
        await expectError(.matchedExcludedCredential) { try await latchkey.passkeys.add() }
    }

    /// Field fault 6.
    @Test func systemGetsBytesAndServerGetsUnpaddedBase64URL() async throws {
        let world = try await World()
        let (latchkey, _) = try await world.signedUp()
        let id = try #require(world.phone.passkeys.first).id
        for spelling in ["-_8", "-_8=", "+/8="] {
            let options = """
                {"challengeId": "c", "options": {"challenge": "\(spelling)", "rpId": "localhost", "timeout": 300000,
                "userVerification": "required", "allowCredentials": [{"type": "public-key", "id": "\(id.base64EncodedString())"}]}}
                """
            world.wire.intercept = { $0.isTo("/authentication-options") ? try $0.reply(200, Data(options.utf8)) : nil }
            await expectError(.invalidChallenge) { try await latchkey.signInWithPasskey() }

            let body = try #require(world.wire.log.last?.httpBody)
            let answer = try JSON.decode(PasskeyVerificationRequest.self, from: body).authenticationCredential
            #expect(
                try JSON.decode(JSONValue.self, from: answer.response.clientDataJSON.data)["challenge"]
                    == .string("-_8"))
            #expect(!body.contains { "=+/".utf8.contains($0) })
        }
    }
}
