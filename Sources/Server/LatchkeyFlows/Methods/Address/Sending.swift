import LatchkeyStore
import LatchkeyWire

extension Work {
    /// Counts a send against every limit, stores the code and puts its message in the outbox.
    ///
    /// With `isWithheld`, everything happens but the message, so that the reply is the same for an unknown address.
    func send(_ code: PendingCode, as guesser: Guesser, locale: String?, isWithheld: Bool = false) throws {
        guard let address = code.details.address else { return }
        for counter in try guesser.counters("sends") {
            try use(
                address.kind == .email ? Limits.mailSends : Limits.smsSends, of: counter,
                refusing: "Too many codes were sent. Wait before asking again.")
        }
        let isSilent = reviewCode(for: code.details) != nil
        if address.kind == .phone, !isSilent {
            guard policy.codes.smsPrefixes?.contains(where: address.text.hasPrefix) != false else {
                throw Refusal.invalid("This service does not send text messages to that country.")
            }
            try countText(for: guesser.budget, isWithheld: isWithheld)
        } else if !isSilent {
            let counter = "daily-mail:\(guesser.budget.rawValue):\(try address.untagged.fingerprint())"
            try use(Limits.dailyMailSends, of: counter, refusing: "Too many codes were sent to this address today.")
            try countMail(for: guesser.budget)
        }
        try code.save(in: self)
        guard !isSilent, !isWithheld else { return }
        let details = code.details
        let data = [
            "userId": guesser.userID, "actionCode": details.actionCode, "idempotencyKey": details.idempotencyKey,
            "verificationMethod": details.method.rawValue, "ipAddress": details.origin.ipAddress,
            "userAgent": details.origin.userAgent,
        ]
        let life = code.expiresAt - now
        if details.method == .emailMagicLink {
            // In the fragment, which a browser sends to no server, so no log or scanner's request holds it.
            let url = "\(policy.issuer)/link#\(code.id).\(try code.secret(in: self).base64URL)"
            try mail(.magicLink(url: url, validFor: life), to: address.text, locale: locale, data: data)
        } else if address.kind == .email {
            try mail(.code(code.digits(in: self), validFor: life), to: address.text, locale: locale, data: data)
        } else {
            try text(code: code.digits(in: self), to: address.text, until: code.expiresAt, locale: locale, data: data)
        }
    }

    /// Only mail to an address that a client chose is counted, so strangers cannot stop step-ups or the backend's codes.
    private func countMail(for budget: Refusal.Budget) throws {
        guard budget != .stepUp, caller.actor == .client else { return }
        try use(
            shared: Allowance(policy.strangers.mailPerHour, every: .seconds(3600)), of: "mail:\(budget.rawValue)",
            refusing: "Too much mail was asked for. Use another method, or try again later.")
    }

    /// A quarter of the day's texts is kept for step-ups, so that strangers cannot use up everyone's second factor.
    private func countText(for budget: Refusal.Budget, isWithheld: Bool) throws {
        let (cap, day) = (policy.codes.smsPerDay, Duration.seconds(86_400))
        let spent = "This service has sent all of today's text messages. Use another method."
        if budget != .stepUp { try use(Allowance(cap - cap / 4, every: day), of: "sms:open", refusing: spent) }
        try use(Allowance(cap, every: day), of: "sms", refusing: spent)
        if isWithheld { try store.uncount("sms") }
    }
}
