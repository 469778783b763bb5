import Dispatch
import LatchkeySupport

/// The only way in to a ``Worker`` from another thread.
final class Mailbox: Sendable {
    enum Message: Sendable {
        case connection(Socket, peer: IPAddress, needsRoom: Bool)
        case response(HTTPResponse, to: Connection.ID)
        case job(@Sendable () -> Void)
        case stop(by: ContinuousClock.Instant)
    }

    private struct State {
        var messages: [Message] = []
        var isAsleep = false
        var isClosed = false
    }

    let doorbell: Doorbell
    private let state = Locked(State())

    init() throws(HTTPListenerError) { doorbell = try Doorbell() }

    func post(_ message: Message) {
        let (isClosed, wasAsleep) = state.withLock { state in
            if !state.isClosed { state.messages.append(message) }
            defer { state.isAsleep = false }
            return (state.isClosed, state.isAsleep)
        }
        if isClosed { dispose(of: message) }
        if wasAsleep { doorbell.ring() }
    }

    /// Returns the messages so far. If there are none, it first calls `sleep`, which the doorbell must be able to end.
    func collect(sleep: () -> Void) -> [Message] {
        let maySleep = state.withLock { state in
            state.isAsleep = state.messages.isEmpty
            return state.isAsleep
        }
        if maySleep {
            sleep()
            doorbell.silence()
        }
        return take(closing: false)
    }

    func close() {
        for message in take(closing: true) { dispose(of: message) }
    }

    private func take(closing: Bool) -> [Message] {
        state.withLock { state in
            defer { state = State(isClosed: closing) }
            return state.messages
        }
    }

    private func dispose(of message: Message) {
        switch message {
        case .connection(let socket, _, _): socket.release()
        // A handler that outlives the worker still has to run to its end.
        case .job(let job): DispatchQueue.global().async(execute: job)
        case .response, .stop: break
        }
    }
}

/// Handlers run on their connection's thread, which spares two changes of thread for each request.
@available(macOS 15, iOS 18, *)
extension Mailbox: TaskExecutor {
    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        post(.job { job.runSynchronously(on: self.asUnownedTaskExecutor()) })
    }
}
