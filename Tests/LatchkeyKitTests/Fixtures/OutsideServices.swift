import LatchkeyHTTP
import LatchkeyWire

/// GitHub and the backend's webhooks, on loopback.
final class OutsideServices: Sendable {
    let url: String
    let webhookStatus = Locked(200)
    let webhookCalls = Locked<[HTTPRequest]>([])
    private let listener: HTTPListener

    init() throws {
        listener = try HTTPListener(addresses: [.loopbackV4], port: 0)
        url = "http://127.0.0.1:\(listener.port)"
        let gitHub: [String: JSONValue] = [
            "access_token": ["access_token": "gho_lin", "token_type": "bearer"],
            "user": ["id": 42, "login": "lin"],
            "emails": [["email": "lin@example.com", "primary": true, "verified": true]],
        ]
        try listener.serve(
            handler: { [webhookStatus, webhookCalls] request in
                if let reply = gitHub[request.segments.last ?? ""], let body = try? JSON.encode(reply) {
                    return HTTPResponse(status: 200, body: body)
                }
                webhookCalls.withLock { $0.append(request) }
                return HTTPResponse(status: webhookStatus.value)
            }, renderRefusal: { HTTPResponse(status: $0.status) })
    }

    /// Nobody signs in with `acme`, which is there for the form of its subjects.
    var providerSettings: [String: String] {
        [
            "LATCHKEY_PROVIDERS": """
            {"github": {"clientId": "notes", "clientSecret": "secret", "url": "\(url)"},
             "acme": {"clientId": "notes", "issuer": "https://localhost/acme"}}
            """
        ]
    }

    var webhookSettings: [String: String] {
        ["LATCHKEY_WEBHOOK_URL": "\(url)/hook", "LATCHKEY_EMAIL_WEBHOOK_URL": "\(url)/mail"]
    }

    func untilCalled(with isExpected: @Sendable (JSONValue) -> Bool) async throws {
        while try !webhookCalls.value.contains(where: { isExpected(try JSON.decode(JSONValue.self, from: $0.body)) }) {
            try await Task.sleep(for: .milliseconds(10))
        }
    }

    /// Where GitHub's page sends a browser that is already signed in there. Nil for any other address.
    func returnAddress(from page: URL) throws -> String? {
        guard page.absoluteString.hasPrefix(url) else { return nil }
        let query = try FormEncoding.query(of: page.absoluteString)
        return FormEncoding.url(query["redirect_uri"] ?? "", adding: [("code", "granted"), ("state", query["state"])])
    }

    func stop() async { await listener.stop() }
}
