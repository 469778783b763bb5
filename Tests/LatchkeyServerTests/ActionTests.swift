import Testing

struct ActionTests {
    @Test(arguments: Engine.all) func aBackendTracksAStepUpAndValidatesIt(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let kim = try await server.enrol(with: server.track("kim", action: "enrol").text("token"))
        let tracked = try await server.track("kim", ["idempotencyKey": "k1", "custom": ["amount": 5]])
        let token = try tracked.text("token")
        #expect(tracked["enrolledVerificationMethods"] == ["PASSKEY"])
        #expect(try await server.validate(token)["state"] == "CHALLENGE_REQUIRED")
        let options = try await server.send(Line.signInOptions, as: .bearer(token))
        #expect(options["options.allowCredentials.0.id"] == .string(kim.passkey.id.base64URL))

        // Authsignal's first iOS SDK sends the token for the options and only the tenant for this.
        let proof = try await server.send(Line.verify, kim.passkey.assert(options), as: .basic(TestServer.tenantID))
            .text("accessToken")
        let validation = try await server.validate(proof, ["userId": "kim", "action": "withdraw"])
        #expect(validation["isValid"] == true)
        #expect(validation["idempotencyKey"] == "k1")
        #expect(validation["verificationMethod"] == "PASSKEY")
        let action = try await server.send("GET /v1/users/kim/actions/withdraw/k1", as: .backend)
        #expect(action["verifiedByAuthenticatorId"] == .string(kim.authenticatorID))
        #expect(try await server.track("kim", ["idempotencyKey": "k1"])["state"] == "CHALLENGE_SUCCEEDED")
        #expect(try await server.validate(server.track("kim").text("token"))["isValid"] == false)
    }

