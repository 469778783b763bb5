import LatchkeyClient
import LatchkeySimulation
import LatchkeyWire

/// A frozen clock whose sleepers check their deadlines on the main actor, so that no step can slip past one.
@MainActor
final class SteppedClock: DeviceClock {
    private let clock: VirtualClock
    private let changes = Changes()
    private var sleepers = 0

    init(_ clock: VirtualClock) { self.clock = clock }

    nonisolated var now: Timestamp { clock.now }
    nonisolated var elapsed: Duration { clock.uptime }

    func advance(by time: Duration) {
        clock.advance(by: time)
        changes.announce()
    }

    func sleep(until deadline: Duration) async throws {
        sleepers += 1
        defer { sleepers -= 1 }
        changes.announce()
        await withTaskCancellationHandler {
            await changes.until { Task.isCancelled || elapsed >= deadline }
        } onCancel: {
            Task { @MainActor in self.changes.announce() }
        }
        try Task.checkCancellation()
    }

    func untilSleeping() async { await changes.waitFor("something to sleep") { sleepers > 0 } }
}
