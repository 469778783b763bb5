/// The methods that this server knows, and which of them are on. The policy is pure functions of this.
package struct MethodRegistry: Sendable {
    package let all: [any Method]
    package let enabled: [VerificationMethod]
    /// Those of the second factors by setting that the settings list.
    let chosenSecondFactors: [VerificationMethod]
    private let byName: [VerificationMethod: any Method]

    /// With nothing `listed`, each method's own default decides whether it is on.
    package init(_ all: [any Method], listed: [VerificationMethod], secondFactors: [VerificationMethod]) {
        self.all = all
        enabled = all.filter {
            switch $0.traits.availability {
            case .onByDefault: listed.isEmpty || listed.contains($0.name)
            case .onWhenListed: listed.contains($0.name)
            case .notSetUp: false
            }
        }.map(\.name)
        chosenSecondFactors = secondFactors
        byName = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }
    }

    package subscript(name: VerificationMethod) -> (any Method)? { byName[name] }

    package var allOn: [any Method] { enabled.compactMap { self[$0] } }

    package func kind(of name: VerificationMethod) -> FactorKind? { self[name]?.traits.kind }

    package func named(_ name: VerificationMethod, in field: String) throws -> any Method {
        guard let method = self[name] else {
            throw Refusal.invalid("`\(field)` must be one of \(all.map(\.name.rawValue).joined(separator: ", ")).")
        }
        return method
    }

    package func requireOn(_ method: VerificationMethod) throws {
        guard !enabled.contains(method) else { return }
        throw Refusal(
            .invalidConfiguration,
            "\(method.rawValue) is off. docs/reference/settings.md says, under LATCHKEY_METHODS, what turns it on.")
    }

    func enabled(where isWanted: (MethodTraits) -> Bool) -> [VerificationMethod] {
        enabled.filter { self[$0].map { isWanted($0.traits) } == true }
    }

    func facts(about record: AuthenticatorRecord) throws -> AuthenticatorFacts {
        try self[record.method]?.facts(about: record) ?? AuthenticatorFacts()
    }

    /// The methods that are on and that these authenticators can pass.
    func usable(with authenticators: [AuthenticatorRecord]) throws -> [VerificationMethod] {
        let kinds = try authenticators.filter { try facts(about: $0).isUsable }.map { kind(of: $0.method) }
        return enabled { kinds.contains($0.kind) }
    }

    /// The relay addresses that take no mail, or will take none once the authenticators `leaving` are removed.
    func deadRelays(among authenticators: [AuthenticatorRecord], leaving: [String] = []) throws -> [String] {
        try authenticators.compactMap { record in
            try facts(about: record).relay.flatMap { !$0.isForwarded || leaving.contains(record.id) ? $0.address : nil }
        }
    }

    func strength(of method: VerificationMethod) -> MethodTraits.Strength { self[method]?.traits.strength ?? .weak }

    func realUserStatus(among authenticators: [AuthenticatorRecord]) throws -> Int? {
        try authenticators.compactMap { try facts(about: $0).realUserStatus }.max()
    }
}
