import Foundation
import LatchkeyCrypto
import LatchkeyPasswords
import LatchkeySupport
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

@testable import LatchkeyCore

/// What a new password must not be, and what recovery codes are made of.
struct SecretQualityTests {
    private let kim = "kimberley.osei@example.com"

    @Test func commonPasswordsAndOwnNamesAreRefused() async throws {
        #expect(CommonPasswords.count > 19_000)
        let server = try await TestServer(settings: ["LATCHKEY_RP_NAME": "Marmalade Notes"])
        let made = try await server.passCode(at: kim)
        try await server.send(
            "PATCH /v1/users/\(made.text("userId"))", ["displayName": "Zofia Wróblewska"], as: .backend
        ).succeeded()
        let weak = [
            "qwer1234", "jennifer", "11223344", "Jennifer1987!", "Marmalade Notes", "marmaladenotes2026",
            "Kimberley.Osei1",
            "zofia wróblewska", "WRÓBLEWSKA99",
        ]
        for password in weak {
            #expect(
                try await server.setPassword(password, with: made.text("accessToken")).outcome == "400 weak_password",
                "\(password)")
        }
        for password in ["zofia likes marmalade on toast", "x7#Kq!v2", "日本語のパスワードです"] {
            #expect(
                try await server.setPassword(password, with: made.text("accessToken")).outcome == "200", "\(password)")
        }
        #expect(
            try await server.send("POST /v1/client/passwords/check", ["password": "jennifer"]).outcome
                == "400 weak_password")
    }

    @Test func theBreachCheckSendsAPrefixAndNeverKeepsAnyoneOut() async throws {
        let service = try Receiver()
        let server = try await TestServer(settings: ["LATCHKEY_BREACH_CHECK_URL": service.url])
        let hash = try HashFunction.sha1.hash(Data(TestServer.secret.utf8)).hex.uppercased()
        let listed = "0018A45C4D1DEF81644B54AB7F969B88D65:3\r\n\(hash.dropFirst(5)):"
        service.body.withLock { $0 = listed + "12\r\n" }
        #expect(try await server.signUp(kim, password: TestServer.secret).outcome == "400 weak_password")
        #expect(service.received.map(\.rawPath) == ["/hook/\(hash.prefix(5))"])

        for (status, body) in [(200, listed + "0"), (503, listed + "12"), (200, "<html>")] {
            service.status.withLock { $0 = status }
            service.body.withLock { $0 = body }
            try await server.signUp(kim, password: TestServer.secret).succeeded()
            #expect(try await server.signIn(kim, password: TestServer.secret).verdict == "verified")
        }
        service.body.withLock { $0 = listed + "12" }
        let step = try await server.signIn(kim, password: TestServer.secret)
        #expect(step.outcome == "403 password_change_required")
        await service.stop()
        try await server.setPassword("another tall horse", with: step.text("token")).succeeded()
        #expect(try await server.signIn(kim, password: "another tall horse").verdict == "verified")
    }

    @Test func recoveryCodesAreLongAndSaltedAndOldOnesStillWork() async throws {
        let server = try await TestServer()
        let ada = try await server.signUp()
        let codes = try await server.recoveryCodes(with: ada.proof)
        #expect(codes.allSatisfy { $0.wholeMatch(of: /([0-9a-z]{5}-){4}[0-9a-z]{5}/) != nil })
        func plainHash(_ code: String) throws -> Base64Data {
            Base64Data(try HashFunction.sha256.hash(Data(code.replacing("-", with: "").utf8)))
        }
        let (unsalted, old) = (try codes.map(plainHash), try plainHash("abcde-12345"))
        try await server.flows.write(for: .server) { transaction in
            var sheet = try #require(try transaction.store.authenticators(of: ada.id).last)
            let stored: [Base64Data] = try sheet.secret(with: transaction.keys)
            #expect(stored.count == 10 && !stored.contains(where: unsalted.contains))
            sheet.details = .null
            try sheet.seal([old], with: transaction.keys)
            try transaction.store.update(sheet, of: transaction.users.lock(creating: ada.id))
        }
        for verdict in ["verified", "CODE_INVALID_OR_EXPIRED"] {
            #expect(
                try await server.answer("recovery-code", "ABCDE 12345", with: server.track(ada.id).text("token"))
                    .verdict == verdict)
        }
    }
}
