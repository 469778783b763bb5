import LatchkeySupport

package enum VirtualActivity: Sendable {
    case active, inactive, background
}

package enum VirtualEvent: Sendable, CaseIterable {
    case didBecomeActive, willResignActive, didEnterBackground, willEnterForeground
    case protectedDataDidBecomeAvailable, protectedDataWillBecomeUnavailable
    case appleCredentialRevoked
}

/// One launch of an app or extension.
///
/// A Swift task cannot be killed, so a killed process's code runs on; but it can no longer read, write or send anything.
package final class VirtualProcess: Sendable {
    /// The process that Apple's stand-in frameworks act for. Outside ``run(_:)`` it is one that is not running.
    @TaskLocal package static var current = VirtualProcess(device: VirtualDevice(), app: VirtualApp())

    package let device: VirtualDevice
    package let app: VirtualApp
    let id = UUID()
    private let singletons = Locked<[ObjectIdentifier: any Sendable]>([:])

    init(device: VirtualDevice, app: VirtualApp) {
        self.device = device
        self.app = app
    }

    package func run<Outcome>(_ body: () throws -> Outcome) rethrows -> Outcome {
        try Self.$current.withValue(self, operation: body)
    }

    package func run<Outcome>(
        isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Outcome
    ) async rethrows -> Outcome {
        try await Self.$current.withValue(self, operation: body, isolation: isolation)
    }

    /// This process's one value of a type, for a stand-in's `shared`. The value must not hold the process strongly.
    package func singleton<Value: Sendable>(_ make: () -> Value) -> Value {
        let key = ObjectIdentifier(Value.self)
        if let existing = singletons.value[key] as? Value { return existing }
        let made = make()
        return singletons.withLock { all in
            if let existing = all[key] as? Value { return existing }
            all[key] = made
            return made
        }
    }

    package var isRunning: Bool { device.state.processes[id] != nil }
    package var activity: VirtualActivity { device.state.processes[id]?.activity ?? .background }
    package var isProtectedDataAvailable: Bool { isRunning && device.state.isProtectedDataAvailable }

    package func kill() { device.change { $0.kill { other, _ in other == id } } }

    package func enterBackground() {
        device.change { state in
            state.processes[id]?.returnsOnUnlock = false
            state.move(id, to: .background)
            state.endPrompts(.systemCancel) { $0.processID == id }
        }
    }

    /// On a locked device, this takes effect at the next unlock.
    package func enterForeground() {
        device.change { state in
            if state.isLocked { state.processes[id]?.returnsOnUnlock = true } else { state.move(id, to: .active) }
        }
    }

    /// Calls `handle` on whichever thread causes an event. Returns what ``stopObserving(_:)`` takes.
    @discardableResult
    package func observe(_ handle: @escaping @Sendable (VirtualEvent) -> Void) -> UUID {
        let observer = ProcessState.Observer(id: UUID(), handle: handle)
        device.change { $0.processes[id]?.observers.append(observer) }
        return observer.id
    }

    package func stopObserving(_ observer: UUID) {
        device.change { $0.processes[id]?.observers.removeAll { $0.id == observer } }
    }
}
