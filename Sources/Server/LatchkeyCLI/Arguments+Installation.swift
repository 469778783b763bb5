import LatchkeyDevMode
import LatchkeyRouting
import LatchkeyServer

/// The server that `--data`, `--dev` and `--port` name.
extension Arguments {
    /// The package's service, if its folder is the default. Development mode never touches that unasked.
    var service: SystemService? { self["--data"] == nil && !has("--dev") ? .installed : nil }

    var folder: DataFolder { service?.folder ?? DataFolder(path: self["--data"] ?? "./latchkey-data") }

    /// Makes sure that the server will be able to read what this command writes in the folder.
    func actAsOwner() throws {
        try SystemService.installed?.becomeUser(toUse: folder)
        try folder.requireOwner()
    }

    var modules: [any MethodModule.Type] { DevMode.modules(isDev: has("--dev")) }

    func settingValues() throws -> SettingValues<Setting> {
        try SettingValues(
            for: modules, folder: folder, environment: ProcessInfo.processInfo.environment,
            flags: self["--port"].map { [.port: $0] } ?? [:])
    }

    /// The settings that `serve` would have with the same flags.
    func settings() throws -> Settings {
        let values = try settingValues()
        let port = try ListenSettings(values, isDev: has("--dev")).port
        return try Settings(
            values, for: modules, folder: folder, isDev: has("--dev"), port: port, now: WallClock.system.now)
    }

    /// Opens the database without serving. What `body` puts in the outbox is sent by a running server.
    ///
    /// - Parameters:
    ///   - purpose: Whether there may be no database yet, or another than the folder's.
    ///   - body: The command's work. Give flows `Caller.command`.
    func withInstallation<Value>(for purpose: OpeningPurpose = .command, _ body: (Installation) async throws -> Value)
        async throws
        -> Value
    {
        try actAsOwner()
        let installation = try await Installation(settings(), for: purpose)
        installation.warnings.forEach(Terminal.complain)
        do {
            let value = try await body(installation)
            await installation.close()
            return value
        } catch {
            await installation.close()
            throw error
        }
    }
}
