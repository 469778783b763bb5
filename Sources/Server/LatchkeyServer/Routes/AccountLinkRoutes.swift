import LatchkeyRouting

/// Invitations and recovery links: the backend makes them, and their holders use them.
extension Router {
    mutating func addAccountLinkRoutes() {
        let (invitations, recoveryLinks, links) = (
            InvitationFlows(flows), RecoveryLinkFlows(flows), AccountLinkFlows(flows)
        )

        server("POST /invitations") { try await invitations.invite($0.body(), for: $0.caller) }
        server("GET /invitations") { try await $0.invitations(for: $0.caller) }
        server("POST /invitations/{invitationId}/resend") {
            try await invitations.resend($0.parameter("invitationId"), $0.body(), for: $0.caller)
        }
        server("DELETE /invitations/{invitationId}") { call in
            try await invitations.revoke(call.parameter("invitationId"), for: call.caller)
            return SuccessBody()
        }
        server("POST /users/{userId}/recovery-link") {
            try await recoveryLinks.make(forUser: $0.userID(), $0.body(), for: $0.caller)
        }
        server("DELETE /users/{userId}/recovery-link") { call in
            try await recoveryLinks.revoke(ofUser: call.userID(), for: call.caller)
            return SuccessBody()
        }
        client("POST /account-link", .anyone) { call, _ in
            try await links.details(of: call.body(TokenBody.self).token, for: call.caller)
        }
        client("POST /account-link/use", .anyone) { call, _ in
            try await call.verdict { (call, body: TokenBody) in try await links.use(body.token, for: call.caller) }
        }
    }
}

extension Call {
    func invitations(for caller: Caller) async throws -> InvitationPage {
        try await InvitationFlows(flows).list(
            to: request.query["address"], before: request.query["lastEvaluatedInvitationId"], limit: limit(),
            for: caller)
    }
}
