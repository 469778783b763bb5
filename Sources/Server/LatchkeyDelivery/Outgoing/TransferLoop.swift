import CLatchkeyCurl
import Dispatch
import LatchkeySupport

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// Runs transfers on a thread outside Swift's pool. There is no thread while there is no transfer.
final class TransferLoop: Sendable {
    private typealias Answer = Result<Transfer.Outcome, DeliveryFailure>

    private struct Job {
        let transfer: Transfer
        let deadline: ContinuousClock.Instant
        let isCancelled: Locked<Bool>
        let continuation: CheckedContinuation<Answer, Never>
    }

    /// Keeps connections open between transfers. Other threads may only wake it.
    private final class MultiHandle: @unchecked Sendable {
        private static let isLibraryReady: Bool = {
            // With CURLOPT_NOSIGNAL, a peer that hangs up during a TLS write would end the process.
            signal(SIGPIPE, SIG_IGN)
            return latchkey_curl_start() == CURLE_OK
        }()

        let pointer: UnsafeMutableRawPointer

        init?() {
            guard Self.isLibraryReady, let pointer = curl_multi_init() else { return nil }
            self.pointer = pointer
        }

        func wake() { curl_multi_wakeup(pointer) }
        func close() { curl_multi_cleanup(pointer) }
    }

    private struct State {
        var multi: MultiHandle?
        var waiting: [Job] = []
        var isRunning = false
    }

    private static let cancelled = DeliveryFailure.temporary("The call was cancelled.")

    private let limits: OutgoingLimits
    private let state = Locked(State())
    private let queue = DispatchQueue(label: "latchkey.outgoing")

    init(limits: OutgoingLimits) { self.limits = limits }

    deinit {
        // Closing says goodbye to mail servers, and waits for their answer.
        if let multi = state.value.multi { queue.async { multi.close() } }
    }

    func perform(_ transfer: Transfer) async throws(DeliveryFailure) -> Transfer.Outcome {
        let isCancelled = Locked(false)
        let answer: Answer = await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                let job = Job(
                    transfer: transfer, deadline: .now + transfer.timeout, isCancelled: isCancelled,
                    continuation: continuation)
                if let refusal = submit(job) { continuation.resume(returning: .failure(refusal)) }
            }
        } onCancel: {
            isCancelled.withLock { $0 = true }
            state.withLock { $0.multi?.wake() }
        }
        return try answer.get()
    }

    private func submit(_ job: Job) -> DeliveryFailure? {
        state.withLock { state in
            guard state.waiting.count < limits.waitingTransfers else {
                return .temporary("\(limits.waitingTransfers) outgoing calls are already waiting.")
            }
            guard let multi = state.multi ?? MultiHandle() else { return .temporary("libcurl could not start.") }
            state.multi = multi
            state.waiting.append(job)
            if state.isRunning { multi.wake() } else { queue.async { self.run(multi) } }
            state.isRunning = true
            return nil
        }
    }

    private func run(_ multi: MultiHandle) {
        var active: [UnsafeMutableRawPointer: (handle: EasyHandle, job: Job)] = [:]
        func finish(_ pointer: UnsafeMutableRawPointer, _ answer: (EasyHandle) -> Answer) {
            guard let (handle, job) = active.removeValue(forKey: pointer) else { return }
            let answer = answer(handle)
            withExtendedLifetime(handle) { _ = curl_multi_remove_handle(multi.pointer, pointer) }
            job.continuation.resume(returning: answer)
        }

        while let admitted = admit(besides: active.count) {
            for job in admitted {
                if let handle = start(job, on: multi) { active[handle.pointer] = (handle, job) }
            }
            let countBefore = active.count
            var running: Int32 = 0
            let isWorking = curl_multi_perform(multi.pointer, &running) == CURLM_OK
            var result = CURLE_OK
            while let pointer = latchkey_curl_next_finished(multi.pointer, &result) {
                finish(pointer) { .success($0.outcome(result)) }
            }
            for (pointer, entry) in active where !isWorking || entry.job.isCancelled.value {
                finish(pointer) { _ in .failure(isWorking ? Self.cancelled : .temporary("libcurl failed.")) }
            }
            // libcurl wakes for its own deadlines; this wait bounds how late a waiting job learns of its own.
            if !active.isEmpty, active.count == countBefore { curl_multi_poll(multi.pointer, nil, 0, 250, nil) }
        }
    }

    /// Answers the waiting jobs that need no turn any more, and takes those that there is room for. Nil means idle.
    private func admit(besides activeCount: Int) -> [Job]? {
        let now = ContinuousClock.now
        return state.withLock { state in
            state.waiting.removeAll { job in
                let isCancelled = job.isCancelled.value
                guard isCancelled || job.deadline <= now else { return false }
                let late = DeliveryFailure.temporary("The call to \(job.transfer.destination) got no turn in time.")
                job.continuation.resume(returning: .failure(isCancelled ? Self.cancelled : late))
                return true
            }
            let admitted = Array(state.waiting.prefix(max(max(limits.concurrentTransfers, 1) - activeCount, 0)))
            state.waiting.removeFirst(admitted.count)
            state.isRunning = activeCount > 0 || !admitted.isEmpty
            return state.isRunning ? admitted : nil
        }
    }

    private func start(_ job: Job, on multi: MultiHandle) -> EasyHandle? {
        do throws(DeliveryFailure) {
            let handle = try EasyHandle(job.transfer, timeLeft: job.deadline - .now, limits: limits)
            guard curl_multi_add_handle(multi.pointer, handle.pointer) == CURLM_OK else {
                throw .temporary("libcurl failed.")
            }
            return handle
        } catch {
            job.continuation.resume(returning: .failure(error))
            return nil
        }
    }
}
