import LatchkeySupport

#if os(Linux)
import StandInAuthenticationServices
#else
import AuthenticationServices
#endif

/// Shares the system's one request at a time among an app's pages.
///
/// There is at most one sheet and one AutoFill request. The sheet goes first, and AutoFill is armed again after it.
/// A request that is ended answers its caller at once, but the next starts only when the system has called back.
@MainActor
final class RequestScheduler: NSObject, ASAuthorizationControllerDelegate {
    typealias Sleep = @Sendable (Duration) async throws -> Void
    private typealias Outcome = Result<ASAuthorization, BrowserPasskeyError>

    enum Style: Equatable {
        case sheet(timeout: Duration)
        case autoFill
    }

    @MainActor
    private final class Job: NSObject, ASAuthorizationControllerPresentationContextProviding {
        let style: Style
        let anchor: ASPresentationAnchor
        let makeRequest: @MainActor () -> ASAuthorizationRequest
        /// Set on the cancelling thread, so that a page can abort one request and make the next in the same breath.
        nonisolated let isAborted = Locked(false)
        var caller: CheckedContinuation<Outcome, Never>?
        var timer: Task<Void, any Error>?

        init(style: Style, anchor: ASPresentationAnchor, makeRequest: @escaping @MainActor () -> ASAuthorizationRequest)
        {
            self.style = style
            self.anchor = anchor
            self.makeRequest = makeRequest
        }

        func presentationAnchor(for controller: ASAuthorizationController) -> ASPresentationAnchor { anchor }
    }

    private struct Run {
        let job: Job
        let controller: ASAuthorizationController
        var isWithdrawn = false
        var giveUp: Task<Void, any Error>?
    }

    /// In case the system never calls back, which would otherwise stop passkeys in every tab.
    private static let longestWaitAfterCancel = Duration.seconds(2)

    private let sleep: Sleep
    private var sheet: Job?
    private var autoFill: Job?
    private var run: Run?

    var runningController: ASAuthorizationController? { run?.controller }

    init(sleep: @escaping Sleep) { self.sleep = sleep }

    func perform(
        _ style: Style, anchor: ASPresentationAnchor, request: @escaping @MainActor () -> ASAuthorizationRequest
    ) async throws(BrowserPasskeyError) -> ASAuthorization {
        guard !Task.isCancelled else { throw .aborted }
        let job = Job(style: style, anchor: anchor, makeRequest: request)
        let outcome: Outcome = await withTaskCancellationHandler {
            await withCheckedContinuation { caller in
                job.caller = caller
                admit(job)
            }
        } onCancel: {
            job.isAborted.withLock { $0 = true }
            Task { @MainActor in self.end(job, with: .failure(.aborted)) }
        }
        return try outcome.get()
    }

    private func admit(_ job: Job) {
        let isAutoFill = job.style == .autoFill
        let previous = isAutoFill ? autoFill : sheet
        if !isAutoFill, previous?.isAborted.value == false {
            return end(job, with: .failure(BrowserPasskeyError(.notAllowed, "Another request is in progress.")))
        }
        if isAutoFill { autoFill = job } else { sheet = job }
        if case .sheet(let timeout) = job.style {
            job.timer = Task { [sleep] in
                try await sleep(timeout)
                end(job, with: .failure(.declined("The page's timeout passed.")))
            }
        }
        if let previous { end(previous, with: .failure(.aborted)) }
        advance()
    }

    private func end(_ job: Job, with outcome: Outcome) {
        job.caller?.resume(returning: job.isAborted.value ? .failure(.aborted) : outcome)
        job.caller = nil
        job.timer?.cancel()
        if sheet === job { sheet = nil }
        if autoFill === job { autoFill = nil }
        advance()
    }

    /// Moves the system one step towards running the job that should be running.
    private func advance() {
        let wanted = sheet ?? autoFill
        if let current = run {
            guard current.job !== wanted, !current.isWithdrawn else { return }
            run?.isWithdrawn = true
            run?.giveUp = Task { [sleep] in
                try await sleep(Self.longestWaitAfterCancel)
                finish(current.controller, with: .failure(.aborted))
            }
            current.controller.cancel()
        } else if let wanted, !wanted.isAborted.value {
            start(wanted)
        }
    }

    private func start(_ job: Job) {
        let controller = ASAuthorizationController(authorizationRequests: [job.makeRequest()])
        controller.delegate = self
        controller.presentationContextProvider = job
        run = Run(job: job, controller: controller)
        #if (os(iOS) && !targetEnvironment(macCatalyst)) || STAND_IN_IOS
        if job.style == .autoFill { return controller.performAutoFillAssistedRequests() }
        #endif
        controller.performRequests()
    }

    private func finish(_ controller: ASAuthorizationController, with outcome: Outcome) {
        guard let finished = run, finished.controller === controller else { return }
        run = nil
        finished.giveUp?.cancel()
        // That failure is the answer to our own cancel. The job has ended already, or waits to be armed again.
        if finished.isWithdrawn, case .failure = outcome { return advance() }
        end(finished.job, with: outcome)
    }

    func authorizationController(
        controller: ASAuthorizationController, didCompleteWithAuthorization authorization: ASAuthorization
    ) {
        finish(controller, with: .success(authorization))
    }

    func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error) {
        finish(controller, with: .failure(BrowserPasskeyError(system: error)))
    }
}
