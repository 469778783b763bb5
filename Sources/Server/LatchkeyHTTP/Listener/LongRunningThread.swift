import CLatchkeyMicrohttpd
import Dispatch

/// Runs a loop on a thread of its own. Dispatch has at most 255 to lend, and all its queues stop once they are taken.
final class LongRunningThread: Sendable {
    private let body: @Sendable () -> Void

    private init(_ body: @escaping @Sendable () -> Void) { self.body = body }

    static func start(in group: DispatchGroup, _ loop: @escaping @Sendable () -> Void) {
        group.enter()
        let thread = Unmanaged.passRetained(
            LongRunningThread {
                loop()
                group.leave()
            })
        let status = latchkey_start_thread(
            { context in
                context.map { Unmanaged<LongRunningThread>.fromOpaque($0).takeRetainedValue() }?.body()
                return nil
            }, thread.toOpaque())
        // If the system has no thread to give now, a queue waits for one.
        if status != 0 { DispatchQueue(label: "http").async(execute: thread.takeRetainedValue().body) }
    }
}
