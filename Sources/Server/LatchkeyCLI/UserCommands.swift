import LatchkeyCore
import LatchkeyMethods

/// `latchkey user`, `review` and `audit`: what the console does, for a terminal or a script.
enum UserCommands {
    static func user(_ arguments: Arguments) async throws {
        let (verb, id, part) = (arguments.verb, arguments.firstWord, arguments.lastWord)
        try await arguments.withInstallation { installation in
            let operators = OperatorFlows(installation.flows)
            switch verb {
            case "find":
                let found = try await operators.find(id, for: .command)
                return try arguments.report(found) {
                    lines(of: found.users) + (found.hasMore ? ["There are more. Give more of the text."] : [])
                }
            case "show":
                let overview = try await operators.overview(of: id, for: .command)
                return try arguments.report(overview) { lines(of: overview) }
            case "merge":
                let request = MergeRequest(from: part, dryRun: arguments.has("--dry-run"))
                let report = try await MergeFlows(installation.flows).merge(request, into: id, for: .command)
                return try arguments.report(report) { lines(of: report, isDryRun: request.dryRun == true) }
            case "recovery-link":
                let link = try await RecoveryLinkFlows(installation.flows).make(
                    forUser: id, arguments.linkOptions(lifetime: "--hours", unit: 3600), for: .command)
                let fate = link.sentTo.map { "The server is sending this to \($0.shownSafely)" } ?? "Pass this on"
                return try arguments.report(link) { ["\(fate). It works until \(link.expiresAt):", link.url ?? ""] }
            case "block", "unblock": try await operators.setBlocked(verb == "block", user: id, for: .command)
            case "delete":
                try await operators.delete(user: id, erasingHistory: arguments.has("--erase-history"), for: .command)
            case "remove-authenticator": try await operators.removeAuthenticator(part, of: id, for: .command)
            case "cancel-recovery": try await operators.cancelRecovery(of: id, for: .command)
            case "expire-password": try await PasswordMethod.expire(of: id, in: installation.flows, for: .command)
            default: try await operators.endSession(verb == "sign-out" ? nil : part, of: id, for: .command)
            }
            try arguments.report(SuccessBody()) { ["Done."] }
        }
    }

    static func listSharedAddresses(_ arguments: Arguments) async throws {
        let shared = try await arguments.withInstallation {
            try await MergeFlows($0.flows).sharedAddresses(for: .command)
        }
        try arguments.report(shared) {
            table(
                ["ADDRESS", "LEADS TO", "USERS"],
                shared.map { [$0.address, $0.leadsTo, $0.userIds.joined(separator: " ")] })
        }
    }

    private static func lines(of report: MergeReport, isDryRun: Bool) -> [String] {
        let rows: [[String?]] = [("moves", report.moved), ("goes", report.dropped)].flatMap { fate, listed in
            listed.map {
                [
                    $0.verificationMethod.rawValue,
                    $0.email ?? $0.phoneNumber ?? $0.identity?.email ?? $0.webauthnCredential?.name, fate,
                ]
            }
        }
        return table(["METHOD", "NAME", ""], rows)
            + (report.isBlocked ? ["The merged account is blocked, since one of the two was."] : [])
            + report.droppedAddresses.map { "\($0.shownSafely) leads to no account afterwards, unless you enrol it." }
            + [isDryRun ? "This was a dry run, and nothing has changed." : "Merged."]
    }

    static func review(_ arguments: Arguments) async throws {
        try await arguments.withInstallation { installation in
            let operators = OperatorFlows(installation.flows)
            if let id = arguments.words.first {
                try await operators.decide(action: id, approving: arguments.verb == "approve", for: .command)
                return try arguments.report(SuccessBody()) { ["Done."] }
            }
            let reviews = try await operators.reviews(for: .command)
            try arguments.report(reviews) {
                table(
                    ["ID", "ACTION", "USER", "SINCE"],
                    reviews.map { [$0.actionId, $0.actionCode, $0.userId, $0.createdAt.description] })
            }
        }
    }

    static func audit(_ arguments: Arguments) async throws {
        var filter = AuditFilter()
        (filter.userID, filter.type, filter.ipAddress) = (
            arguments["--user"], arguments["--type"], arguments["--address"]
        )
        (filter.isByOperators, filter.cursor) = (arguments.has("--operators"), arguments["--before"])
        let page = try await arguments.withInstallation {
            try await OperatorFlows($0.flows).auditEvents(matching: filter, limit: nil, for: .command)
        }
        try arguments.report(page) {
            let rows: [[String?]] = page.events.map { event in
                let details = event.details.map { "\($0)=\($1)" }.sorted().joined(separator: " ")
                return [event.createdAt.description, event.type, event.userId, event.actor, details]
            }
            return table(["TIME", "EVENT", "USER", "BY", "DETAILS"], rows)
                + (page.lastEvaluatedEventId.map { ["For earlier events, add --before \($0)"] } ?? [])
        }
    }

    private static func lines(of users: [UserDetails]) -> [String] {
        table(
            ["ID", "NAME", "EMAIL", "PHONE", "STATUS"],
            users.map { user in
                let profile = user.second.first
                return [
                    user.first.userId, profile.displayName ?? profile.username, profile.email, profile.phoneNumber,
                    user.first.isBlocked ? "blocked" : "active",
                ]
            })
    }

    private static func lines(of overview: UserOverview) -> [String] {
        let authenticators: [[String?]] = overview.authenticators.map { each in
            let label: String? = each.email ?? each.phoneNumber ?? each.webauthnCredential?.name
            return [
                each.userAuthenticatorId, each.verificationMethod.rawValue, label, each.lastVerifiedAt?.description,
            ]
        }
        let sessions: [[String?]] = overview.sessions.map {
            [$0.sessionId, $0.lastUsedAt.description, $0.ipAddress, $0.userAgent]
        }
        let recovery =
            overview.user.first.recovery.map { ["", "A recovery is waiting until \($0.availableAt)."] } ?? []
        return lines(of: [overview.user]) + recovery + ["", "Authenticators and devices:"]
            + table(["ID", "METHOD", "NAME", "LAST USED"], authenticators) + ["", "Sessions:"]
            + table(["ID", "LAST USED", "ADDRESS", "DEVICE"], sessions)
    }
}
