/// Work of a method's own that waits in the outbox, on a channel that is that method's alone.
package struct OutboxJob: Sendable {
    let channel: DeliveryChannel
    let run: @Sendable (_ content: Data, FlowContext) async throws -> Void

    /// `run` throws a `DeliveryFailure` to say why it failed, and whether to try again.
    package init(on channel: DeliveryChannel, run: @escaping @Sendable (Data, FlowContext) async throws -> Void) {
        (self.channel, self.run) = (channel, run)
    }
}
