import LatchkeyWire

/// A Keychain item that the system releases only to the device's owner.
struct Gate {
    let item: KeychainItem
    let accessControl: AccessControl
}

/// Why a gate can never be opened again.
enum GateLoss: Error {
    case biometricsChanged
    case passcodeRemoved

    var signOutReason: SignOutReason { self == .passcodeRemoved ? .passcodeRemoved : .biometricsChanged }

    func error(losing thing: String) -> LatchkeyError {
        self == .passcodeRemoved
            ? LatchkeyError(.passcodeRemoved, "The \(thing) was lost when the passcode was removed.")
            : LatchkeyError(.biometricsChanged, "The \(thing) was lost when the enrolled biometrics changed.")
    }
}

/// Opens gates, and tells a gate that is lost from one that is only shut.
@MainActor
struct Gates {
    let shelf: Shelf
    let biometrics: Biometrics

    /// Throws unless a gate made now could be opened. A lock-out passes, so it is no obstacle.
    func requireUsable(_ accessControl: AccessControl) throws {
        guard let obstacle = biometrics.sensor.obstacle(to: accessControl.policy) else { return }
        if obstacle.code != .biometryLockout { throw obstacle }
    }

    /// Looks without prompting.
    func loss(of gate: Gate) async throws -> GateLoss? {
        let reading = try await shelf.read(gate.item, .whenPasscodeSet)
        guard reading == .notFound || reading == .authenticationFailed else { return nil }
        guard let obstacle = biometrics.sensor.obstacle(to: gate.accessControl.policy) else {
            // A failed authentication may mean the same, but only a prompt that is passed can show that.
            return reading == .notFound ? cause(ofLosing: gate) : nil
        }
        guard !obstacle.isSensorOutOfUse else { return nil }
        try await shelf.requireOpen(.whenPasscodeSet)
        return cause(ofLosing: gate)
    }

    /// Prompts, and reads the item. Throws ``GateLoss`` if it is gone.
    ///
    /// The prompt comes before the read, not as part of it, because the Keychain gives one status for a face that
    /// did not match and for an item that no face will ever open.
    func open(_ gate: Gate, reason: String) async throws -> (data: Data, presence: any OwnerPresence) {
        try await shelf.requireOpen(.whenPasscodeSet)
        if let loss = try await loss(of: gate) { throw loss }
        let presence = try await biometrics.authenticate(for: gate.accessControl, reason: reason)
        // A loss cannot be undone, so a refusal has to come twice.
        for _ in 0..<2 {
            let reading = try await shelf.whileOpen(.whenPasscodeSet) { try await presence.read(gate.item) }
            if case .found(let data) = reading { return (data, presence) }
            if gate.accessControl == .biometryCurrentSetOrPasscode {
                // After re-enrolment a face still passes the prompt, and only the passcode opens the item.
                return try await open(Gate(item: gate.item, accessControl: .devicePasscode), reason: reason)
            }
            if reading == .needsInteraction { throw LatchkeyError.authenticationFailed }
            if let obstacle = biometrics.sensor.obstacle(to: gate.accessControl.policy), obstacle.isSensorOutOfUse {
                throw obstacle
            }
        }
        throw cause(ofLosing: gate)
    }

    private func cause(ofLosing gate: Gate) -> GateLoss {
        let hasPasscode = biometrics.sensor.obstacle(to: .biometricsOrPasscode)?.code != .passcodeNotSet
        return hasPasscode && gate.accessControl.policy == .biometrics ? .biometricsChanged : .passcodeRemoved
    }
}

extension LatchkeyError {
    /// As in a lock-out, or under a Mac's closed lid. The Keychain's refusals then say nothing about an item.
    fileprivate var isSensorOutOfUse: Bool { code != .biometryNotEnrolled && code != .passcodeNotSet }
}
