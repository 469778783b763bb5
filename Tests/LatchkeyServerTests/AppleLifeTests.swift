import Testing

@testable import LatchkeyCore
@testable import LatchkeyDevMode
@testable import LatchkeyMethods
@testable import LatchkeyServer

/// What happens to an Apple account after its sign-in.
@Suite struct AppleLifeTests {
    private let ada = "ada@example.com"

    private func checkConsents(on server: TestServer, after days: Int = 1) async throws {
        server.clock.advance(by: .seconds(days * 86_400))
        try await AppleConsentFlows(server.flows).checkConsents()
    }

    /// Runs the outbox until `condition` holds.
    private func runOutbox(of server: TestServer, until condition: () async throws -> Bool) async throws {
        for _ in 0..<3000 {
            if try await condition() { return }
            try server.flows.outboxSignal.wake(.apple)
            try await Task.sleep(for: .milliseconds(10))
        }
        Issue.record("The outbox never got there.")
    }

    private func failures(on server: TestServer) async throws -> [JSONValue] {
        try await server.send("GET /v1/deliveries", as: .backend).json.items
    }

    private func deleteOwnAccount(_ session: Session, on server: TestServer) async throws -> Reply {
        let token = try await server.reauthentication(of: session)
        let body = try await server.appleAnswer(ada, with: token).setting("authorizationCode", to: nil)
        return try await server.send(
            Line.deleteAccount, as: .bearer(server.send(Line.apple, body, as: .bearer(token)).text("accessToken")))
    }

    @Test(arguments: Engine.all, [true, false]) func revokingEndsOnlyAppleSessionsAndKeepsTheAccount(
        engine: Engine, isAsDocumented: Bool
    ) async throws {
        let server = try await TestServer(engine: engine)
        let first = try await server.passApple(ada)
        let other = try await server.signIn(server.enrol(with: first.text("accessToken")))
        let session = try await server.session(from: first)
        try await server.atApple("consent-revoked", of: ada, ["isAsDocumented": .bool(isAsDocumented)])
        #expect(try await server.refresh(session.refreshToken).outcome == "401 invalid_grant")
        #expect(try await server.isLive(other))
        #expect(try await server.audit(of: first.text("userId")).contains("session.ended revoked_at_apple"))
        #expect(try await server.passApple(ada)["userId"] == first["userId"])
    }

    @Test(arguments: [true, false]) func aDeletedAppleAccountIsUnlinked(isAsDocumented: Bool) async throws {
        let server = try await TestServer()
        let first = try await server.passApple(ada, asking: ["hidesEmail": true])
        let session = try await server.session(from: first)
        try await server.atApple("account-deleted", of: ada, ["isAsDocumented": .bool(isAsDocumented)])
        #expect(try await !server.isLive(session))
        #expect(try await server.authenticators(of: first.text("userId")) == [])
        #expect(try await server.user(first.text("userId"))["emailVerified"] == false)
    }

    @Test func aRevocationTakesTheProofsThatAppleEarned() async throws {
        let server = try await TestServer()
        let proof = try await server.passApple(ada).text("accessToken")
        try await server.atApple("consent-revoked", of: ada)
        #expect(try await server.send(Line.sessions, ["token": .string(proof)]).status == 401)
    }

    @Test func aRelayAddressIsNoWayInWithoutApple() async throws {
        let server = try await TestServer()
        let first = try await server.passApple(ada, asking: ["hidesEmail": true])
        let (proof, relay) = (try first.text("accessToken"), try first.text("userAuthenticator.identity.email"))
        try await server.enrol(address: relay, with: proof).succeeded()
        let unlink = "DELETE /v1/client/user-authenticators/\(try first.text("userAuthenticatorId"))"
        #expect(try await server.send(unlink, as: .bearer(proof)).outcome == "409 last_authenticator")
        try await server.atApple("email-disabled", of: ada)
        let before = try await server.outbox(relay)
        _ = try await server.enrol(with: proof)
        try await server.send(unlink, as: .bearer(proof)).succeeded()
        #expect(try await server.outbox(relay) == before)
    }

