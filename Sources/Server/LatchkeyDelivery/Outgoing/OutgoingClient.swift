import CLatchkeyCurl
import LatchkeySupport

package struct OutgoingLimits: Sendable {
    package var connectTimeout = Duration.seconds(10)
    package var replyBytes = 1024 * 1024
    package var concurrentTransfers = 64
    /// Calls past this many fail at once, as temporary.
    package var waitingTransfers = 1024

    package init() {}
}

package struct OutgoingRequest: Sendable {
    package enum Method: String, Sendable {
        case get = "GET"
        case post = "POST"
    }

    package var method: Method
    package var destination: Destination
    package var headers: [(String, String)]
    package var body: Data?
    /// For the whole call, including any wait for a turn.
    package var timeout: Duration
    /// When only the status matters, a reply past the size limit is dropped instead of being a failure.
    package var needsReplyBody = true

    package init(
        _ method: Method, _ destination: Destination, headers: [(String, String)] = [], body: Data? = nil,
        timeout: Duration = .seconds(15)
    ) {
        self.method = method
        self.destination = destination
        self.headers = headers
        self.body = body
        self.timeout = timeout
    }
}

package struct OutgoingResponse: Sendable {
    package let status: Int
    package let body: Data
    /// By name in lower case. Of a repeated one, the last.
    package var headers: [String: String] = [:]

    package var isSuccess: Bool { (200..<300).contains(status) }
}

/// Calls other servers over HTTP/1.1 or HTTP/2. It verifies TLS, follows no redirect, and costs nothing until used.
///
/// A proxy named by `https_proxy` is used for every host but this machine. Cancelling the task ends the call.
package struct OutgoingClient: Sendable {
    private let loop: TransferLoop
    private let caFile: String?

    package init(limits: OutgoingLimits = OutgoingLimits()) {
        loop = TransferLoop(limits: limits)
        caFile = nil
    }

    /// - Parameter caFile: PEM certificates of the authorities to trust, for a server with a private one.
    package init(limits: OutgoingLimits = OutgoingLimits(), caFile: String?) throws(DeliveryFailure) {
        try Transfer.check(caFile: caFile)
        loop = TransferLoop(limits: limits)
        self.caFile = caFile
    }

    /// Returns whatever status the server gave, and throws only when there is no whole reply.
    package func send(_ request: OutgoingRequest) async throws(DeliveryFailure) -> OutgoingResponse {
        guard request.headers.allSatisfy({ $0.0.isHeaderName && $0.1.isPrintableASCII }) else {
            throw .permanent("A header for \(request.destination) holds a character that headers cannot.")
        }
        let payload = Transfer.Payload.http(
            method: request.method.rawValue, headerLines: request.headers.map { "\($0): \($1)" },
            body: request.method == .post ? request.body ?? Data() : nil)
        let transfer = Transfer(
            destination: request.destination, payload: payload, caFile: caFile, timeout: request.timeout)
        let outcome = try await loop.perform(transfer)
        if outcome.isCutShort {
            if request.needsReplyBody { throw .temporary("The reply from \(request.destination) is too large.") }
            return OutgoingResponse(status: outcome.status, body: Data())
        }
        guard outcome.result == CURLE_OK else { throw transfer.failure(outcome.result) }
        return OutgoingResponse(status: outcome.status, body: outcome.body, headers: outcome.headers)
    }
}
