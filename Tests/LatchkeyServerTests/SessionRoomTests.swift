import LatchkeyStore
import Testing

@testable import LatchkeyCore

/// Which session ends when an account has too many.
struct SessionRoomTests {
    @Test(arguments: Engine.all) func aClientDisplacesOnlyItsOwnSessions(engine: Engine) async throws {
        let wiki = try await OpenIDParty(engine: engine)
        let (phone, spa) = (try await wiki.server.signIn(wiki.person), wiki.named("spa"))
        let ofSpa = try await spa.signIn()
        var issued: [Reply] = []
        for _ in 0...50 {
            wiki.server.clock.advance(by: .seconds(2))
            issued.append(try await wiki.signIn(["prompt": "none", "scope": "profile"]))
        }
        #expect(try await wiki.refresh(issued[0]).oauthOutcome == "400 invalid_grant")
        #expect(try await wiki.refresh(issued[1]).status == 200)
        #expect(try await spa.refresh(ofSpa).status == 200)
        #expect(try await wiki.server.refresh(phone.refreshToken).status == 200)
    }

    @Test(arguments: Engine.all) func aFullAccountGivesUpAClientsSessionBeforeAnyOther(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let (ada, flows) = try (await server.signUp(), server.flows)
        let now = server.clock.now
        try await flows.store.write { store in
            let user = try #require(try store.lockUser(ada.id))
            func add(_ id: String, at channel: SessionChannel, idleFor seconds: Int, lasting: Int = 60) throws {
                let time = now - .seconds(seconds)
                try store.insert(
                    SessionRecord(
                        id: id, userID: ada.id, channel: channel, clientID: id, keyID: flows.keys.secrets.id,
                        salt: Data(), method: .passkey, amr: [], authenticatedAt: time, createdAt: time,
                        renewedAt: time, expiresAt: now + .seconds(lasting)), of: user)
            }
            for number in 1...997 { try add("own \(number)", at: .serverAPI, idleFor: 10 + number) }
            try add("wiki", at: .openID, idleFor: 1)
            try add("spa", at: .openID, idleFor: 2)
            try add("expired", at: .openID, idleFor: 5000, lasting: 0)
        }
        func live() async throws -> Set<String> {
            Set(try await flows.store.read { try $0.sessions(of: ada.id, liveAt: now, limit: 2000).map(\.id) })
        }
        for displaced in [[], ["spa"], ["wiki"], ["own 997"]] as [Set<String>] {
            let before = try await live()
            _ = try await server.signIn(ada)
            #expect(try await before.subtracting(live()) == displaced)
        }
    }
}
