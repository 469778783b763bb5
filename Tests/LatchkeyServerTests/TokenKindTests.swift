import LatchkeyCore
import Testing

struct TokenKindTests {
    @Test(arguments: [
        (TokenKind.signUpToken, "SignUpToken"), (.emailSignInToken, "AddressToken"), (.trackedToken, "TrackedToken"),
        (.trackedWithAdd, "TrackedToken"), (.reauthenticationToken, "ReauthenticationToken"),
        (.secondFactorToken, "SecondFactorToken"), (.signUpProof, "Proof"), (.signInProof, "Proof"),
        (.trackedProof, "Proof"), (.reauthenticationProof, "Proof"),
    ])
    func eachTokenIsReadAsItsOwnType(kind: TokenKind, name: String) async throws {
        let server = try await TestServer()
        let token = try await server.flows.token(AccessCast(kind, on: server).text)
        #expect("\(type(of: token))" == name)
    }

    @Test func aSignInsLeftoverCodeIsRefusedWithItsProof() async throws {
        let (server, address) = (try await TestServer(), "ada@example.com")
        let token = try await server.signInToken(address)
        for route in ["email-otp", "email-magic-link"] { try await server.challenge(route, with: token) }
        try await server.send("POST /v1/client/magic-link", ["token": server.latestLink(address), "approved": true])
        let proof = try await server.send("POST /v1/client/verify/email-magic-link/finalize", as: .bearer(token))
        let reply = try await server.answer("email-otp", server.latestCode(address), with: proof.text("accessToken"))
        #expect(reply.outcome == "401 unauthorized")
    }

    @Test func theSecondStepOfAReauthenticationIsASecondFactorToken() async throws {
        let server = try await TestServer()
        let cast = try await AccessCast(.reauthenticationToken, on: server)
        try await server.give(cast.ada.id, address: cast.ada.email)
        try await server.giveApp(to: cast.ada.id)
        let text = try await server.passCode(at: cast.ada.email, with: cast.text).text("token")
        #expect(try server.flows.token(text) is SecondFactorToken)
    }

    @Test(arguments: [
        (TokenKind.secondFactorToken, Line.authenticators, "missing_scope"),
        (.trackedToken, "DELETE /v1/client/me", "missing_scope"),
        (.signInProof, "DELETE /v1/client/me", "wrong_origin"),
    ])
    func aTokenOfTheWrongKindIsAuditedAndStillHearsOfABlock(kind: TokenKind, line: String, reason: String) async throws
    {
        let server = try await TestServer()
        let cast = try await AccessCast(kind, on: server)
        #expect(try await server.send(line, as: .bearer(cast.text)).outcome == "401 unauthorized")
        #expect(try await server.audit(of: cast.ada.id).last == "request.refused \(reason)")

        try await server.send("PATCH /v1/users/\(cast.ada.id)", ["isBlocked": true], as: .backend).succeeded()
        #expect(try await server.send(line, as: .bearer(cast.text)).outcome == "403 user_blocked")
    }
}
