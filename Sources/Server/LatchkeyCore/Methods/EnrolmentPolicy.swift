extension MethodRegistry {
    func signsInAlone(_ method: VerificationMethod) -> Bool { self[method]?.traits.signsInAlone == true }

    /// Whether it only stands for an account until that has another way in, as a guest's key does.
    func isProvisional(_ method: VerificationMethod) -> Bool { self[method]?.traits.replacement == .byAnyWayIn }

    /// What a new authenticator takes the place of, for a token that may update authenticators.
    func replaced(by method: VerificationMethod, among held: [AuthenticatorRecord]) -> [AuthenticatorRecord] {
        guard let traits = self[method]?.traits, case .bySameKind = traits.replacement else { return [] }
        return held.filter { kind(of: $0.method) == traits.kind }
    }

    /// What goes whatever the token may do. It asks nothing of whoever holds it, so it must not stay beside a way in.
    func retired(by method: VerificationMethod, among held: [AuthenticatorRecord]) -> [AuthenticatorRecord] {
        signsInAlone(method) ? held.filter { isProvisional($0.method) } : []
    }

    func notifiesOwner(ofRemoving method: VerificationMethod, because reason: RemovalReason) -> Bool {
        reason == .requested
            || reason == .replaced && self[method]?.traits.replacement == .bySameKind(notifyingOwner: true)
    }

    /// Whether anything that signs in alone would still work without the authenticator `id`.
    func hasWayIn(among held: [AuthenticatorRecord], without id: String) throws -> Bool {
        let dead = try deadRelays(among: held, leaving: id)
        return try usable(with: held.filter { $0.id != id && $0.address.map(dead.contains) != true })
            .contains(where: signsInAlone)
    }
}

extension Limits {
    package static func requireRoom(beside existing: [AuthenticatorRecord]) throws {
        guard existing.count >= authenticatorsPerUser else { return }
        throw Refusal.invalid("An account can have at most \(authenticatorsPerUser) authenticators. Remove one first.")
    }
}
