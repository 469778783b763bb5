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

    @Test func aFullAccountGivesUpAClientsSessionBeforeAnyOther() {
        func session(_ id: String, at channel: SessionChannel) -> SessionRecord {
            let time = Timestamp(seconds: 0)
            return SessionRecord(
                id: id, userID: "ada", channel: channel, clientID: id, thumbprint: nil, keyID: "key", salt: Data(),
                method: .passkey, amr: [], authenticatedAt: time, createdAt: time, renewedAt: time, expiresAt: time,
                userAgent: nil)
        }
        let own = (1...1000).map { session("own \($0)", at: .serverAPI) }
        let clients = [session("wiki", at: .openID), session("spa", at: .openID)]
        for new in [session("new", at: .openID), session("new", at: .serverAPI)] {
            #expect(new.displaced(among: clients + own.prefix(997))?.id == nil)
            #expect(new.displaced(among: clients + own.prefix(998))?.id == "spa")
            #expect(new.displaced(among: own)?.id == "own 1000")
        }
    }
}
