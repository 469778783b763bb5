/// Why the listener answered a request itself. The cause never repeats anything that the client sent.
package struct HTTPRefusal: Error, Equatable, Sendable {
    package let status: Int
    package let cause: String

    static func malformed(_ cause: String) -> Self { Self(status: 400, cause: cause) }

    static func bodyTooLarge(_ limits: HTTPLimits) -> Self {
        Self(status: 413, cause: "The body is larger than \(limits.bodyBytes) bytes.")
    }

    static func targetTooLong(_ limits: HTTPLimits) -> Self {
        Self(status: 414, cause: "The URL exceeds \(limits.targetBytes) bytes or \(limits.queryParameters) parameters.")
    }

    static func headersTooLarge(_ limits: HTTPLimits) -> Self {
        Self(status: 431, cause: "The headers exceed \(limits.headerBytes) bytes or \(limits.headerCount) fields.")
    }

    static let tooSlow = Self(status: 408, cause: "The request took too long to arrive.")
    static let unsendableResponse = Self(status: 500, cause: "The server made a response that HTTP cannot carry.")
    static let tooManyConnections = Self(status: 503, cause: "The server has too many connections. Try again shortly.")
    static let tooManyLargeRequests = Self(
        status: 503, cause: "The server is receiving too many large requests. Try again shortly.")
    static let stopping = Self(status: 503, cause: "The server stopped before it could answer.")
}
