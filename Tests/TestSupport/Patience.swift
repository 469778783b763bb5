import Dispatch

/// How long a test waits for what must happen. It is long because the machine may be busy.
package let patience = Duration.seconds(240)

package struct OutOfPatience: Error, CustomStringConvertible {
    package let description: String

    package init(waitingFor expected: String) { description = "Waited \(patience) for \(expected)." }
}

/// Asks `condition` until it holds, and throws when patience runs out.
package func waitFor(
    _ expected: String, isolation: isolated (any Actor)? = #isolation, until condition: () async throws -> Bool
) async throws {
    let deadline = ContinuousClock.now + patience
    while try await !condition() {
        guard ContinuousClock.now < deadline else { throw OutOfPatience(waitingFor: expected) }
        try await Task.sleep(for: .milliseconds(10))
    }
}

extension DispatchSemaphore {
    package func wait(for expected: String) throws {
        guard wait(timeout: .now() + .seconds(Int(patience.components.seconds))) == .success else {
            throw OutOfPatience(waitingFor: expected)
        }
    }
}
