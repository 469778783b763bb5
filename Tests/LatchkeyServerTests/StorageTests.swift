import Testing

@testable import LatchkeyRouting
@testable import LatchkeyServer
@testable import LatchkeyStore

/// What reaches the database and the log, and what happens when the database is not as it was left.
struct StorageTests {
    private static let tables: [SQL] = [
        "server_keys", "users", "authenticators", "passkeys", "actions", "sessions", "audit_events", "marks",
        "counters", "codes", "outbox", "receipts",
    ]

    private func sql<Value: Sendable>(on server: TestServer, _ body: @escaping @Sendable (StoreWriter) throws -> Value)
        async throws -> Value
    {
        let store = try await Store(server.database.location)
        let value = try await store.write(body)
        await store.close()
        return value
    }

    private func rowCount(on server: TestServer, in tables: [SQL] = tables) async throws -> Int {
        try await sql(on: server) { transaction in
            try tables.reduce(0) {
                try $0 + (transaction.first("SELECT COUNT(*) FROM \(sql: $1)") { try $0.next(Int.self) } ?? 0)
            }
        }
    }

    @Test(arguments: Engine.all) func anonymousRequestsWriteNothing(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let before = try await rowCount(on: server)
        var refused = try SoftPasskey().with { $0.flags = 0 }
        #expect(try await server.register(&refused, with: server.signUpToken()).status == 400)
        #expect(try await server.send("POST /v1/client/challenge").status == 200)
        _ = try await server.signInToken("kim@example.com")
        #expect(try await server.verify(SoftPasskey()).status == 400)
        #expect(try await server.refresh("lkr_a.0.AAAA").status == 401)
        #expect(try await rowCount(on: server) == before)
    }

