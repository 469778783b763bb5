import LatchkeySupport

/// A hardware key. It counts its signatures and syncs nothing.
package final class VirtualSecurityKey: Sendable {
    struct State {
        var credentials: [VirtualPasskey] = []
        var discoverable: Set<Data> = []
        var counter: UInt32 = 0
    }

    let state = Locked(State())

    package init() {}

    func answer(
        _ request: VirtualPasskeyRequest, randomness: Randomness, at now: Timestamp
    ) -> Result<VirtualCredential, VirtualPasskeyFailure> {
        let (held, discoverable, counter) = state.withLock { state in
            state.counter += 1
            return (
                state.credentials.filter { $0.relyingParty == request.relyingParty }, state.discoverable, state.counter
            )
        }
        let encoding = PasskeyEncoding(request: request, quirks: .zeroAAGUID, isNearby: true, counter: counter)
        do {
            switch request.ceremony {
            case .assert(let allowed):
                let found = held.last { allowed.isEmpty ? discoverable.contains($0.id) : allowed.contains($0.id) }
                return try found.map { .success(try encoding.assertion(by: $0)) } ?? .failure(.canceled)
            case .register(let name, let userHandle, let excluded):
                guard !held.contains(where: { excluded.contains($0.id) }) else {
                    return .failure(.matchedExcludedCredential)
                }
                let made = try VirtualPasskey(
                    relyingParty: request.relyingParty, name: name, userHandle: userHandle, randomness: randomness,
                    at: now)
                state.withLock { state in
                    state.credentials.append(made)
                    if request.isDiscoverable { state.discoverable.insert(made.id) }
                }
                return .success(try encoding.registration(of: made))
            }
        } catch {
            return .failure(.failed("The key could not be used."))
        }
    }
}

extension VirtualDevice {
    /// The key that the person holds to the device when a sheet asks for one.
    package var securityKey: VirtualSecurityKey? {
        get { state.securityKey }
        set { change { $0.securityKey = newValue } }
    }
}
