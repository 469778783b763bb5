import LatchkeyCore

/// One folder's methods, as the server starts them: it reads their settings and adds their routes.
package protocol MethodModule: Sendable {
    /// Its own settings. A name that no one declares stops the start.
    associatedtype Name: SettingName

    init(_ values: SettingValues<Name>, _ site: Site) throws

    var methods: [any Method] { get }

    func addRoutes(to router: inout Router)

    /// Checks its settings once it is known which methods are on.
    ///
    /// - Returns: What is allowed but is probably not what the operator meant.
    func warnings(withEnabled enabled: [VerificationMethod]) throws -> [String]
    /// Adds what a client needs to offer a method that is on.
    func describe(in configuration: inout ServerConfiguration)
    /// Adds what a sign-in sheet needs to answer this challenge with a method that is on.
    func describe(
        _ challenge: Challenge<ActionTarget>, forSheet reply: inout ChallengeResponse, in context: FlowContext) throws
    /// Begins to enrol a new account's first authenticator, if the sign-up asks for this method.
    func startEnrolment(_ request: SignUpRequest, with token: SignUpToken, in reply: inout SignUpResponse, _ call: Call)
        async throws
    /// `POST /challenge` has given out this nonce.
    func challengeStarted(nonce: String?, with token: any AccountToken, _ call: Call) async throws
    /// Run every minute on every node. The log names it if it fails.
    var periodicJob: (name: String, run: @Sendable (FlowContext) async throws -> Void)? { get }
}

extension MethodModule {
    package static var settings: [any SettingName] { Array(Name.allCases) }

    package static func make(from all: SettingValues<Setting>, _ site: Site) throws -> Self {
        try Self(all.scoped(), site)
    }

    package func warnings(withEnabled _: [VerificationMethod]) -> [String] { [] }
    package func describe(in _: inout ServerConfiguration) {}
    package func describe(_: Challenge<ActionTarget>, forSheet _: inout ChallengeResponse, in _: FlowContext) {}
    package func startEnrolment(_: SignUpRequest, with _: SignUpToken, in _: inout SignUpResponse, _: Call) {}
    package func challengeStarted(nonce _: String?, with _: any AccountToken, _: Call) {}
    package var periodicJob: (name: String, run: @Sendable (FlowContext) async throws -> Void)? { nil }
}

extension MethodModule where Self: Method {
    package var methods: [any Method] { [self] }
}
