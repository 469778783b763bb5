import LatchkeyRouting

/// The database and the keys, opened. A server stands on one, and so does a command that runs beside a server.
package struct Installation: Sendable {
    package let settings: Settings
    package let flows: FlowContext
    let store: Store
    package let credentials: Locked<Credentials>

    /// Makes the data folder and the keys if they are missing, and migrates the database.
    ///
    /// - Throws: ``StartError`` for whatever the operator can mend.
    package init(
        _ settings: Settings, clock: WallClock = .system, randomness: Randomness = .system,
        beside sibling: FlowContext? = nil
    ) async throws {
        try settings.folder.create()
        let store = try await Self.explainingFailure(settings) { try await Store(settings.database) }
        do {
            (credentials, flows) = try await Self.explainingFailure(settings) {
                let hasKeys = try await store.read { try !$0.serverKeys().isEmpty }
                let credentials = try Credentials(
                    settings.credentials, folder: settings.folder, databaseHasKeys: hasKeys, randomness: randomness)
                let flows = try await FlowContext(
                    store: store, masterKeys: credentials.masterKeys, policy: settings.policy(credentials),
                    clock: clock,
                    randomness: randomness, beside: sibling)
                try await store.write(settings.passkeys.pinRelyingParty)
                return (Locked(credentials), flows)
            }
        } catch {
            await store.close()
            throw error
        }
        self.settings = settings
        self.store = store
    }

    package func close() async { await store.close() }

    /// Reads the key files and the stored keys again, so that a rotation needs no restart.
    package func reloadKeys() async throws {
        let fresh = try credentials.value.reread(settings.credentials, folder: settings.folder)
        credentials.withLock { $0 = fresh }
        flows.policy.secretKeys.withLock { $0 = fresh.secretKeys }
        try await Self.explainingFailure(settings) { try await flows.reloadKeys(masterKeys: fresh.masterKeys) }
    }

    static func explainingFailure<Value>(_ settings: Settings, _ body: () async throws -> Value) async throws
        -> Value
    {
        do {
            return try await body()
        } catch StartRefusal.wrongMasterKey {
            throw StartError(
                "The master key is not the one that this database was made with.",
                fix: "Set \(Setting.masterKey.variable) to the original key, or unset it and restore "
                    + "\(settings.folder.path(of: Credentials.masterKeyFile)) from your backup.")
        } catch StartRefusal.changedRelyingParty(let stored, let configured) {
            throw StartError(
                "The RP ID is now \(configured), but the passkeys in this database were made for \(stored) and work for no other.",
                fix: "Set \(Setting.rpId.variable)=\(stored), or start with a new database.")
        } catch let error as StoreError {
            var fix =
                "Check \(Setting.databaseUrl.variable), and that PostgreSQL is running and lets this user create tables."
            if case .sqlite(let path) = settings.database {
                fix = "Check that \(path) is Latchkey's database, and can be written."
            }
            if case .newerSchema = error { fix = "Run the newer Latchkey that last used it. Nothing was changed." }
            throw StartError("The database cannot be used: \(error).", fix: fix)
        }
    }
}
