import Testing

@testable import LatchkeyCore
@testable import LatchkeyServer

struct MonitoringTests {
    @Test func metricsCountByPatternAndNameNoOne() async throws {
        let server = try await TestServer(engine: .sqlite)
        let ada = try await server.signUp()
        try await server.send("GET /v1/users/\(ada.id)", as: .backend)
        try await server.send("GET /\(ada.id)")
        #expect(try await server.verify(SoftPasskey()).status == 400)
        let text = String(decoding: try await server.send("GET /v1/metrics", as: .backend).response.body, as: UTF8.self)
        for line in [
            #"requests_total{route="GET /v1/users/{userId}",status="200"} 1"#,
            #"requests_total{route="none",status="404"} 1"#,
            #"request_seconds_bucket{route="GET /v1/users/{userId}",le="+Inf"} 1"#,
            #"attempts_total{method="PASSKEY",outcome="sign_in"} 1"#,
            #"attempts_total{method="PASSKEY",outcome="failure"} 1"#,
            "database_up 1", #"outbox_items{channel="email",state="waiting"} 0"#,
        ] {
            #expect(text.contains("\nlatchkey_\(line)\n"), "\(line)")
        }
        #expect(!text.contains(ada.id))
    }

    @Test func everyVerifyRouteCountsItsFailuresUnderAMethodsOwnName() async throws {
        let server = try await TestServer()
        let node = try #require(server.server)
        let routes = node.responder.router.routes.filter { $0.pattern.hasPrefix("/v1/client/verify/") }
        #expect(routes.filter { $0.verifies == nil }.map(\.line) == [], "Add them with `verification(of:)`.")
        let verified = Dictionary(routes.map { ($0.segments[3], $0.verifies) }) { first, _ in first }
        #expect(
            verified["totp"] == .authenticatorApp && verified["apple"] == .apple && verified["provider"] == .provider)
        for method in node.installation.settings.methods.enabled
        where ![.authenticatorApp, .apple, .provider].contains(method) {
            #expect(verified[method.pathSegment] == method)
        }
    }

    @Test func aReplyAndItsLogLineShareAnIDWhichOnlyATrustedProxyMayChoose() async throws {
        let server = try await TestServer(settings: ["LATCHKEY_TRUSTED_PROXIES": "192.0.2.1"])
        for (peer, given, isKept) in [
            ("192.0.2.1", "abc-1", true), ("192.0.2.2", "abc-1", false), ("192.0.2.1", "a\"b", false),
        ] {
            let reply = try await server.send(
                "GET /nowhere", as: .header("X-Request-Id", given), from: #require(IPAddress(peer)))
            let id = try #require(reply.header("X-Request-Id"))
            #expect(isKept ? id == given : Data(hex: id)?.count == 8)
            #expect(server.logLines.last?.contains("\"requestId\":\"\(id)\"") == true)
        }
    }
}
