import LatchkeyDelivery

/// Who carries one channel's messages.
package enum Sender: Sendable {
    case smtp(SMTPSender)
    case twilio(TwilioSender)
    case webhook(WebhookSender)
}

/// Work of a method's own that waits in the outbox, on a channel that is that method's alone.
package struct OutboxJob: Sendable {
    let channel: DeliveryChannel
    let run: @Sendable (_ content: Data, FlowContext) async throws -> Void

    /// `run` throws a `DeliveryFailure` to say why it failed, and whether to try again.
    package init(on channel: DeliveryChannel, run: @escaping @Sendable (Data, FlowContext) async throws -> Void) {
        (self.channel, self.run) = (channel, run)
    }
}

package struct DeliveryPolicy: Sendable {
    package var senders: [DeliveryChannel: Sender]
    package var templates: MessageTemplates
    /// Asked before any action passes.
    package var verifyWebhook: WebhookSender?
    /// Keeps recent messages in memory for the dev outbox.
    package var keepsCopies: Bool

    package init(
        senders: [DeliveryChannel: Sender], templates: MessageTemplates, verifyWebhook: WebhookSender? = nil,
        keepsCopies: Bool
    ) {
        self.senders = senders
        self.templates = templates
        self.verifyWebhook = verifyWebhook
        self.keepsCopies = keepsCopies
    }
}
