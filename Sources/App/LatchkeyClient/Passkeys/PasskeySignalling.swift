import LatchkeyWire

/// Keeps the password manager in step with the server. A signal that fails is dropped: the next sign-in repeats it.
@MainActor
struct PasskeySignalling {
    private static let path = "user-authenticators/passkey/signals"

    let latchkey: Latchkey

    private var system: any CredentialSheets { latchkey.keeper.device.sheets }
    var isSupported: Bool { system.features.contains(.signals) }

    /// The signed-in person's passkeys, or with a proof, its user's.
    func accounts(with proof: Proof? = nil) async throws -> PasskeySignals {
        guard let proof else { return try await latchkey.ask("GET", Self.path) }
        return try await latchkey.server.reply(to: latchkey.server.request("GET", Self.path, bearer: proof.token))
    }

    func sendSoon(with proof: Proof) { if isSupported { _ = enqueue(proof) } }

    func send() async throws { if isSupported { try await enqueue(nil).ownedValue } }

    func report(_ signal: CredentialSignal, for domain: String) async {
        if isSupported { try? await system.report(signal, for: domain) }
    }

    /// A sheet may be making a passkey that the list lacks, so none can be up between reading the list and reporting it.
    private func enqueue(_ proof: Proof?) -> Task<Void, any Error> {
        latchkey.chores.enqueue {
            try await latchkey.sheets.whileIdle(makesRequest: false) { _ in
                let signals = try await accounts(with: proof)
                for account in signals.accounts {
                    try Task.checkCancellation()
                    let (handle, ids) = (account.userId.data, account.allAcceptedCredentialIds.map(\.data))
                    await report(.accepted(userHandle: handle, credentialIDs: ids), for: signals.rpId)
                    if let name = account.name {
                        await report(.renamed(userHandle: handle, name: name), for: signals.rpId)
                    }
                }
            }
        }
    }
}
