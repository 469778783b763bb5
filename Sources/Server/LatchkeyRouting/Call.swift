import LatchkeyCore
import LatchkeyHTTP

/// One request, on its way through a route.
package struct Call: Sendable {
    private static let maximumValues = 1024

    package let request: HTTPRequest
    package let parameters: [String: String]
    package internal(set) var caller: Caller
    package let flows: FlowContext
    package let cookies: Cookies

    package init(
        request: HTTPRequest, parameters: [String: String], caller: Caller, flows: FlowContext, cookies: Cookies
    ) {
        (self.request, self.parameters, self.caller, self.flows, self.cookies) = (
            request, parameters, caller, flows, cookies
        )
    }

    /// An empty body counts as `{}`, and the content type is not looked at: the SDKs send both and neither.
    package func body<Body: Decodable>(_ type: Body.Type = Body.self) throws -> Body {
        try decode(request.body)
    }

    /// For a route that 0.1.0 served without reading its body, so that clients may send `[]` or `null` for none.
    package func optionalBody<Body: Decodable>(_ type: Body.Type = Body.self) throws -> Body {
        try decode(request.body.contains(UInt8(ascii: "{")) ? request.body : Data())
    }

    private func decode<Body: Decodable>(_ body: Data) throws -> Body {
        do {
            return try JSON.decode(
                Body.self, from: body.isEmpty ? Data("{}".utf8) : body, maximumValues: Self.maximumValues)
        } catch {
            throw Refusal.invalid("The request body cannot be used: \(error).")
        }
    }

    package func parameter(_ name: String) throws -> String {
        guard let value = parameters[name] else { throw Refusal.invalid("The path has no `\(name)`.") }
        return value
    }

    package func userID() throws -> String { try UserFlows.checkedUserID(parameter("userId")) }

    package func query<Value>(_ name: String, expected: String, _ parse: (String) -> Value?) throws -> Value? {
        try request.query[name].map {
            guard let value = parse($0) else { throw Refusal.invalid("`\(name)` must be \(expected).") }
            return value
        }
    }

    package func limit() throws -> Int? { try query("limit", expected: "a whole number") { Int($0) } }

    /// The DPoP proof is held against the public URL, since behind a proxy the address that this server sees is another.
    package var dpop: ForwardedDPoPProof? {
        request.headers["dpop"].map {
            ForwardedDPoPProof(proof: $0, method: request.method, url: flows.policy.issuer + request.rawPath)
        }
    }
}
