import LatchkeyWire

extension Latchkey {
    /// Begins signing in by a code or link, which ``Challenge/send(_:)`` then sends.
    ///
    /// Passing it starts the same device-bound session as a passkey does, and makes the account if the address is new
    /// and sign-up is open. Until then nothing shows whether the address has an account.
    ///
    /// - Throws: `invalidAddress`, whose `problem` names the slip.
    public func startSignIn(email: String) async throws(LatchkeyError) -> Challenge<User> {
        try await startSignIn(AddressRequest(email: email), by: [.emailCode, .emailLink])
    }

    /// Begins signing in by a text message, as ``startSignIn(email:)`` does by mail. The number needs its country code.
    public func startSignIn(phoneNumber: String) async throws(LatchkeyError) -> Challenge<User> {
        try await startSignIn(AddressRequest(phoneNumber: phoneNumber), by: [.sms])
    }

    /// `then` has the proof before any session is made with it, and may give another.
    func startSignIn(
        _ typed: AddressRequest, by methods: [AuthenticationMethod],
        then: (@MainActor (Proof) async throws -> Proof)? = nil
    ) async throws(LatchkeyError) -> Challenge<User> {
        let address = try typed.cleaned()
        return try await withLatchkeyError {
            try await prepareForSignIn()
            let start: @MainActor () async throws -> String = { [server] in
                (try await server.post("sign-in", address) as TokenBody).token
            }
            let claim = SessionClaim(self)
            // A device that can make no key is refused before any code is sent.
            _ = try await claim.key()
            let run = ChallengeRun(self, token: try await start(), claim: then == nil ? claim : nil, renew: start) {
                [self] reply in
                try await prepareForSignIn()
                let proof = try await then?(Proof(reply)) ?? Proof(reply)
                let user = try await startSession(with: proof, claim: claim, given: reply.session)
                signals.sendSoon(with: proof)
                return user
            }
            let offered = try await serverInfo().methods
            return Challenge(run, methods: methods.filter(offered.contains), address: address)
        }
    }
}
