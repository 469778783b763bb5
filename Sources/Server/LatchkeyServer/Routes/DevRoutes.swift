import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

extension Router {
    mutating func addDevRoutes(_ settings: Settings, _ flows: FlowContext) {
        if let fake = settings.apple.fake { addFakeApple(fake, flows) }
        addFakeProvider(settings, flows)
        let page = Page("outbox.html", settings)
        add(.site, "GET /dev") { call in
            try Self.requireLocal(call.request)
            return try page()
        }
        add(.site, "GET /dev/outbox") { call in
            try Self.requireLocal(call.request)
            // A `+` that was not escaped arrives as a space, which no address has.
            return try .json(flows.postbox.copies(to: call.request.query["to"]?.replacing(" ", with: "+")))
        }
    }

    /// The outbox holds live codes. A tunnel to a real phone, or a page whose name was pointed at loopback, must not reach it.
    static func requireLocal(_ request: HTTPRequest) throws {
        let isForwarded = request.headers.fields.contains {
            $0.name == "forwarded" || $0.name.hasPrefix("x-forwarded-")
        }
        // An http address is valid only for this machine.
        guard !isForwarded, request.peer.isLoopback,
            request.headers["host"].flatMap({ WebAddress.origin("http://\($0)") }) != nil
        else {
            throw Refusal(.notFound, "/dev answers only requests made on this machine, to localhost.")
        }
    }
}
