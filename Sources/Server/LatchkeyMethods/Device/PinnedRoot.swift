import LatchkeyCrypto
import LatchkeyDelivery

/// A root certificate that is known by its fingerprint, so where its bytes come from does not matter.
final class PinnedRoot: Sendable {
    static let appAttestURL = "https://www.apple.com/certificateauthority/Apple_App_Attestation_Root_CA.pem"

    private let load: @Sendable () async throws -> Certificate
    /// Callers that come at once share one download, and one that fails is forgotten.
    private let loading = Locked<Task<Certificate, any Error>?>(nil)

    /// Nil unless `file` is that certificate, in PEM or DER.
    init?(file: Data, fingerprint: String) {
        guard let root = Self.certificate(in: file, fingerprint: fingerprint) else { return nil }
        load = { root }
    }

    /// Downloads it when it is first needed.
    init(source: Destination, fingerprint: String, client: OutgoingClient) {
        load = {
            let response = try await client.send(OutgoingRequest(.get, source))
            guard response.isSuccess, let root = Self.certificate(in: response.body, fingerprint: fingerprint) else {
                throw DeliveryFailure(
                    reason: "\(source) did not answer with the pinned certificate.", isPermanent: false)
            }
            return root
        }
    }

    func certificate() async throws -> Certificate {
        let task = loading.withLock { [load] current in
            let task = current ?? Task { try await load() }
            current = task
            return task
        }
        do {
            return try await task.value
        } catch {
            loading.withLock { if $0 == task { $0 = nil } }
            throw Refusal(
                .unavailable,
                "Apple's App Attest root could not be fetched. \(error) LATCHKEY_APP_ATTEST_ROOT can supply it.",
                retryAfter: .seconds(10))
        }
    }

    private static func certificate(in file: Data, fingerprint: String) -> Certificate? {
        let der = PEM.block("CERTIFICATE", in: file) ?? file
        return (try? HashFunction.sha256.hash(der).hex) == fingerprint ? Certificate(der: der) : nil
    }
}
