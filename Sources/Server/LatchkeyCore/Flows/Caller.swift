/// Who is asking, as the audit log will say it.
package struct Caller: Sendable {
    package enum Actor: String, Sendable {
        case client
        case backend
        /// Someone in the console.
        case admin
        /// Someone at the command line.
        case command
        /// The server itself, acting on time or on word from an outside service.
        case server
    }

    package static let server = Caller(.server, ipAddress: nil, userAgent: nil)

    package static let command = Caller(.command, ipAddress: nil, userAgent: nil)

    package private(set) var actor: Actor
    package private(set) var adminName: String?
    package let ipAddress: String?
    /// What a limit counts by: the address, or all of those that its holder can switch between.
    let network: String?
    /// What a share of the whole service's limits counts by, since one home may hold hundreds of IPv6 networks.
    let site: String?
    package let userAgent: String?
    /// What its SDK calls itself, if that is plain and short.
    let sdk: String?
    /// The request's `Accept-Language`.
    package var acceptLanguage: String?
    /// What a sign-in that this request passes must begin.
    package var requestedSession: RequestedSession?

    package init(
        _ actor: Actor, ipAddress: String?, network: String? = nil, site: String? = nil, userAgent: String?,
        sdk: String? = nil
    ) {
        self.sdk = sdk.flatMap {
            (1...64).contains($0.utf8.count) && $0.utf8.allSatisfy { $0 >= 0x20 && $0 < 0x7F } ? $0 : nil
        }
        self.actor = actor
        self.ipAddress = ipAddress
        self.network = network ?? ipAddress
        self.site = site ?? ipAddress
        self.userAgent = userAgent.map { String(decoding: $0.utf8.prefix(Limits.userAgentBytes), as: UTF8.self) }
    }

    /// The person's, best first. A backend's or an admin's own say nothing of the user.
    var languages: [String] { actor == .client ? LanguageTags.preferred(in: acceptLanguage) : [] }

    package func asAdmin(_ name: String) -> Caller {
        var caller = self
        (caller.actor, caller.adminName) = (.admin, name)
        return caller
    }

    /// The name under which something is counted for this client address.
    package func counter(_ name: String) -> String { "\(name):network:\(network ?? "")" }

    /// What the server itself saw of a client.
    package func actionContext(deviceID: String? = nil) -> ActionContext {
        ActionContext(ipAddress: ipAddress, deviceID: deviceID)
    }
}
