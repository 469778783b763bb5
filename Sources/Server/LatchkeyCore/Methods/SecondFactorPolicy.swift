extension MethodRegistry {
    /// What can follow `first` on an account that holds `authenticators`, or nil if no second factor is due.
    func secondFactors(after first: AuthenticatorRecord, among authenticators: [AuthenticatorRecord]) throws
        -> [VerificationMethod]?
    {
        let firstKind = kind(of: first.method)
        let held = try usable(with: authenticators)
        let independent = try usable(with: authenticators.filter { try isIndependent($0, of: first) })
        var (due, standIns) = ([VerificationMethod](), [VerificationMethod]())
        for method in all {
            switch method.traits.secondFactor {
            case .always(let followers), .bySetting(let followers):
                guard isSecondFactor(method.name) else { continue }
                // A second factor must not be the whole sign-in, and nor must another key on the same device.
                let cameFirst =
                    method.traits.kind == firstKind || held.contains(method.name) && !independent.contains(method.name)
                due += [method.name] + (cameFirst ? followers : [])
            case .standsIn: standIns.append(method.name)
            case .never: break
            }
        }
        let others = independent.filter { kind(of: $0) != firstKind }
        return others.contains(where: due.contains) ? others.filter((due + standIns).contains) : nil
    }

    /// Whether someone could be asked to add a second factor as they sign in.
    package var hasSecondFactorToEnrol: Bool {
        enabled.contains { isSecondFactor($0) && self[$0]?.isOffered(beside: []) == true }
    }

    /// Whether holding it makes a second factor due.
    package func isSecondFactor(_ method: VerificationMethod) -> Bool {
        switch self[method]?.traits.secondFactor {
        case .always: true
        case .bySetting: chosenSecondFactors.contains(method)
        default: false
        }
    }

    /// Whether whoever holds the device can use it, with no check of who they are.
    func needsNoPrompt(_ record: AuthenticatorRecord) throws -> Bool {
        try isProvisional(record.method) || facts(about: record).device?.checksOwner == false
    }

    /// Whether it is a key that asks for its owner: a passkey, or a device's key behind biometrics or the passcode.
    func prompts(_ record: AuthenticatorRecord) throws -> Bool {
        try strength(of: record.method) == .guarding || facts(about: record).device?.checksOwner == true
    }

    /// Two keys on one device show only that someone holds it, unless the second asks who that is.
    func isIndependent(_ second: AuthenticatorRecord, of first: AuthenticatorRecord) throws -> Bool {
        guard let held = try facts(about: first).device, let next = try facts(about: second).device else { return true }
        return next.checksOwner || !next.isSameDevice(as: held)
    }
}
