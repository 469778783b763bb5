package enum Scope: String, CaseIterable, Sendable {
    case read = "read:authenticators"
    case add = "add:authenticators"
    case update = "update:authenticators"
    case remove = "remove:authenticators"

    /// What a backend's `scope` grants. Reading is always included.
    package static func granted(by text: String?) throws -> [Scope] {
        let named = try (text ?? "").split(separator: " ").map { name in
            guard let scope = Scope(rawValue: String(name)) else {
                throw Refusal.invalid("`scope` may hold only \(allCases.map(\.rawValue).joined(separator: ", ")).")
            }
            return scope
        }
        return allCases.filter { $0 == .read || named.contains($0) }
    }
}
