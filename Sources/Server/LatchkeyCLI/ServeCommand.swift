import LatchkeyDelivery
import LatchkeyRouting
import LatchkeyServer

/// `latchkey serve`
struct ServeCommand {
    private let arguments: Arguments
    private var isDev: Bool { arguments.has("--dev") }
    private var folder: DataFolder { arguments.folder }

    init(arguments given: ArraySlice<String>) throws {
        arguments = try Arguments("serve", given)
        try arguments.requireNoWords()
    }

    /// Returns after SIGTERM or SIGINT, once the requests in flight have been answered.
    func run() async throws {
        let values = try arguments.settingValues()
        let listen = try ListenSettings(values, isDev: isDev)
        let listener = try HTTPListener(addresses: listen.addresses, port: listen.port)
        let settings = try Settings(
            values, for: arguments.modules, folder: folder, isDev: isDev, port: listener.port, now: WallClock.system.now
        )
        let log = Log(clock: .system, emit: Terminal.complain)
        let server = try await Server(settings, log: log)
        let stopRequests = await Terminal.stopRequests()
        try listener.serve(handler: server.respond, renderRefusal: server.render)
        for warning in settings.warnings { log.write(.warning, "settings", ["message": .string(warning)]) }
        log.write(
            .info, "started",
            [
                "version": .string(Main.version), "port": .integer(Int64(listener.port)),
                "connections": .integer(Int64(listener.capacity)),
            ])
        Terminal.say(greeting(settings, server, port: listener.port))

        for await _ in stopRequests {
            log.write(.info, "stopping")
            await listener.stop()
            await server.stop()
            return
        }
    }

    private func greeting(_ settings: Settings, _ server: Server, port: UInt16) -> String {
        let next =
            settings.site.isStandalone ? "Open it to create your first passkey." : "Your backend can now track actions."
        return """
            Ready at \(settings.url)\(settings.url.hasSuffix(":\(port)") ? "" : " (listening on port \(port))")
            \(next)\(isDev ? " Mail and SMS appear at \(settings.url)/dev." : "")

              API base URL  \(settings.url)/v1
              Console       \(settings.url)/admin (to get in, run `latchkey admin invite NAME`)
              Tenant id     \(server.tenantID)
              Secret key    \(server.secretKeyPath.map { "in \($0)" } ?? "as you set it")
              Data folder   \(folder.path) (back it up: without the master key, the database cannot be used)
            """
    }
}
