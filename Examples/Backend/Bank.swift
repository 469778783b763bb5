import Foundation
import LatchkeyBackend

/// A backend with a signed-in route, a withdrawal that needs a fresh challenge, and a webhook.
///
/// Your web framework turns each request into a ``Request`` and calls ``respond(to:)``.
actor Bank {
    struct Request: Sendable {
        var method: String
        var path: String
        /// With names in lower case.
        var headers: [String: String] = [:]
        var body = Data()
    }

    struct Response: Equatable, Sendable {
        var status: Int
        var json: [String: String] = [:]
    }

    private let publicURL: String
    private let latchkey: LatchkeyAPI
    private let tokens: AccessTokenVerifier
    private let webhooks: WebhookVerifier
    private var balances: [String: Int64] = [:]
    /// By user and idempotency key, so that a passed challenge pays the amount that it was asked for, once.
    private var awaitingChallenge: [String: [String: Int64]] = [:]

    init(publicURL: String, latchkeyURL: String, secretKey: String) throws {
        self.publicURL = publicURL
        latchkey = try LatchkeyAPI(url: latchkeyURL, secretKey: secretKey)
        tokens = try AccessTokenVerifier(issuer: latchkeyURL)
        webhooks = try WebhookVerifier(secretKeys: [secretKey])
    }

    func respond(to request: Request) async -> Response {
        do {
            return try await route(request)
        } catch {
            let status =
                switch error.code {
                case .invalidToken, .expiredToken, .invalidDPoPProof, .invalidWebhook: 401
                case .challengeNotPassed: 403
                case .tooManyRequests: 429
                default: 503
                }
            return Response(status: status, json: ["error": error.code.rawValue])
        }
    }

    private func route(_ request: Request) async throws(LatchkeyBackendError) -> Response {
        if (request.method, request.path) == ("POST", "/webhooks") { return try receiveWebhook(request) }
        let token = try await tokens.verify(
            authorization: request.headers["authorization"], dpop: request.headers["dpop"], method: request.method,
            url: publicURL + request.path)
        let fields = (try? JSONDecoder().decode([String: String].self, from: request.body)) ?? [:]
        switch (request.method, request.path) {
        case ("GET", "/balance"):
            return balance(of: token.userID)
        case ("POST", "/withdrawals"):
            guard let amount = fields["amount"].flatMap({ Int64($0) }), amount > 0 else { return Response(status: 400) }
            return try await beginWithdrawal(of: amount, by: token.userID)
        case ("POST", "/withdrawals/confirm"):
            return try await confirmWithdrawal(proof: fields["token"] ?? "", by: token.userID)
        default:
            return Response(status: 404)
        }
    }

    private func beginWithdrawal(of amount: Int64, by userID: String) async throws(LatchkeyBackendError) -> Response {
        let action = try await latchkey.track(
            "withdraw", userID: userID, options: .init(custom: ["amount": .integer(amount)]))
        switch action.state {
        case .allow:
            return pay(amount, to: userID)
        case .challengeRequired:
            awaitingChallenge[userID, default: [:]][action.idempotencyKey] = amount
            return Response(status: 202, json: ["token": action.token])
        default:
            return Response(status: 403)
        }
    }

    private func confirmWithdrawal(proof: String, by userID: String) async throws(LatchkeyBackendError) -> Response {
        let passed = try await latchkey.validate(proof: proof, userID: .exactly(userID), action: .exactly("withdraw"))
        guard let amount = awaitingChallenge[userID]?.removeValue(forKey: passed.idempotencyKey) else {
            return Response(status: 409)
        }
        return pay(amount, to: userID)
    }

    private func receiveWebhook(_ request: Request) throws(LatchkeyBackendError) -> Response {
        let signature = request.headers[WebhookVerifier.signatureHeader.lowercased()]
        let event = try webhooks.verify(body: request.body, signature: signature)
        // An event may come twice, so handling it again must change nothing.
        if event.type == .userCreated, let id = event.userID, balances[id] == nil { balances[id] = 100 }
        if event.type == .userDeleted, let id = event.userID { balances[id] = nil }
        return Response(status: 200)
    }

    private func pay(_ amount: Int64, to userID: String) -> Response {
        guard let funds = balances[userID], funds >= amount else { return Response(status: 402) }
        balances[userID] = funds - amount
        return balance(of: userID)
    }

    private func balance(of userID: String) -> Response {
        Response(status: 200, json: ["balance": "\(balances[userID, default: 0])"])
    }
}
