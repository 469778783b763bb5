import Foundation
import LatchkeyBackend
import LatchkeyCrypto
import LatchkeyWire
import ServerTestSupport
import TestSupport
import Testing

/// Bank.swift in this folder is a link to the example, which reads the system's clock.
@Test(.timeLimit(.minutes(5))) func exampleBankPaysAPassedWithdrawalOnce() async throws {
    try await withServer(clock: TestClock(at: WallClock.system.now)) { server, _ in
        let bank = try Bank(publicURL: apiURL, latchkeyURL: server.url, secretKey: server.secretKey)
        let app = try App(server)
        let session = try await app.signUp(bound: false)
        func post(_ path: String, _ fields: [String: String]) async throws -> Bank.Response {
            let headers = ["authorization": "Bearer \(session.accessToken)"]
            return await bank.respond(
                to: .init(method: "POST", path: path, headers: headers, body: try JSON.encode(fields)))
        }
        try await app.giveAddress("ada@example.com", to: session.userId)
        let created = try event("user.created", data: ["userId": "\(session.userId)"])
        let signature = try WebhookSignature.header(for: created, secrets: [server.secretKey], at: WallClock.system.now)
        let hook = Bank.Request(
            method: "POST", path: "/webhooks", headers: ["x-signature-v2": signature], body: created)
        #expect(await bank.respond(to: hook).status == 200)
        #expect(await bank.respond(to: .init(method: "GET", path: "/balance")).status == 401)

        let token = try #require(await post("/withdrawals", ["amount": "30"]).json["token"])
        let proof = try await app.passCode(with: token, sentTo: "ada@example.com")
        #expect(try await post("/withdrawals/confirm", ["token": token]).status == 401, "the tracked token is no proof")
        #expect(try await post("/withdrawals/confirm", ["token": proof]).json == ["balance": "70"])
        #expect(try await post("/withdrawals/confirm", ["token": proof]).status == 409)
    }
}
