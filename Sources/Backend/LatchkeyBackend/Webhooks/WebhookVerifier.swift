import Foundation
import LatchkeyCrypto
import LatchkeyWire

/// Checks that a webhook came from your server within the last five minutes.
///
///     let webhooks = try WebhookVerifier(secretKeys: [secretKey])
///     let event = try webhooks.verify(body: body, signature: headers[WebhookVerifier.signatureHeader])
public struct WebhookVerifier: Sendable, CustomStringConvertible, CustomReflectable {
    private struct Envelope: Decodable {
        let version: Int
        let id: String
        let source: String
        let time: Timestamp
        let tenantId: String
        let type: String
        let data: [String: JSONValue]
    }

    /// The name of the header that holds the signature.
    public static let signatureHeader: String = WebhookSignature.headerName
    private static let maximumBodyBytes = 1024 * 1024

    private let secretKeys: [String]
    private let clock: WallClock

    /// Makes a verifier for one server's webhooks.
    ///
    /// - Parameters:
    ///   - secretKeys: The server's secret key. While you change it, pass both the old and the new.
    ///   - now: The clock, for a test to replace.
    public init(secretKeys: [String], now: @escaping @Sendable () -> Date = { Date() }) throws(LatchkeyBackendError) {
        self.secretKeys = secretKeys.map(\.trimmed)
        guard !secretKeys.isEmpty, !self.secretKeys.contains("") else {
            throw .init(.invalidConfiguration, "A secret key is missing. Pass the server's LATCHKEY_SECRET_KEY.")
        }
        clock = WallClock { Timestamp(now()) }
    }

    public var description: String { "WebhookVerifier(hidden)" }
    public var customMirror: Mirror { Mirror(self, children: [:]) }

    /// Checks the signature, and only then reads the event.
    ///
    /// - Parameters:
    ///   - body: The bytes as they arrived, up to 1 MiB. JSON that was parsed and written again will not pass.
    ///   - signature: The ``signatureHeader`` header.
    /// - Throws: `.invalidWebhook`.
    public func verify(body: Data, signature: String?) throws(LatchkeyBackendError) -> WebhookEvent {
        guard body.count <= Self.maximumBodyBytes else { throw .init(.invalidWebhook, "The body is over 1 MiB.") }
        do {
            try WebhookSignature.check(signature ?? "", body: body, secrets: secretKeys, at: clock.now)
        } catch {
            let problem =
                switch error {
                case .malformed: "The \(Self.signatureHeader) header is missing or malformed."
                case .wrongSignature: "The signature is wrong. Check the secret key, and pass the body unchanged."
                case .stale: "The signature's time is more than five minutes from this machine's."
                }
            throw .init(.invalidWebhook, problem)
        }
        do {
            let event = try JSON.decode(Envelope.self, from: body)
            return WebhookEvent(
                version: event.version, id: event.id, source: event.source, time: event.time.date,
                tenantID: event.tenantId, type: .init(rawValue: event.type),
                data: event.data.mapValues(LatchkeyValue.init))
        } catch {
            throw .init(.invalidWebhook, "The body is signed, but is not an event: \(error).")
        }
    }
}