    @Test func noSecretReachesTheDatabaseOrTheLog() async throws {
        let server = try await TestServer(engine: .sqlite)
        let person = try await server.signUp()
        let (session, cookie) = (try await server.signIn(person), try await server.pageCookie(person))
        let totp: JSONValue = [
            "verificationMethod": "AUTHENTICATOR_APP",
            "otpUri": "otpauth://totp/k?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ",
        ]
        try await server.send("POST /v1/users/kim/authenticators", totp, as: .backend).succeeded()
        try await server.send("GET /v1/users?token=\(person.proof)", as: .backend).succeeded()
        #expect(try await server.send("GET /\(session.refreshToken)", as: .bearer(session.accessToken)).status == 404)
        await server.stop()

        let masterKey = String(decoding: try #require(try server.folder.contents(of: "master.key")), as: UTF8.self)
            .trimmed
        let endings = [person.proof, session.accessToken, session.refreshToken, cookie].compactMap {
            $0.split(separator: ".").last
        }
        let texts =
            endings.map(String.init) + [
                masterKey, TestServer.secretKey, "GEZDGNBVGY3TQOJQ", Data("12345678901234567890".utf8).base64URL,
            ]
        let kept = try #require(try server.folder.contents(of: "latchkey.db")) + Data(server.logLines.joined().utf8)
        #expect(kept.firstRange(of: Data(person.id.utf8)) != nil, "the search must be able to find something")
        for text in texts {
            #expect(kept.firstRange(of: Data(text.utf8)) == nil)
            if let bytes = Data(anyBase64: text) { #expect(kept.firstRange(of: bytes) == nil) }
        }
        let entry = try JSON.decode(JSONValue.self, from: Data(#require(server.logLines.first).utf8))
        #expect(entry["route"] == "/v1/client/sign-up" && entry["status"] == 200 && entry["address"] == "127.0.0.1")
    }

    @Test(arguments: Engine.all) func theSweepTakesWhatHasExpiredAndNothingElse(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_SESSION_IDLE_SECONDS": "2000"])
        let person = try await server.signUp()
        _ = try await server.signIn(person, boundTo: P256PrivateKey(randomness: .system))
        #expect(try await server.verify(person.passkey.with { $0.flags = 0 }).status == 400)
        let housekeeping = try #require(server.server).housekeeping
        #expect(try await housekeeping.sweep() == 0)

        server.clock.advance(by: .seconds(1900))
        let recent = try await server.signIn(person)
        server.clock.advance(by: .seconds(1000))
        #expect(try await housekeeping.sweep() == 7)
        // The recent session, the hour's two counts of sign-ups, and the day's count of refusals.
        #expect(try await rowCount(on: server, in: ["marks", "counters", "sessions"]) == 4)
        #expect(try await server.refresh(recent.refreshToken).outcome == "200")
    }

    @Test(arguments: Engine.all) func aChangeAndItsAuditEventCommitTogetherOrNotAtAll(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let person = try await server.signUp()
        let body = try person.passkey.assert(await server.send(Line.signInOptions))
        _ = try await sql(on: server) { try $0.run("ALTER TABLE audit_events RENAME TO elsewhere") }
        #expect(try await server.send(Line.verify, body).outcome == "500 server_error")
        _ = try await sql(on: server) { try $0.run("ALTER TABLE elsewhere RENAME TO audit_events") }
        #expect(try await server.send(Line.verify, body).outcome == "200")
    }

    @Test(arguments: Engine.all) func aDatabaseRestoredFromBeforeARefreshSignsNoOneOut(engine: Engine) async throws {
        let server = try await TestServer(engine: engine)
        let latest = try await server.refresh(server.signIn(server.signUp()).refreshToken).text("refreshToken")
        _ = try await sql(on: server) { try $0.run("UPDATE sessions SET generation = 0") }
        #expect(try await server.refresh(latest).outcome == "200")
    }

    @Test(arguments: Engine.all) func theThousandAndFirstSessionEndsTheOneUnusedForLongest(engine: Engine) async throws
    {
        let server = try await TestServer(engine: engine)
        let person = try await server.signUp()
        let stalest = try await server.signIn(person)
        let id = try stalest.id
        try await sql(on: server) { transaction in
            var copy = try #require(try transaction.session(id, liveAt: server.clock.now))
            let user = try #require(try transaction.lockUser(person.id))
            copy.renewedAt = copy.renewedAt + .seconds(1)
            for number in 1..<999 {
                copy.id = "copy \(number)"
                try transaction.insert(copy, of: user)
            }
        }
        server.clock.advance(by: .seconds(2))
        for outcome in ["200", "401 unauthorized"] {
            _ = try await server.signIn(person)
            #expect(try await server.send(Line.me, as: .bearer(stalest.accessToken)).outcome == outcome)
        }
    }

    @Test(arguments: Engine.all) func aWrongOrMissingMasterKeyStopsTheStart(engine: Engine) async throws {
        let (right, wrong) = (
            Data(repeating: 1, count: 32).base64EncodedString(), Data(repeating: 2, count: 32).base64EncodedString()
        )
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_MASTER_KEY": right])
        let session = try await server.signIn(server.signUp())
        for key in [wrong, ""] {
            let error = await #expect(throws: StartError.self) {
                try await server.restart(changing: ["LATCHKEY_MASTER_KEY": key])
            }
            #expect(error?.description.contains("LATCHKEY_MASTER_KEY") == true)
        }
        #expect(try server.folder.contents(of: "master.key") == nil)
        try await server.restart(changing: ["LATCHKEY_MASTER_KEY": right])
        #expect(try await server.refresh(session.refreshToken).outcome == "200")
    }

    @Test(arguments: Engine.all) func theRPIDCanChangeOnlyUntilThereIsAPasskey(engine: Engine) async throws {
        let server = try await TestServer(engine: engine, settings: ["LATCHKEY_RP_ID": "example.com"])
        try await server.restart(changing: ["LATCHKEY_RP_ID": ""])
        let person = try await server.signUp()
        let error = await #expect(throws: StartError.self) {
            try await server.restart(changing: ["LATCHKEY_RP_ID": "example.com"])
        }
        #expect(error?.fix.contains("LATCHKEY_RP_ID=localhost") == true)
        try await server.restart(changing: ["LATCHKEY_RP_ID": "localhost"])
        #expect(try await server.verify(person.passkey).outcome == "200")
    }

    @Test(.enabled(if: Engine.all.contains(.postgres))) func anOutageIs503AndEndsNoSession() async throws {
        let server = try await TestServer(engine: .postgres)
        let name = server.database.name
        try TestDatabase.administer("CREATE ROLE \(name) SUPERUSER LOGIN")
        try await server.restart(changing: [
            "LATCHKEY_DATABASE_URL": "\(#require(server.database.postgresURL))&user=\(name)"
        ])
        let session = try await server.signIn(server.signUp())
        let disconnect =
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE application_name = '\(name)'"

        try TestDatabase.administer(disconnect)
        #expect(
            try await server.send(Line.me, as: .bearer(session.accessToken)).outcome == "200",
            "a dropped connection is not noticed")
        try TestDatabase.administer("ALTER ROLE \(name) NOLOGIN")
        try TestDatabase.administer(disconnect)
        #expect(try await server.refresh(session.refreshToken).outcome == "503 temporarily_unavailable")
        #expect(try await server.send("GET /healthz").status == 503)
        try TestDatabase.administer("ALTER ROLE \(name) LOGIN")
        #expect(try await server.refresh(session.refreshToken).outcome == "200")
        #expect(try await server.send("GET /healthz").status == 200)
    }
}
