import LatchkeyWebAuthn

/// Authsignal's security-key routes carry no challenge id, so the signed challenge itself is what the key signs.
struct SecurityKeyFlows: Sendable {
    private struct Subject: ChallengeSubject, Equatable {
        static let purpose = "security-key+jwt"

        let actionID: String
        let isEnrolment: Bool
    }

    private static let method = VerificationMethod.securityKey
    private static let userVerification = "discouraged"

    private let context: FlowContext
    private let policy: PasskeyPolicy

    init(_ context: FlowContext, _ policy: PasskeyPolicy) { (self.context, self.policy) = (context, policy) }

    func startEnrolment(with token: any AccountToken, for caller: Caller) async throws -> PasskeyCreationOptions {
        let enrollee = try await context.read(for: caller) {
            try $0.enrolments.check(Self.method, for: token)
        }
        let challenge = try Challenge(Subject(actionID: token.actionID, isEnrolment: true), in: context)
        let profile = enrollee.account?.user.profile
        let name = profile?.username ?? profile?.email ?? profile?.phoneNumber ?? enrollee.userID
        return PasskeyCreationOptions(
            challenge: Base64Data(Data(challenge.text.utf8)),
            rp: PasskeyRelyingParty(id: policy.relyingParty.id, name: policy.name),
            user: PasskeyUser(
                id: Base64Data(Data(enrollee.handle.utf8)), name: name, displayName: profile?.displayName ?? name),
            timeout: PasskeyCeremony.timeout(until: challenge.expiresAt, from: context.clock.now),
            attestation: policy.conveyance,
            pubKeyCredParams: policy.relyingParty.algorithms.map { PasskeyAlgorithm(alg: $0.rawValue) },
            excludeCredentials: PasskeyCeremony.exclusions(among: enrollee.authenticators),
            authenticatorSelection: PasskeyAuthenticatorSelection(
                authenticatorAttachment: "cross-platform", requireResidentKey: false, residentKey: "discouraged",
                userVerification: Self.userVerification))
    }

    func finishEnrolment(
        _ credential: PasskeyRegistrationCredential, with token: any AccountToken, for caller: Caller
    )
        async throws -> ChallengeOutcome
    {
        try PasskeyCeremony.checkEnvelope(
            type: credential.type, id: credential.id, rawID: credential.rawId, deviceID: nil)
        let handle = try await context.read(for: caller) {
            try $0.enrolments.check(Self.method, for: token).handle
        }
        let challenge = try challenge(in: credential.response.clientDataJSON, of: token, isEnrolment: true)
        let ceremony = RegistrationCeremony(
            challenge: Data(challenge.text.utf8), userHandle: Data(handle.utf8), requiresUserVerification: false)
        let (passkey, flags) = try await context.recordingRefusal(for: caller) {
            try PasskeyCeremony.register(
                credential, for: ceremony, of: token.userID, under: policy, at: context.clock.now)
        }
        // A browser may offer a phone here, and an app asks only physical keys.
        let isOnAPhone = passkey.labels.transports?.allSatisfy(["hybrid", "internal"].contains) == true
        guard !isOnAPhone, !flags.isBackupEligible else {
            throw Refusal(.invalidCredential, "That is a phone or a password manager. Add it as a passkey instead.")
        }
        return try await context.write(for: caller) { transaction in
            try challenge.spend(in: transaction, answeredBy: token.userID, budget: .stepUp)
            let record = AuthenticatorRecord(
                id: context.makeID(), userID: token.userID, method: Self.method, createdAt: transaction.now,
                passkey: passkey)
            return try transaction.enrolments.finish(Self.factor(record, flags: flags), for: token)
        }
    }

    func start(with token: any AccountToken, for caller: Caller) async throws -> PasskeyRequestOptions {
        let keys = try await context.read(for: caller) { try Self.keys(for: token, in: $0) }
        let challenge = try Challenge(Subject(actionID: token.actionID, isEnrolment: false), in: context)
        return PasskeyRequestOptions(
            challenge: Base64Data(Data(challenge.text.utf8)), rpId: policy.relyingParty.id,
            timeout: PasskeyCeremony.timeout(until: challenge.expiresAt, from: context.clock.now),
            userVerification: Self.userVerification,
            allowCredentials: PasskeyCeremony.descriptors(of: keys, as: Self.method))
    }

    func finish(_ credential: PasskeyAuthenticationCredential, with token: any AccountToken, for caller: Caller)
        async throws -> ChallengeOutcome
    {
        try PasskeyCeremony.checkEnvelope(
            type: credential.type, id: credential.id, rawID: credential.rawId, deviceID: nil)
        let unknown = Refusal(.invalidCredential, "The security key is not one of this account's.")
            .on(token.userID, reason: "unknown_security_key")
        let (id, passkey) = try await context.read(for: caller) { transaction in
            guard
                let found = try Self.keys(for: token, in: transaction).first(where: {
                    $0.passkey?.credentialID == credential.id.data
                }),
                let passkey = found.passkey
            else { throw unknown }
            return (found.id, passkey)
        }
        let challenge = try challenge(in: credential.response.clientDataJSON, of: token, isEnrolment: false)
        let ceremony = AuthenticationCeremony(
            challenge: Data(challenge.text.utf8), requiresUserVerification: false, isUserIdentified: true)
        let assertion = try await context.recordingRefusal(for: caller) {
            try PasskeyCeremony.verify(
                credential.response, from: passkey, of: token.userID, for: ceremony, under: policy)
        }
        return try await context.write(for: caller) { transaction in
            try challenge.spend(in: transaction, answeredBy: token.userID, budget: .stepUp)
            let locked = try transaction.actions.lock(token)
            guard let record = try transaction.store.authenticator(id, of: token.userID) else { throw unknown }
            try PasskeyCeremony.recordUse(
                of: record, by: locked.user, assertion, budget: .stepUp, under: policy, in: transaction)
            return try transaction.actions.pass(locked, with: Self.factor(record, flags: assertion.flags))
        }
    }

    private static func keys(for token: any AccountToken, in transaction: ReadTransaction) throws
        -> [AuthenticatorRecord]
    {
        try transaction.actions.requireAllowed(method, for: transaction.actions.open(token).action)
        let keys = try transaction.store.authenticators(of: token.userID).filter { $0.method == method }
        // An empty list would tell the browser that any discoverable credential will do.
        guard !keys.isEmpty else { throw Refusal.invalid("The user has no security key. Enrol one first.") }
        return keys
    }

    private func challenge(in clientData: Base64Data, of token: any AccountToken, isEnrolment: Bool) throws
        -> Challenge<
            Subject
        >
    {
        let signed = (try? JSON.decode(JSONValue.self, from: clientData.data, maximumValues: 64))?["challenge"]?.string
        let text = signed.flatMap { Data(anyBase64: $0) }.flatMap(String.init(utf8:))
        let challenge = try Challenge<Subject>(text: text ?? "", in: context)
        guard challenge.subject == Subject(actionID: token.actionID, isEnrolment: isEnrolment) else {
            throw Refusal(.invalidChallenge, "The challenge belongs to another action.")
        }
        return challenge
    }

    private static func factor(_ record: AuthenticatorRecord, flags: AuthenticatorFlags) -> VerifiedFactor {
        var factor = PasskeyCeremony.factor(record, flags: flags)
        (factor.method, factor.needsSecondFactor) = (method, true)
        return factor
    }
}
