import Testing

@testable import LatchkeyCore
@testable import LatchkeyMethods

struct SecondFactorTests {
    private let kim = "kim@example.com"
    private let phone = "+447700900123"
    private let path = "/v1/client/user-authenticators"

    @Test(.enabled(if: Vectors.areExpected)) func thePublishedVectorsPass() throws {
        func cases(_ file: String) throws -> [JSONValue] {
            try #require(Vectors.load(file, as: JSONValue.self)["cases"]).items
        }
        let codes = try cases("hotp-rfc4226.json") + cases("totp-rfc6238.json")
        #expect(codes.count == 28)
        for vector in codes {
            let key = try #require(vector["secret"]?.string.flatMap { Data(anyBase64: $0) })
            guard case .integer(let digits) = vector["digits"], case .integer(let counter) = vector["counter"] else {
                throw CryptoError.invalidKey
            }
            let algorithm = try #require(vector["algorithm"]?.string).replacing("-", with: "")
            let secret = try TOTPSecret(
                uri: "otpauth://totp/v?secret=\(key.base32)&digits=\(digits)&algorithm=\(algorithm)")
            #expect(try secret.code(at: counter) == vector["code"]?.string)
        }
        for vector in try cases("base32-rfc4648.json") {
            let (bytes, text) = (
                Data(try #require(vector["text"]?.string).utf8), try #require(vector["base32"]?.string)
            )
            #expect(Data(base32: text) == bytes && bytes.base32 == text.filter { $0 != "=" })
        }
    }

    @Test(arguments: Engine.all) func anAppIsEnrolledByItsFirstCodeAndEachStepWorksOnce(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_RP_NAME": "Notes & Co: 1"])
        let (token, other) = (
            try await server.track("kim", ["email": .string(kim)]).text("token"),
            try await server.track("kim").text("token")
        )
        let pending = try await server.send("POST \(path)/totp", as: .bearer(token))
        let app = SoftApp(uri: try pending.text("uri"))
        #expect(
            try app.uri
                == "otpauth://totp/Notes%20%26%20Co%201:kim%40example.com?secret=\(pending.text("secret"))&issuer=Notes%20%26%20Co%201"
        )
        #expect(try pending.text("qrImage").hasPrefix("data:image/png;base64,iVBOR"))
        #expect(
            try await server.answer("totp", app.code(on: server), with: other).verdict == "CODE_INVALID_OR_EXPIRED",
            "it is not yet enrolled")
        #expect(
            try await server.answer("totp", app.code(on: server), with: token)["userAuthenticator.userAuthenticatorId"]
                == pending["userAuthenticatorId"])

        for (steps, verdict) in [(0, false), (2, false), (-2, false), (1, true), (1, false), (-1, true)] {
            let reply = try await server.answer(
                "totp", app.code(on: server, steps: Int64(steps)), with: server.track("kim").text("token"))
            #expect(reply["isVerified"] == .bool(verdict), "\(steps)")
        }
    }

    @Test(arguments: Engine.all) func aCodeSignInThenNeedsTheAppAndItsTokenCanDoNothingElse(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine)
        try await server.give("kim", address: kim)
        try await server.give("kim", address: phone)
        let app = try await server.giveApp(to: "kim")
        let first = try await server.passCode(at: kim)
        #expect(first.json.members.keys.sorted() == ["allowedVerificationMethods", "isVerified", "token"])
        #expect(first["allowedVerificationMethods"] == ["AUTHENTICATOR_APP"])
        let token = try first.text("token")
        #expect(try await server.passCode(at: kim, with: token).outcome == "401 unauthorized")
        #expect(
            try await server.passCode(at: phone, with: token).outcome == "401 unauthorized",
            "SMS is no second factor unless a setting says so")

        let proof = try await server.answer("totp", app.code(on: server), with: token).text("accessToken")
        let session = try Session(await server.send(Line.sessions, ["token": .string(proof)]))
        #expect(try jwtPart(1, of: session.accessToken)["amr"] == ["mfa", "otp"])

        let again = try await server.send("POST /v1/client/reauthenticate", as: .bearer(session.accessToken)).text(
            "token")
        #expect(try await server.passCode(at: kim, with: again).verdict == "second factor")
        #expect(
            try await server.passCode(at: kim, with: server.track("kim").text("token")).verdict == "verified",
            "the backend's login came first")
    }

    @Test func aSecondFactorIsOfAnotherKindAndAVerifiedPasskeyNeedsNone() async throws {
        let server = try await TestServer(settings: [
            "LATCHKEY_SECOND_FACTORS": "SMS,EMAIL_OTP", "LATCHKEY_USER_VERIFICATION": "preferred",
        ])
        let person = try await server.signUp()
        try await server.give(person.id, address: kim)
        #expect(try await server.passCode(at: kim).verdict == "verified")
        try await server.give(person.id, address: phone)

        let first = try await server.passCode(at: kim)
        #expect(first["allowedVerificationMethods"] == ["PASSKEY", "SMS"])
        #expect(try await server.passCode(at: phone, with: first.text("token")).verdict == "verified")
        #expect(try await server.verify(person.passkey).verdict == "verified")
        #expect(
            try await server.verify(person.passkey.with { $0.flags = 0x19 })["allowedVerificationMethods"] == [
                "EMAIL_OTP", "SMS",
            ])
    }

    @Test func aNumberThatIsASecondFactorIsNotAWholeSignIn() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_SECOND_FACTORS": "SMS"])
        for address in [kim, phone] { try await server.give("kim", address: address) }
        #expect(try await server.passCode(at: phone)["allowedVerificationMethods"] == ["EMAIL_OTP"])
        try await server.giveApp(to: "kim")
        #expect(try await server.passCode(at: kim)["allowedVerificationMethods"] == ["SMS", "AUTHENTICATOR_APP"])
    }

    @Test func aTrackedProofIsNoWayRoundTheSecondFactor() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_ACTIONS": #"{"view":{"manageAuthenticators":false}}"#])
        try await server.give("kim", address: kim)
        func mayManage(after action: String) async throws -> Bool {
            let proof = try await server.passCode(at: kim, with: server.track("kim", action: action).text("token"))
                .text("accessToken")
            return try await server.send("POST \(path)/totp", as: .bearer(proof)).status == 200
        }
        #expect(try await mayManage(after: "login"))
        #expect(try await !mayManage(after: "view"))
        try await server.giveApp(to: "kim")
        #expect(try await !mayManage(after: "login"))
    }

    @Test(arguments: Engine.all) func aRecoveryCodeStandsInOnce(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let made = try await server.passCode(at: kim)
        let (userID, proof) = (try made.text("userId"), try made.text("accessToken"))
        let (old, codes) = (try await server.recoveryCodes(with: proof), try await server.recoveryCodes(with: proof))
        #expect(Set(codes).count == 10)
        #expect(
            try await server.passCode(at: kim).verdict == "verified", "recovery codes alone make no second factor due")
        try await server.giveApp(to: userID)
        var tokens: [String] = []
        for _ in 0..<4 { tokens.append(try await server.passCode(at: kim).text("token")) }

        #expect(try await server.answer("recovery-code", old[0], with: tokens[0]).verdict == "CODE_INVALID_OR_EXPIRED")
        let typed = codes[0].uppercased().replacing("-", with: " ").replacing("0", with: "O").replacing("1", with: "l")
        let passes = Locked(0)
        _ = try await race(4) { [tokens] in
            let reply = try await server.answer("recovery-code", typed, with: tokens[$0])
            passes.withLock { $0 += reply.verdict == "verified" ? 1 : 0 }
            return reply
        }
        #expect(passes.value == 1)
        #expect(try await server.send("GET \(path)", as: .bearer(proof))["1.remainingRecoveryCodes"] == 9)
    }

    @Test func anAccountCannotBeginWithWhatIsNoWayIn() async throws {
        let server = try await TestServer()
        #expect(
            try await server.send("POST \(path)/totp", as: .bearer(server.signUpToken())).outcome == "401 unauthorized")
        #expect(
            try await server.send("POST \(path)/recovery-codes", as: .bearer(server.track("new").text("token"))).outcome
                == "401 unauthorized")
    }
}
