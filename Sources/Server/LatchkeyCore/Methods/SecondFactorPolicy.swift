extension MethodRegistry {
    /// What can follow `first` on an account that holds `authenticators`, or nil if no second factor is due.
    func secondFactors(after first: VerifiedFactor, among authenticators: [AuthenticatorRecord]) throws
        -> [VerificationMethod]?
    {
        let firstKind = kind(of: first.method)
        let held = try usable(with: authenticators)
        let independent = try usable(with: authenticators.filter { try isIndependent($0, of: first.authenticator) })
        var (due, standIns) = ([VerificationMethod](), [VerificationMethod]())
        for method in all {
            switch method.traits.secondFactor {
            case .always(let followers), .bySetting(let followers):
                if case .bySetting = method.traits.secondFactor, !chosenSecondFactors.contains(method.name) { continue }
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

    /// Two keys on one device show only that someone holds it, unless the second asks who that is.
    func isIndependent(_ second: AuthenticatorRecord, of first: AuthenticatorRecord) throws -> Bool {
        guard let held = try facts(about: first).device, let next = try facts(about: second).device else { return true }
        return next.checksOwner || !next.isSameDevice(as: held)
    }
}
