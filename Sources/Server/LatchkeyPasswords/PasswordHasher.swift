import Dispatch
import LatchkeySupport

/// Hashes passwords on a few threads of its own, so that a flood of them takes bounded memory and leaves a core free.
package final class PasswordHasher: Sendable {
    /// Too many are waiting already.
    package struct Busy: Error {}

    private let queues: [DispatchQueue]
    private let waitingLimit: Int
    /// How many jobs each queue has.
    private let loads: Locked<[Int]>

    package init(threads: Int = min(ProcessInfo.processInfo.activeProcessorCount - 1, 4), waitingPerThread: Int = 64) {
        queues = (0..<max(threads, 1)).map { DispatchQueue(label: "latchkey.passwords.\($0)") }
        waitingLimit = waitingPerThread
        loads = Locked(queues.map { _ in 0 })
    }

    package func hash(_ password: String, randomness: Randomness) async throws -> PasswordHash {
        let salt = randomness.bytes(16)
        return try await run { try PasswordHash(hashing: Self.normalised(password), salt: salt) }
    }

    /// With no hash it does the same work and says no, so that time does not tell who has an account.
    package func matches(_ password: String, _ hash: PasswordHash?) async throws -> Bool {
        let (normalised, typed) = (Self.normalised(password), Data(password.utf8))
        // An imported hash may have been made from the bytes as they were typed.
        let spellings = normalised == typed ? [typed] : [normalised, typed]
        return try await run {
            try spellings.contains { spelling in
                if let hash { return try hash.matches(spelling) }
                _ = try PasswordHash(hashing: spelling, salt: Data(count: 16))
                return false
            }
        }
    }

    /// NFC, since keyboards differ in how they write an accent. The small half of Foundation has no call for it.
    private static func normalised(_ password: String) -> Data {
        var bytes = Data()
        password._withNFCCodeUnits { bytes.append($0) }
        return bytes
    }

    private func run<Value: Sendable>(_ job: @escaping @Sendable () throws -> Value) async throws -> Value {
        let index = try loads.withLock { loads in
            guard let least = loads.enumerated().min(by: { $0.element < $1.element }), least.element < waitingLimit
            else {
                throw Busy()
            }
            loads[least.offset] += 1
            return least.offset
        }
        defer { loads.withLock { $0[index] -= 1 } }
        return try await withCheckedThrowingContinuation { continuation in
            queues[index].async { continuation.resume(with: Result(catching: job)) }
        }
    }
}
