import LatchkeyRouting

/// Reads the `actions` setting, which docs/reference/rules.md describes. Anything that it does not know stops the start.
struct RuleSettings {
    private typealias Condition = @Sendable (RuleFacts) throws -> Bool

    private static let outcomes: [String: ActionState] = [
        "allow": .allow, "block": .block, "challenge": .challengeRequired, "review": .reviewRequired,
    ]

    /// The methods that are on.
    let methods: [VerificationMethod]

    func read(_ actions: [String: JSONValue]) throws -> [String: ActionPolicy] {
        try actions.reduce(into: [:]) { policies, entry in
            let (code, node) = (
                entry.key, SettingNode(entry.value, named: entry.key, in: Setting.actions, page: "reference/rules.md")
            )
            guard ActionFlows.isActionCode(code) else {
                throw node.wrong("named with 1 to 64 letters, digits, hyphens or underscores")
            }
            let members = try node.object(allowing: [
                "default", "methods", "allowAnonymous", "manageAuthenticators", "rules",
            ])
            let rules = try members["rules"]?.array().map(rule) ?? []
            guard Set(rules.map(\.id)).count == rules.count else {
                throw node.wrong("an action whose rules all have different ids")
            }
            policies[code] = ActionPolicy(
                outcome: try members["default"].map(outcome) ?? .challengeRequired,
                methods: try members["methods"].map(allowedMethods),
                allowsAnonymous: try members["allowAnonymous"]?.flag() ?? ActionCode.anonymous.contains(code),
                rules: rules)
            policies[code]?.proofManagesAuthenticators = try members["manageAuthenticators"]?.flag() ?? true
        }
    }

    /// Reads `requireSecondFactor`: true, false, or tests of a user's `custom` as a rule's `userCustom` has them.
    static func secondFactorRequirement(
        _ values: SettingValues<Setting>, among methods: MethodRegistry, isStandalone: Bool
    )
        throws -> @Sendable ([String: JSONValue]) throws -> Bool
    {
        let (setting, flag) = (Setting.requireSecondFactor, try? values.flag(.requireSecondFactor))
        guard let members = flag == nil ? try? values.object(setting) : [:] else {
            throw values.wrong(
                setting, expected: #"true, false, or tests of `custom` such as {"role": {"equals": "admin"}}"#)
        }
        guard flag ?? !members.isEmpty else { return { _ in false } }
        guard isStandalone, methods.hasSecondFactorToEnrol else {
            throw StartError(
                "\(setting.variable) needs \(Setting.standalone.variable), and a second factor that people can add.",
                fix: "Turn on AUTHENTICATOR_APP or SECURITY_KEY, or unset it. Beside your own login, use rules.")
        }
        let tests = try members.map { key, test in
            (
                key,
                try Comparison(
                    SettingNode(test, named: key, in: setting, page: "reference/proofs.md"), of: "custom.\(key)")
            )
        }
        return { custom in try tests.allSatisfy { try custom[$0].map($1.holds) ?? false } }
    }

    private func rule(_ node: SettingNode) throws -> Rule {
        let members = try node.object(allowing: ["id", "outcome", "methods", "when"])
        guard let id = members["id"]?.value.string, !id.isEmpty, let decision = try members["outcome"].map(outcome),
            let when = members["when"]
        else {
            throw node.wrong("a rule with an `id`, an `outcome` and a `when`")
        }
        let names = [
            "custom", "userCustom", "addressIn", "addressNotIn", "newDevice", "enrolled", "recentFailures",
            "appleRealUser",
        ]
        let conditions = try when.object(allowing: names).sorted { $0.key < $1.key }.flatMap {
            try self.conditions($0.key, $0.value, deciding: decision)
        }
        guard !conditions.isEmpty else { throw when.wrong("an object with at least one condition") }
        var rule = Rule(id: id, outcome: decision, methods: try members["methods"].map(allowedMethods)) { facts in
            try conditions.allSatisfy { try $0(facts) }
        }
        rule.isAboutAccount = try when.object(allowing: names).keys.allSatisfy(
            ["userCustom", "enrolled", "appleRealUser"].contains)
        return rule
    }

    private func conditions(_ name: String, _ node: SettingNode, deciding outcome: ActionState) throws -> [Condition] {
        switch name {
        case "newDevice", "enrolled":
            let expected = try node.flag()
            return [{ (name == "newDevice" ? $0.isNewDevice : $0.isEnrolled) == expected }]
        case "recentFailures":
            guard case .integer(let least) = node.value, least > 0 else { throw node.wrong("a whole number above 0") }
            return [{ $0.recentFailures >= least }]
        case "appleRealUser":
            let statuses = try node.array().map {
                ["unsupported", "unknown", "likelyReal"].firstIndex(of: $0.value.string)
            }
            guard !statuses.isEmpty, !statuses.contains(nil) else {
                throw node.wrong("a list of any of unsupported, unknown and likelyReal")
            }
            return [{ statuses.contains($0.realUserStatus) }]
        case "addressIn", "addressNotIn":
            let networks = try node.array().map { item in
                guard let network = item.value.string.flatMap(IPNetwork.init) else {
                    throw item.wrong("an IP address or a range such as 10.0.0.0/8")
                }
                return network
            }
            return [
                { facts in
                    // An unknown address is outside every range, but that never earns an `allow`.
                    guard let text = facts.ipAddress, !text.isEmpty else {
                        return name == "addressNotIn" && outcome != .allow
                    }
                    guard let address = IPAddress(text.trimmed) else {
                        throw Refusal.invalid("`ipAddress` must be one IP address, because a rule tests it.")
                    }
                    return networks.contains { $0.contains(address) } == (name == "addressIn")
                }
            ]
        default:
            return try node.object(allowing: nil).sorted { $0.key < $1.key }.map { key, test in
                let comparison = try Comparison(test, of: "\(name).\(key)")
                return { try (name == "custom" ? $0.custom : $0.userCustom)[key].map(comparison.holds) ?? false }
            }
        }
    }

    private func outcome(_ node: SettingNode) throws -> ActionState {
        guard let outcome = node.value.string.flatMap({ Self.outcomes[$0.lowercased()] }) else {
            throw node.wrong("allow, block, challenge or review")
        }
        return outcome
    }

    private func allowedMethods(_ node: SettingNode) throws -> [VerificationMethod] {
        let listed = try node.array().map { $0.value.string.flatMap(methods.named) }
        guard !listed.isEmpty, !listed.contains(nil) else {
            throw node.wrong("a list of methods that are on: \(methods.names)")
        }
        return listed.compactMap { $0 }
    }
}
