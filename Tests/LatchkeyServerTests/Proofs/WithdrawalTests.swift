import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// Withdrawal is total, and only the caller who made the change goes on.
struct WithdrawalTests {
    enum Cause: CaseIterable { case block, backendEndsAll, ownerEndsOthers, passwordChange }

    private let kim = "kim@example.com"

    @Test(arguments: Engine.all, Cause.allCases) func allThatWasUnderWayStops(engine: Engine, cause: Cause) async throws
    {
        let server = try await TestServer(engine: engine)
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        try await server.setPassword(TestServer.secret, with: ada.proof).succeeded()
        let (other, signIn) = (try await server.signIn(ada), try await server.signInToken(kim))
        try await server.challenge(with: signIn).succeeded()
        let code = try await server.latestCode(kim)
        try await server.challenge("email-magic-link", with: signIn).succeeded()
        let link = try await server.latestLink(kim)
        let sent: JSONValue = [
            "verificationMethod": "EMAIL_OTP", "action": "a", "email": .string(kim), "userId": .string(ada.id),
        ]
        let backends = try await server.send("POST /v1/challenge", sent, as: .backend).json
            .setting("verificationCode", to: .string(server.latestCode(kim)))
        let tracked = try await server.track(ada.id, ["scope": "add:authenticators"]).text("token")
        let challenges = [
            try await server.send(Line.signInOptions, [:], as: .bearer(tracked)),
            try await server.send(Line.signInOptions, [:]),
        ]
        let proofs = [
            try await server.proof(ada), try await server.proof(ada, with: server.track(ada.id).text("token")),
        ]
        let own = try await server.verify(ada.passkey)
        let ownSession = try await server.session(from: own)

        server.clock.advance(by: .seconds(1))
        switch cause {
        case .block:
            for isBlocked in [true, false] {
                try await server.send("PATCH /v1/users/\(ada.id)", ["isBlocked": .bool(isBlocked)], as: .backend)
                    .succeeded()
            }
        case .backendEndsAll:
            try await server.send("POST /v1/sessions/user/revoke", ["userId": .string(ada.id)], as: .backend)
                .succeeded()
        case .ownerEndsOthers:
            try await server.send("DELETE /v1/client/sessions", as: .bearer(ownSession.accessToken)).succeeded()
        case .passwordChange:
            try await server.setPassword("another tall horse", with: own.text("accessToken")).succeeded()
        }

        #expect(try await server.answer("email-otp", code, with: signIn).verdict == "CODE_INVALID_OR_EXPIRED")
        #expect(try await server.send("POST /v1/client/magic-link", ["token": link]).outcome == "400 invalid_challenge")
        #expect(try await server.send("POST /v1/verify", backends, as: .backend)["isVerified"] == false)
        for options in challenges {
            #expect(try await server.send(Line.verify, ada.passkey.assert(options)).outcome == "400 invalid_challenge")
        }
        for token in proofs + [tracked] {
            #expect(try await !server.mayRead(with: token))
            #expect(try await server.validate(token)["isValid"] == false)
        }
        #expect(try await !server.isLive(other))
        let goesOn = [.ownerEndsOthers, .passwordChange].contains(cause)
        #expect(try await server.isLive(ownSession) == goesOn)
        #expect(try await server.mayAdd(with: own.text("accessToken")) == goesOn)
        #expect(try await server.passCode(at: kim, with: signIn).verdict == "verified", "a new code works")
    }

    @Test func aRemovedPasskeysProofReadsNothingAndPassesNothing() async throws {
        let server = try await TestServer()
        let ada = try await server.signUp()
        let (codes, spare) = (try await server.recoveryCodes(with: ada.proof), try await server.enrol(with: ada.proof))
        let proofs = [
            try await server.proof(spare), try await server.proof(spare, with: server.track(ada.id).text("token")),
        ]
        try await server.remove(spare.authenticatorID, with: ada.proof).succeeded()
        for proof in proofs {
            #expect(try await server.answer("recovery-code", codes[0], with: proof).outcome == "401 unauthorized")
            #expect(try await !server.mayRead(with: proof))
        }
    }

