/// Adding, finding, updating and removing one method's device credentials.
struct DeviceKeyFlows: Sendable {
    private struct KeyUpdate: ChallengeSubject {
        static let purpose = "device-update+jwt"

        let authenticatorID: String
    }

    private static let clockSkew: Duration = .seconds(60)
    /// Longer than one removal message is accepted for.
    private static let removalMemory: Duration = .seconds(900)

    private let method: VerificationMethod
    private let context: FlowContext
    private let policy: DevicePolicy

    init(_ method: VerificationMethod, _ context: FlowContext, _ policy: DevicePolicy) {
        (self.method, self.context, self.policy) = (method, context, policy)
    }

    /// Adding a key proves no possession of it, so this passes no action. Repeating it returns the same credential.
    func enrol(_ request: DeviceKeyEnrolmentRequest, with token: any AccountToken, for caller: Caller) async throws
        -> DeviceCredential
    {
        let (enrolment, address) = (request.first, request.second)
        var details = try details(from: enrolment, userID: token.userID)
        details.push = method == .push ? try pushTarget(address) : nil
        let (existing, nonce) = try await context.read(for: caller) {
            [details] transaction -> (EnrolledDevice?, String?) in
            if let existing = try repeated(details, by: token, in: transaction) { return (existing, nil) }
            let account = try transaction.enrolments.check(method, for: token).account
            return (nil, account?.action.context.attestationNonce)
        }
        if let existing {
            // Enrolling the same key again gives it the new push token.
            guard details.push != nil, token.grants(.add) else { return existing.reply }
            return try await context.write(for: caller) { [push = details.push] transaction in
                _ = try transaction.actions.lock(token)
                try transaction.actions.require(.add, of: token)
                var (device, user) = try existing.locked(in: transaction)
                device.details.push = push
                try device.save(of: user, in: transaction)
                return device.reply
            }
        }
        details.attestation = try await context.recordingRefusal(for: caller) {
            try await DeviceAttestationFlows(context, policy).verify(
                enrolment, of: method, nonce: nonce, userID: token.userID)
        }
        let id = context.makeID()
        return try await context.write(for: caller) { [details] transaction in
            let locked = try transaction.actions.lock(token)
            if let existing = try repeated(details, by: token, in: transaction) { return existing.reply }
            if let attestation = details.attestation {
                try DeviceAttestationFlows.spend(attestation, nonce: nonce, of: locked, in: transaction)
            }
            var record = AuthenticatorRecord(id: id, userID: token.userID, method: method, createdAt: transaction.now)
            record.subject = try details.publicKey.subject(for: method)
            try record.setDetails(details)
            var factor = VerifiedFactor(authenticator: record, method: method, amr: [], needsSecondFactor: true)
            factor.wasUnattended = true
            _ = try transaction.enrolments.finish(factor, for: token)
            return try EnrolledDevice(record).reply
        }
    }

    func credential(_ key: DevicePublicKey, for caller: Caller) async throws -> DeviceCredential {
        try await context.read(for: caller) { try EnrolledDevice(method, key: key, in: $0).reply }
    }

    func remove(_ request: SignedDeviceRequest, for caller: Caller) async throws -> RemovedDeviceKey {
        let now = context.clock.now
        let messages = Set([now - Self.clockSkew, now + Self.clockSkew].map(SignedDeviceRequest.removalMessage))
        let (found, _) = try await context.device(method, key: DevicePublicKey(request.publicKey), for: caller) {
            try $0.requireRemovalSignature(request.signature.data, overAnyOf: Array(messages))
        }
        return try await context.write(for: caller) { transaction in
            let (device, user) = try found.locked(in: transaction)
            try Self.requireUnblocked(user)
            try transaction.authenticators.requireSecondFactor(without: [device.record], of: user.record)
            // The key may be added again while its signature is still current.
            try device.spend(request.signature.data, until: now + Self.removalMemory, in: transaction)
            try transaction.authenticators.remove(device.record, from: user)
            return RemovedDeviceKey(removedAuthenticatorId: device.id)
        }
    }

