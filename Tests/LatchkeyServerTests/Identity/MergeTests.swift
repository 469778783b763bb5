import Foundation
import LatchkeyCrypto
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyCore

struct MergeTests {
    private let kim = "kim@example.com"
    private let lee = "lee@example.com"
    private let own = ["LATCHKEY_SELF_MERGE": "true"]

    @Test(arguments: Engine.all) func everyWayInAndTheHistoryMove(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let kept = try await server.signUp(kim, password: TestServer.secret).text("userId")
        let made = try await server.signUp(lee, password: "another tall horse")
        let (gone, proof) = try (made.text("userId"), made.text("accessToken"))
        let passkey = try await server.enrol(with: proof)
        try await server.passApple("apple@example.com", with: proof).succeeded()
        var phone = try await SoftDevice("in-app", of: gone, on: server)
        let (app, sessions) = (
            try await server.giveApp(to: gone),
            try await [server.session(from: server.passCode(at: kim)), server.signIn(passkey)]
        )
        let customs: [JSONValue] = [["plan": "free"], ["plan": "gold", "seats": 2]]
        for (id, custom) in zip([kept, gone], customs) {
            try await server.send("PATCH /v1/users/\(id)", ["custom": custom], as: .backend).succeeded()
            try await server.track(id, ["idempotencyKey": "same"]).succeeded()
        }
        let pending = try await server.track(gone, ["idempotencyKey": "own"]).text("token")

        let before = try await server.audit(of: gone)
        let plan = try await server.merge(gone, into: kept, ["dryRun": true])
        #expect(
            plan["dropped"]?.items.map { $0["verificationMethod"] } == ["PASSWORD"] && plan["moved"]?.items.count == 5)
        #expect(try await server.audit(of: gone) == before)
        #expect(try await server.merge(gone, into: kept).json == plan.json)
        #expect(try await server.merge(gone, into: kept)["moved"] == [], "a lost reply can be asked for again")