    @Test func oneTokensErrorCostsNoOneElseTheirCheck() async throws {
        let server = try await TestServer()
        var sessions: [Session] = []
        for index in 0..<20 {
            let reply = try await server.passApple("p\(index)@example.com")
            sessions.append(try await server.session(from: reply))
            try await server.atApple("consent-revoked", of: "p\(index)@example.com", ["notifies": false])
            guard index % 5 == 0 else { continue }
            try await server.flows.write(for: .server) {
                [subject = try reply.text("userAuthenticator.identity.subject")] transaction in
                var account = try #require(try LockedAppleAccount(subject: subject, in: transaction))
                // Apple answers an app that it does not know with `invalid_client`.
                account.grants = [.init(clientID: "", teamID: "TEAMID1234", token: "", goodAt: transaction.now)]
                try account.save()
            }
        }
        await #expect(throws: AppleService.Denial.self) { try await checkConsents(on: server) }
        for (index, session) in sessions.enumerated() { #expect(try await server.isLive(session) == (index % 5 == 0)) }
    }

    @Test func aTransferToTheWrongTeamIsNamedAndCanBeUndone() async throws {
        let server = try await TestServer()
        try await server.passApple(ada).succeeded()
        let transfer = try AppleTransferFlows(server.flows)
        _ = try await transfer.prepare(for: "WRONGTEAM1")
        let refusal = await #expect(throws: Refusal.self) { try await transfer.prepare(for: "NEWTEAM123") }
        #expect(refusal?.description.contains("WRONGTEAM1") == true)
        #expect(try await transfer.cancel() == 1)
        #expect(try await transfer.prepare(for: "NEWTEAM123") == .init(total: 1, done: 1))
        try await server.restart(changing: ["LATCHKEY_APPLE_TEAM_ID": "NEWTEAM123"])
        await #expect(throws: Refusal.self) { try await AppleTransferFlows(server.flows).cancel() }
    }

    @Test func aLateOrRepeatedNotificationSparesANewerConsent() async throws {
        let server = try await TestServer()
        let fake = try #require(
            server.server?.installation.settings.modules.compactMap { $0 as? AppleWithFake }.first?.fake)
        let old = try await server.session(from: server.passApple(ada))
        let late = try #require(
            await fake.happen(FakeAppleEvent(account: ada, type: "consent-revoked"), at: server.clock.now))
        server.clock.advance(by: .seconds(5))
        let again = try await server.passApple(ada)
        let new = try await server.session(from: again)
        for _ in 0..<2 {
            try await server.send("POST /v1/client/apple/notifications", ["payload": .string(late.payload)]).succeeded()
        }
        #expect(try await [server.isLive(old), server.isLive(new)] == [false, true])
        #expect(try await deleteOwnAccount(new, on: server)["appleConsentRemains"] == false)
    }

    @Test func eachEndpointRefusesTheOthersToken() async throws {
        let server = try await TestServer()
        let fake = try #require(
            server.server?.installation.settings.modules.compactMap { $0 as? AppleWithFake }.first?.fake)
        let body = try await server.appleAnswer(ada)
        let notice = try #require(
            await fake.happen(FakeAppleEvent(account: ada, type: "consent-revoked"), at: server.clock.now))
        #expect(
            try await server.send(Line.apple, body.setting("identityToken", to: .string(notice.payload))).explanation
                .contains("it is a notification"))
        #expect(
            try await server.send("POST /v1/client/apple/notifications", ["payload": body["identityToken"] ?? ""])
                .explanation.contains("not a notification"))
    }

    @Test func aRelayThatIsOffGetsNoMail() async throws {
        let server = try await TestServer()
        let first = try await server.passApple(ada, asking: ["hidesEmail": true])
        let (id, relay) = (try first.text("userId"), try first.text("userAuthenticator.identity.email"))
        try await server.atApple("email-disabled", of: ada)
        _ = try await server.enrol(with: server.passApple(ada).text("accessToken"))
        #expect(try await server.authenticators(of: id).first?.at("identity.isEmailForwarded") == false)
        #expect(try await server.outbox(relay) == [])
        try await server.atApple("email-enabled", of: ada)
        _ = try await server.enrol(with: first.text("accessToken"))
        #expect(try await server.outbox(relay).count == 1)
    }

    @Test(arguments: Engine.all) func theDailyCheckFindsALostRevocationAndEndsNothingElse(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let session = try await server.session(from: server.passApple(ada))
        try await checkConsents(on: server)
        // The fake refuses a second check in one day.
        try await checkConsents(on: server, after: 0)
        try await server.atApple("consent-revoked", of: ada, ["notifies": false])
        for failure in ["unavailable", "invalid_client"] {
            try await server.makeApple(["failure": .string(failure)])
            await #expect(throws: (any Error).self) { try await checkConsents(on: server) }
            #expect(try await server.isLive(session))
        }
        try await server.makeApple(["failure": "none"])
        let later = try await server.session(
            from: server.send(Line.apple, server.appleAnswer(ada).setting("authorizationCode", to: nil)))
        try await checkConsents(on: server)
        #expect(try await [server.isLive(session), server.isLive(later)] == [false, true])
    }

    @Test(arguments: Engine.all) func revocationWaitsForAppleHoweverLong(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let first = try await server.passApple(ada)
        let session = try await server.session(from: first)
        // Each node needs Apple's keys before the outage.
        for node in server.nodes {
            _ = try await node.installation.flows.requireApple().keys.key(nil, at: server.clock.now)
        }
        try await server.makeApple(["failure": "unavailable"])
        #expect(try await deleteOwnAccount(session, on: server)["appleConsentRemains"] == false)
        #expect(try await server.refresh(session.refreshToken).outcome == "401 invalid_grant")
        try await runOutbox(of: server) { try await failures(on: server).first?["type"] == "apple.revoke" }
        try await server.makeApple(["failure": "none"])
        #expect(try await server.appleState(of: ada) == "authorized")
        server.clock.advance(by: .seconds(400 * 86_400))
        try await Housekeeping(server.flows).sweep()
        try await server.restart()
        try await runOutbox(of: server) { try await server.appleState(of: ada) == "revoked" }
    }

    @Test func aRevocationThatWaitedSparesSomeoneWhoCameBack() async throws {
        let server = try await TestServer()
        let first = try await server.passApple(ada)
        try await server.makeApple(["failure": "unavailable"])
        try await server.send("DELETE /v1/users/\(first.text("userId"))", as: .backend).succeeded()
        try await runOutbox(of: server) { try await failures(on: server).count == 1 }
        try await server.makeApple(["failure": "none"])
        try await server.passApple(ada).succeeded()
        server.clock.advance(by: .seconds(60))
        try await runOutbox(of: server) { try await failures(on: server).isEmpty }
        #expect(try await server.appleState(of: ada) == "authorized")
    }

    @Test func aCodeThatCouldNotBeExchangedIsTriedAgainEvenAfterDeletion() async throws {
        let server = try await TestServer(engine: .sqlite)
        try await server.passApple("bob@example.com").succeeded()
        try await server.makeApple(["failure": "unavailable"])
        let session = try await server.session(from: server.passApple(ada))
        #expect(try await deleteOwnAccount(session, on: server)["appleConsentRemains"] == true)
        try await server.makeApple(["failure": "none"])
        server.clock.advance(by: .seconds(20))
        try await runOutbox(of: server) { try await server.appleState(of: ada) == "revoked" }
    }

    @Test func anotherAccountsCodeIsNotKept() async throws {
        let server = try await TestServer()
        let code = try await server.appleAnswer("bob@example.com")["authorizationCode"]
        let session = try await server.session(
            from: server.send(Line.apple, server.appleAnswer(ada).setting("authorizationCode", to: code)))
        #expect(try await deleteOwnAccount(session, on: server)["appleConsentRemains"] == true)
    }

    @Test(arguments: Engine.all) func aTransferKeepsEveryAccountAndSession(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        var people: [(account: String, id: String, session: Session)] = []
        for index in 0..<10 {
            let reply = try await server.passApple("p\(index)@example.com", asking: ["hidesEmail": true])
            people.append(("p\(index)@example.com", try reply.text("userId"), try await server.session(from: reply)))
        }
        let relay = try await server.user(people[1].id).text("email")
        try await server.send(
            "POST /v1/users/stray/authenticators", ["verificationMethod": "APPLE_ID_TOKEN", "subject": "000.stray"],
            as: .backend
        ).succeeded()
        try await server.makeApple(["failure": "unavailable"])
        await #expect(throws: (any Error).self) {
            try await AppleTransferFlows(server.flows).prepare(for: "NEWTEAM123")
        }
        try await server.makeApple(["failure": "none"])
        #expect(
            try await AppleTransferFlows(server.flows).prepare(for: "NEWTEAM123")
                == .init(total: 11, done: 10, failed: 1))
        #expect(try await AppleTransferFlows(server.flows).prepare(for: "NEWTEAM123") == .init(total: 1, failed: 1))

        try await server.makeApple(["transferTo": "NEWTEAM123"])
        try await server.restart(changing: ["LATCHKEY_APPLE_TEAM_ID": "NEWTEAM123"])
        try await checkConsents(on: server)
        #expect(try await server.passApple(people[0].account).text("userId") == people[0].id)
        #expect(try await AppleTransferFlows(server.flows).complete() == .init(total: 9, done: 9))
        #expect(try await AppleTransferFlows(server.flows).complete() == .init(total: 0))
        let moved = try await server.user(people[1].id)
        #expect(try moved.text("email") != relay && moved["emailVerified"] == true)
        try await checkConsents(on: server, after: 61)
        for person in people {
            #expect(try await server.isLive(person.session))
            #expect(try await server.passApple(person.account).text("userId") == person.id)
        }
    }
}
