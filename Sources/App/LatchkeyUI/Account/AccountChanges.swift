import LatchkeyKit
import Observation

/// Makes changes to an account. One that needs the person to confirm who they are waits for that, and then goes on.
@MainActor @Observable
final class AccountChanges {
    let attempt: Attempt
    private(set) var confirmation: ChallengeModel<Void>?
    /// A refusal may have begun a recovery, which the screen should then show.
    @ObservationIgnored var onDelay: @MainActor () async throws -> Void = {}
    private let latchkey: Latchkey

    init(_ latchkey: Latchkey, attempt: Attempt) {
        self.latchkey = latchkey
        self.attempt = attempt
    }

    func make(_ change: @escaping @MainActor () async throws -> Void) async {
        await attempt.run {
            do {
                try await change()
            } catch let error as LatchkeyError where error.code == .recoveryDelayed {
                try? await onDelay()
                throw error
            } catch let error as LatchkeyError where error.code == .reauthenticationRequired {
                let challenge = try await latchkey.startReauthentication()
                confirmation = ChallengeModel(challenge, attempt: attempt) { [weak self] in
                    guard let self, confirmation != nil else { return }
                    confirmation = nil
                    await make(change)
                }
            }
        }
    }

    func cancel() {
        confirmation = nil
        attempt.forgetFailure()
    }
}
