import Testing

@testable import LatchkeyCore
@testable import LatchkeyMethods

/// An authenticator app.
struct SoftApp: Sendable {
    let uri: String

    init(uri: String? = nil) { self.uri = uri ?? "otpauth://totp/test?secret=\(Randomness.system.bytes(20).base32)" }

    func code(on server: TestServer, steps: Int64 = 0) throws -> String {
        try TOTPSecret(uri: uri).code(at: server.clock.now.seconds / 30 + steps)
    }
}

func anotherCode(than code: String) -> String { code == "000000" ? "000001" : "000000" }

/// The usual journeys with codes. `route` is `email-otp`, `sms` and so on.
extension TestServer {
    func outbox(_ address: String) async throws -> [JSONValue] {
        try await send("GET /dev/outbox?to=\(address)").succeeded().json.items
    }

    func latestCode(_ address: String) async throws -> String {
        try #require(await outbox(address).lazy.compactMap { $0["code"]?.string }.first)
    }

    func latestLink(_ address: String) async throws -> JSONValue {
        .string(
            String(
                try #require(await outbox(address).lazy.compactMap { $0["url"]?.string }.first).drop { $0 != "#" }
                    .dropFirst()))
    }

    func signInToken(_ address: String) async throws -> String {
        try await send("POST /v1/client/sign-in", [address.contains("@") ? "email" : "phoneNumber": .string(address)])
            .text("token")
    }

    @discardableResult
    func challenge(_ route: String = "email-otp", with token: String) async throws -> Reply {
        try await send("POST /v1/client/challenge/\(route)", as: .bearer(token))
    }

    func answer(_ route: String = "email-otp", _ code: String, with token: String) async throws -> Reply {
        try await send("POST /v1/client/verify/\(route)", ["verificationCode": .string(code)], as: .bearer(token))
    }

    /// Asks for a code and gives it: a sign-in, or with a token a step-up.
    func passCode(at address: String, with given: String? = nil) async throws -> Reply {
        let route = address.contains("@") ? "email-otp" : "sms"
        let token = if let given { given } else { try await signInToken(address) }
        let sent = try await challenge(route, with: token)
        return sent.status == 200 ? try await answer(route, latestCode(address), with: token) : sent
    }

    func enrol(address: String, with token: String) async throws -> Reply {
        let (route, field) = address.contains("@") ? ("email-otp", "email") : ("sms", "phoneNumber")
        let sent = try await send(
            "POST /v1/client/user-authenticators/\(route)", [field: .string(address)], as: .bearer(token))
        return sent.status == 200 ? try await answer(route, latestCode(address), with: token) : sent
    }

    /// Enrols through the Server API.
    @discardableResult
    func give(_ userID: String, address: String) async throws -> String {
        let body: JSONValue =
            address.contains("@")
            ? ["verificationMethod": "EMAIL_OTP", "email": .string(address)]
            : ["verificationMethod": "SMS", "phoneNumber": .string(address)]
        return try await send("POST /v1/users/\(userID)/authenticators", body, as: .backend).text(
            "authenticator.userAuthenticatorId")
    }

    @discardableResult
    func giveApp(to userID: String) async throws -> SoftApp {
        let app = SoftApp()
        try await send(
            "POST /v1/users/\(userID)/authenticators",
            ["verificationMethod": "AUTHENTICATOR_APP", "otpUri": .string(app.uri)], as: .backend
        ).succeeded()
        return app
    }

    func recoveryCodes(with proof: String) async throws -> [String] {
        try await send("POST /v1/client/user-authenticators/recovery-codes", as: .bearer(proof)).succeeded()[
            "recoveryCodes"]?.items.compactMap(\.string) ?? []
    }
}

extension Reply {
    /// `verified`, `second factor`, a failure reason, or the error.
    var verdict: String {
        guard status == 200 else { return outcome }
        return self["isVerified"] == true
            ? "verified" : self["token"] != nil ? "second factor" : self["failureReason"]?.string ?? "not yet"
    }
}