    @Test func aValidationThatIsRefusedHasNoState() async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let parts = person.proof.split(separator: ".")
        let unsigned =
            "\(try JSON.encode(jwtPart(0, of: person.proof).setting("alg", to: "none")).base64URL).\(parts[1])."
        var refused = [
            try await server.validate(person.proof, ["userId": "other"]),
            try await server.validate(person.proof, ["action": "other"]),
            try await server.validate(unsigned),
            try await server.validate("\(parts[0]).\(parts[1]).\(String(parts[2].reversed()))"),
        ]
        #expect(try await server.validate(person.proof)["isValid"] == true)
        server.clock.advance(by: .seconds(600))
        refused.append(try await server.validate(person.proof))
        for reply in refused {
            #expect(
                reply.json.setting("failureReason", to: nil).members.keys.sorted() == ["error", "isValid"]
                    && reply["isValid"] == false)
        }
        #expect(try await server.send(Line.authenticators, as: .bearer(person.proof)).outcome == "401 expired_token")
    }

    @Test func aStepUpNeedsThatUsersOwnPasskey() async throws {
        let server = try await TestServer()
        // Swift's `==` takes these two ids as equal.
        let (composed, decomposed) = ("zo%C3%AB", "zoe%CC%88")
        let owner = try await server.enrol(with: server.track(composed).text("token"))
        let other = try await server.enrol(with: server.track(decomposed).text("token"))
        let token = try await server.track(composed).text("token")

        #expect(try await server.verify(other.passkey, with: token).outcome == "400 invalid_credential")
        for person in [owner, other] {
            let anonymous = try person.passkey.assert(await server.send(Line.signInOptions))
            #expect(
                try await server.send(Line.verify, anonymous, as: .bearer(token)).outcome == "400 invalid_challenge")
        }
        #expect(try await server.validate(token)["isValid"] == false)
        #expect(try await server.validate(other.proof, ["userId": .string(owner.id)])["isValid"] == false)
        #expect(try await server.verify(owner.passkey, with: token).outcome == "200")
    }

    @Test func anAnswerForOneActionCannotPassAnother() async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let (small, large) = (
            try await server.track(person.id).text("token"), try await server.track(person.id).text("token")
        )
        let body = try person.passkey.assert(await server.send(Line.signInOptions, as: .bearer(small)))
        #expect(try await server.send(Line.verify, body, as: .bearer(large)).outcome == "400 invalid_challenge")
        let named = try await server.send("POST /v1/client/challenge", ["action": "other"], as: .bearer(small))
        let options = try await server.send(Line.signInOptions, ["challengeId": .string(named.text("challengeId"))])
        let proof = try await server.send(Line.verify, person.passkey.assert(options)).text("accessToken")
        #expect(try await server.validate(proof)["action"] == "withdraw")
    }

    @Test(arguments: ["BLOCK", "REVIEW_REQUIRED", "REVIEW_FAILED", "REVIEW_SUCCEEDED", "CHALLENGE_FAILED"])
    func aClientCannotReopenWhatTheBackendClosed(state: String) async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let token = try await server.track(person.id, ["idempotencyKey": "k", "scope": "add:authenticators"]).text(
            "token")
        let body = try person.passkey.assert(await server.send(Line.signInOptions, as: .bearer(token)))
        try await server.send(
            "PATCH /v1/users/\(person.id)/actions/withdraw/k", ["state": .string(state)], as: .backend
        ).succeeded()
        var passkey = try SoftPasskey()

        #expect(try await server.send(Line.verify, body).outcome == "401 unauthorized")
        #expect(try await server.register(&passkey, with: token).outcome == "401 unauthorized")
        #expect(try await anonymously(person, key: "k", on: server).outcome == "409 conflict")
        #expect(try await server.validate(token)["state"] == .string(state))
    }

    @Test(arguments: Engine.all) func aCallersOwnKeyCannotPassAnActionAheadOfTheBackend(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let person = try await server.signUp()
        try await anonymously(person, key: "guessed", on: server).succeeded()
        #expect(try await server.track(person.id, ["idempotencyKey": "guessed"])["state"] == "CHALLENGE_REQUIRED")

        let token = try await server.track(person.id, ["idempotencyKey": "waiting"]).text("token")
        let proof = try await anonymously(person, key: "waiting", on: server).text("accessToken")
        #expect(try await server.validate(token)["isValid"] == true)
        #expect(try await server.send(Line.sessions, ["token": .string(proof)]).outcome == "401 unauthorized")
    }

    @Test func aProofThatTheBackendWithdrawsDoesNothingMore() async throws {
        let server = try await TestServer()
        let person = try await server.signUp()
        let key = try await server.validate(person.proof).text("idempotencyKey")
        try await server.send(
            "PATCH /v1/users/\(person.id)/actions/signUp/\(key)", ["state": "CHALLENGE_REQUIRED"], as: .backend
        ).succeeded()
        #expect(try await server.send(Line.sessions, ["token": .string(person.proof)]).outcome == "401 unauthorized")
        #expect(
            try await server.send(Line.registrationOptions, as: .bearer(person.proof)).outcome == "401 unauthorized")
    }

    @Test(arguments: Engine.all) func trackingOneKeyManyTimesAtOnceMakesOneUserAndOneAction(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine)
        #expect(try await race(20) { _ in try await server.track("new", ["idempotencyKey": "k"]) } == ["200": 20])
        #expect(try await server.audit(of: "new").sorted() == ["action.started", "user.created"])
    }

    @Test(arguments: Engine.all) func actionsAreListedByCodeStateAndDate(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        for code in ["a", "b", "c"] {
            server.clock.advance(by: .seconds(10))
            try await server.track("kim", ["idempotencyKey": "k"], action: code).succeeded()
        }
        try await server.send("PATCH /v1/users/kim/actions/b/k", ["state": "ALLOW"], as: .backend).succeeded()
        func codes(_ query: String) async throws -> [JSONValue?] {
            try await server.send("GET /v1/users/kim/actions?\(query)", as: .backend).succeeded().json.items.map {
                $0["actionCode"]
            }
        }
        #expect(try await codes("") == ["c", "b", "a"])
        #expect(try await codes("codes=a,c") == ["c", "a"])
        #expect(try await codes("state=ALLOW") == ["b"])
        #expect(try await codes("fromDate=\(server.clock.now - .seconds(10))") == ["c", "b"])
    }

    private func anonymously(_ person: Person, key: JSONValue, on server: TestServer) async throws -> Reply {
        let challenge = try await server.send(
            "POST /v1/client/challenge", ["action": "withdraw", "idempotencyKey": key])
        let options = try await server.send(Line.signInOptions, ["challengeId": .string(challenge.text("challengeId"))])
        return try await server.send(Line.verify, person.passkey.assert(options))
    }
}
