import LatchkeyWire

/// The working of an ``ApprovalMethod``.
@MainActor
struct ApprovalCredentials {
    static let none = LatchkeyError(.noCredential, "This device has no credential for that.")

    let latchkey: Latchkey
    let method: VerificationMethod

    private var keys: ApprovalKeys { latchkey.approvalKeys }
    private var server: ServerConnection { latchkey.server }
    private var device: Device { latchkey.keeper.device }

    /// The credentials that may be used now, newest first. It needs the network only after a lost reply.
    func usable() async throws -> [ApprovalRecord] {
        var found: [ApprovalRecord] = []
        for record in try await keys.records(for: method) {
            if record.enrolled != nil {
                found.append(record)
            } else if let settled = try await keys.enrolments.take({ try await lookUp(record)?.record }) {
                found.append(settled)
            }
        }
        let user = try await latchkey.keeper.restore().user
        return found.filter { user == nil || $0.enrolled?.userID.utf8.elementsEqual((user?.id ?? "").utf8) == true }
    }

    func required() async throws -> ApprovalRecord {
        guard let record = try await usable().first else { throw Self.none }
        return record
    }

    func current() async throws -> ApprovalCredential? {
        for record in try await usable() {
            if let (record, reply) = try await lookUp(record) { return try await describe(record, reply) }
        }
        return nil
    }

    func add(token: String, _ protection: ApprovalProtection, deviceName: String?) async throws -> ApprovalCredential {
        try await keys.enrolments.take { [self] in
            let challenge: AttestationChallenge = try await server.post(
                "challenge/app-attest", EmptyBody(), bearer: token)
            let introduction = try await latchkey.keeper.store.shelf.deviceIntroduction(of: device.host)
            var (record, approvalKey) = try await keys.make(for: method, protection)
            var request = DeviceKeyEnrolment(
                publicKey: record.publicKey, approvalKey: approvalKey, keyProtection: record.protection,
                deviceName: deviceName ?? introduction.name, devicePlatform: introduction.platform,
                deviceSecret: introduction.secret)
            let reply: DeviceCredential
            do {
                request.performAttestation = try await attest(request, challenge)
                record.attestedKeyID = request.performAttestation?.keyId
                record.installation = record.attestedKeyID == nil ? nil : device.host.markInstallation()
                try await keys.save(record)
                let address = method == .push ? keys.pushAddress : PushAddress()
                reply = try await server.post(record.path, Merged(request, address), bearer: token)
            } catch {
                if !LatchkeyError(error).mayHaveActed { try? await keys.delete(record) }
                throw error
            }
            record.enrolled = ApprovalRecord.Enrolled(id: reply.userAuthenticatorId, userID: reply.userId)
            try await keys.save(record)
            for old in try await keys.records(for: method)
            where old.account != record.account && old.enrolled?.userID == reply.userId {
                // One that cannot be removed now goes with the next removal or replacement.
                try? await remove(old, with: token)
            }
            return try await describe(record, reply)
        }
    }

    func removeCurrent() async throws {
        let records = try await usable()
        for record in records.reversed() where record.enrolled?.userID == records.first?.enrolled?.userID {
            do {
                try await remove(record, with: latchkey.keeper.open?.proof?.token)
            } catch let error as LatchkeyError where error.code == .deviceKeyLost && latchkey.keeper.open != nil {
                try await latchkey.changeAccount { proof, _ in try await delete(record, with: proof.token) }
            }
        }
    }

    /// Turns the server's "no such key" into `noCredential`, and forgets the key.
    func using<Value>(_ record: ApprovalRecord, _ body: @MainActor () async throws -> Value) async throws -> Value {
        do {
            return try await body()
        } catch let error as LatchkeyError where error.code == .invalidCredential {
            try await keys.delete(record)
            throw Self.none
        }
    }

    private func lookUp(_ record: ApprovalRecord) async throws -> (record: ApprovalRecord, reply: DeviceCredential)? {
        do {
            let reply: DeviceCredential = try await server.reply(to: server.request("GET", record.path + record.query))
            guard record.enrolled == nil else { return (record, reply) }
            // Read again, since an enrolment that was under way may have finished meanwhile.
            guard var stored = try await keys.records(for: method).first(where: { $0.account == record.account }) else {
                return nil
            }
            stored.enrolled = ApprovalRecord.Enrolled(id: reply.userAuthenticatorId, userID: reply.userId)
            try await keys.save(stored)
            return (stored, reply)
        } catch let error as LatchkeyError where error.code == .invalidCredential {
            try await keys.delete(record)
            return nil
        }
    }

    /// A key that needs no prompt cannot remove one that does. That takes `token`, or else the key's own prompt.
    ///
    /// The look-up also sets the clock by the server's, which the signature depends on.
    func remove(_ record: ApprovalRecord, with token: String? = nil) async throws {
        guard try await lookUp(record) != nil else { return }
        if record.accessControl != nil, let token {
            do {
                return try await delete(record, with: token)
            } catch let error as LatchkeyError where error.refusesToken {
                // The key itself may still be able to sign.
            }
        }
        guard try await keys.hasApprovalKey(record) else {
            throw LatchkeyError(
                .deviceKeyLost, "The credential's key is lost, so it cannot sign for its own removal.",
                fix: "Remove it while the person is signed in, or from your backend.")
        }
        let message = Data(SignedDeviceRequest.removalMessage(at: server.now).utf8)
        let signature =
            record.accessControl == nil
            ? try await keys.sign(message, as: record)
            : try await keys.approve(
                message, as: record, afresh: false, reason: "Stop approving requests on this device.")
        let request = SignedDeviceRequest(publicKey: record.publicKey, signature: signature)
        let _: RemovedDeviceKey = try await server.post("\(record.path)/remove", request)
        try await keys.delete(record)
    }

    private func delete(_ record: ApprovalRecord, with token: String) async throws {
        let request = try server.request("DELETE", "user-authenticators", id: record.enrolled?.id, bearer: token)
        let _: EmptyBody = try await server.reply(to: request)
        try await keys.delete(record)
    }

    /// A failure is thrown even where attestation is optional, so that a passing fault cannot weaken a credential.
    private func attest(_ request: DeviceKeyEnrolment, _ challenge: AttestationChallenge) async throws
        -> DeviceKeyEnrolment.Attestation?
    {
        guard let nonce = challenge.nonce, device.appAttest.isSupported else { return nil }
        let keyID = try await device.appAttest.generateKey()
        let hash = try device.keys.sha256(request.attestedData(nonce: nonce, method: method))
        let object = try await device.appAttest.attest(keyID: keyID, clientDataHash: hash)
        return DeviceKeyEnrolment.Attestation(
            provider: DeviceKeyEnrolment.Attestation.appAttest, token: object.base64EncodedString(), keyId: keyID)
    }

    private func describe(_ record: ApprovalRecord, _ reply: DeviceCredential) async throws -> ApprovalCredential {
        let protection: ApprovalProtection =
            switch record.protection {
            case .biometrics: .biometrics(reusedFor: record.reuse)
            case .biometricsOrPasscode: .biometricsOrPasscode(reusedFor: record.reuse)
            case .unprotected: .unprotected
            }
        return ApprovalCredential(
            id: reply.userAuthenticatorId, userID: reply.userId, createdAt: reply.verifiedAt.date,
            protection: protection,
            keyStorage: record.key.isInSecureEnclave ? .secureEnclave : .keychain, isAttested: reply.isAttested,
            canApprove: try await keys.canApprove(record))
    }
}
