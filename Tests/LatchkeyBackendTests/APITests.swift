import Foundation
import LatchkeyBackend
import LatchkeyHTTP
import LatchkeyWire
import ServerTestSupport
import Testing

@Suite(.timeLimit(.minutes(5)))
struct APITests {
    @Test func tokenValidatesOnlyOncePassedAndOnlyForItsUserAndAction() async throws {
        try await withServer { server, api in
            let action = try await api.track("withdraw", userID: "ada", options: .init(idempotencyKey: "k1"))
            #expect(action.state == .challengeRequired && !action.isEnrolled && action.idempotencyKey == "k1")
            #expect(!dumped(action).contains(action.token) && !dumped(api).contains("Basic"))
            await expectFailure(.challengeNotPassed) {
                try await api.validate(action.token, userID: .exactly("ada"), action: .exactly("withdraw"))
            }

            let proof = try await App(server).enrol(with: action.token)
            let passed = try await api.validate(proof, userID: .exactly("ada"), action: .exactly("withdraw"))
            #expect(passed.userID == "ada" && passed.idempotencyKey == "k1" && passed.method == .passkey)
            #expect(passed.wasTracked && passed.authenticationMethods == ["pop", "user", "mfa"])
            #expect(try await api.validate(proof: proof, userID: .unchecked, action: .unchecked) == passed)
            #expect(try await api.validate(action.token, userID: .unchecked, action: .unchecked) == passed)
            await expectFailure(.invalidToken) {
                try await api.validate(proof: action.token, userID: .exactly("ada"), action: .exactly("withdraw"))
            }
            for (token, user, code) in [
                (proof, "bob", "withdraw"), (proof, "", "withdraw"), (proof, "ada", "login"), ("x", "ada", "withdraw"),
            ] {
                await expectFailure(.invalidToken) {
                    try await api.validate(token, userID: .exactly(user), action: .exactly(code))
                }
            }
        }
    }

    @Test func actionCanBeSetToEveryState() async throws {
        #expect(LatchkeyAPI.ActionState.allCases.map(\.rawValue) == ActionState.allCases.map(\.rawValue))
        try await withServer { _, api in
            let scopes: [LatchkeyAPI.Scope] = [.addAuthenticators, .updateAuthenticators, .removeAuthenticators]
            let key = try await api.track("pay", userID: "ada", options: .init(scopes: scopes)).idempotencyKey
            for state in LatchkeyAPI.ActionState.allCases {
                try await api.updateAction("pay", userID: "ada", idempotencyKey: key, to: state)
                #expect(try await api.action("pay", userID: "ada", idempotencyKey: key).state == state)
            }
            await expectFailure(.notFound) { try await api.action("pay", userID: "bob", idempotencyKey: key) }
        }
    }

    @Test(arguments: ["ada", "auth0|1 2+3@example.com", "a?actions=true#b", "%2F%", "zoë"])
    func userIsCreatedBlockedAndDeletedUnderExactlyItsID(id: String) async throws {
        try await withServer { _, api in
            #expect(try await api.user(id) == nil)
            try await api.updateUser(id, with: .init(email: "ada@example.com", custom: ["tier": 2, "score": 0.5]))
            try await api.updateUser(id, with: .init(displayName: "Ada"))
            try await api.blockUser(id)
            let user = try #require(await api.user(id))
            #expect(user.id == id && user.isBlocked && user.profile.custom == ["tier": 2, "score": 0.5])
            #expect(user.profile.email == "ada@example.com" && user.profile.displayName == "Ada")
            try await api.unblockUser(id)
            #expect(try await api.user(id)?.isBlocked == false)
            try await api.deleteUser(id, erasingHistory: true)
            #expect(try await api.user(id) == nil)
        }
    }

    @Test func customDataIsWrittenAsLiterals() {
        let value: LatchkeyValue = ["amount": 250, "to": ["savings", true]]
        #expect(value == .object(["amount": .integer(250), "to": .array([.string("savings"), .bool(true)])]))
    }

