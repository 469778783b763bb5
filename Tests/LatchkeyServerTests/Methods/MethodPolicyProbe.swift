import LatchkeyStore
import Testing

@testable import LatchkeyFlows
@testable import LatchkeyServer

/// Puts the table's questions to the server's own policy.
struct MethodPolicyProbe {
    private let server: TestServer

    init(_ settings: [String: String] = [:]) async throws {
        server = try await TestServer(settings: settings.merging(["LATCHKEY_PROVIDERS": #"{"work": {}}"#]) { $1 })
    }

    static func enabledInProduction(_ settings: [String: String]) throws -> [VerificationMethod] {
        let folder = DataFolder(path: "/nonexistent")
        let values = try SettingValues(
            folder: folder, environment: settings.merging(["LATCHKEY_PUBLIC_URL": "https://auth.example.com"]) { $1 })
        return try Settings(values, folder: folder, isDev: false, port: 8080, now: TestClock().now).methods.methods
    }

    func secondFactors(after first: Held, beside others: [Held]) async throws -> [VerificationMethod]? {
        try await account([first] + others) { work, open, records in
            let evidence = Evidence(authenticator: records[0], method: first.method, amr: [], needsSecondFactor: true)
            return try work.askForSecondFactor(after: evidence, on: open)?.allowedVerificationMethods
        }
    }

    func beginsAnAccount(_ method: VerificationMethod) async throws -> Bool {
        let token = try await ActionToken(server.signUpToken(), in: server.flows)
        return try await server.flows.read(for: .server) {
            (try? $0.enrollee(of: method, for: token, locking: false)) != nil
        }
    }

    func retired(by method: VerificationMethod, among held: [Held]) async throws -> [VerificationMethod] {
        try await account([Held(method)] + held) { _, _, records in
            GuestMethod.keys(retiredBy: records[0], among: Array(records.dropFirst())).map(\.method)
        }
    }

    func replaced(by method: VerificationMethod, among held: [Held]) async throws -> [VerificationMethod] {
        try await account(held) { work, open, _ in
            let text = try ActionToken.issue(for: open, scopes: Scope.allCases, in: work.context)
            return try work.enrollee(of: method, for: ActionToken(text, in: work.context), locking: true).replaced.map(
                \.method)
        }
    }

    private func account<Value: Sendable>(
        _ held: [Held], _ ask: @escaping @Sendable (Work, OpenAction, [AuthenticatorRecord]) throws -> Value
    ) async throws -> Value {
        try await server.flows.write(for: .server) { work in
            let user = try work.lockedUser(creating: work.context.makeID())
            let records = try held.map { each in
                let id = work.context.makeID()
                var record = AuthenticatorRecord(id: id, userID: user.id, method: each.method, createdAt: work.now)
                if each.method == .provider { record.subject = "fake:work \(id)" }
                if VerificationMethod.onDevice.contains(each.method) {
                    let details = EnrolledDevice.Details(
                        publicKey: try DevicePublicKey(
                            Base64Data(P256PrivateKey(randomness: .system).publicKey.subjectPublicKeyInfo())),
                        approvalKey: nil, protection: each.checksOwner ? .biometrics : nil,
                        device: DeviceLabel(id: each.device ?? id))
                    try work.put(details, into: &record)
                }
                #expect(try work.store.insert(record))
                return record
            }
            return try ask(work, work.start("signIn", of: user, origin: .signIn, about: ActionContext()), records)
        }
    }
}
