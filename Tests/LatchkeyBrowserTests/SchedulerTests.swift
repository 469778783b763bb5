#if os(Linux)
import LatchkeySimulation
import LatchkeySupport
import StandInAuthenticationServices
import Testing

@testable import LatchkeyBrowser

@MainActor @Test func aSheetThatNeverCallsBackDoesNotHoldUpTheNext() async throws {
    let device = VirtualDevice(seed: 1)
    device.willAnswerSheets(.leaveOpen)
    try await device.launch().run {
        let scheduler = RequestScheduler { if $0 > .seconds(2) { try await Task.sleep(for: .seconds(3600)) } }
        func ask() async throws {
            _ = try await scheduler.perform(.sheet(timeout: .seconds(60)), anchor: ASPresentationAnchor()) {
                ASAuthorizationPlatformPublicKeyCredentialProvider(relyingPartyIdentifier: "localhost")
                    .createCredentialRegistrationRequest(challenge: Data([1]), name: "ada", userID: Data([1]))
            }
        }
        let first = Task { try await ask() }
        try await device.until { $0.isShowingSheet }
        scheduler.runningController?.delegate = nil
        first.cancel()
        await #expect(throws: BrowserPasskeyError.self) { try await first.value }
        try await ask()
        #expect(device.passkeys.count == 1)
    }
}
#endif
