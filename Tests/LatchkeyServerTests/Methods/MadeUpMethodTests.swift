import LatchkeyRouting
import Testing

/// A method that the server has never heard of, written with no more access than LatchkeyMethods has.
private struct BadgeMethod: Method, MethodModule {
    enum Name: String, SettingName { case badgeIssuer }

    let name = VerificationMethod(rawValue: "BADGE")
    let traits: MethodTraits

    init(_ values: SettingValues<Name>, _ site: Site) throws {
        traits = MethodTraits(
            kind: FactorKind("badge"), signsInAlone: true, isFirstFactor: true, strength: .strong,
            secondFactor: .always(followedBy: [.passkey]),
            replacement: .never, signsStatements: false,
            availability: try values.text(.badgeIssuer) == nil ? .notSetUp : .onWhenListed)
    }

    func isOffered(beside _: [AuthenticatorRecord]) -> Bool { false }

    func title(of record: AuthenticatorRecord) -> Wording { Wording("Badge") }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, keys: Keyring) {
        record.subject = "badge:\(request.subject ?? "")"
    }

    func addRoutes(to router: inout Router) {
        router.verification(of: name, "POST /verify/badge", .optionalAccountToken) {
            (call, token, body: [String: String]) in
            let challenge = try Challenge<ActionTarget>(text: body["challengeId"], in: call.flows)
            try challenge.subject.require(agreementWith: token)
            return try await call.flows.write(for: call.caller) { transaction in
                guard let badge = try transaction.store.authenticator(subject: "badge:\(body["number"] ?? "")") else {
                    return .wrongCode
                }
                try challenge.spend(in: transaction, answeredBy: badge.userID, budget: challenge.subject.budget)
                let locked = try transaction.actions.lock(
                    challenge.subject, askedAt: challenge.stamp, answeredBy: badge.userID, deviceID: nil)
                let factor = VerifiedFactor(authenticator: badge, method: name, amr: ["hwk"], needsSecondFactor: true)
                return try transaction.actions.pass(locked, with: factor)
            }
        }
    }
}

struct MadeUpMethodTests {
    private static let on = ["LATCHKEY_BADGE_ISSUER": "Acme", "LATCHKEY_METHODS": "BADGE,EMAIL_OTP,PASSKEY"]

    private func server(_ engine: Engine = .usual, _ settings: [String: String] = on) async throws -> TestServer {
        try await TestServer(engine: engine, settings: settings, adding: [BadgeMethod.self])
    }

    /// Not through `send`, which holds each reply against the OpenAPI document, where this method is not.
    private func post(_ path: String, _ body: JSONValue, as auth: Auth = .nobody, on server: TestServer) async throws
        -> Reply
    {
        let response = await server.respond(
            to: try HTTPRequest(method: "POST", target: path, headers: auth.headers, body: JSON.encode(body)))
        return Reply(response: response, json: try JSON.decode(JSONValue.self, from: response.body))
    }

    private func giveBadge(_ number: JSONValue, to userID: String, on server: TestServer) async throws {
        let body: JSONValue = ["verificationMethod": "BADGE", "subject": number]
        try await post("/v1/users/\(userID)/authenticators", body, as: .backend, on: server).succeeded()
    }

    private func showBadge(_ number: JSONValue, with token: String? = nil, on server: TestServer) async throws -> Reply
    {
        let auth = token.map(Auth.bearer) ?? .nobody
        let challenge = try await server.send("POST /v1/client/challenge", [:], as: auth).text("challengeId")
        return try await post(
            "/v1/client/verify/badge", ["challengeId": .string(challenge), "number": number], as: auth, on: server)
    }

    @Test(arguments: Engine.all) func itSignsInAndIsAudited(engine: Engine) async throws {
        let server = try await server(engine)
        try await giveBadge("7", to: "ada", on: server)
        #expect(try await showBadge("8", on: server).verdict == "CODE_INVALID_OR_EXPIRED")

        let session = try await server.session(from: showBadge("7", on: server))
        #expect(try await server.send(Line.me, as: .bearer(session.accessToken))["userId"] == "ada")
        #expect(try jwtPart(1, of: session.accessToken)["amr"] == ["hwk"])
        #expect(try await server.audit(of: "ada").suffix(2) == ["action.passed", "session.created"])
    }

    @Test func itsTraitsMakeItASecondFactorAndSayWhatFollowsIt() async throws {
        let server = try await server()
        let ada = try await server.signUp()
        try await server.give(ada.id, address: "ada@example.com")
        try await giveBadge("7", to: ada.id, on: server)

        let token = try await server.signInToken("ada@example.com")
        try await server.challenge(with: token)
        let code: JSONValue = ["verificationCode": .string(try await server.latestCode("ada@example.com"))]
        let first = try await post("/v1/client/verify/email-otp", code, as: .bearer(token), on: server)
        #expect(first["allowedVerificationMethods"] == ["PASSKEY", "BADGE"])
        #expect(try await showBadge("7", with: first.text("token"), on: server).verdict == "verified")
        #expect(try await showBadge("7", on: server)["allowedVerificationMethods"] == ["PASSKEY"])
    }

    @Test func itIsOffUntilItIsSetUpAndListed() async throws {
        let unlisted = try await server(.usual, ["LATCHKEY_BADGE_ISSUER": "Acme"])
        try await giveBadge("7", to: "ada", on: unlisted)
        #expect(try await showBadge("7", on: unlisted).outcome == "400 invalid_configuration")
        await #expect(throws: StartError.self) { try await server(.usual, ["LATCHKEY_METHODS": "BADGE"]) }
    }
}
