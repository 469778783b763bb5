import LatchkeyDelivery
import LatchkeyFiles
import LatchkeyOperations
import LatchkeyRouting
import LatchkeyServer

/// `latchkey serve`
struct ServeCommand {
    let arguments: Arguments
    private var isDev: Bool { arguments.has("--dev") }
    private var folder: DataFolder { arguments.folder }

    /// Returns after SIGTERM or SIGINT, once the requests in flight have been answered.
    func run() async throws {
        try SystemService.installed?.becomeUser(toUse: folder)
        try SystemService.requireStartAsUser()
        let values = try arguments.settingValues()
        let listen = try ListenSettings(values, isDev: isDev)
        let listener = try HTTPListener(addresses: listen.addresses, port: listen.port)
        let settings = try Settings(
            values, for: arguments.modules, folder: folder, isDev: isDev, port: listener.port, now: WallClock.system.now
        )
        let errors = QueuedOutput(
            writingWith: { Terminal.complain($0) },
            gap: {
                try? Log.line(.warning, "log_lines_dropped", ["count": .integer(Int64($0))], at: WallClock.system.now)
            })
        let log = Log(clock: .system, dropped: { errors.dropped }, emit: errors.add)
        let server = try await Server(settings, log: log)
        let stopRequests = await Terminal.stopRequests()
        try listener.serve(handler: server.respond, renderRefusal: server.render)
        for warning in settings.warnings + openFileWarnings(listener) {
            log.write(.warning, "settings", ["message": .string(warning)])
        }
        log.write(
            .info, "started",
            [
                "version": .string(Main.version), "port": .integer(Int64(listener.port)),
                "connections": .integer(Int64(listener.capacity)), "database": .string(settings.database.description),
                "users": .integer(Int64(server.installation.userCount)),
            ])
        BackupSchedule(for: server, log: log)?.start()
        await errors.flush()
        // Standard output may be the same stalled pipe.
        let output = QueuedOutput(writingWith: { Terminal.say($0) })
        output.add(greeting(settings, server, port: listener.port))

        for await _ in stopRequests {
            log.write(.info, "stopping")
            await listener.stop()
            await server.stop()
            DraftFile.removeAll()
            await errors.flush()
            return
        }
    }

    private func openFileWarnings(_ listener: HTTPListener) -> [String] {
        guard let wanted = listener.openFilesWanted else { return [] }
        return [
            "The limit on open files leaves room for only \(listener.capacity) connections. "
                + "Raise it to \(wanted), with LimitNOFILE in a systemd unit or with `ulimit -n`."
        ]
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
              Database      \(settings.database), with \(server.installation.userCount) users
              Data folder   \(folder.path) (back it up: without the master key, the database cannot be used)
            """
    }
}
