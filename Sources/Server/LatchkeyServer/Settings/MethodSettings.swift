import LatchkeyMethodNames
import LatchkeyRouting

extension MethodRegistry {
    /// Reads which of these methods are on, and which are second factors by choice.
    init(_ all: [any Method], _ values: SettingValues<Setting>) throws {
        let possible = all.filter { $0.traits.availability != .notSetUp }.map(\.name)
        let choosable = all.filter { if case .bySetting = $0.traits.secondFactor { true } else { false } }.map(\.name)
        self.init(
            all,
            listed: try values.methods(
                .methods, among: possible, note: "; the others need a provider or settings of their own"),
            // Listing the authenticator app changes nothing, and settings that do so must go on working.
            secondFactors: try values.methods(.secondFactors, among: [.authenticatorApp] + choosable))
    }
}

extension SettingValues<Setting> {
    package init(
        for modules: [any MethodModule.Type], folder: DataFolder, environment: [String: String],
        flags: [Setting: String] = [:]
    ) throws {
        try self.init(
            knowing: Setting.allCases + modules.flatMap { $0.settings }, folder: folder, environment: environment,
            flags: flags)
    }
}
