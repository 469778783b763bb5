import Testing

@testable import LatchkeyRouting
@testable import LatchkeyServer

/// Offers every kind of credential to every route. A new route needs a row, and a new kind meets every old route.
@Suite(.serialized) struct AccessTableTests {
    static let rules: [AccessRule] = [
        AccessRule.site,
        AccessRule.openID,
        AccessRule.providers,
        AccessRule.operations,
        AccessRule.account,
        AccessRule.passkeys,
        AccessRule.sessions,
        AccessRule.backend,
        AccessRule.codes,
        AccessRule.backendCodes,
        AccessRule.apple,
        AccessRule.ownAccount,
        AccessRule.securityKeys,
        AccessRule.approvals,
        AccessRule.devices,
        AccessRule.links,
        AccessRule.deviceGrants,
    ].flatMap { $0 }
    static let ownership: [OwnershipRule] = OwnershipRule.core + OwnershipRule.devices

    @Test func everyRouteIsInTheTable() async throws {
        let server = try await TestServer()
        let routes = try #require(server.server).responder.router.routes
        func lines(_ routes: [Route]) -> Set<String> { Set(routes.map { "\($0.method) \($0.pattern)" }) }
        #expect(lines(routes).symmetricDifference(Self.rules.filter { $0.place == "header" }.map(\.route)) == [])

        // The backend and admins may name any user, and the others name nothing that anyone owns.
        let unowned = ["{userId}", "{action}", "{name}", "{deliveryId}", "{invitationId}", "{clientId}"]
        let takingIDs = routes.filter { $0.api != .console }.filter {
            $0.segments.contains { $0.hasPrefix("{") && !unowned.contains($0) }
        }
        #expect(lines(takingIDs).symmetricDifference(Self.ownership.map(\.route)) == [])
    }

    @Test(arguments: Engine.all) func onlyTheIntendedPairsWork(engine: Engine) async throws {
        let server = try await TestServer(
            engine: engine,
            settings: [
                "LATCHKEY_REGISTRATIONS_PER_HOUR": "1000000",
                "LATCHKEY_REQUESTS_PER_MINUTE": "1000000", "LATCHKEY_SMS_PER_DAY": "1000000",
                "LATCHKEY_SIGN_UPS_PER_HOUR": "1000000", "LATCHKEY_MAIL_PER_HOUR": "1000000",
                "LATCHKEY_SELF_MERGE": "true",
            ].merging(OpenIDParty.settings) { $1 }.merging(ProviderTrip.settings) { $1 })
        // It calls its own fake provider.
        try server.listen()
        try await withThrowingDiscardingTaskGroup { group in
            for kind in TokenKind.allCases {
                group.addTask {
                    var cast = try await AccessCast(kind, on: server)
                    for rule in Self.rules {
                        let worked = try await rule.attempt(cast)
                        #expect(worked == rule.allowed.contains(kind), "\(kind) at \(rule.testDescription)")
                        // What worked may have used the credential up or changed the account.
                        if worked, !rule.route.hasPrefix("GET") { cast = try await AccessCast(kind, on: server) }
                    }
                }
            }
        }
        await server.stop()
    }

    /// The role is checked before anything is looked up, so ids that name nothing tell a refusal from an admission.
    @Test(arguments: Engine.all) func eachAdminRoleReachesOnlyItsRoutes(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let (signOut, routes) = ("POST /admin/api/sign-out", try #require(server.server).responder.router.routes)
        let door = ["set-up/options", "set-up", "sign-in/options", "sign-in"].map { "POST /admin/api/\($0)" }
        #expect(
            Set(routes.filter { $0.api == .console }.map(\.line)).subtracting(door) == Set(AccessRule.forAdmins.keys))
        for role in AdminRole.allCases {
            let admin = try await server.makeAdmin(role.rawValue, as: role).auth
            for route in AccessRule.forAdmins.keys.filter({ $0 != signOut }) + [signOut] {
                let line = AccessRule.fill(route, with: route.filter { $0 == "{" }.map { _ in "nothing" })
                let status = try await server.send(line, as: admin).status
                let expected = AccessRule.forAdmins[route]?.contains(role) == true ? [200, 400, 404] : [403]
                #expect(expected.contains(status), "\(role) at \(route)")
            }
        }
    }

    @Test(arguments: Engine.all) func anotherUsersIDIsNotFound(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        for rule in Self.ownership {
            let (cast, bob) = (try await AccessCast(rule.caller, on: server), try await server.signUp())
            for (owner, outcome) in [(bob, "404 not_found"), (cast.ada, "200")] {
                let line = AccessRule.fill(rule.route, with: try await rule.ids(cast.ada, owner, server))
                let before = try await server.audit(of: bob.id)
                #expect(
                    try await server.send(line, rule.body, as: cast.auth(for: line)).outcome == outcome, "\(rule.route)"
                )
                #expect(try await server.audit(of: bob.id) == before)
            }
        }
    }
}
