import LatchkeyTesting

/// What a team's own backend would do with the Server API.
struct Backend {
    typealias Details = [[String: String]]

    private struct Request: Encodable {
        var token: String?
        var action: String?
        var details: Details?
        var consume: Bool?
    }

    private struct Reply: Decodable {
        let token: String?
        let isValid: Bool?
        let failureReason: String?
        let challengeId: String?
        let deviceCode: String?
        let userId: String?
    }

    let url: URL
    let secretKey: String

    func track(_ action: String, for userID: String, details: Details? = nil) async throws -> String {
        try await post("users/\(userID)/actions/\(action)", Request(details: details)).token ?? ""
    }

    func validates(_ proof: Proof, for action: String) async throws -> Bool {
        try await post("validate", Request(token: proof.token, action: action)).isValid == true
    }

    /// Why it was refused, or nil if it was valid.
    func consume(_ proof: Proof, details: Details) async throws -> String? {
        let reply = try await post("validate", Request(token: proof.token, details: details, consume: true))
        return reply.isValid == true ? nil : reply.failureReason ?? "invalid"
    }

    func revokeSessions(of user: Latchkey.User) async throws {
        _ = try await post("sessions/user/revoke", ["userId": user.id])
    }

    /// Plays the sign-in page.
    func showQRCode() async throws -> (text: String, signedInUser: @Sendable () async throws -> String?) {
        let code = try await post("client/challenge/qr-code", Request(action: "signIn"))
        let poll = ["challengeId": code.challengeId, "deviceCode": code.deviceCode]
        return (code.challengeId ?? "", { try await post("client/verify/qr-code", poll).userId })
    }

    private func post(_ path: String, _ body: some Encodable) async throws -> Reply {
        var request = URLRequest(url: url.appendingPathComponent("v1/\(path)"))
        request.httpMethod = "POST"
        request.httpBody = try JSONEncoder().encode(body)
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        if !path.hasPrefix("client/") {
            request.setValue(
                "Basic \(Data("\(secretKey):".utf8).base64EncodedString())", forHTTPHeaderField: "Authorization")
        }
        return try JSONDecoder().decode(Reply.self, from: await URLSession.shared.data(for: request).0)
    }
}
