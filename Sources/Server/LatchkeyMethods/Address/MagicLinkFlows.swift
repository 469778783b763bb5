import LatchkeyCrypto

/// The page that a magic link opens. Opening it changes nothing, so a mail scanner cannot spend it.
struct MagicLinkFlows: Sendable {
    private let context: FlowContext

    init(_ context: FlowContext) { self.context = context }

    func answer(_ request: MagicLinkRequest, for caller: Caller) async throws -> MagicLinkDetails {
        try context.policy.methods.requireOn(.emailMagicLink)
        let details = try await context.read(for: caller) {
            try Self.link(request.token, in: $0).details
        }
        if let isApproved = request.approved {
            try await context.write(for: caller) { transaction in
                var link = try Self.link(request.token, keys: context.keys) {
                    try PendingCode.lock($0, in: transaction)
                }
                link.details.isConfirmed = true
                try isApproved ? link.save(in: transaction) : link.spend(in: transaction)
            }
        }
        let isEnrolment = if case .enrol = details.purpose { true } else { false }
        return MagicLinkDetails(
            actionCode: details.actionCode, email: details.address?.text ?? "", requestedAt: details.createdAt,
            ipAddress: details.origin.ipAddress, userAgent: details.origin.userAgent, isEnrolment: isEnrolment)
    }

    static func link(_ token: String, in transaction: ReadTransaction) throws -> PendingCode {
        try link(token, keys: transaction.keys) { try PendingCode.find($0, in: transaction) }
    }

    private static func link(_ token: String, keys: Keyring, fetch: (CodeRecord.Key) throws -> PendingCode?) throws
        -> PendingCode
    {
        let id = token.prefix { $0 != "." }
        guard let link = try fetch(.id(String(id))),
            link.details.method == .emailMagicLink, !link.details.isConfirmed,
            let secret = Data(canonicalBase64URL: token.dropFirst(id.count + 1)),
            constantTimeEquals(secret, try link.secret(with: keys))
        else { throw Refusal(.invalidChallenge, "The link has expired or has already been used.") }
        return link
    }
}
