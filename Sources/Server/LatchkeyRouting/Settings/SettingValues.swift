import LatchkeyWire

/// What was set, before it is understood: the file, overridden by the environment, overridden by flags.
///
/// It gives only the settings that `Name` lists, so nothing reads one that it has not declared.
package struct SettingValues<Name: SettingName>: Sendable {
    private var entries: [String: (value: JSONValue, source: String)] = [:]

    /// Refuses a name that it does not know, because a misspelt setting would otherwise be a silent default.
    package init(
        knowing known: [any SettingName], folder: DataFolder, environment: [String: String],
        flags: [Setting: String] = [:]
    ) throws {
        for (name, value) in try SettingsFile.read(in: folder).sorted(by: { $0.key < $1.key }) {
            let source = "`\(name)` in \(SettingsFile.name)"
            guard let setting = known.first(where: { $0.rawValue == name }) else {
                throw Self.unknown(name, at: source, among: known, spelt: \.rawValue)
            }
            if value != .null { entries[setting.rawValue] = (value, "\(source) (\(setting.variable))") }
        }
        for (name, text) in environment.sorted(by: { $0.key < $1.key }) where Self.isOurs(name, text) {
            guard let setting = known.first(where: { $0.variable == name }) else {
                throw Self.unknown(name, at: name, among: known, spelt: \.variable)
            }
            if !text.trimmed.isEmpty { entries[setting.rawValue] = (.string(text), name) }
        }
        for (setting, text) in flags { entries[setting.rawValue] = (.string(text), "--\(setting.rawValue)") }
    }

    private init() {}

    package func scoped<Other>() -> SettingValues<Other> {
        var values = SettingValues<Other>()
        values.entries = entries
        return values
    }

    /// The value is never quoted, since it may be a secret.
    package func wrong(_ setting: Name, expected: String) -> StartError {
        StartError(
            "\(entries[setting.rawValue]?.source ?? setting.variable) is not valid.", fix: "Set it to \(expected).")
    }

    package func value<Value>(_ setting: Name, expected: String, _ parse: (String) -> Value?) throws -> Value? {
        guard let entry = entries[setting.rawValue]?.value else { return nil }
        let text: String? =
            switch entry {
            case .string(let text): text.trimmed
            case .integer(let number): String(number)
            case .bool(let flag): String(flag)
            default: nil
            }
        guard let value = text.flatMap(parse) else { throw wrong(setting, expected: expected) }
        return value
    }

    package func text(_ setting: Name) throws -> String? {
        try value(setting, expected: "one line of text, of 1 to 256 bytes") { text in
            let hasControls = text.unicodeScalars.contains { $0.properties.generalCategory == .control }
            return (1...256).contains(text.utf8.count) && !hasControls ? text : nil
        }
    }

    package func flag(_ setting: Name) throws -> Bool? {
        try value(setting, expected: "true or false") { Bool($0.lowercased()) }
    }

    package func integer(_ setting: Name, in range: ClosedRange<Int>) throws -> Int? {
        try value(setting, expected: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    package func seconds(_ setting: Name, in range: ClosedRange<Int>, default fallback: Int) throws -> Duration {
        .seconds(try integer(setting, in: range) ?? fallback)
    }

    /// The first choice is the default.
    package func choice(_ setting: Name, _ first: String, or second: String) throws -> String {
        try value(setting, expected: "\(first) or \(second)") { text in
            [first, second].first { $0 == text.lowercased() }
        } ?? first
    }

    /// An array, or text with commas.
    package func list<Value>(_ setting: Name, of expected: String, _ parse: (String) -> Value?) throws -> [Value] {
        let items: [String?] =
            switch entries[setting.rawValue]?.value {
            case nil: []
            case .array(let items): items.map(\.string)
            case .string(let text): text.split(separator: ",").map(\.trimmed).filter { !$0.isEmpty }
            default: [nil]
            }
        return try items.map { item in
            guard let value = item.flatMap({ parse($0.trimmed) }) else {
                let fault = wrong(setting, expected: "a list of \(expected)")
                throw StartError(fault.problem + (item.map { " It cannot use \"\($0)\"." } ?? ""), fix: fault.fix)
            }
            return value
        }
    }

    package func methods(_ setting: Name, among methods: [VerificationMethod], note: String = "") throws
        -> [VerificationMethod]
    {
        try list(setting, of: methods.names + note, methods.named)
    }

    package func origins(_ setting: Name) throws -> [String] {
        try list(setting, of: "origins with no path, such as https://www.example.com", WebAddress.origin)
    }

    /// Settings that mean nothing apart: all of them in order, or nil if none is set.
    package func together(_ settings: [Name]) throws -> [String]? {
        guard let given = try settings.first(where: { try self.text($0) != nil }) else { return nil }
        return try settings.map {
            guard let text = try self.text($0) else { throw StartError.missing($0, beside: given) }
            return text
        }
    }

    /// An object, or its JSON as text.
    package func object(_ setting: Name) throws -> [String: JSONValue] {
        guard let entry = entries[setting.rawValue]?.value else { return [:] }
        let value = entry.string.map { try? JSON.decode(JSONValue.self, from: Data($0.utf8)) } ?? entry
        guard case .object(let members) = value else { throw wrong(setting, expected: "a JSON object") }
        return members
    }

    /// PEM text, or the contents of the file that the setting names. A relative path starts at the data folder.
    package func file(_ setting: Name, in folder: DataFolder, expected: String) throws -> Data? {
        try value(setting, expected: "\(expected). It must exist, be readable and be at most 4 MB") { text in
            // A variable often cannot hold a line break.
            if text.contains("-----BEGIN") { return Data(text.replacing("\\n", with: "\n").utf8) }
            return folder.regularFile(text).flatMap { $0.count <= 4 << 20 ? $0 : nil }
        }
    }

    /// Clients read `LATCHKEY_URL`, and Kubernetes makes the others for any service that is called latchkey.
    private static func isOurs(_ name: String, _ text: String) -> Bool {
        name.hasPrefix("LATCHKEY_") && name != "LATCHKEY_URL" && !name.hasPrefix("LATCHKEY_SERVICE_")
            && !name.hasPrefix("LATCHKEY_PORT_") && !(name == "LATCHKEY_PORT" && text.hasPrefix("tcp://"))
    }

    private static func unknown(
        _ name: String, at source: String, among known: [any SettingName],
        spelt spelling: KeyPath<any SettingName, String>
    )
        -> StartError
    {
        func letters(_ text: String) -> [Character] {
            Array(text.lowercased().filter(\.isLetter).replacing("latchkey", with: ""))
        }
        let distances = known.map { ($0, letters($0.rawValue).difference(from: letters(name)).count) }
        let nearest = distances.min { $0.1 < $1.1 }.flatMap { $0.1 <= 4 ? $0.0 : nil }
        return StartError(
            "\(source) is not a setting.",
            fix: nearest.map { "Did you mean \($0[keyPath: spelling])?" }
                ?? "Remove it. docs/reference/settings.md lists every setting.")
    }
}

extension [VerificationMethod] {
    package var names: String { map(\.rawValue).joined(separator: ", ") }

    package func named(_ text: String) -> VerificationMethod? { first { $0.rawValue == text.uppercased() } }
}
