import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

/// The hosted pages' session, a trip to another provider, and the challenge for a browser SDK that keeps it in one.
struct Cookies: Sendable {
    /// Browsers keep no cookie for longer.
    private static let longestLifetime: Duration = .seconds(400 * 86_400)

    let publicURL: WebAddress

    private var sessionName: String { name("session") }
    private var challengeName: String { name("challenge") }
    private var tripName: String { name("trip") }

    /// The prefix stops a sibling subdomain from planting one. Browsers allow it only over HTTPS.
    func name(_ purpose: String) -> String { (publicURL.isSecure ? "__Host-latchkey_" : "latchkey_") + purpose }

    func session(in request: HTTPRequest) throws -> String? {
        guard let cookie = request.cookie(sessionName) else { return nil }
        try requireOwnPage(request)
        return cookie
    }

    /// A browser names the page behind every request that can change something.
    func requireOwnPage(_ request: HTTPRequest) throws {
        let origin = request.headers["origin"]
        guard origin == publicURL.origin || (origin == nil && ["GET", "HEAD"].contains(request.method)) else {
            throw Refusal(.unauthorized, "The session cookie works only from pages at \(publicURL.origin).")
        }
    }

    /// The server decides when the session ends, so the cookie lasts as long as it can.
    func setSession(_ secret: String) -> (String, String) {
        header(sessionName, secret, seconds: Self.longestLifetime.components.seconds, sameSite: "Lax")
    }

    func clearSession() -> (String, String) { header(sessionName, "", seconds: 0, sameSite: "Lax") }

    func challenge(in request: HTTPRequest) -> String? { request.cookie(challengeName) }

    /// A challenge grants nothing, so another site's allowed page may send it back.
    func setChallenge(_ id: String) -> (String, String) {
        header(challengeName, id, seconds: 300, sameSite: publicURL.isSecure ? "None" : "Lax")
    }

    func clearChallenge() -> (String, String) {
        header(challengeName, "", seconds: 0, sameSite: publicURL.isSecure ? "None" : "Lax")
    }

    func trip(in request: HTTPRequest) -> String? { request.cookie(tripName) }

    /// Shows which browser set out for another provider. It is Lax, because the way back begins on that provider's site.
    func setTrip(_ trip: String) -> (String, String) { header(tripName, trip, seconds: 900, sameSite: "Lax") }

    func clearTrip() -> (String, String) { header(tripName, "", seconds: 0, sameSite: "Lax") }

    func header(_ name: String, _ value: String, seconds: Int64, sameSite: String) -> (String, String) {
        (
            "Set-Cookie",
            "\(name)=\(value); Path=/; Max-Age=\(seconds); HttpOnly; SameSite=\(sameSite)\(publicURL.isSecure ? "; Secure" : "")"
        )
    }
}
