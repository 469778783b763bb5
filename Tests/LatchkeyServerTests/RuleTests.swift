import Testing

@testable import LatchkeyRouting
@testable import LatchkeyServer

struct RuleTests {
    /// The first example in docs/reference/rules.md.
    private static func documented() throws -> [String: String] {
        let manual = try String(
            contentsOf: projectRoot.appendingPathComponent("docs/reference/rules.md"), encoding: .utf8)
        let example = try #require(manual.split(separator: "```").dropFirst().first).drop { $0 != "{" }
        return [
            "LATCHKEY_ACTIONS": String(
                decoding: try JSON.encode(JSON.decode(JSONValue.self, from: Data(example.utf8))["actions"]),
                as: UTF8.self)
        ]
    }

    private func server(_ actions: JSONValue) async throws -> TestServer {
        try await TestServer(settings: ["LATCHKEY_ACTIONS": String(decoding: JSON.encode(actions), as: UTF8.self)])
    }

    @Test func theFirstRuleThatMatchesDecidesAndAllAreListed() async throws {
        let server = try await TestServer(settings: Self.documented())
        let person = try await server.signUp()
        _ = try await server.proof(
            person, with: server.track(person.id, ["deviceId": "known"], action: "other").text("token"))
        func track(_ amount: JSONValue, _ more: JSONValue = [:]) async throws -> Reply {
            try await server.track(person.id, more.setting("custom.amount", to: amount))
        }
        #expect(try await track(20, ["deviceId": "known"])["state"] == "ALLOW")
        #expect(try await track(20, ["deviceId": "new"])["state"] == "CHALLENGE_REQUIRED")
        #expect(try await track(20)["state"] == "CHALLENGE_REQUIRED")
        #expect(try await track(1000)["allowedVerificationMethods"] == ["PASSKEY"])
        for amount: JSONValue in [10_000, "10000.00", ["1E+4"]] {
            #expect(try await track(amount)["state"] == "REVIEW_REQUIRED")
        }
        for amount: JSONValue in ["10,000", "NaN", true] {
            #expect(try await track(amount).explanation == "`custom.amount` must be a number, because a rule tests it.")
        }

        let blocked = try await track(10_000, ["ipAddress": "203.0.113.7"])
        #expect(blocked["state"] == "BLOCK" && blocked["ruleIds"] == ["bad-network", "very-large", "large"])
        let action = try await server.send(
            "GET /v1/users/\(person.id)/actions/withdraw/\(blocked.text("idempotencyKey"))", as: .backend)
        #expect(action["priorityRuleId"] == "bad-network")
        #expect(
            try await server.send("GET /v1/client/action", as: .bearer(blocked.text("token")))["verificationMethods"]
                == [])
    }

    @Test func anActionsListOfMethodsHoldsForPassingAndForEnrolling() async throws {
        let server = try await server(["withdraw": ["methods": ["PASSKEY"]]])
        let person = try await server.signUp()
        try await server.give(person.id, address: "kim@example.com")
        let app = try await server.giveApp(to: person.id)
        let token = try await server.track(person.id).text("token")
        #expect(
            try await server.send("GET /v1/client/action", as: .bearer(token))["verificationMethods"] == ["PASSKEY"])
        #expect(try await server.challenge(with: token).outcome == "401 unauthorized")
        #expect(try await server.answer("totp", app.code(on: server), with: token).outcome == "401 unauthorized")
        #expect(
            try await server.enrol(address: "lee@example.com", with: server.track("lee").text("token")).outcome
                == "401 unauthorized")
        #expect(try await server.verify(person.passkey, with: token).verdict == "verified")
    }

    @Test(arguments: Engine.all) func recentFailuresCountOnlyThoseWhoHoldTheAccountsTokens(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine, settings: Self.documented())
        let person = try await server.signUp()
        let forged = try SoftPasskey().with { ($0.id, $0.handle) = (person.passkey.id, person.passkey.handle) }
        let stale = try await server.giveApp(to: person.id).code(on: server, steps: -100)
        for _ in 0..<5 { #expect(try await server.verify(forged).status == 400) }
        let token = try await server.track(person.id).text("token")
        for _ in 0..<5 {
            #expect(try await server.answer("totp", stale, with: token).verdict == "CODE_INVALID_OR_EXPIRED")
        }
        #expect(try await server.track(person.id)["ruleIds"] == ["under-attack"])
        server.clock.advance(by: .seconds(3600))
        #expect(try await server.track(person.id)["ruleIds"] == nil)
    }

    @Test func aClientStartsAConfiguredActionOnlyIfItMayAndTheRulesStillRun() async throws {
        let office: JSONValue = ["id": "away", "outcome": "block", "when": ["addressNotIn": ["10.0.0.0/8"]]]
        let server = try await server([
            "withdraw": [:], "checkout": ["allowAnonymous": true, "default": "review"], "signIn": ["rules": [office]],
        ])
        let person = try await server.signUp()
        #expect(
            try await server.send("POST /v1/client/challenge", ["action": "withdraw"]).outcome == "403 action_refused")
        let named = try await server.send("POST /v1/client/challenge", ["action": "checkout"]).text("challengeId")
        let options = try await server.send(Line.signInOptions, ["challengeId": .string(named)])
        let inside = try #require(IPAddress("10.1.2.3"))
        #expect(
            try await server.send(Line.verify, person.passkey.assert(options), from: inside).verdict
                == "REVIEW_REQUIRED")

        #expect(
            try await server.verify(person.passkey).json == ["isVerified": false, "failureReason": "ACTION_BLOCKED"])
        #expect(
            try await server.send("GET /v1/users/\(person.id)/actions?state=BLOCK", as: .backend).json.items.count == 1)
        let body = try person.passkey.assert(await server.send(Line.signInOptions))
        #expect(try await server.send(Line.verify, body, from: inside).verdict == "verified")
    }

    @Test(arguments: [["default": "block"], ["methods": ["SMS"]], ["allowAnonymous": false]] as [JSONValue])
    func signInsRulesHoldWhateverTheClientCallsIt(settings: JSONValue) async throws {
        let server = try await server(["signIn": settings])
        let person = try await server.signUp()
        for name: JSONValue in ["anything", "signUp"] {
            // With a key the refusal comes last, since it might have answered a tracked action.
            let named = try await server.send("POST /v1/client/challenge", ["action": name, "idempotencyKey": "k"])
                .text("challengeId")
            let options = try await server.send(Line.signInOptions, ["challengeId": .string(named)])
            let reply = try await server.send(Line.verify, person.passkey.assert(options))
            #expect(["ACTION_BLOCKED", "401 unauthorized", "403 action_refused"].contains(reply.verdict))
        }
        if settings["allowAnonymous"] == nil { #expect(try await server.passCode(at: "new@example.com").status >= 401) }
        #expect(try await server.send("GET /v1/users", as: .backend)["users"]?.items.count == 1)
    }

    @Test func aBlockedSignUpMakesNoAccountByAnyMethod() async throws {
        let server = try await server(["signUp": ["default": "block"]])
        var passkey = try SoftPasskey()
        #expect(try await server.register(&passkey, with: server.signUpToken()).outcome == "403 action_refused")
        #expect(try await server.passCode(at: "kim@example.com").outcome == "403 action_refused")
        #expect(try await server.send("GET /v1/users", as: .backend)["users"] == [])
    }

    @Test func conditionsReadTheUserAndNeverAllowOnAnUnknownAddress() async throws {
        let rules: JSONValue = [
            [
                "id": "tier", "outcome": "review",
                "when": ["userCustom": ["tier": ["oneOf": ["trial", "free"]]], "enrolled": false],
            ],
            ["id": "abroad", "outcome": "allow", "when": ["addressNotIn": ["10.0.0.0/8"]]],
        ]
        let server = try await server(["withdraw": ["rules": rules]])
        #expect(try await server.track("kim")["state"] == "CHALLENGE_REQUIRED")
        #expect(try await server.track("kim", ["ipAddress": "192.0.2.1"])["state"] == "ALLOW")
        #expect(try await server.track("kim", ["ipAddress": "192.0.2.1, 10.0.0.1"]).outcome == "400 invalid_request")
        try await server.send("PATCH /v1/users/kim", ["custom": ["tier": "free"]], as: .backend).succeeded()
        #expect(try await server.track("kim")["state"] == "REVIEW_REQUIRED")
    }

    @Test(arguments: [
        (#"{"two words":{}}"#, "actions.two words"), (#"{"a":{"rule":[]}}"#, "actions.a.rule"),
        (#"{"a":{"default":"deny"}}"#, "actions.a.default"),
        (#"{"a":{"methods":["PIGEON"]}}"#, "actions.a.methods"),
        (#"{"a":{"rules":[{"id":"r"}]}}"#, "actions.a.rules[0]"),
        (#"{"a":{"rules":[{"id":"r","outcome":"block","when":{}}]}}"#, "actions.a.rules[0].when"),
        (
            #"{"a":{"rules":[{"id":"r","outcome":"block","when":{"addressIn":["x"]}}]}}"#,
            "actions.a.rules[0].when.addressIn[0]"
        ),
        (
            #"{"a":{"rules":[{"id":"r","outcome":"block","when":{"custom":{"n":{"over":1}}}}]}}"#,
            "actions.a.rules[0].when.custom.n.over"
        ),
        (
            #"{"a":{"rules":[{"id":"r","outcome":"block","when":{"custom":{"n":{"above":"x"}}}}]}}"#,
            "actions.a.rules[0].when.custom.n.above"
        ),
    ])
    func aWrongRuleStopsTheStartAndIsPointedAt(actions: String, place: String) async {
        let error = await #expect(throws: StartError.self) {
            try await TestServer(settings: ["LATCHKEY_ACTIONS": actions])
        }
        #expect(error?.problem.hasPrefix("`\(place)` ") == true)
    }

    @Test func theHostedPageReturnsOnlyToAListedURL() async throws {
        let server = try await TestServer(settings: [
            "LATCHKEY_ORIGINS": "https://www.example.com",
            "LATCHKEY_REDIRECT_URLS": "https://pay.example/done,notes://done",
        ])
        for url: JSONValue in ["https://www.example.com/any?x=1", "https://pay.example/done?order=1", "notes://done"] {
            #expect(
                try await server.send(
                    "GET /v1/client/action", as: .bearer(server.track("kim", ["redirectUrl": url]).text("token")))[
                        "redirectUrl"] == url)
        }
        let refused: [JSONValue] = [
            "https://www.example.com.other.example/", "https://www.example.com@other.example/",
            "https://pay.example/done/../x", "javascript:alert(1)", "//other.example",
        ]
        for url in refused {
            #expect(try await server.track("kim", ["redirectUrl": url]).outcome == "400 invalid_request")
        }
    }
}
