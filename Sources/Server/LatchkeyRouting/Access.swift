import LatchkeyCore
import LatchkeyHTTP

package enum Authorization {
    /// The user name of HTTP Basic: a secret key or a tenant id.
    case basic(Data)
    case token(String, AccessTokenType)

    package init?(_ request: HTTPRequest) throws {
        guard let header = request.headers["authorization"] else { return nil }
        let scheme = header.prefix { $0 != " " }
        let value = header.dropFirst(scheme.count).trimmed
        switch scheme.lowercased() {
        case "basic":
            // The SDKs differ on the alphabet, the padding and whether the colon is there.
            self = .basic(Data(anyBase64: value)?.prefix { $0 != UInt8(ascii: ":") } ?? Data())
        case "bearer":
            self = .token(value, .bearer)
        case "dpop":
            self = .token(value, .dpop)
        default:
            throw Refusal(.unauthorized, "The Authorization header's scheme must be Basic, Bearer or DPoP.")
        }
    }
}

/// Who may call a route of the Client API.
package struct Access<Principal: Sendable>: Sendable {
    package let check: @Sendable (Call) async throws -> Principal
}

extension Access<Void> {
    package static let anyone = Self { _ in }
}

extension Access<any ActionToken> {
    package static let anyToken = Self { call in
        guard let token = try call.bearerToken() else {
            throw Refusal(.unauthorized, "This route needs an action token or a proof, as a Bearer token.")
        }
        return token
    }
}

extension Access<any AccountToken> {
    package static let accountToken = Self { try await Access<any ActionToken>.anyToken.check($0).namingAccount() }
}

extension Access<(any AccountToken)?> {
    /// Anyone, but a token that is sent must be good: a failed step-up must not turn into a sign-in.
    package static let optionalAccountToken = Self { try $0.bearerToken()?.namingAccount() }
}

extension Access<any ScopedToken> {
    package static func scopedToken(toUse scope: Scope) -> Self {
        Self { call in
            let token = try await Access<any AccountToken>.accountToken.check(call)
            return try await call.flows.scopedToken(token, toUse: scope, for: call.caller)
        }
    }
}

extension Access<ReauthenticationProof> {
    package static let reauthenticationProof = Self { call in
        try await call.flows.reauthenticationProof(Access<any AccountToken>.accountToken.check(call), for: call.caller)
    }
}

extension Access<CurrentSession> {
    /// An access token, or the hosted pages' cookie.
    package static let session = Self { call in
        if case .token(let text, let scheme) = try Authorization(call.request) {
            return try await call.flows.session(accessToken: text, scheme: scheme, dpop: call.dpop, caller: call.caller)
        }
        guard let cookie = try call.cookies.session(in: call.request) else {
            throw Refusal(.unauthorized, "This route needs a session.")
        }
        return try await call.flows.session(cookie: cookie, caller: call.caller)
    }
}

package enum TokenOrSession: Sendable {
    case token(any ScopedToken)
    case session(CurrentSession)
}

extension Access<TokenOrSession> {
    package static func sessionOrScopedToken(toUse scope: Scope) -> Self {
        Self { call in
            if case .token(let text, _) = try Authorization(call.request), !AccessToken.isOfThisKind(text) {
                return .token(try await Access<any ScopedToken>.scopedToken(toUse: scope).check(call))
            }
            return .session(try await Access<CurrentSession>.session.check(call))
        }
    }
}

extension Call {
    fileprivate func bearerToken() throws -> (any ActionToken)? {
        guard case .token(let text, let scheme) = try Authorization(request) else { return nil }
        guard scheme == .bearer else { throw Refusal(.unauthorized, "An action token is sent with the Bearer scheme.") }
        return try flows.token(text)
    }
}
