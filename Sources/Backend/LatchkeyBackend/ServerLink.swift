import Foundation
import LatchkeyWire

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// Makes JSON calls to one server, and turns every way that they fail into a ``LatchkeyBackendError``.
struct ServerLink: Sendable, CustomReflectable {
    private static let timeout: TimeInterval = 15

    /// Spelt as the server spells its issuer: in lower case, with no default port and no trailing slash.
    let base: String
    private let authorization: String?
    private let transport: any LatchkeyTransport

    init(url: String, secretKey: String? = nil, transport: (any LatchkeyTransport)?) throws(LatchkeyBackendError) {
        guard let parts = URLComponents(string: url.trimmed), let scheme = parts.scheme?.lowercased(),
            let host = parts.encodedHost?.lowercased(), !host.isEmpty, ["http", "https"].contains(scheme),
            parts.user == nil, parts.query == nil, parts.fragment == nil
        else { throw .init(.invalidConfiguration, "The server's URL must look like https://auth.example.com.") }
        guard scheme == "https" || ["localhost", "127.0.0.1", "[::1]"].contains(host) else {
            throw .init(.invalidConfiguration, "The server's URL must use https, unless its host is localhost.")
        }
        let path = parts.percentEncodedPath.split(separator: "/")
        guard path.last != "v1" else { throw .init(.invalidConfiguration, "Give the server's URL without /v1.") }
        let port = parts.port.flatMap { $0 == (scheme == "https" ? 443 : 80) ? nil : ":\($0)" } ?? ""
        base = "\(scheme)://\(host)\(port)" + path.map { "/\($0)" }.joined()
        authorization = secretKey.map { "Basic " + Data("\($0):".utf8).base64EncodedString() }
        self.transport = transport ?? SharedSession.instance
    }

    var customMirror: Mirror { Mirror(self, children: ["base": base]) }

    func call<Reply: Decodable>(
        _ method: String, _ path: [String], query: String = "", body: (any Encodable & Sendable)? = nil,
        as _: Reply.Type = Reply.self
    ) async throws(LatchkeyBackendError) -> Reply {
        var request = URLRequest(url: try url(path, query: query), timeoutInterval: Self.timeout)
        request.httpMethod = method
        request.setValue(authorization, forHTTPHeaderField: "Authorization")
        if let body {
            guard let json = try? JSON.encode(body) else {
                throw .init(.invalidRequest, "Custom data holds a number that JSON cannot, such as infinity.")
            }
            request.httpBody = json
            request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        }
        let (status, reply) = try await send(request)
        guard status == 200 else { throw refusal(status: status, reply) }
        do {
            return try JSON.decode(Reply.self, from: reply)
        } catch {
            throw .init(.unexpectedResponse, "The reply from \(base) is not Latchkey's: \(error).")
        }
    }

    private func send(_ request: URLRequest) async throws(LatchkeyBackendError) -> (status: Int, body: Data) {
        do {
            try Task.checkCancellation()
            return try await transport.send(request)
        } catch {
            if Task.isCancelled { throw .init(.canceled, "The call was cancelled.") }
            // Another transport's error might quote the request, and so the secret key.
            let cause = (error as? URLError)?.localizedDescription ?? "\(type(of: error))"
            throw .init(.networkError, "\(base) did not answer: \(cause)")
        }
    }

    private func refusal(status: Int, _ reply: Data) -> LatchkeyBackendError {
        if let body = try? JSON.decode(ErrorBody.self, from: reply) {
            return .init(.init(rawValue: body.error.rawValue), body.errorDescription)
        }
        let code: LatchkeyBackendError.Code =
            status == 429 ? .tooManyRequests : status >= 500 ? .unavailable : .unexpectedResponse
        return .init(code, "Something other than Latchkey answered HTTP \(status) at \(base).")
    }

    /// A proxy may decode or tidy a path, so an id that could then name another route is refused, not escaped.
    private func url(_ path: [String], query: String) throws(LatchkeyBackendError) -> URL {
        let unreserved = CharacterSet(
            charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")
        let escaped = path.filter { !["", ".", ".."].contains($0) && !$0.utf8.contains(UInt8(ascii: "/")) }
            .compactMap { $0.addingPercentEncoding(withAllowedCharacters: unreserved) }
        guard escaped.count == path.count, let url = URL(string: "\(base)/\(escaped.joined(separator: "/"))\(query)")
        else { throw .init(.invalidRequest, "An id must not be empty, be a dot segment or contain a slash.") }
        return url
    }
}
