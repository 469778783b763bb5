import LatchkeyCrypto
import LatchkeySupport

/// Posts signed JSON to one URL.
package struct WebhookSender: Sendable {
    private let destination: Destination
    private let client: OutgoingClient

    /// - Parameter url: https, or http on this machine.
    package init(url: String, client: OutgoingClient = OutgoingClient()) throws(DeliveryFailure) {
        destination = try Destination(web: url)
        self.client = client
    }

    /// Signs for `now`, since receivers refuse an old signature, and returns once the receiver has answered 2xx.
    ///
    /// Only 410 is permanent: a 401 or a 404 is often a receiver in the middle of a deployment.
    package func send(
        _ json: Data, secrets: [String], at now: Timestamp, timeout: Duration = .seconds(10)
    ) async throws(DeliveryFailure) {
        _ = try await post(json, secrets: secrets, at: now, timeout: timeout, needsReply: false)
    }

    /// The same, for a question.
    package func reply(to json: Data, secrets: [String], at now: Timestamp, timeout: Duration)
        async throws(DeliveryFailure) -> Data
    {
        try await post(json, secrets: secrets, at: now, timeout: timeout, needsReply: true)
    }

    private func post(_ json: Data, secrets: [String], at now: Timestamp, timeout: Duration, needsReply: Bool)
        async throws(DeliveryFailure) -> Data
    {
        guard let signature = try? WebhookSignature.header(for: json, secrets: secrets, at: now) else {
            throw .permanent("There is no secret to sign the webhook with.")
        }
        let headers = [("Content-Type", "application/json"), (WebhookSignature.headerName, signature)]
        var request = OutgoingRequest(.post, destination, headers: headers, body: json, timeout: timeout)
        request.needsReplyBody = needsReply
        let response = try await client.send(request)
        guard !response.isSuccess else { return response.body }
        let advice = (300..<400).contains(response.status) ? " Redirects are not followed: set the final URL." : ""
        throw DeliveryFailure(
            reason: "The webhook at \(destination) answered HTTP \(response.status).\(advice)",
            isPermanent: response.status == 410)
    }
}
