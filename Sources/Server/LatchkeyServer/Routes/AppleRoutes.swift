import LatchkeyFakeApple
import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

extension Router {
    private static let longestAppleForm = 8192
    private static let longestAppleAnswer = 16_384

    mutating func addAppleRoutes(_ settings: Settings, _ flows: FlowContext) {
        client("POST /verify/apple", .optionalToken) {
            try await AppleSignInFlows(flows).verify($0.body(), token: $1, for: $0.caller)
        }
        client("POST /apple/notifications", .anyone) { call, _ in
            try await AppleConsentFlows(flows).receive(call.body(), for: call.caller)
            return EmptyBody()
        }
        // Nothing is believed here. The page hands the answer to the tab that asked, which holds the nonce's challenge.
        let page = Page("apple.html", settings)
        add(.site, "POST /apple/callback", isLimited: true) { call in
            let tooLarge = Refusal.invalid("The form is larger than any that Apple sends.")
            guard call.request.body.count <= Self.longestAppleForm else { throw tooLarge }
            guard let fields = try? FormEncoding.decode(call.request.body) else {
                throw Refusal.invalid("The body is not a form.")
            }
            // It comes back in the page, which waits in memory for as long as the client takes to read it.
            let answer = try JSON.encode(fields).base64URL
            guard answer.utf8.count <= Self.longestAppleAnswer else { throw tooLarge }
            return try page(filling: ["answer": answer])
        }
    }

    mutating func addFakeApple(_ fake: FakeApple, _ flows: FlowContext) {
        let origin = WebAddress(flows.policy.issuer)?.origin
        func add(_ line: String, handle: @escaping @Sendable (Call, Timestamp) async throws -> HTTPResponse) {
            self.add(.site, line) { call in
                try Self.requireLocal(call.request)
                guard call.request.headers["origin"] ?? origin == origin else {
                    throw Refusal(.notFound, "The fake Apple answers no other site's page.")
                }
                do {
                    return try await handle(call, flows.clock.now)
                } catch let mistake as FakeApple.Mistake {
                    throw Refusal.invalid(mistake.description)
                }
            }
        }
        add("GET /dev/apple/auth/{name}") { try await fake.answer($0.request, at: $1) }
        add("POST /dev/apple/auth/{name}") { try await fake.answer($0.request, at: $1) }
        add("POST /dev/apple/device/authorize") { try .json(await fake.authorize($0.body(), at: $1)) }
        add("POST /dev/apple/device/state") { call, now in
            guard let state = try await fake.state(call.body(), at: now) else {
                throw Refusal(.unavailable, "The fake Apple is down.")
            }
            return try .json(state)
        }
        add("POST /dev/apple/events") { call, now in
            if let notification = try await fake.happen(call.body(), at: now) {
                try await AppleConsentFlows(flows).receive(notification, for: call.caller)
            }
            return try .json(EmptyBody())
        }
        add("POST /dev/apple/control") { call, now in
            try await fake.control(call.body(), at: now)
            return try .json(EmptyBody())
        }
    }
}