    @Test(arguments: Engine.all) func aCredentialThatIsChangedInPlaceTakesItsProofsWithIt(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.passCode(at: kim)
        let (id, new) = (try made.text("userId"), "new@example.com")
        try await server.send("PATCH /v1/users/\(id)", ["email": .string(new), "emailVerified": true], as: .backend)
            .succeeded()
        #expect(try await !server.mayRead(with: made.text("accessToken")))

        let codes = try await server.recoveryCodes(with: server.proof(at: new))
        try await server.giveApp(to: id)
        var proofs: [String] = []
        for code in codes.prefix(2) {
            proofs.append(
                try await server.answer("recovery-code", code, with: server.passCode(at: new).text("token")).text(
                    "accessToken"))
        }
        for _ in 0..<2 { #expect(try await server.recoveryCodes(with: proofs[0]).count == 10) }
        #expect(try await server.mayAdd(with: proofs[0]))
        #expect(try await !server.mayRead(with: proofs[1]))
    }

    @Test func removingAPasswordEndsItsSessions() async throws {
        let server = try await TestServer()
        let made = try await server.signUp(kim, password: TestServer.secret)
        let stolen = try await server.session(from: server.signIn(kim, password: TestServer.secret))
        let byCode = try await server.session(from: server.passCode(at: kim))
        let own = try await server.signIn(kim, password: TestServer.secret)
        let ownSession = try await server.session(from: own)
        try await server.remove(
            server.authenticatorID("PASSWORD", of: made.text("userId")), with: own.text("accessToken")
        ).succeeded()
        #expect(
            try await [server.isLive(stolen), server.isLive(byCode), server.isLive(ownSession)] == [false, true, true])
    }

    @Test func anAddressThatNothingVouchesForGivesWayToTheEnrolledOne() async throws {
        let (server, work) = (try await TestServer(), "kim@work.example")
        let made = try await server.passApple(work)
        let id = try made.text("userId")
        try await server.enrol(address: kim, with: made.text("accessToken")).succeeded()
        #expect(try await server.user(id)["email"] == .string(work))
        try await server.remove(made.text("userAuthenticatorId"), with: server.proof(at: kim)).succeeded()
        let (user, told) = (try await server.user(id), try await server.notices(work))
        #expect(user["email"] == .string(kim) && user["emailVerified"] == true)
        _ = try await server.enrol(with: server.proof(at: kim))
        #expect(try await server.notices(work) == told)
    }

    @Test func anImportedPasswordsAddressStopsWhenItIsReplaced() async throws {
        let server = try await TestServer()
        _ = try await server.importUnverified(kim)
        let proof = try await server.signIn(kim, password: TestServer.secret).text("accessToken")
        for address in [kim, "new@example.com"] { try await server.enrol(address: address, with: proof).succeeded() }
        #expect(try await server.signIn(kim, password: TestServer.secret).verdict == "CODE_INVALID_OR_EXPIRED")
        #expect(try await server.signIn("new@example.com", password: TestServer.secret).verdict == "verified")
    }

    @Test func endingAGuestsDeviceTakesItsKey() async throws {
        let (server, key) = (try await TestServer(), try P256PrivateKey(randomness: .system))
        let guest = try await server.passGuest(key)
        let (id, _) = (try guest.text("userId"), try await server.session(from: guest))
        let device = try await server.send("GET /v1/users/\(id)/devices", as: .backend).text("0.deviceId")
        let own = try await server.send("DELETE /v1/client/devices/\(device)", as: .bearer(guest.text("accessToken")))
        #expect(own.outcome == "409 last_authenticator")
        try await server.send("DELETE /v1/users/\(id)/devices/\(device)", as: .backend).succeeded()
        #expect(try await server.passGuest(key).text("userId") != id)
    }
}
