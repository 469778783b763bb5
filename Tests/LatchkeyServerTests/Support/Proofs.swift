import Foundation
import LatchkeySupport
import ServerTestSupport
import Testing

@testable import LatchkeyCore
@testable import LatchkeyMethods

/// The usual ways to find out what a proof is worth.
extension TestServer {
    static let secret = "correct horse battery"

    func mayRead(with token: String) async throws -> Bool {
        try await send(Line.authenticators, as: .bearer(token)).status == 200
    }

    func mayAdd(with token: String) async throws -> Bool {
        try await send(Line.registrationOptions, [:], as: .bearer(token)).status == 200
    }

    @discardableResult
    func remove(_ authenticatorID: String, with token: String) async throws -> Reply {
        try await send("DELETE /v1/client/user-authenticators/\(authenticatorID)", as: .bearer(token))
    }

    func authenticatorID(_ method: String, of userID: String) async throws -> String {
        try #require(
            await authenticators(of: userID).first { $0["verificationMethod"]?.string == method }?[
                "userAuthenticatorId"]?.string)
    }

    func methods(of userID: String) async throws -> [String] {
        try await authenticators(of: userID).compactMap { $0["verificationMethod"]?.string }
    }

    /// A proof from a code that is sent to this address.
    func proof(at address: String, with token: String? = nil) async throws -> String {
        try await passCode(at: address, with: token).text("accessToken")
    }

    /// Waits for the app's next code, since each works once.
    func pass(_ app: SoftApp, with token: String) async throws -> Reply {
        clock.advance(by: .seconds(30))
        return try await answer("totp", app.code(on: self), with: token)
    }

    func enrolApp(with token: String) async throws -> (app: SoftApp, reply: Reply) {
        let app = SoftApp(
            uri: try await send("POST /v1/client/user-authenticators/totp", as: .bearer(token)).text("uri"))
        return (app, try await pass(app, with: token))
    }

    /// The subjects of the mail, and the words of the texts, that carried no code. Oldest first.
    func notices(_ address: String) async throws -> [String] {
        try await outbox(address.replacing("+", with: "%2B")).reversed().filter {
            $0["code"] == nil && $0["url"] == nil
        }
        .compactMap { ($0["subject"] ?? $0["text"])?.string }
    }

    /// Leaves a user as an import does when their address was never verified: with a password and nothing else.
    func importUnverified(_ email: String) async throws -> String {
        let id = try await signUp(email, password: Self.secret).text("userId")
        try await send("DELETE /v1/users/\(id)/authenticators/\(authenticatorID("EMAIL_OTP", of: id))", as: .backend)
            .succeeded()
        try await flows.write(for: .server) { transaction in
            var record = try #require(try PasswordMethod.record(of: id, in: transaction))
            record.subject = PasswordMethod.subject(Address(stored: email))
            try transaction.store.update(record, of: transaction.users.lock(creating: id))
        }
        return id
    }
}

extension SoftDevice {
    /// Signs in, or with a token steps up, with an in-app key.
    func pass(action: String = "signIn", with token: String? = nil) async throws -> Reply {
        let auth = token.map(Auth.bearer) ?? .nobody
        let request = try await server.send("POST /v1/client/challenge/in-app", ["action": .string(action)], as: auth)
        return request.status == 200 ? try await send(answer(request.json), as: auth) : request
    }
}
