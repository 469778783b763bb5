import LatchkeyCrypto
import LatchkeyStore
import LatchkeyWire

/// The page that a magic link opens. Opening it changes nothing, so a mail scanner cannot spend it.
package struct MagicLinkFlows: Sendable {
    private let context: FlowContext

    package init(_ context: FlowContext) { self.context = context }

    package func answer(_ request: MagicLinkRequest, for caller: Caller) async throws -> MagicLinkDetails {
        try context.policy.requireOn(.emailMagicLink)
        let details = try await context.read(for: caller) {
            try Self.link(request.token, locking: false, in: $0).details
        }
        if let isApproved = request.approved {
            try await context.write(for: caller) { work in
                var link = try Self.link(request.token, locking: true, in: work)
                link.details.isConfirmed = true
                try isApproved ? link.save(in: work) : link.spend(in: work)
            }
        }
        let isEnrolment = if case .enrol = details.purpose { true } else { false }
        return MagicLinkDetails(
            actionCode: details.actionCode, email: details.address?.text ?? "", requestedAt: details.createdAt,
            ipAddress: details.origin.ipAddress, userAgent: details.origin.userAgent, isEnrolment: isEnrolment)
    }

    static func link(_ token: String, locking: Bool, in work: Work) throws -> PendingCode {
        let id = token.prefix { $0 != "." }
        guard let link = try work.store.code(String(id), liveAt: work.now, locking: locking).map(PendingCode.init),
            link.details.method == .emailMagicLink, !link.details.isConfirmed,
            let secret = Data(canonicalBase64URL: token.dropFirst(id.count + 1)),
            constantTimeEquals(secret, try link.secret(in: work))
        else { throw Refusal(.invalidChallenge, "The link has expired or has already been used.") }
        return link
    }
}
