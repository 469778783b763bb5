import LatchkeyTesting
import Observation
import Testing

/// LatchkeyTesting as its users see it.
@MainActor
struct SimulatedDeviceTests {
    private let world: World
    private let phone = SimulatedDevice()

    init() async throws { world = try await World() }

    private func launch(
        on device: SimulatedDevice? = nil, _ options: Latchkey.Options = .init(), inExtension: Bool = false
    ) -> Latchkey {
        Latchkey(
            url: world.url, options: options, device: device ?? phone, inExtension: inExtension, transport: world.wire)
    }

    @Test func passkeys() async throws {
        let latchkey = launch()
        let ada = try await latchkey.signUp(username: "ada")
        let grace = try await latchkey.signUp(username: "grace")
        phone.cancelNextSheet()
        await expectError(.userCanceled) { try await latchkey.signIn() }
        phone.answerNextSheet(asUsername: "ada")
        #expect(try await latchkey.signIn() == ada)
        #expect(phone.sheetCount == 4)

        let tablet = SimulatedDevice(biometry: .touchID, hasSecureEnclave: false)
        let second = launch(on: tablet)
        tablet.answerNextSheet(with: phone)
        #expect(try await second.signIn() == grace)
        #expect((second.keyStorage, second.biometrics.availability.kind) == (.keychain, .touchID))
        tablet.syncPasskeys(with: phone)
        #expect(tablet.passkeyUsernames == ["ada", "grace"])
        let autoFill = Task { try await second.signInWithAutoFill() }
        #expect(await tablet.pickAutoFillSuggestion(username: "ada"))
        #expect(try await autoFill.value == ada)
    }

    @Test func savedPasswordsAreListedOldestFirst() {
        for name in ["kim", "ada"] { phone.savePassword("a password", for: name) }
        #expect(phone.passwordUsernames == ["kim", "ada"])
    }

    @Test func onlyLatchkeysNotificationsAreApprovals() {
        let payloads: [[AnyHashable: Any]] = [["aps": 1, "latchkey": ["challengeId": "c"]], ["aps": 1]]
        let verdicts = payloads.map(PushApproval.isApprovalNotification)
        #expect(verdicts == [true, false])
    }

    @Test func lifeOfADevice() async throws {
        let ada = try await launch(.shared).signUp(username: "ada")
        phone.reboot()
        let latchkey = launch(.shared)
        await expectError(.deviceLocked) { try await latchkey.restore() }
        phone.unlock()
        await latchkey.until(.signedIn(ada))

        phone.isOnline = false
        await expectError(.networkError) { try await world.caller(latchkey) }
        phone.isOnline = true
        phone.advanceClock(by: .seconds(60))
        phone.setClockError(.seconds(900))
        phone.loseNextReply(to: "/me")
        await expectError(.networkError) { try await world.caller(latchkey) }
        phone.lock()
        #expect(try await world.caller(launch(.shared, inExtension: true)) == ada.id)
        phone.unlock()

        #expect(try await launch(on: phone.restoredToNewDevice()).restore() == .signedOut(.noSession))
        phone.reinstallApp()
        #expect(try await launch(.shared).restore() == .signedOut(.reinstalled))
    }

    @Test func biometrics() async throws {
        let latchkey = launch()
        let ada = try await latchkey.signUp(username: "ada")
        let key = try await latchkey.vault.databaseKey(named: "notes", reason: "Open")
        try await latchkey.enableAppLock()
        phone.moveAppToBackground()
        phone.advanceClock(by: .seconds(60))
        phone.moveAppToForeground()
        #expect(latchkey.state == .locked(ada))

        phone.failNextPrompt()
        await expectError(.authenticationFailed) { try await latchkey.unlock(reason: "Open") }
        phone.cancelNextPrompt()
        await expectError(.userCanceled) { try await latchkey.unlock(reason: "Open") }
        #expect(try await latchkey.vault.databaseKey(named: "notes", reason: "Open") == key)
        #expect(phone.promptCount == 4)
        phone.lockOutBiometrics()
        await expectError(.biometryLockout) { try await latchkey.unlock(reason: "Open") }
        phone.enrollBiometric()
        #expect(try await latchkey.restore() == .signedOut(.biometricsChanged))
        phone.removePasscode()
        await expectError(.passcodeRemoved) { try await latchkey.vault.databaseKey(named: "notes", reason: "Open") }
    }
}

@MainActor
struct PreviewTests {
    private nonisolated static let ada = User(id: "1", username: "ada")

    @Test(arguments: [SessionState.unknown, .signedOut(.sessionEnded), .locked(ada), .signedIn(ada)])
    func startsInAnyStateAndStaysThere(state: SessionState) async {
        let latchkey = Latchkey.preview(state)
        #expect(latchkey.state == state)
        _ = try? await latchkey.restore()
        #expect(latchkey.state == state)
    }

    @Test func unlocksAnswersRequestsAndSignsOut() async throws {
        let latchkey = Latchkey.preview(.locked(Self.ada)) { request in (201, Data((request.url?.path ?? "").utf8)) }
        try await latchkey.unlock(reason: "Open")
        let (body, response) = try await latchkey.data(
            for: URLRequest(url: #require(URL(string: "https://api.example/notes"))))
        #expect((response.statusCode, body) == (201, Data("/notes".utf8)))
        #expect(try await latchkey.passkeys.list().count == 1)
        #expect(try await latchkey.sessions.list().map(\.isCurrent) == [true])

        try await confirmation("An observer hears of the change") { changed in
            withObservationTracking {
                _ = latchkey.state
            } onChange: {
                changed()
            }
            try await latchkey.signOut()
        }
        await expectError(.networkError) { try await latchkey.signIn() }
    }
}
