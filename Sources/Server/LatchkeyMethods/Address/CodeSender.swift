/// Sends codes and links, within the limits.
struct CodeSender {
    private static let mailSends = RateLimit(12, every: .seconds(600))
    private static let dailyMailSends = RateLimit(200, every: .seconds(86_400))
    private static let smsSends = RateLimit(6, every: .seconds(600))
    private static let textNotices = RateLimit(10, every: .seconds(86_400))

    let policy: CodePolicy
    let transaction: WriteTransaction

    /// Counts a send against every limit, stores the code and puts its message in the outbox.
    ///
    /// With `isWithheld`, everything happens but the message, so that the reply is the same for an unknown address.
    func send(_ code: PendingCode, as guessCounter: GuessCounter, locale: String?, isWithheld: Bool = false) throws {
        guard let address = code.details.address else { return }
        for counter in try guessCounter.names("sends") {
            try transaction.rateLimits.use(
                address.kind == .email ? Self.mailSends : Self.smsSends, of: counter,
                refusing: "Too many codes were sent. Wait before asking again.")
        }
        let isSilent = policy.reviewCode(for: code.details, at: transaction.now) != nil
        if address.kind == .phone, !isSilent {
            guard policy.smsPrefixes?.contains(where: address.text.hasPrefix) != false else {
                throw Refusal.invalid("This service does not send text messages to that country.")
            }
            try countText(for: guessCounter.budget, isWithheld: isWithheld)
        } else if !isSilent {
            let counter = "daily-mail:\(guessCounter.budget.rawValue):\(try address.untagged.fingerprint())"
            try transaction.rateLimits.use(
                Self.dailyMailSends, of: counter, refusing: "Too many codes were sent to this address today.")
            try countMail(for: guessCounter.budget)
        }
        try code.save(in: transaction)
        guard !isSilent, !isWithheld else { return }
        let details = code.details
        let data = [
            "userId": guessCounter.user?.id, "actionCode": details.actionCode, "idempotencyKey": details.idempotencyKey,
            "verificationMethod": details.method.rawValue, "ipAddress": details.origin.ipAddress,
            "userAgent": details.origin.userAgent,
        ]
        let life = code.expiresAt - transaction.now
        if details.method == .emailMagicLink {
            // In the fragment, which a browser sends to no server, so no log or scanner's request holds it.
            let url =
                "\(transaction.policy.issuer)/link#\(code.id).\(try code.secret(with: transaction.keys).base64URL)"
            try transaction.outbox.mail(
                .magicLink(url: url, validFor: life), to: address.text, locale: locale, data: data)
        } else if address.kind == .email {
            try transaction.outbox.mail(
                .code(policy.digits(of: code, in: transaction), validFor: life), to: address.text, locale: locale,
                data: data)
        } else {
            try transaction.outbox.text(
                code: policy.digits(of: code, in: transaction), to: address.text, until: code.expiresAt, locale: locale,
                data: data)
        }
    }

    /// Notices have an allowance of their own, so that neither they nor codes can crowd the other out.
    func admitsNotice(to number: Address) throws -> Bool {
        let (limits, daily) = (transaction.rateLimits, RateLimit(policy.smsPerDay, every: .seconds(86_400)))
        return try policy.smsPrefixes?.contains(where: number.text.hasPrefix) != false
            && limits.delay(using: Self.textNotices, of: "text-notices:\(number.fingerprint())") == nil
            && limits.delay(using: daily, of: "text-notices") == nil
    }

    /// Only mail to an address that a client chose is counted, so strangers cannot stop step-ups or the backend's codes.
    private func countMail(for budget: Refusal.Budget) throws {
        guard budget != .stepUp, transaction.caller.actor == .client else { return }
        try transaction.rateLimits.use(
            shared: RateLimit(transaction.policy.strangers.mailPerHour, every: .seconds(3600)),
            of: "mail:\(budget.rawValue)",
            refusing: "Too much mail was asked for. Use another method, or try again later.")
    }

    /// A quarter of the day's texts is kept for step-ups, so that strangers cannot use up everyone's second factor.
    private func countText(for budget: Refusal.Budget, isWithheld: Bool) throws {
        let (cap, day) = (policy.smsPerDay, Duration.seconds(86_400))
        let spent = "This service has sent all of today's text messages. Use another method."
        if budget != .stepUp {
            try transaction.rateLimits.use(RateLimit(cap - cap / 4, every: day), of: "sms:open", refusing: spent)
        }
        try transaction.rateLimits.use(RateLimit(cap, every: day), of: "sms", refusing: spent)
        if isWithheld { try transaction.store.uncount("sms") }
    }
}
