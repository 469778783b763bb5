import LatchkeyRouting

extension Retention {
    init(_ values: SettingValues<Setting>) throws {
        func age(_ setting: Setting, default fallback: Int) throws -> Duration? {
            let days = try values.integer(setting, in: 0...36_500) ?? fallback
            return days == 0 ? nil : .seconds(days * 86_400)
        }
        try self.init(auditEvents: age(.auditDays, default: 400), actions: age(.actionDays, default: 90))
    }
}

extension Settings {
    /// For commands that would otherwise make an empty database in a mistyped folder, and report on that.
    package func requireDatabase() throws {
        guard case .sqlite(let path) = database, !FileManager.default.fileExists(atPath: path) else { return }
        throw StartError(
            "There is no database at \(path).",
            fix:
                "Give the server's folder with --data, and its LATCHKEY_ variables. A new server must have started once."
        )
    }
}
