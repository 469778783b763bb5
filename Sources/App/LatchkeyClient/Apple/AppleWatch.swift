import LatchkeyWire

/// Follows what Apple says of the account that the session was made with.
@MainActor
final class AppleWatch {
    let checks = Turns()
    private let keeper: SessionKeeper
    private let authorizer: Authorizer
    private let server: ServerConnection
    private let sheets: SheetQueue
    private let revocations: Revocations
    /// Any sheet brings the app back to the foreground, so one that a migration showed must not start another.
    private var askedToMigrate: SessionID?

    init(
        keeper: SessionKeeper, authorizer: Authorizer, server: ServerConnection, sheets: SheetQueue,
        revocations: Revocations
    ) {
        self.keeper = keeper
        self.authorizer = authorizer
        self.server = server
        self.sheets = sheets
        self.revocations = revocations
    }

    /// A check that fails changes nothing, and the next return to the foreground repeats it.
    func check(after reading: Task<Void, Never>) {
        _ = checks.enqueue { [weak self] in
            await reading.value
            try await self?.check()
        }
    }

    /// Unlinking makes the server revoke the consent at Apple, which must not be taken for the person's doing.
    func unlinking(_ unlink: @MainActor () async throws -> Void) async throws {
        guard let (id, user) = try await followed() else { return try await unlink() }
        try await keeper.store.setAppleUser(nil, of: id)
        do {
            try await unlink()
        } catch let error as LatchkeyError where !error.mayHaveActed {
            try? await keeper.store.setAppleUser(user, of: id)
            throw error
        }
    }

    private func followed() async throws -> (SessionID, String)? {
        guard let session = keeper.stored else { return nil }
        return try await keeper.store.appleUser(of: session.id, session.record).map { (session.id, $0) }
    }

    private func check() async throws {
        // Apple answers for the app that asks, so a sister app or an extension could be told that it knows nobody.
        let host = keeper.device.host
        let maker = keeper.stored?.record.installation?.bundleIdentifier ?? host.bundleIdentifier
        guard !host.isExtension, maker == host.bundleIdentifier, let (id, user) = try await followed() else { return }
        switch await keeper.device.sheets.appleCredentialState(of: user) {
        case .authorized, nil:
            return
        case .transferred:
            return try await migrate(user, in: id)
        case .notFound:
            // It always comes with an error, so it is believed only from a device that is online.
            try await server.fetchConfiguration()
        case .revoked:
            break
        }
        guard try await followed()?.1 == user else { return }
        try await keeper.end(id, because: .appleRevoked)
        revocations.deliverSoon()
    }

    /// Gets the identifier that the app's new team has for the person. As a step-up, it can never make a second account.
    private func migrate(_ user: String, in id: SessionID) async throws {
        let session = try await keeper.session()
        guard askedToMigrate != id, session.id == id else { return }
        let apple = AppleCeremony(server: server, shelf: keeper.store.shelf)
        let token = try await authorizer.reauthenticationToken(for: session)
        let challenge = try await apple.start(token: token)
        askedToMigrate = id
        let credential = try await sheets.whileIdle(makesRequest: true) {
            try await $0.authorize(AppleRequest(nonce: challenge.nonce, scopes: [], user: user))
        }
        guard try await apple.finish(credential, answering: challenge, token: token).isVerified else { return }
        try await keeper.store.setAppleUser(credential.user, of: id)
    }
}
