import LatchkeyWebAuthn
import LatchkeyWire
import TestSupport
import Testing

/// Holds docs/reference/webauthn.md to the code.
struct GuideTests {
    let guide: String

    init() throws { guide = try Self.text(of: "docs/reference/webauthn.md") }

    @Test func exampleIsTheOneThatRunsHere() throws {
        #expect(
            guide.contains("```swift\n\(try Self.text(of: "Tests/LatchkeyWebAuthnTests/Support/Passkeys.swift"))```"))
    }

    @Test func exampleRegistersAndSignsInOnce() async throws {
        let server = Passkeys()
        var device = try Exchange()
        device.clientData["challenge"] = .string(await server.beginRegistration(userHandle: Exchange.handle).base64URL)
        try await server.finishRegistration(json: JSON.encode(device.registrationResponse()))

        device.clientData["challenge"] = .string(await server.beginSignIn().base64URL)
        let json = try JSON.encode(device.authenticationResponse())
        #expect(try await server.finishSignIn(json: json) == Exchange.handle)
        await #expect(throws: Passkeys.Refusal.unknownChallenge) { try await server.finishSignIn(json: json) }
    }

    @Test func everyCheckIsListed() {
        #expect(WebAuthnError.Check.allCases.filter { !guide.contains("`\($0.rawValue)`") } == [])
    }

    private static func text(of path: String) throws -> String {
        String(decoding: try Data(contentsOf: projectRoot.appendingPathComponent(path)), as: UTF8.self)
    }
}