        #expect(try await [server.isLive(sessions[0]), server.isLive(sessions[1])] == [true, false])
        #expect(try await [server.mayRead(with: proof), server.mayRead(with: pending)] == [false, false])
        let byPassword = try await server.pass(app, with: server.signIn(lee, password: TestServer.secret).text("token"))
        phone.userID = kept
        for reply in try await [
            server.verify(passkey.passkey), server.passApple("apple@example.com"), byPassword, phone.pass(),
        ] {
            #expect(reply["userId"] == .string(kept))
        }
        #expect(try await server.user(kept)["custom"] == ["plan": "free", "seats": 2])
        #expect(try await server.user(gone)["createdAt"] == nil)
        #expect(try await server.audit(of: gone) == ["user.merged"])
        #expect(try await server.audit(of: kept).count { $0 == "user.created" } == 2)
        for address in [kim, lee] {
            #expect(try await server.notices(address).last == "Two Latchkey accounts of yours are now one")
        }
        #expect(try await server.importUsers("id\n\(gone)\n").first?.contains("is left so") == true)
    }

    @Test func aMergeLiftsNoBlockAndBothAppsStay() async throws {
        let server = try await TestServer()
        let apps = try await [server.giveApp(to: "a"), server.giveApp(to: "b")]
        try await server.send("PATCH /v1/users/b", ["isBlocked": true], as: .backend).succeeded()
        #expect(try await server.merge("b", into: "a")["isBlocked"] == true)
        #expect(try await server.user("a")["isBlocked"] == true)
        try await server.send("PATCH /v1/users/a", ["isBlocked": false], as: .backend).succeeded()
        for app in apps {
            #expect(try await server.pass(app, with: server.track("a").text("token")).verdict == "verified")
        }
        #expect(try await [server.merge("a", into: "a"), server.merge("c", into: "a")].map(\.status) == [400, 404])
    }

    @Test func anAddressThatOnlyTheProfileHeldIsReportedIfItCannotCome() async throws {
        let server = try await TestServer()
        for (id, email) in [("a", kim), ("b", lee)] {
            try await server.send(
                "PATCH /v1/users/\(id)", ["email": .string(email), "emailVerified": true], as: .backend)
        }
        try await server.giveApp(to: "c")
        #expect(try await server.merge("b", into: "a", ["dryRun": true])["droppedAddresses"] == [.string(lee)])
        #expect(try await server.merge("b", into: "c")["droppedAddresses"] == [])
    }

    @Test(arguments: Engine.all) func twoMergesAtOnceLeaveOneAccountWithEverything(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        for (id, address) in [("a", kim), ("b", lee)] { try await server.give(id, address: address) }
        #expect(
            try await race(2) { try await server.merge($0 == 0 ? "a" : "b", into: $0 == 0 ? "b" : "a") } == [
                "200": 1, "404 not_found": 1,
            ])
        #expect(try await server.passCode(at: kim).text("userId") == server.passCode(at: lee).text("userId"))
    }

    @Test func aPersonMergesOnlyWhereTheTeamAllowsIt() async throws {
        for isAllowed in [false, true] {
            let server = try await TestServer(settings: isAllowed ? own : [:])
            let (ada, key) = (try await server.signUp(), try P256PrivateKey(randomness: .system))
            let guest = try await server.passGuest(key)
            _ = try await server.session(from: guest)
            let reply = try await server.merge(proof: guest.text("accessToken"), into: server.proof(ada))
            #expect(reply.outcome == (isAllowed ? "200" : "400 invalid_configuration"))
            #expect(try await server.methods(of: ada.id) == ["PASSKEY"])
            #expect(try await (server.passGuest(key)["userId"] == guest["userId"]) != isAllowed)
        }
    }

    @Test func aWeakProofNeitherTakesAnAccountAwayNorBringsInAStrongKey() async throws {
        let server = try await TestServer(settings: own.merging(["LATCHKEY_RECOVERY_DELAY_SECONDS": "3600"]) { $1 })
        let (ada, eve) = (try await server.signUp(), try await server.signUp())
        try await server.give(ada.id, address: kim)
        #expect(try await server.merge(proof: server.proof(at: kim), into: eve.proof).outcome == "403 recovery_delayed")
        #expect(try await server.merge(ada.id, into: eve.id).outcome == "409 conflict")
        _ = try await server.proof(ada)

        let used = try await server.signUp()
        _ = try await server.signIn(used)
        #expect(
            try await server.merge(proof: used.proof, into: server.proof(at: kim)).outcome == "403 recovery_delayed")
        _ = try await server.proof(ada)

        _ = try await server.enrol(with: eve.proof)
        try await server.merge(proof: eve.proof, into: server.proof(at: kim)).succeeded()
        #expect(try await server.remove(ada.authenticatorID, with: server.proof(eve)).outcome == "403 recovery_delayed")
        _ = try await server.proof(ada)
        #expect(try await server.methods(of: ada.id) == ["PASSKEY", "EMAIL_OTP"])
    }

    @Test(arguments: Engine.all) func sharedAddressesAreListed(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let first = try await server.passApple(kim).text("userId")
        for (id, address) in [
            ("b", kim), ("c", "+525555500142"), ("d", "+5215555500142"), ("e", lee), ("f", "+525555500143"),
        ] {
            try await server.give(id, address: address)
        }
        #expect(
            try await MergeFlows(server.flows).sharedAddresses(for: .command) == [
                SharedAddress(address: "+525555500142", userIds: ["c", "d"], leadsTo: "c"),
                SharedAddress(address: kim, userIds: [first, "b"], leadsTo: "b"),
            ])
    }
}

extension TestServer {
    func merge(_ gone: String, into kept: String, _ more: JSONValue = [:]) async throws -> Reply {
        try await send("POST /v1/users/\(kept)/merge", more.setting("from", to: .string(gone)), as: .backend)
    }

    fileprivate func merge(proof: String, into staying: String) async throws -> Reply {
        try await send("POST /v1/client/me/merge", ["token": .string(proof)], as: .bearer(staying))
    }
}
