import LatchkeyStore
import Testing

@testable import LatchkeyCore
@testable import LatchkeyDevMode
@testable import LatchkeyMethods
@testable import LatchkeyRouting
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
            for: DevMode.modules(isDev: true), folder: folder,
            environment: settings.merging(["LATCHKEY_PUBLIC_URL": "https://auth.example.com"]) { $1 })
        return try Settings(
            values, for: DevMode.modules(isDev: false), folder: folder, isDev: false, port: 8080, now: TestClock().now
        ).methods.enabled
    }

    func secondFactors(after first: Held, beside others: [Held]) async throws -> [VerificationMethod]? {
        try await account([first] + others) { transaction, locked, records in
            let shown = [ShownFactor(records[0], method: first.method, amr: [], needsSecondFactor: true)]
            let step = try transaction.actions.worth(of: shown, on: locked.open).beforeSignIn
            return if case .pass(let allowed) = step { allowed } else { nil }
        }
    }

    func beginsAnAccount(_ method: VerificationMethod) async throws -> Bool {
        let token = try await server.flows.token(server.signUpToken()).namingAccount()
        return try await server.flows.read(for: .server) {
            (try? $0.enrolments.check(method, for: token)) != nil
        }
    }

    func retired(by method: VerificationMethod, among held: [Held]) async throws -> [VerificationMethod] {
        try await account(held) { transaction, locked, _ in
            let new = try Self.record(Held(method), of: locked.user, in: transaction)
            return try transaction.authenticators.add(new, to: locked.user, notifyingOwner: false).map(\.method)
        }
    }

    func replaced(by method: VerificationMethod, among held: [Held]) async throws -> [VerificationMethod] {
        try await account(held) { transaction, locked, _ in
            let token = try TrackedToken(for: locked, scopes: Scope.allCases, in: transaction.context)
            return try transaction.enrolments.check(method, for: token).replaced.map(\.method)
        }
    }

    private static func record(_ held: Held, of user: LockedUser, in transaction: WriteTransaction) throws
        -> AuthenticatorRecord
    {
        let id = transaction.context.makeID()
        var record = AuthenticatorRecord(id: id, userID: user.id, method: held.method, createdAt: transaction.now)
        if held.method == .provider { record.subject = "fake:work \(id)" }
        if [.emailOTP, .emailMagicLink].contains(held.method) { record.address = "\(id)@example.com" }
        if held.method == .sms { record.address = "+\(id)" }
        if held.method == .recoveryCode { try record.seal([String](), with: transaction.keys) }
        if VerificationMethod.onDevice.contains(held.method) {
            let details = EnrolledDevice.Details(
                publicKey: try DevicePublicKey(
                    Base64Data(P256PrivateKey(randomness: .system).publicKey.subjectPublicKeyInfo())),
                approvalKey: nil, protection: held.checksOwner ? .biometrics : nil,
                device: DeviceLabel(id: held.device ?? id))
            try record.setDetails(details)
        }
        return record
    }

    private func account<Value: Sendable>(
        _ held: [Held],
        _ ask: @escaping @Sendable (WriteTransaction, LockedAction, [AuthenticatorRecord]) throws -> Value
    ) async throws -> Value {
        try await server.flows.write(for: .server) { transaction in
            let user = try transaction.users.lock(creating: transaction.context.makeID())
            let records = try held.map { each in
                let record = try Self.record(each, of: user, in: transaction)
                #expect(try transaction.store.insert(record, of: user))
                return record
            }
            return try ask(
                transaction, transaction.actions.start("signIn", of: user, origin: .signIn, about: ActionContext()),
                records)
        }
    }
}
