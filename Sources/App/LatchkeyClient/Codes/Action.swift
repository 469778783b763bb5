import LatchkeyWire

/// One action's token, and the requests that can be made with it. The token alone links the steps.
@MainActor
struct Action: CustomReflectable {
    private static let routes: [AuthenticationMethod: String] = [
        .emailCode: "email-otp", .emailLink: "email-magic-link", .sms: "sms", .authenticatorApp: "totp",
        .recoveryCode: "recovery-code",
    ]

    let server: ServerConnection
    let token: String
    /// Present if passing the action signs in.
    var claim: SessionClaim?

    /// Keeps the token out of `dump` and the debugger's `po`.
    nonisolated var customMirror: Mirror { Mirror(self, children: [:]) }

    /// Checks a token that came from the app.
    static func check(token: String) throws(LatchkeyError) {
        guard !token.isEmpty else {
            throw LatchkeyError(
                .tokenNotSet, "There is no token.", fix: "Give the token that your backend got by tracking an action.")
        }
        guard token.utf8.allSatisfy({ (0x21...0x7E).contains($0) }) else {
            throw LatchkeyError(.invalidRequest, "The token has characters that no token has, such as a space.")
        }
    }

    /// Throws if the action is blocked, in review or failed.
    func progress() async throws -> ActionProgress {
        let progress = try await anyProgress()
        if let refusal = LatchkeyError.refusal(in: progress) { throw refusal }
        return progress
    }

    func enroll(_ new: NewAuthenticator) async throws -> PendingEnrolment {
        let path = "user-authenticators/\(try route(new.method))"
        guard let address = try new.address?.cleaned() else { return try await post(path, EmptyBody()) }
        return try await sendMessage(path, address)
    }

    func send(_ method: AuthenticationMethod) async throws {
        guard method.sendsMessage else { throw LatchkeyError(.invalidRequest, "\(method) has nothing to send.") }
        let _: SentChallenge = try await sendMessage("challenge/\(route(method))", EmptyBody())
    }

    func verify(_ code: String, using method: AuthenticationMethod) async throws -> Verified {
        if method == .password {
            let reply: Verified = try await answer("verify/password", PasswordRequest(checking: code))
            return try reply.refusingWrongPassword()
        }
        guard method != .emailLink else { throw LatchkeyError(.invalidRequest, "A link has no code.") }
        guard code.utf8.count <= 256 else { throw LatchkeyError(.malformedCode, "That is too long to be a code.") }
        return try await answer("verify/\(route(method))", CodeRequest(verificationCode: code))
    }

    /// Nil until the link has been approved.
    func pollLink() async throws -> Verified? {
        let reply: Verified = try await answer("verify/email-magic-link/finalize", EmptyBody())
        return reply.isVerified || reply.failureReason != nil || reply.token != nil ? reply : nil
    }

    private func route(_ method: AuthenticationMethod) throws -> String {
        guard let route = Self.routes[method] else { throw LatchkeyError(.invalidRequest, "\(method) has no code.") }
        return route
    }

    /// All that the server can find wrong with such a request is the address, as when it sends no texts to its country.
    private func sendMessage<Reply: Decodable>(_ path: String, _ body: some Encodable) async throws -> Reply {
        do {
            return try await post(path, body)
        } catch let error as LatchkeyError where error.code == .invalidRequest {
            throw LatchkeyError(.invalidAddress, error.problem, because: error.reason)
        }
    }

    func post<Reply: Decodable>(_ path: String, _ body: some Encodable) async throws -> Reply {
        try await explainingRefusal { try await server.post(path, body, bearer: token) }
    }

    /// Sends a request that may pass the action.
    func answer<Reply: Verdict>(_ path: String, _ body: some Codable & Sendable) async throws -> Reply {
        try await explainingRefusal { try await server.post(path, body, bearer: token, claiming: claim) }
    }

    /// A closed action refuses its token like any bad one, so this asks whether that is why.
    private func explainingRefusal<Reply>(_ ask: @MainActor () async throws -> Reply) async throws -> Reply {
        do {
            return try await ask()
        } catch let error as LatchkeyError where error.code == .unauthorized {
            throw (try? await anyProgress()).flatMap { LatchkeyError.refusal(in: $0) } ?? error
        }
    }

    private func anyProgress() async throws -> ActionProgress {
        try await server.reply(to: server.request("GET", "action", bearer: token))
    }
}
