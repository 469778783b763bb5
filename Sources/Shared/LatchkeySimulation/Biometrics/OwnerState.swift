import LatchkeySupport

package enum VirtualBiometry: Sendable {
    case touchID, faceID, opticID
}

/// What the person does at a Face ID, Touch ID or passcode prompt.
package enum VirtualPromptAnswer: Sendable {
    /// Passes with a biometric where one is accepted, and otherwise with the passcode.
    case pass
    /// Fails one match. Five in a row lock biometrics out.
    case fail
    case cancel
    /// Taps the fallback button, and enters the passcode if that is accepted.
    case fallBack
    /// Does nothing until ``VirtualDevice/answerPrompt(_:)``.
    case leaveOpen
}

/// The raw values are `LAError`'s.
package enum VirtualPromptFailure: Int, Error, Sendable {
    case authenticationFailed = -1
    case userCancel = -2
    case userFallback = -3
    case systemCancel = -4
    case passcodeNotSet = -5
    case biometryNotAvailable = -6
    case biometryNotEnrolled = -7
    case biometryLockout = -8
    case appCancel = -9
    case invalidContext = -10
    case notInteractive = -1004
}

package enum VirtualPolicy: Sendable {
    case biometry, passcode, biometryOrPasscode
}

/// How the device knows its owner. Each random value changes when the thing it names is replaced.
struct OwnerState: Sendable {
    static let matchesBeforeLockout = 5

    let sensor: VirtualBiometry?
    var passcode: Data?
    /// The exact set of fingers or faces.
    var enrolment: Data?
    /// Lasts from the first enrolment until all are removed.
    var enrolmentEra: Data?
    var failedMatches = 0
    var answers: [VirtualPromptAnswer] = []
    var openPrompts: [Prompt] = []
    var promptReasons: [String] = []

    init(sensor: VirtualBiometry?, randomness: Randomness) {
        self.sensor = sensor
        passcode = randomness.bytes(32)
        enrolment = sensor == nil ? nil : randomness.bytes(32)
        enrolmentEra = enrolment
    }

    var isLockedOut: Bool { failedMatches >= Self.matchesBeforeLockout }
}

extension VirtualDevice {
    package var hasPasscode: Bool { state.owner.passcode != nil }
    /// Changes whenever a finger or face is added or removed, and is nil when there are none.
    package var enrolmentHash: Data? { state.owner.enrolment }
    /// The reason given for each biometric or passcode prompt so far. Passkey sheets are counted apart.
    package var promptReasons: [String] { state.owner.promptReasons }
    package var promptCount: Int { promptReasons.count }
    package var isShowingPrompt: Bool { !state.owner.openPrompts.isEmpty }

    /// Adds a finger or an appearance. Like Settings, it does nothing without a sensor and a passcode.
    package func enrolBiometric() {
        change { state in
            guard state.owner.sensor != nil, state.owner.passcode != nil else { return }
            state.owner.enrolment = randomness.bytes(32)
            state.owner.enrolmentEra = state.owner.enrolmentEra ?? state.owner.enrolment
            state.owner.failedMatches = 0
        }
    }

    package func removeBiometrics() {
        change { state in
            state.owner.enrolment = nil
            state.owner.enrolmentEra = nil
            state.owner.failedMatches = 0
        }
    }

    /// Also removes the biometrics, and deletes the items that needed a passcode to be set.
    package func removePasscode() {
        unlock()
        removeBiometrics()
        change { state in
            state.owner.passcode = nil
            state.keychain.removeAll { $0.seal.protection.accessibility == .whenPasscodeSetThisDeviceOnly }
        }
    }

    /// Sets a passcode if there is none. Changing an existing one affects nothing that apps can see.
    package func setPasscode() { change { $0.owner.passcode = $0.owner.passcode ?? randomness.bytes(32) } }

    /// Fails enough matches to lock biometrics out until the passcode is entered.
    package func lockOutBiometry() { change { $0.owner.failedMatches = OwnerState.matchesBeforeLockout } }

    /// Queues what the person does at the next prompts. After those, they pass.
    package func willAnswerPrompts(_ answers: VirtualPromptAnswer...) { change { $0.owner.answers += answers } }

    /// Answers the oldest prompt that was left open. Returns false if there is none.
    @discardableResult
    package func answerPrompt(_ answer: VirtualPromptAnswer = .pass) -> Bool {
        change { state in
            guard !state.owner.openPrompts.isEmpty else { return false }
            state.resolve(state.owner.openPrompts.removeFirst(), with: answer)
            return true
        }
    }
}
