import LatchkeyCore

/// `latchkey invitation`
enum InvitationCommand {
    /// `send` and `resend`.
    static func send(_ arguments: Arguments) async throws {
        let word = arguments.firstWord
        let link = try arguments.linkOptions(lifetime: "--days", unit: 86_400)
        let invitee = try invitee(word, arguments)
        let invitation = try await arguments.withInstallation {
            let flows = InvitationFlows($0.flows)
            return try await arguments.verb == "send"
                ? flows.invite(Merged(invitee, link), for: .command) : flows.resend(word, link, for: .command)
        }
        try arguments.report(invitation) {
            lines(of: [invitation])
                + ["", link.send == false ? "Pass this on:" : "The server is sending this:", invitation.url ?? ""]
        }
    }

    static func revoke(_ arguments: Arguments) async throws {
        try await arguments.withInstallation {
            try await InvitationFlows($0.flows).revoke(arguments.firstWord, for: .command)
        }
        try arguments.report(SuccessBody()) { ["Done."] }
    }

    static func list(_ arguments: Arguments) async throws {
        let page = try await arguments.withInstallation {
            try await InvitationFlows($0.flows).list(
                to: arguments["--address"], before: arguments["--before"], limit: nil, for: .command)
        }
        try arguments.report(page) {
            lines(of: page.invitations)
                + (page.lastEvaluatedInvitationId.map { ["For earlier invitations, add --before \($0)"] } ?? [])
        }
    }

    private static func invitee(_ address: String, _ arguments: Arguments) throws -> Invitee {
        var invitee = address.contains("@") ? Invitee(email: address) : Invitee(phoneNumber: address)
        (invitee.displayName, invitee.locale) = (arguments["--name"], arguments["--locale"])
        invitee.custom = try arguments["--custom"].map { text in
            guard let custom = try? JSON.decode([String: JSONValue].self, from: Data(text.utf8)) else {
                throw UsageError(#"--custom takes a JSON object, such as '{"plan": "pro"}'."#)
            }
            return custom
        }
        return invitee
    }

    private static func lines(of invitations: [Invitation]) -> [String] {
        table(
            ["ID", "ADDRESS", "STATE", "EXPIRES", "USER"],
            invitations.map {
                [
                    $0.invitationId, $0.email ?? $0.phoneNumber, $0.state.rawValue.lowercased(),
                    $0.expiresAt.description, $0.userId,
                ]
            })
    }
}

extension Arguments {
    /// `unit` is how many seconds there are in one of what the option `lifetime` counts.
    func linkOptions(lifetime: String, unit: Int) throws -> LinkOptions {
        let seconds = try self[lifetime].map { text in
            guard let count = UInt16(text.trimmed) else { throw UsageError("\(lifetime) takes a whole number.") }
            return Int(count) * unit
        }
        return LinkOptions(expiresInSeconds: seconds, redirectUrl: self["--redirect"], send: !has("--link-only"))
    }
}