    func startUpdate(_ key: DevicePublicKey, for caller: Caller) async throws -> MessageToSign {
        let id = try await credential(key, for: caller).userAuthenticatorId
        let challenge = try Challenge(KeyUpdate(authenticatorID: id), in: context)
        return MessageToSign(challengeId: challenge.text, message: try Self.message(of: challenge))
    }

    func update(_ request: Merged<SignedDeviceRequest, PushAddress>, for caller: Caller) async throws
        -> DeviceCredential
    {
        let (signed, address) = (request.first, request.second)
        let target = try pushTarget(address)
        let challenge = try Challenge<KeyUpdate>(text: signed.challengeId, in: context)
        let (found, _) = try await context.device(method, key: DevicePublicKey(signed.publicKey), for: caller) {
            guard $0.id == challenge.subject.authenticatorID else {
                throw Refusal(.invalidChallenge, "The challenge belongs to another key.")
            }
            try $0.requireSignature(signed.signature.data, overAnyOf: [Self.message(of: challenge)])
        }
        return try await context.write(for: caller) { transaction in
            var (device, user) = try found.locked(in: transaction)
            try Self.requireUnblocked(user)
            try challenge.spend(in: transaction, answeredBy: device.userID, budget: .anonymous)
            if address.pushToken != nil { device.details.push = target }
            device.record.lastVerifiedAt = transaction.now
            try device.save(of: user, in: transaction)
            var reply = device.reply
            reply.pushToken = device.details.push?.token
            return reply
        }
    }

    private static func requireUnblocked(_ user: LockedUser) throws {
        if user.isBlocked { throw Refusal.userBlocked.on(user.id, reason: "user_blocked", budget: .anonymous) }
    }

    private static func message(of challenge: Challenge<KeyUpdate>) throws -> String {
        "update_\(try challenge.bytes(for: "device update").base64URL)"
    }

    /// The credential that this enrolment has already made. What a credential signs is fixed when it is added.
    private func repeated(
        _ details: EnrolledDevice.Details, by token: any AccountToken, in transaction: ReadTransaction
    ) throws
        -> EnrolledDevice?
    {
        try transaction.policy.methods.requireOn(method)
        let userID = try transaction.actions.open(token).user.id
        guard let record = try transaction.store.authenticator(subject: details.publicKey.subject(for: method)) else {
            return nil
        }
        let existing = try EnrolledDevice(record)
        guard existing.userID.isSameIdentifier(as: userID), existing.details.approvalKey == details.approvalKey,
            existing.details.protection == details.protection
        else {
            throw Refusal(.conflict, "That key is enrolled for another user, or with another approval key.")
                .on(userID, reason: "credential_taken")
        }
        return existing
    }

    private func details(from request: DeviceKeyEnrolment, userID: String) throws -> EnrolledDevice.Details {
        let key = try DevicePublicKey(request.publicKey)
        let approvalKey = try request.approvalKey.map { try DevicePublicKey($0, named: "approvalKey") }
        guard approvalKey != key else { throw Refusal.invalid("`approvalKey` must be a key of its own.") }
        guard approvalKey != nil || request.keyProtection == nil else {
            throw Refusal.invalid("`keyProtection` needs an `approvalKey`.")
        }
        // Without a secret the key stands for the device, since an SDK may use one key for every method.
        let device = try DeviceLabel(
            secret: request.deviceSecret, orKey: key.der, name: request.deviceName, platform: request.devicePlatform,
            userID: userID)
        return EnrolledDevice.Details(
            publicKey: key, approvalKey: approvalKey,
            protection: approvalKey == nil ? nil : request.keyProtection ?? .unprotected, device: device)
    }

    private func pushTarget(_ address: PushAddress) throws -> EnrolledDevice.PushTarget? {
        try Field.check(address.pushToken, named: "pushToken", limit: Limits.pushTokenBytes)
        try Field.check(address.pushTopic, named: "pushTopic")
        guard let token = address.pushToken?.trimmed, !token.isEmpty else { return nil }
        return EnrolledDevice.PushTarget(
            token: token, environment: address.pushEnvironment, topic: address.pushTopic,
            registeredAt: context.clock.now)
    }
}
