import Foundation

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// One session for the process, with no cache, no cookies and no redirects.
final class SharedSession: LatchkeyTransport {
    private final class StayPut: NSObject, URLSessionTaskDelegate {
        func urlSession(
            _: URLSession, task _: URLSessionTask, willPerformHTTPRedirection _: HTTPURLResponse,
            newRequest _: URLRequest, completionHandler follow: @escaping @Sendable (URLRequest?) -> Void
        ) { follow(nil) }
    }

    static let instance = SharedSession()

    private let session: URLSession

    private init() {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.urlCache = nil
        configuration.httpShouldSetCookies = false
        configuration.httpMaximumConnectionsPerHost = 32
        configuration.timeoutIntervalForResource = 30
        session = URLSession(configuration: configuration, delegate: StayPut(), delegateQueue: nil)
    }

    func send(_ request: URLRequest) async throws -> (status: Int, body: Data) {
        // On Linux the async methods follow a redirect without asking the delegate.
        let replies = AsyncThrowingStream<(status: Int, body: Data), any Error> { continuation in
            let task = session.dataTask(with: request) { body, response, error in
                if error == nil, let status = (response as? HTTPURLResponse)?.statusCode {
                    continuation.yield((status, body ?? Data()))
                }
                continuation.finish(throwing: error)
            }
            task.delegate = StayPut()
            continuation.onTermination = { if case .cancelled = $0 { task.cancel() } }
            task.resume()
        }
        for try await reply in replies { return reply }
        throw URLError(.badServerResponse)
    }
}
