import LatchkeyDelivery
import LatchkeyRouting
import LatchkeyServer

/// The server and the well-known files, fetched as a phone or a browser would fetch them.
struct SiteCheck {
    private static let largestAssociation = 128 * 1024

    private(set) var diagnoses: [Diagnosis] = []
    private(set) var clocks: [OtherClock] = []
    private let settings: Settings
    private let doctor: Doctor
    private var rpID: String { settings.site.rpID }

    init(_ settings: Settings, doctor: Doctor, keyIDs: [String]) async {
        self.settings = settings
        self.doctor = doctor
        let server = await server(publishing: keyIDs)
        let relyingParty = await relyingParty()
        let association = await association()
        diagnoses = [server] + proxies() + [relyingParty, association]
    }

    private mutating func server(publishing keyIDs: [String]) async -> Diagnosis {
        struct KeySet: Decodable {
            let keys: [JSONValue]
        }
        let check = Diagnoser("public URL")
        do {
            _ = try await fetch("\(settings.url)/healthz")
            let set = try? JSON.decode(KeySet.self, from: await fetch("\(settings.url)/.well-known/jwks.json").body)
            guard keyIDs.isEmpty || set?.keys.contains(where: { keyIDs.contains($0["kid"]?.string ?? "") }) == true
            else {
                return check.problem(
                    "\(settings.url) answers, but not with this database's keys.",
                    fix: "Check where its DNS name and the proxy point, and that --data is the running server's folder."
                )
            }
            return check.fine("\(settings.url) reaches this server.")
        } catch {
            return check.problem(
                error,
                fix:
                    "Check that the server is running, the DNS name points here, and the proxy has a certificate for it."
            )
        }
    }

    private func proxies() -> [Diagnosis] {
        guard settings.site.publicURL.isSecure, !settings.site.isDev, settings.trustedProxies.isEmpty else { return [] }
        return [
            Diagnoser("proxy").problem(
                "No proxy is trusted, so everyone shares one rate limit and the audit log has the proxy's address.",
                fix: "Put the proxy's address in `trustedProxies`, such as 127.0.0.1.")
        ]
    }

    /// A page on another domain can use the passkeys only if the RP ID's own host says so.
    private mutating func relyingParty() async -> Diagnosis {
        let check = Diagnoser("RP ID")
        guard WebAddress.isDomain(rpID) else {
            return check.problem(
                "\(rpID) is an IP address, which can have no passkeys.", fix: "Use a domain name in `publicUrl`.")
        }
        let outside = settings.site.webOrigins.filter { origin in
            WebAddress(origin).map { $0.host != rpID && !$0.host.hasSuffix(".\(rpID)") } ?? true
        }
        guard !outside.isEmpty else { return check.fine("\(rpID) covers every origin.") }
        let url = "https://\(rpID)/.well-known/webauthn"
        let body = try? await fetch(url, followingRedirects: true).body
        let listed = body.flatMap { try? JSON.decode(JSONValue.self, from: $0) }?["origins"]?.texts ?? []
        let unlisted = outside.filter { !listed.contains($0) }
        guard !unlisted.isEmpty else { return check.fine("\(url) lists the origins that are not under \(rpID).") }
        return check.problem(
            "\(unlisted.joined(separator: ", ")) is not under \(rpID), so browsers will refuse its passkeys there.",
            fix: "Correct `rpId` or `origins`, or serve this at \(url):\n\(Self.json(["origins": outside]))")
    }

    private mutating func association() async -> Diagnosis {
        let check = Diagnoser("association file")
        let apps = settings.site.apps.map(\.id)
        guard !apps.isEmpty else {
            return check.warning(
                "No app is listed, so no Apple app can use these passkeys.",
                fix: "Add TEAMID1234.com.example.app to `apps`.")
        }
        // Apple asks the RP ID's own host, on port 443, wherever this server is.
        let url = "https://\(rpID)/.well-known/apple-app-site-association"
        let fix =
            (settings.url == "https://\(rpID)"
                ? "Have the proxy pass /.well-known/ to this server untouched. It serves:"
                : "Serve this at \(url), as application/json and with no redirect, beside what the file already has:")
            + "\n\(Self.json(["webcredentials": ["apps": apps]]))"
        let reply: OutgoingResponse
        do {
            reply = try await fetch(url)
        } catch {
            return check.problem(error, fix: fix)
        }
        guard reply.body.count <= Self.largestAssociation else {
            return check.problem("\(url) is larger than 128 KB.", fix: "Shorten it.")
        }
        guard let file = try? JSON.decode(JSONValue.self, from: reply.body) else {
            return check.problem("\(url) is not JSON.", fix: fix)
        }
        let listed = file["webcredentials"]?["apps"]?.texts ?? []
        if let missing = apps.first(where: { !listed.contains($0) }) {
            let others = listed.isEmpty ? "no app" : listed.prefix(10).joined(separator: ", ")
            return check.problem("\(url) does not list \(missing) under webcredentials. It lists \(others).", fix: fix)
        }
        guard reply.headers["content-type"]?.lowercased().hasPrefix("application/json") == true else {
            return check.warning("\(url) is not served as application/json.", fix: "Set its Content-Type.")
        }
        return check.fine("\(url) lists every app. Apple's CDN can take a day to see a change.")
    }

    /// Throws for anything but a 200.
    private mutating func fetch(_ url: String, followingRedirects: Bool = false) async throws -> OutgoingResponse {
        let destination = try Destination(web: url)
        let reply = try await doctor.client.send(OutgoingRequest(.get, destination, timeout: .seconds(10)))
        // A cache may repeat an old date, and then says how old.
        if let time = reply.headers["date"].flatMap(Timestamp.init(httpDate:)), reply.headers["age"] == nil {
            clocks.append(OtherClock(owner: "\(destination)", lead: time - doctor.clock.now))
        }
        if let target = reply.headers["location"], (300..<400).contains(reply.status) {
            if followingRedirects {
                return try await fetch(target.hasPrefix("/") ? "https://\(destination)\(target)" : target)
            }
            throw DeliveryFailure(reason: "\(url) redirects to \(target.prefix(200)), and must not.", isPermanent: true)
        }
        guard reply.status == 200 else {
            throw DeliveryFailure(reason: "\(url) answers HTTP \(reply.status).", isPermanent: true)
        }
        return reply
    }

    private static func json(_ value: some Encodable) -> String {
        String(decoding: (try? JSON.encode(value)) ?? Data(), as: UTF8.self)
    }
}

extension JSONValue {
    fileprivate var texts: [String] { if case .array(let items) = self { items.compactMap(\.string) } else { [] } }
}
