/// What a client should tell a password manager, so that it drops removed passkeys and shows today's names.
struct PasskeySignalFlows: Sendable {
    private let context: FlowContext
    private let rpID: String

    init(_ context: FlowContext, rpID: String) { (self.context, self.rpID) = (context, rpID) }

    func signals(for token: any ScopedToken, caller: Caller) async throws -> PasskeySignals {
        try await context.read(for: caller) {
            try signals(of: $0.actions.open(token, needing: .read).user, in: $0)
        }
    }

    func signals(for session: CurrentSession, caller: Caller) async throws -> PasskeySignals {
        try await context.read(for: caller) { try signals(of: session.user, in: $0) }
    }

    /// A manager deletes what a list leaves out, so every list has every credential, whatever its handle.
    private func signals(of user: UserRecord, in transaction: ReadTransaction) throws -> PasskeySignals {
        let passkeys = try transaction.store.authenticators(of: user.id).compactMap(\.passkey)
        let own = Data(user.handle.utf8)
        let imported = Set(passkeys.compactMap(\.userHandle)).subtracting([own]).sorted { $0.hex < $1.hex }
        let accounts = ([own] + imported).map { handle in
            let labels = passkeys.last { $0.userHandle == handle && $0.labels.username != nil }?.labels
            return PasskeyAccount(
                userId: Base64Data(handle), name: user.profile.username ?? user.profile.email ?? labels?.username,
                displayName: user.profile.displayName ?? labels?.displayName,
                allAcceptedCredentialIds: passkeys.map { Base64Data($0.credentialID) })
        }
        return PasskeySignals(rpId: rpID, accounts: accounts)
    }
}
