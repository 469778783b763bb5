import Testing

@testable import LatchkeyServer
@testable import LatchkeyStore

/// What the two busy paths write. Tests/EndToEnd/test_round_trips.py counts their waits for PostgreSQL on the wire.
struct StatementCountTests {
    /// Notes each commit, and the table of each statement that changes one.
    private final class Recorder: Connection {
        let inner: any Connection
        let writes: Locked<[String]>

        init(_ inner: any Connection, _ writes: Locked<[String]>) { (self.inner, self.writes) = (inner, writes) }

        var dialect: Dialect { inner.dialect }

        func execute(_ sql: SQL) throws -> StatementResult {
            if let found = sql.text.prefixMatch(of: #/(INSERT|UPDATE|DELETE)(?: INTO| FROM)? "?(\w+)/#) {
                writes.withLock { $0.append("\(found.1) \(found.2)") }
            }
            return try inner.execute(sql)
        }

        func run(script: String) throws {
            if script == "COMMIT" { writes.withLock { $0.append(script) } }
            try inner.run(script: script)
        }
    }

    private let writes = Locked([String]())
    private let key: P256PrivateKey

    init() throws { key = try P256PrivateKey(randomness: .system) }

    private var recording: @Sendable (any Connection) -> any Connection { { [writes] in Recorder($0, writes) } }

    private func server(_ engine: Engine) async throws -> TestServer {
        try await Store.$wrapping.withValue(recording) { try await TestServer(engine: engine) }
    }

    private func written(by work: () async throws -> Reply) async throws -> [String] {
        writes.withLock { $0 = [] }
        try await work().succeeded()
        return writes.value
    }

