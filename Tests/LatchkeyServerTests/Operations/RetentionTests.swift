import Testing

@testable import LatchkeyCore
@testable import LatchkeyServer
@testable import LatchkeyStore

struct RetentionTests {
    /// Adds actions that began now, and gives evidence to those whose number `isSigned` accepts.
    private func addActions(_ count: Int, to server: TestServer, isSigned: @escaping @Sendable (Int) -> Bool)
        async throws -> [String]
    {
        let (ids, now) = (try (0..<count).map { _ in try server.flows.makeID() }, server.clock.now)
        try await server.flows.store.write { transaction in
            let ada = try #require(
                try transaction.insertUser(id: "ada", handle: "ada", at: now) ?? transaction.lockUser("ada"))
            for (number, id) in ids.enumerated() {
                try transaction.insert(
                    ActionRecord(
                        id: id, userID: "ada", code: "pay", idempotencyKey: id, origin: .backend,
                        state: .challengeSucceeded, createdAt: now, stateUpdatedAt: now), of: ada)
                if isSigned(number) { try transaction.run("INSERT INTO evidence VALUES (\(id), '{}')") }
            }
        }
        return ids
    }

    @Test(arguments: Engine.all) func historyGoesAtItsAgeAndSessionsAndReviewsStay(engine: Engine) async throws {
        let settings = [
            "LATCHKEY_AUDIT_DAYS": "0", "LATCHKEY_ACTION_DAYS": "10",
            "LATCHKEY_ACTIONS": #"{"wire": {"default": "review"}}"#,
        ]
        let server = try await TestServer(engine: engine, settings: settings)
        let ada = try await server.signUp()
        let session = try await server.signIn(ada)
        try await server.track(ada.id, action: "wire").succeeded()
        func sweep(afterDays days: Int) async throws -> (actions: [JSONValue?], events: Int) {
            server.clock.advance(by: .seconds(days * 86_400))
            try await #require(server.server).housekeeping.sweep()
            let actions = try await server.send("GET /v1/users/\(ada.id)/actions", as: .backend).json.items
            return (actions.map { $0["actionCode"] }, try await server.audit(of: ada.id).count)
        }
        let whole = try await sweep(afterDays: 9)
        #expect(whole.actions.count == 3)
        try await server.track(ada.id).succeeded()
        let later = try await sweep(afterDays: 2)
        #expect(later.actions == ["withdraw", "wire"] && later.events == whole.events + 1)
        try await server.restart(changing: ["LATCHKEY_AUDIT_DAYS": "5"])
        #expect(try await sweep(afterDays: 0).events == 1)
        #expect(try await server.refresh(session.refreshToken).outcome == "200")
    }

    @Test(arguments: Engine.all) func anActionsAgeCountsFromItsLastChange(engine: Engine) async throws {
        let settings = ["LATCHKEY_ACTION_DAYS": "10", "LATCHKEY_ACTIONS": #"{"wire": {"default": "review"}}"#]
        let server = try await TestServer(engine: engine, settings: settings)
        try await server.track("ada", action: "wire").succeeded()
        let operators = OperatorFlows(try server.flows)
        let id = try #require(await operators.reviews(for: .command).first).actionId
        server.clock.advance(by: .seconds(9 * 86_400))
        try await operators.decide(action: id, approving: true, for: .command)
        for (days, stays) in [(2, true), (7, true), (2, false)] {
            server.clock.advance(by: .seconds(days * 86_400))
            try await #require(server.server).housekeeping.sweep()
            #expect(try await server.flows.store.read { try $0.action(id) != nil } == stays)
        }
    }

    @Test(arguments: Engine.all) func aBatchLooksAtNoMoreThanItsLimitHoweverManyStay(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let ids = try await addActions(7, to: server) { $0 != 4 }
        let time = server.clock.now + .seconds(1)
        var steps: [String?] = []
        for position in ["", ids[2], ids[5], ids[6]] {
            let step = try await server.flows.store.write {
                try $0.deleteActions(before: time, after: position, limit: 3)
            }
            steps.append(step.map { "\($0.count) to \($0.position)" })
        }
        #expect(steps == ["0 to \(ids[2])", "1 to \(ids[5])", "0 to \(ids[6])", nil])
    }

    @Test(arguments: Engine.all) func whatStayedIsLookedAtAgainOnceADay(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_ACTION_DAYS": "10"])
        let housekeeping = try #require(server.server).housekeeping
        let ids = try await addActions(1100, to: server) { $0 < 1050 }
        server.clock.advance(by: .seconds(3600))
        _ = try await addActions(2, to: server) { _ in false }
        server.clock.advance(by: .seconds(10 * 86_400 - 60))
        #expect(try await housekeeping.sweep() == 50)

        try await server.flows.store.write { _ = try $0.run("DELETE FROM evidence WHERE action_id = \(ids[0])") }
        server.clock.advance(by: .seconds(120))
        #expect(try await housekeeping.sweep() == 2)
        server.clock.advance(by: .seconds(86_400))
        #expect(try await housekeeping.sweep() == 1)
    }
}
