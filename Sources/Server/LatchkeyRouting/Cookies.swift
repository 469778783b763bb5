import LatchkeyCore
import LatchkeyHTTP

/// The hosted pages' session, and the form that every cookie of this server's has.
package struct Cookies: Sendable {
    /// Browsers keep no cookie for longer.
    private static let longestLifetime: Duration = .seconds(400 * 86_400)

    package let publicURL: WebAddress

    package init(publicURL: WebAddress) { self.publicURL = publicURL }

    private var sessionName: String { name("session") }

    /// The prefix stops a sibling subdomain from planting one. Browsers allow it only over HTTPS.
    package func name(_ purpose: String) -> String { (publicURL.isSecure ? "__Host-latchkey_" : "latchkey_") + purpose }

    package func session(in request: HTTPRequest) throws -> String? {
        guard let cookie = request.cookie(sessionName) else { return nil }
        try requireOwnPage(request)
        return cookie
    }

    /// A browser names the page behind every request that can change something.
    package func requireOwnPage(_ request: HTTPRequest) throws {
        let origin = request.headers["origin"]
        guard origin == publicURL.origin || (origin == nil && ["GET", "HEAD"].contains(request.method)) else {
            throw Refusal(.unauthorized, "The session cookie works only from pages at \(publicURL.origin).")
        }
    }

    /// The server decides when the session ends, so the cookie lasts as long as it can.
    package func setSession(_ secret: String) -> (String, String) {
        header(sessionName, secret, seconds: Self.longestLifetime.components.seconds, sameSite: "Lax")
    }

    package func clearSession() -> (String, String) { header(sessionName, "", seconds: 0, sameSite: "Lax") }

    package func header(_ name: String, _ value: String, seconds: Int64, sameSite: String) -> (String, String) {
        (
            "Set-Cookie",
            "\(name)=\(value); Path=/; Max-Age=\(seconds); HttpOnly; SameSite=\(sameSite)\(publicURL.isSecure ? "; Secure" : "")"
        )
    }
}