    @Test(arguments: Engine.all) func aSignInCommitsOnceAndWritesEachRowOnce(engine: Engine) async throws {
        let server = try await server(engine)
        let passkey = try await server.signUp().passkey
        let written = try await written {
            let answer = try passkey.assert(await server.send(Line.signInOptions))
            return try await server.send(
                Line.verify, answer.setting("session", to: [:]), as: server.dpop(key, Line.verify))
        }
        // The marks are the challenge's and the DPoP proof's.
        #expect(
            written.sorted() == [
                "COMMIT", "INSERT actions", "INSERT audit_events", "INSERT marks", "INSERT marks", "INSERT receipts",
                "INSERT sessions", "UPDATE authenticators",
            ])
    }

    @Test(arguments: Engine.all, SessionWithVerdictTests.Way.allCases)
    func noWayInWritesARowTwiceOrCommitsTwice(engine: Engine, way: SessionWithVerdictTests.Way) async throws {
        let (server, verdicts) = try await (server(engine), SessionWithVerdictTests())
        var finish = try await verdicts.prepare(way, on: server)
        // Apple's code is exchanged after the commit, since no transaction waits on the network.
        finish.body = finish.body.setting("authorizationCode", to: nil)
        let written = try await written { try await verdicts.send(finish, to: server) }
        let ofAccount = written.filter { $0.contains(#/ (users|authenticators|actions|sessions)$/#) }
        let begun = ["INSERT actions", "INSERT authenticators", "INSERT sessions", "INSERT users"]
        let expected =
            switch way {
            case .passkeySignUp, .guest, .apple, .emailCode, .emailLink: begun
            case .passkey, .password: ["INSERT actions", "INSERT sessions", "UPDATE authenticators"]
            // The other device's answer has passed the action, which now only gains its session.
            case .qrCode, .push: ["INSERT sessions", "UPDATE actions"]
            case .secondFactor, .recoveryCode: ["INSERT sessions", "UPDATE actions", "UPDATE authenticators"]
            }
        #expect(ofAccount.sorted() == expected)
        #expect(repeated(in: written) == [] && written.last == "COMMIT", "\(written)")
    }

    @Test(arguments: Engine.all) func aProvidersNewcomerIsWrittenOnce(engine: Engine) async throws {
        try await Store.$wrapping.withValue(recording) {
            try await TestServer.withProviders(engine) { server in
                let trip = try await ProviderTrip(server)
                let code = try await trip.code()
                let written = try await written { try await trip.finish(code, changing: ["session": [:]]) }
                // The code is spent in a commit of its own, before the provider is asked.
                #expect(repeated(in: written) == ["COMMIT"] && written.contains("INSERT users"))
            }
        }
    }

    @Test(arguments: Engine.all, [SessionWithVerdictTests.Way.apple, .emailCode])
    func anInviteeIsWrittenOnce(engine: Engine, way: SessionWithVerdictTests.Way) async throws {
        let (server, verdicts) = try await (server(engine), SessionWithVerdictTests())
        let invitation = try await server.invite("ada@example.com")
        var finish = try await verdicts.prepare(way, on: server)
        finish.body = finish.body.setting("authorizationCode", to: nil)
        let written = try await written { try await verdicts.send(finish, to: server) }
        #expect(repeated(in: written) == [] && written.contains("INSERT sessions"), "\(written)")
        let user = try await server.send("GET /v1/users/\(invitation.text("userId"))", as: .backend)
        #expect(user["isEnrolled"] == true && user["givenName"] == (way == .apple ? "Ada" : nil))
    }

    @Test(arguments: Engine.all) func anAuthenticatorThatPassesItsActionIsWrittenOnce(engine: Engine) async throws {
        let server = try await server(engine)
        var passkey = try SoftPasskey()
        let auth = Auth.bearer(try await server.track("ada", [:], action: "enrol").text("token"))
        let answer = try passkey.register(await server.send(Line.registrationOptions, ["username": "ada"], as: auth))
        let written = try await written { try await server.send(Line.register, answer, as: auth) }
        #expect(repeated(in: written) == [] && written.contains("UPDATE actions"), "\(written)")
    }

    /// The tables that were written more than once, of those in which a sign-in has only one row. A commit counts as one.
    private func repeated(in written: [String]) -> Set<Substring> {
        let tables = written.compactMap { $0.split(separator: " ").last }
        return Set(tables.filter { table in tables.count { $0 == table } > 1 })
            .subtracting(["marks", "counters", "audit_events", "name_terms"])
    }

    @Test(arguments: [
        (SessionWithVerdictTests.Way.emailCode, "email emailVerified"),
        (.apple, "email displayName givenName familyName emailVerified"),
    ])
    func aSignUpStillReportsWhatItsOneWriteAddsToTheProfile(way: SessionWithVerdictTests.Way, fields: String)
        async throws
    {
        let (server, verdicts) = try await (TestServer(), SessionWithVerdictTests())
        let userID = try await verdicts.send(verdicts.prepare(way, on: server), to: server).text("userId")
        let user = try await server.send("GET /v1/users/\(userID)", as: .backend)
        #expect(user["email"] == "ada@example.com" && user["emailVerified"] == true)
        var filter = AuditFilter()
        filter.userID = userID
        let events = try await server.installation.store.read { [filter] in
            try $0.auditEvents(matching: filter, limit: 100)
        }
        #expect(events.compactMap { $0.details["fields"] } == [fields])
    }

    @Test(arguments: Engine.all) func aBoundRefreshRewritesItsSessionOnlyForSomethingOfNote(engine: Engine) async throws
    {
        let server = try await server(engine)
        let token = JSONValue.string(try await server.signIn(server.signUp(), boundTo: key).refreshToken)
        func refresh(after seconds: Int, from peer: String = "127.0.0.1", sdk: Auth = .nobody) async throws -> [String]
        {
            server.clock.advance(by: .seconds(seconds))
            return try await written {
                try await server.send(
                    Line.refresh, ["refreshToken": token], as: server.dpop(key, Line.refresh) + sdk,
                    from: #require(IPAddress(peer)))
            }
        }
        let (little, more) = (["INSERT marks", "COMMIT"], ["INSERT marks", "UPDATE sessions", "COMMIT"])
        #expect(try await refresh(after: 3599) == little)
        #expect(try await refresh(after: 1) == more)
        #expect(try await refresh(after: 1) == little)
        #expect(try await refresh(after: 1, sdk: .header("X-Latchkey-SDK", "swift/9.0.0")) == more)
        #expect(try await refresh(after: 1, from: "203.0.113.7") == more)
    }
}
