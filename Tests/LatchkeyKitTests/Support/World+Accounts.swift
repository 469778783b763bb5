import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyCore

let adasPassword = "analytical engine"

extension World {
    var apple: FakeApple { FakeApple(url: url, transport: LocalWire(wire: wire)) }

    @discardableResult
    func giveAppleAccount(_ email: String = adasEmail, to device: VirtualDevice? = nil, hidesEmail: Bool = false)
        -> FakeApple.Account
    {
        let account = apple.account(email, givenName: "Ada", familyName: "Lovelace", hidesEmail: hidesEmail)
        (device ?? phone).appleAccount = account
        return account
    }

    /// Leaves the app and comes back, and waits for what that starts.
    func revisit(_ latchkey: Latchkey) async throws {
        try await leave(latchkey, for: .seconds(1))
        await latchkey.finishBackgroundWork()
    }

    func signedUpWithPassword(_ options: Latchkey.Options = .init()) async throws -> (Latchkey, User) {
        let latchkey = launch(options)
        return (latchkey, try await pass(latchkey.startSignUp(email: adasEmail, password: adasPassword)).outcome())
    }

    func savePassword(_ password: String = adasPassword) {
        phone.save(VirtualPassword(domain: "localhost", username: adasEmail, password: password))
    }

    /// The server calls Apple from its outbox, on its own threads. This lets time pass and prods it until `condition` holds.
    func runAppleOutbox(until condition: @MainActor () async throws -> Bool) async throws {
        try await waitFor("the outbox to call Apple") {
            if try await condition() { return true }
            pass(.seconds(1))
            try #require(server.server).installation.flows.outboxSignal.wake(.apple)
            return false
        }
    }

    func untilRevoked(_ account: FakeApple.Account) async throws {
        try await runAppleOutbox { try await account.state(of: nil, for: Self.app) == .revoked }
    }
}

extension Latchkey {
    func methods() async throws -> Set<AuthenticationMethod> { Set(try await authenticators.list().map(\.method)) }

    func authenticator(_ method: AuthenticationMethod) async throws -> EnrolledAuthenticator {
        try #require(await authenticators.list().first { $0.method == method })
    }
}
