/// Signing in, signing up, stepping up and linking with an Apple identity token, from an app or a page.
struct AppleSignInFlows: Sendable {
    private let context: FlowContext

    init(_ context: FlowContext) { self.context = context }

    func verify(_ request: AppleVerificationRequest, token: (any AccountToken)?, for caller: Caller) async throws
        -> ChallengeOutcome
    {
        try context.policy.methods.requireOn(.apple)
        let apple = try context.requireApple()
        try Field.check(request.authorizationCode, named: "authorizationCode", limit: Limits.urlBytes)
        let challenge = try Challenge<ActionTarget>(text: request.challengeId, in: context)
        let intent = try SignInIntent(
            answering: challenge.subject, askedAt: challenge.stamp, token: token, deviceID: request.deviceId,
            in: context)
        let person = try await AppleIdentity(
            token: request.identityToken, nonce: challenge.nonce(), from: apple, at: context.clock.now)
        var identity = ExternalIdentity(method: .apple, subject: AppleMethod.subject(person.subject), amr: ["fed"])
        (identity.vouchedEmail, identity.isAddressKnown) = (
            person.isEmailVerified ? person.email : nil, person.email != nil
        )
        identity.labels.displayName = Self.name(request.fullName)
        identity.labels.givenName = request.fullName?.givenName.flatMap(Field.fitted)
        identity.labels.familyName = request.fullName?.familyName.flatMap(Field.fitted)
        let code = apple.key == nil || request.authorizationCode == "" ? nil : request.authorizationCode
        let (outcome, job, jobID) = try await context.write(for: caller) { [identity] transaction in
            let holder = try identity.holder(in: transaction) ?? Self.followTransfer(of: person, in: transaction)
            try challenge.spend(in: transaction, answeredBy: holder?.userID ?? "", budget: intent.budget)
            let outcome = try identity.finish(intent, in: transaction) {
                try Self.note(person, in: &$0, in: transaction)
            }
            let job = code.map {
                AppleJob.exchange(
                    code: $0, clientID: person.clientID, subject: person.subject, awaitsLink: outcome.isUnfinished)
            }
            return (outcome, job, try job?.post(about: outcome.pass?.token.userID, in: transaction))
        }
        // The identity token is enough, so the person is signed in whatever comes of this. The outbox tries again.
        if let job, let jobID, (try? await job.run(at: apple, in: context)) != nil {
            try? await context.store.write { try $0.deleteOutboxItem(jobID) }
        }
        return outcome
    }

    private static func name(_ parts: AppleFullName?) -> String? {
        Field.fitted([parts?.givenName, parts?.familyName].compactMap { $0?.trimmed }.joined(separator: " "))
    }

    /// After a team transfer the subject is new, and the token also has the id that the old team was given for it.
    private static func followTransfer(of person: AppleIdentity, in transaction: WriteTransaction) throws
        -> AuthenticatorRecord?
    {
        guard let found = try person.transferSubject.flatMap(transaction.store.authenticator(transferSubject:)),
            var account = try LockedAppleAccount(
                subject: AppleAccount(found, keys: transaction.keys).subject, in: transaction)
        else { return nil }
        try account.move(to: person.subject, relayEmail: person.isPrivateEmail ? person.email : nil)
        return account.record
    }

    private static func note(
        _ person: AppleIdentity, in record: inout AuthenticatorRecord, in transaction: WriteTransaction
    ) throws {
        var account = try AppleAccount(record, keys: transaction.keys)
        account.details.consentedAt = transaction.now
        // Apple says "likely real" once, and "unknown" after that.
        account.details.realUserStatus = [account.details.realUserStatus, person.realUserStatus].compactMap { $0 }.max()
        if let email = person.email?.text, email != account.details.email {
            let old = account.details.email
            (account.details.email, account.details.isPrivateEmail) = (email, person.isPrivateEmail)
            account.details.isEmailForwarded = nil
            if person.isEmailVerified { try account.updateProfile(from: old, in: transaction) }
        }
        record = try account.sealed(with: transaction.keys)
    }
}

extension FlowContext {
    func requireApple() throws -> AppleService {
        guard let apple = policy.methods.apple else {
            throw Refusal(.invalidConfiguration, "Sign in with Apple is not set up. docs/guides/apple.md says how.")
        }
        return apple
    }
}
