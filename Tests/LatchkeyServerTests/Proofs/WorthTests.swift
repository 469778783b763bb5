import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// A proof is worth what was shown for it, and an action that a client began passes once.
struct WorthTests {
    private let kim = "kim@example.com"
    private let silent: [String: JSONValue] = ["keyProtection": "NONE"]

    @Test(arguments: ["true", "false"]) func noNameForAnActionEarnsMoreThanSignIn(standalone: String) async throws {
        let server = try await TestServer(settings: ["LATCHKEY_STANDALONE": standalone])
        let key = try await SoftDevice("in-app", of: "ada", on: server, changing: silent)
        #expect(try await server.mayAdd(with: key.pass(action: "anything").text("accessToken")))
        try await server.restart(changing: ["LATCHKEY_ACTIONS": #"{"signIn": {"manageAuthenticators": false}}"#])
        #expect(try await !server.mayAdd(with: key.pass(action: "anything").text("accessToken")))
        try await server.restart(changing: ["LATCHKEY_ACTIONS": #"{"signIn": {"allowAnonymous": false}}"#])
        #expect(try await key.pass(action: "anything").outcome == "403 action_refused")
    }

    @Test func aKeyThatNeedsNoPromptCannotRemoveOneThatDoes() async throws {
        let server = try await TestServer()
        let phone = try await SoftDevice("in-app", of: "ada", on: server)
        func remove(_ device: SoftDevice, signedBy key: P256PrivateKey) async throws -> String {
            let message = SignedDeviceRequest.removalMessage(at: server.clock.now)
            let signature = JSONValue.string(try key.derSignature(of: Data(message.utf8)).base64URL)
            return try await server.send(
                "POST \(device.path)/remove", device.signed(message).setting("signature", to: signature)
            ).outcome
        }
        #expect(try await remove(phone, signedBy: phone.key) == "401 unauthorized")
        let weak = try await SoftDevice("in-app", of: "ada", on: server, changing: silent)
        let proof = try await weak.pass().text("accessToken")
        #expect(try await server.remove(phone.id, with: proof).outcome == "401 unauthorized")
        #expect(try await !server.mayAdd(with: proof), "or it could enrol a key that claims to prompt")

        try await server.send("PATCH /v1/users/ada", ["isBlocked": true], as: .backend).succeeded()
        #expect(try await remove(phone, signedBy: phone.approvalKey) == "403 user_blocked")
        #expect(try await remove(weak, signedBy: weak.key) == "403 user_blocked")
        try await server.send("PATCH /v1/users/ada", ["isBlocked": false], as: .backend).succeeded()
        #expect(try await remove(phone, signedBy: phone.approvalKey) == "200")
        #expect(try await remove(weak, signedBy: weak.key) == "200")
    }

    @Test func aKeyThatNeedsNoPromptCannotEnrolItsWayRoundAPasskey() async throws {
        let server = try await TestServer()
        let weak = try await SoftDevice("in-app", of: server.signUp().id, on: server, changing: silent)
        #expect(try await !server.mayAdd(with: weak.pass().text("accessToken")))
    }

    @Test func aRequiredSecondFactorCannotRemoveItself() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_REQUIRE_SECOND_FACTOR": "true"])
        let push = try await SoftDevice("push", of: "ada", on: server, changing: silent)
        let body = try push.signed(SignedDeviceRequest.removalMessage(at: server.clock.now))
        #expect(try await server.send("POST \(push.path)/remove", body).outcome == "409 last_authenticator")
    }

    @Test(arguments: ["totp", "recovery-code", "security-key"])
    func aSecondFactorAloneIsAskedForAFirst(route: String) async throws {
        let server = try await TestServer()
        let made = try await server.passCode(at: kim)
        let (id, proof) = (try made.text("userId"), try made.text("accessToken"))
        var codes = try await server.recoveryCodes(with: proof)
        let (key, app) = (try await server.enrolSecurityKey(with: proof), try await server.giveApp(to: id))
        func pass(with token: String) async throws -> Reply {
            switch route {
            case "totp": try await server.pass(app, with: token)
            case "security-key": try await server.touch(key, with: token)
            default: try await server.answer(route, codes.removeLast(), with: token)
            }
        }
        let tracked = try await pass(with: server.track(id).text("token")).text("accessToken")
        #expect(try await server.validate(tracked)["isValid"] == true)
        #expect(try await server.mayRead(with: tracked))
        #expect(try await !server.mayAdd(with: tracked))

        let half = try await pass(with: server.reauthentication(of: server.session(from: made)))
        #expect(
            half.verdict == "second factor" && half["allowedVerificationMethods"] == ["EMAIL_OTP", "EMAIL_MAGIC_LINK"])
        let whole = try await server.proof(at: kim, with: half.text("token"))
        #expect(try await server.send(Line.deleteAccount, as: .bearer(whole)).outcome == "200")
    }

    @Test func whatSignInDoesNotAllowDoesNotManage() async throws {
        let rule =
            #"{"id": "admins", "outcome": "challenge", "methods": ["PASSKEY"], "when": {"userCustom": {"admin": {"equals": true}}}}"#
        let server = try await TestServer(settings: ["LATCHKEY_ACTIONS": #"{"signIn": {"rules": [\#(rule)]}}"#])
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        #expect(try await server.mayAdd(with: server.proof(at: kim, with: server.track(ada.id).text("token"))))
        try await server.send("PATCH /v1/users/\(ada.id)", ["custom": ["admin": true]], as: .backend).succeeded()
        #expect(try await !server.mayAdd(with: server.proof(at: kim, with: server.track(ada.id).text("token"))))
        let half = try await server.passCode(at: kim, with: server.reauthentication(of: server.signIn(ada)))
        #expect(half["allowedVerificationMethods"] == ["PASSKEY"])
    }

    @Test(arguments: Engine.all) func aUsedTokenOpensNothingFurther(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let token = try await server.signUpToken()
        let made = try await server.enrol(address: kim, with: token)
        try await server.setPassword(TestServer.secret, with: made.text("accessToken")).succeeded()
        try await server.giveApp(to: made.text("userId"))
        for used in [token, try made.text("accessToken")] {
            let reply = try await server.send(
                Line.password, ["password": .string(TestServer.secret)], as: .bearer(used))
            #expect(reply.outcome == "401 unauthorized")
        }
        #expect(try await server.validate(token)["isValid"] == false)
    }

    @Test(arguments: Engine.all) func eachProofSaysWhatEarnedIt(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let ada = try await server.signUp()
        try await server.give(ada.id, address: kim)
        let token = try await server.track(ada.id).text("token")
        let (byCode, time) = (try await server.proof(at: kim, with: token), server.clock.now)
        server.clock.advance(by: .seconds(60))
        let byPasskey = try await server.proof(ada, with: token)
        let validation = try await server.validate(byCode)
        #expect(validation["verificationMethod"] == "EMAIL_OTP" && validation["amr"] == ["otp"])
        #expect(validation["stateUpdatedAt"] == .string(time.description) && validation["origin"] == "backend")
        #expect(try await server.validate(byPasskey)["verificationMethods"] == ["PASSKEY"])
        let session = try Session(
            await server.send("POST /v1/sessions", ["token": .string(byCode), "clientId": "web"], as: .backend))
        let claims = try jwtPart(1, of: session.accessToken)
        #expect(claims["amr"] == ["otp"] && claims["auth_time"] == .integer(time.seconds))
    }

    @Test func aClientsKeyCanOnlyAnswerATrackedAction() async throws {
        let server = try await TestServer()
        let (ada, bob) = (try await server.signUp(), try await server.signUp())
        let key = try await server.track(ada.id).text("idempotencyKey")
        func validation(of person: Person) async throws -> Reply {
            let challenge = try await server.send(
                "POST /v1/client/challenge", ["action": "withdraw", "idempotencyKey": .string(key)])
            let options = try await server.send(
                Line.signInOptions, ["challengeId": .string(challenge.text("challengeId"))])
            return try await server.validate(
                server.send(Line.verify, person.passkey.assert(options)).text("accessToken"))
        }
        let (bobs, adas) = (try await validation(of: bob), try await validation(of: ada))
        #expect(try bobs.text("idempotencyKey") != key && bobs["origin"] == "signIn")
        #expect(try adas.text("idempotencyKey") == key && adas["origin"] == "backend")
    }

    @Test func anAddressThatIsASecondFactorIsNotTheWholeSignIn() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_SECOND_FACTORS": "EMAIL_OTP"])
        let codes = try await server.recoveryCodes(
            with: server.signUp(kim, password: TestServer.secret).text("accessToken"))
        let half = try await server.passCode(at: kim)
        #expect(half["allowedVerificationMethods"] == ["PASSWORD", "RECOVERY_CODE"])
        #expect(
            try await server.setPassword("another tall horse", with: half.text("token")).outcome == "401 unauthorized")
        let recovered = try await server.answer("recovery-code", codes[0], with: half.text("token")).text("accessToken")
        try await server.setPassword("another tall horse", with: recovered).succeeded()
    }

    @Test func aBoundAccessTokenIsRevokedOnlyWithItsKey() async throws {
        let (bound, key) = (try await OpenIDParty().named("bound"), try P256PrivateKey(randomness: .system))
        let tokens = try await bound.signIn(as: bound.server.dpop(key, "POST /oauth/token"))
        let fields = ["token": try tokens.text("access_token")]
        #expect(try await bound.post("/oauth/revoke", fields).oauthOutcome.hasSuffix("invalid_dpop_proof"))
        try await bound.refresh(tokens, as: bound.server.dpop(key, "POST /oauth/token")).succeeded()
        try await bound.post("/oauth/revoke", fields, as: bound.server.dpop(key, "POST /oauth/revoke")).succeeded()
        #expect(
            try await bound.refresh(tokens, as: bound.server.dpop(key, "POST /oauth/token")).oauthOutcome
                == "400 invalid_grant")
    }

    @Test(arguments: Engine.all) func aClaimMarksAGuestUntilTheyHaveAWayIn(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let guest = try await server.passGuest(P256PrivateKey(randomness: .system))
        let key = try await SoftDevice("in-app", of: guest.text("userId"), on: server, changing: silent)
        let sessions = [try await server.session(from: guest), try await server.session(from: key.pass())]
        for session in sessions { #expect(try jwtPart(1, of: session.accessToken)["is_guest"] == true) }
        try await server.give(guest.text("userId"), address: kim)
        for session in sessions {
            #expect(
                try await jwtPart(1, of: server.refresh(session.refreshToken).text("accessToken"))["is_guest"] == nil)
        }
    }

    @Test func aUserSeesOnlyThePublicKeysOfCustom() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_PUBLIC_CUSTOM": "plan"])
        let ada = try await server.signUp()
        try await server.send(
            "PATCH /v1/users/\(ada.id)", ["custom": ["plan": "gold", "supportNote": "rude"]], as: .backend
        ).succeeded()
        let auth = Auth.bearer(try await server.signIn(ada).accessToken)
        #expect(try await server.send(Line.me, as: auth)["custom"] == ["plan": "gold"])
        #expect(
            try await server.send("PATCH /v1/client/me", ["displayName": "Ada"], as: auth)["custom"] == ["plan": "gold"]
        )
    }
}
