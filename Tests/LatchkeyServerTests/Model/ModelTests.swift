import Foundation
import ServerTestSupport
import Testing

/// Plays random histories through the real routes, and fails when a credential does more than the reference model
/// allows, or its owner can do less. CONTRIBUTING.md says how to run more, or one again.
struct ModelTests {
    private static let stepsInAHistory = 250

    @Test(arguments: Engine.all) func theServerDoesWhatTheModelAllows(engine: Engine) async throws {
        let environment = ProcessInfo.processInfo.environment
        let steps = try #require(Int(environment["MODEL_STEPS"] ?? "2000"))
        let first = try #require(UInt64(environment["MODEL_FIRST_SEED"] ?? (engine == .sqlite ? "0" : "1000000")))
        var tally: [String: Int] = [:]
        for seed in first..<first + UInt64(max(1, steps / Self.stepsInAHistory)) {
            tally.merge(try await play(seed, on: engine), uniquingKeysWith: +)
        }
        if environment["MODEL_STEPS"] != nil { print(engine, tally.sorted { $0.key < $1.key }.map { "\($0) \($1)" }) }
        guard steps >= 2000 else { return }
        // A run in which nothing was ever allowed, or nothing refused, would agree with any model.
        for reached in [
            "show: passed", "show: asked for more", "show: refused", "replace: done", "remove: done", "add: refused",
            "link: made", "accept: invited", "recover: done", "recovery link: refused", "sign-in token: done",
            "sign-in token: refused", "session with verdict: given",
        ] {
            #expect(tally[reached] != nil, "No history reached \(reached).")
        }
    }

    private func play(_ seed: UInt64, on engine: Engine) async throws -> [String: Int] {
        let model = Model.Settings(
            delay: seed % 2 == 1 ? 3600 : 0, isEmailSecondFactor: seed % 3 == 2, signInManages: seed % 5 != 4)
        var settings = ["LATCHKEY_REQUESTS_PER_MINUTE": "1000000", "LATCHKEY_REFUSALS_PER_ACCOUNT": "1000000"]
        if model.delay > 0 { settings["LATCHKEY_RECOVERY_DELAY_SECONDS"] = String(model.delay) }
        if model.isEmailSecondFactor { settings["LATCHKEY_SECOND_FACTORS"] = "EMAIL_OTP" }
        if !model.signInManages { settings["LATCHKEY_ACTIONS"] = #"{"signIn": {"manageAuthenticators": false}}"# }
        var tally: [String: Int] = [:]
        try await TestServer.withProviders(engine, settings: settings) { server in
            let history = History(on: server, model, seed: seed)
            do {
                for _ in 0..<Self.stepsInAHistory { try await history.step() }
            } catch let violation as History.Violation {
                Issue.record("Seed \(seed): \(violation.what)\n\(history.log.suffix(25).joined(separator: "\n"))")
            }
            tally = history.tally
        }
        return tally
    }
}
