import Foundation

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// Carries requests to the server. Supply your own to use another HTTP client, or to answer in a test.
public protocol LatchkeyTransport: Sendable {
    /// Returns a reply of any status. It must not follow a redirect, which could take the secret key elsewhere.
    func send(_ request: URLRequest) async throws -> (status: Int, body: Data)
}
