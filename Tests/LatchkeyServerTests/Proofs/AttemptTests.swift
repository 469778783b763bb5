import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// Nobody can use up the owner's attempts at a factor by holding another, and the owner hears of it.
struct AttemptTests {
    private let kim = "kim@example.com"
    private let phone = "+447700900123"

    @Test(arguments: Engine.all) func aLeakedPasswordCannotLockItsOwnerOut(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.signUp(kim, password: TestServer.secret)
        let codes = try await server.recoveryCodes(with: made.text("accessToken"))
        let (app, session) = (try await server.giveApp(to: made.text("userId")), try await server.session(from: made))
        func afterPassword() async throws -> String {
            try await server.signIn(kim, password: TestServer.secret).text("token")
        }
        for (route, wrong) in [
            ("totp", anotherCode(than: try app.code(on: server))), ("recovery-code", String(repeating: "0", count: 25)),
        ] {
            let token = try await afterPassword()
            for _ in 0..<10 {
                #expect(try await server.answer(route, wrong, with: token).verdict == "CODE_INVALID_OR_EXPIRED")
            }
        }
        #expect(try await server.pass(app, with: afterPassword()).verdict == "MAX_ATTEMPTS_EXCEEDED")
        #expect(try await server.notices(kim).filter { $0.contains("half way") }.count == 1)

        #expect(try await server.pass(app, with: server.reauthentication(of: session)).verdict == "second factor")
        #expect(
            try await server.answer("recovery-code", codes[0], with: server.passCode(at: kim).text("token")).verdict
                == "verified")
        let proof = try await server.pass(app, with: server.passCode(at: kim).text("token")).text("accessToken")
        try await server.setPassword("another tall horse", with: proof).succeeded()
    }

    @Test func aLeakedPasswordCannotUseUpItsOwnersPushes() async throws {
        let server = try await TestServer()
        _ = try await SoftDevice(of: server.signUp(kim, password: TestServer.secret).text("userId"), on: server)
        var outcomes: [String] = []
        for _ in 0..<4 {
            outcomes.append(
                try await server.push(server.signIn(kim, password: TestServer.secret).text("token")).outcome)
        }
        #expect(outcomes == ["200", "200", "200", "429 too_many_requests"])
        #expect(try await server.push(server.passCode(at: kim).text("token")).outcome == "200")
    }

    @Test func aNewUserWithAnOldIDHasItsOwnAttempts() async throws {
        let server = try await TestServer()
        for isFirst in [true, false] {
            try await server.give("kim", address: kim)
            for token in [try await server.track("kim").text("token"), try await server.signInToken(kim)] {
                try await server.challenge(with: token).succeeded()
                let code = try await server.latestCode(kim)
                for _ in 0..<(isFirst ? 10 : 0) {
                    _ = try await server.answer("email-otp", anotherCode(than: code), with: token)
                }
                #expect(
                    try await server.answer("email-otp", code, with: token).verdict
                        == (isFirst ? "MAX_ATTEMPTS_EXCEEDED" : "verified"))
            }
            try await server.send("DELETE /v1/users/kim", as: .backend).succeeded()
        }
    }

    @Test func aGuestCannotKeepSomeoneFromAddingTheirAddress() async throws {
        let server = try await TestServer()
        func guess(at address: String) async throws {
            let proof = try await server.passGuest(P256PrivateKey(randomness: .system)).text("accessToken")
            try await server.send(
                "POST /v1/client/user-authenticators/email-otp", ["email": .string(address)], as: .bearer(proof)
            ).succeeded()
            let wrong = anotherCode(than: try await server.latestCode(address))
            for _ in 0..<10 { _ = try await server.answer("email-otp", wrong, with: proof) }
        }
        try await guess(at: kim)
        #expect(try await server.enrol(address: kim, with: server.signUp().proof).verdict == "verified")
        for _ in 0..<10 { try await guess(at: "lee@example.com") }
        #expect(
            try await server.enrol(address: "lee@example.com", with: server.signUp().proof).verdict
                == "MAX_ATTEMPTS_EXCEEDED")
    }

    @Test func aHundredWrongCodesInARowStopAnAddressUntilItsOwnerSignsInAnotherWay() async throws {
        let server = try await TestServer()
        try await server.give("kim", address: kim)
        for round in 1...10 {
            let token = try await server.signInToken(kim)
            try await server.challenge(with: token).succeeded()
            let wrong = anotherCode(than: try await server.latestCode(kim))
            for _ in 0..<10 {
                #expect(try await server.answer("email-otp", wrong, with: token).verdict == "CODE_INVALID_OR_EXPIRED")
            }
            server.clock.advance(by: .seconds(round % 5 == 0 ? 86_400 : 600))
        }
        #expect(try await server.passCode(at: kim).verdict == "MAX_ATTEMPTS_EXCEEDED")
        let token = try await server.signInToken(kim)
        try await server.challenge("email-magic-link", with: token).succeeded()
        try await server.send("POST /v1/client/magic-link", ["token": server.latestLink(kim), "approved": true])
            .succeeded()
        #expect(
            try await server.send("POST /v1/client/verify/email-magic-link/finalize", as: .bearer(token)).verdict
                == "verified")
        #expect(try await server.passCode(at: kim).verdict == "verified")
    }

    @Test(arguments: [true, false]) func theOwnerHearsByMailOrElseByText(hasMail: Bool) async throws {
        let server = try await TestServer()
        let made = try await server.passCode(at: phone)
        if hasMail { try await server.give(made.text("userId"), address: kim) }
        let codes = try await server.recoveryCodes(with: made.text("accessToken"))
        let half = try await server.answer(
            "recovery-code", codes[0], with: server.reauthentication(of: server.session(from: made)))
        try await server.send(Line.deleteAccount, as: .bearer(server.proof(at: phone, with: half.text("token"))))
            .succeeded()
        let heard = try await server.notices(hasMail ? kim : phone)
        #expect(
            heard.count == 3
                && zip(heard, ["added to", "recovery code was used", "was deleted"]).allSatisfy { $0.contains($1) })
        #expect(try await server.notices(hasMail ? phone : kim) == [])
    }

    @Test func noticesByTextAreBounded() async throws {
        let server = try await TestServer()
        let proof = try await server.proof(at: phone)
        for _ in 0..<12 { _ = try await server.recoveryCodes(with: proof) }
        #expect(try await server.notices(phone).count == 10)
    }
}
