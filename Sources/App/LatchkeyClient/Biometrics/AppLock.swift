import LatchkeyWire

/// Locks the app at launch, and after it has been out of the foreground for a time.
public struct AppLock: Hashable, Sendable {
    /// How long the app may be away, from zero to a year.
    public let timeout: Duration
    /// What unlocks it. A session protected by `.biometrics` keeps its own gate, and takes only the timeout.
    public let accessControl: AccessControl

    /// Describes a lock for ``Latchkey/enableAppLock(_:)``. A `timeout` out of range becomes the nearest in range.
    public init(timeout: Duration = .seconds(60), requiring accessControl: AccessControl = .biometryCurrentSet) {
        self.timeout = min(max(timeout, .zero), .seconds(365 * 86_400))
        self.accessControl = accessControl
    }
}

extension AppLock {
    struct Record: Codable {
        let timeoutMilliseconds: Int64
        let accessControl: String
        /// The copy of the app that set it. The lock does not outlive that.
        let installation: SessionRecord.Installation?
        /// Random, so that another process can tell that the setting was written again.
        let revision: Data?
    }

    init(_ record: Record) throws {
        guard let known = AccessControl(rawValue: record.accessControl) else { throw LatchkeyError.unreadableStorage }
        self.init(timeout: .milliseconds(record.timeoutMilliseconds), requiring: known)
    }

    func record(setBy installation: SessionRecord.Installation?) -> Record {
        Record(
            timeoutMilliseconds: Int64(timeout / .milliseconds(1)), accessControl: accessControl.rawValue,
            installation: installation, revision: Randomness.system.bytes(8))
    }
}

extension Latchkey {
    /// The app lock, if it is on. It stays on from one sign-in to the next, until the app is deleted.
    public var appLock: AppLock? { keeper.appLock }

    /// Turns the app lock on, or changes it. It does not prompt, and is refused while the app is locked.
    public func enableAppLock(_ appLock: AppLock = AppLock()) async throws(LatchkeyError) {
        try await withLatchkeyError { try await keeper.setAppLock(appLock) }
    }

    /// Turns the app lock off. It is refused while the app is locked.
    ///
    /// It works while signed out, which is the way on for someone whose device can no longer meet the lock.
    public func disableAppLock() async throws(LatchkeyError) {
        try await withLatchkeyError { try await keeper.setAppLock(nil) }
    }

    /// Locks now, if there is an app lock or the session is protected by biometrics.
    public func lock() { keeper.lock() }

    /// Prompts, and opens the session if the system releases its Keychain item. Does nothing if it is open.
    ///
    /// A failed match, a dismissal or a lock-out leaves the app locked. If the enrolled biometrics have changed or
    /// the passcode was removed, nothing weaker is offered: this throws `signedOut`, and ``state`` says why.
    public func unlock(reason: String) async throws(LatchkeyError) {
        defer { if case .signedOut = state { revocations.deliverSoon() } }
        try await withLatchkeyError { try await keeper.unlock(reason: reason) }
    }
}