    @Test func sessionsEndAndAuthenticatorsAreRemoved() async throws {
        try await withServer { server, api in
            let app = try App(server)
            let session = try await app.signUp(bound: false)
            try await api.endSessions(ofUser: session.userId)
            #expect(try await app.send("sessions/refresh", ["refreshToken": "\(session.refreshToken)"]).status == 401)

            let passkey = try #require(await api.authenticators(ofUser: session.userId).first)
            #expect(passkey.method == .passkey)
            try await api.removeAuthenticator(passkey.id, ofUser: session.userId)
            #expect(try await api.authenticators(ofUser: session.userId).isEmpty)
        }
    }

    @Test func aRecoveryIsSeenAndCancelledAndAPasswordExpired() async throws {
        try await withServer(settings: ["LATCHKEY_RECOVERY_DELAY_SECONDS": "3600"]) { server, api in
            let (app, email) = (try App(server), "ada@example.com")
            let id = try await app.signUp(bound: false).userId
            try await app.giveAddress(email, to: id)
            await expectFailure(.notFound) { try await api.cancelRecovery(ofUser: id) }
            await expectFailure(.notFound) { try await api.expirePassword(ofUser: id) }

            let passed = try await api.validate(
                proof: app.resetPassword(of: email), userID: .exactly(id), action: .unchecked)
            #expect(!passed.wasTracked && passed.authenticationMethods == ["otp"])
            #expect(try await api.user(id)?.recoveryAvailableAt == (server.clock.now + .seconds(3600)).date)
            try await api.expirePassword(ofUser: id)
            let signIn: JSONValue = ["email": .string(email), "password": "correct horse battery"]
            #expect(try await app.send("verify/password", signIn).status == 403)

            try await api.cancelRecovery(ofUser: id)
            let user = try #require(await api.user(id))
            #expect(user.recoveryAvailableAt == nil && !user.enrolledMethods.contains(.password))
        }
    }

    @Test func oneUserIsMergedIntoAnother() async throws {
        try await withServer { server, api in
            let (kept, gone) = try await (
                App(server).signUp(bound: false).userId, App(server).signUp(bound: false).userId
            )
            for _ in 0..<2 { try await api.mergeUser(gone, into: kept) }
            #expect(try await api.authenticators(ofUser: kept).count == 2)
            await expectFailure(.notFound) { try await api.mergeUser(kept, into: gone) }
        }
    }

    @Test func mistakesHaveTheirOwnCodes() async throws {
        try await withServer { server, api in
            for id in ["", ".", "..", "ada/authenticators"] {
                await expectFailure(.invalidRequest) { try await api.deleteUser(id) }
            }
            await expectFailure(.invalidRequest) { try await api.track("no spaces", userID: "ada") }
            await expectFailure(.unauthorized) { try await LatchkeyAPI(url: server.url, secretKey: "no").user("ada") }
            let cancelled = Task {
                withUnsafeCurrentTask { $0?.cancel() }
                return try await api.user("ada")
            }
            await expectFailure(.canceled) { try await cancelled.value }
        }
    }

    @Test(arguments: [
        "", "auth.example.com", "http://auth.example.com", "https://auth.example.com/v1", "https://u:p@example.com",
    ])
    func unusableURLIsRefused(url: String) async {
        await expectFailure(.invalidConfiguration) { try LatchkeyAPI(url: url, secretKey: "secret") }
    }

    @Test(arguments: [
        (307, LatchkeyBackendError.Code.unexpectedResponse), (200, .unexpectedResponse), (502, .unavailable),
    ])
    func proxysAnswerIsNeitherFollowedNorTakenForSuccess(status: Int, code: LatchkeyBackendError.Code) async throws {
        let (proxy, calls) = (try HTTPListener(addresses: .loopback, port: 0), Locked(0))
        try proxy.serve(
            handler: { _ in
                calls.withLock { $0 += 1 }
                return HTTPResponse(status: status, headers: [("Location", "/login")], body: Data("<html>".utf8))
            }, renderRefusal: { HTTPResponse(status: $0.status) })
        await expectFailure(code) {
            try await LatchkeyAPI(url: "http://localhost:\(proxy.port)", secretKey: "secret").blockUser("ada")
        }
        #expect(calls.value == 1)
        await proxy.stop()
    }
}
