import LatchkeyCrypto

/// A push or a QR code. It is stored, since one client starts it, a device answers it and the first collects the result.
struct StoredApproval: Sendable {
    struct Details: Codable, Sendable {
        let target: ActionTarget
        /// Its user's, when it was started or, for a sign-in, scanned.
        var epoch: Int?
        /// What the server saw of whoever started it.
        let ipAddress: String?
        let userAgent: String?
        /// The only credential that may answer: the one that was asked for, or the one that scanned the code.
        var authenticatorID: String?
        var number: String?
        var deviceCodeHash: Data?
        var custom: [String: JSONValue]?
        /// For a push: what its starter had to hold.
        var lead: String?
    }

    /// How long an answer can still be collected, however late it came.
    private static let collectionTime: Duration = .seconds(120)
    static let unknown = Refusal(.invalidChallenge, "The challenge is unknown or has expired.")

    private var record: ApprovalRecord
    var details: Details

    var id: String { record.id }
    var expiresAt: Timestamp { record.expiresAt }
    /// Only a QR code can begin without a user.
    var stamp: Stamp { Stamp(at: expiresAt - Limits.qrCodeLifetime, epoch: details.epoch) }

    /// Its id begins with the method's name, so that no signature over it can mean anything else.
    init(_ method: VerificationMethod, _ details: Details, lasting lifetime: Duration, in transaction: WriteTransaction)
        throws
    {
        self.details = details
        record = ApprovalRecord(
            id: "\(method.pathSegment)_\(transaction.context.randomness.bytes(24).base64URL)", method: method,
            userID: details.target.userID, details: try JSON.encode(details), expiresAt: transaction.now + lifetime)
        try transaction.store.insert(record)
    }

    init(_ record: ApprovalRecord) throws {
        self.record = record
        details = try JSON.decode(Details.self, from: record.details)
    }

    init(_ method: VerificationMethod, id: String, in transaction: ReadTransaction) throws {
        try self.init(transaction.store.approval(id, liveAt: transaction.now), of: method, in: transaction)
    }

    static func lock(_ method: VerificationMethod, id: String, in transaction: WriteTransaction) throws -> Self {
        try Self(transaction.store.lockApproval(id, liveAt: transaction.now), of: method, in: transaction)
    }

    private init(_ record: ApprovalRecord?, of method: VerificationMethod, in transaction: ReadTransaction) throws {
        try transaction.policy.methods.requireOn(method)
        guard let record, record.method == method else { throw Self.unknown }
        try self.init(record)
    }

    /// Checks that it is still open, and that this device may answer it.
    ///
    /// - Returns: Its action, unless it is a sign-in.
    func admit(_ device: EnrolledDevice, in transaction: ReadTransaction) throws -> OpenAction? {
        guard record.userID?.isSameIdentifier(as: device.userID) != false else {
            throw device.refusal(.userMismatch, "The challenge is another user's.")
        }
        guard record.sealedResult == nil else {
            throw device.refusal(.invalidChallenge, "The challenge has already been answered.")
        }
        guard details.authenticatorID ?? device.id == device.id else {
            throw device.refusal(.invalidChallenge, "The challenge is for another device.")
        }
        guard case .known(let actionID, let userID) = details.target else { return nil }
        let open = try transaction.decisions.undecidedAction(actionID, of: userID)
        guard !stamp.isWithdrawn(from: open.user) else { throw Self.unknown }
        try transaction.actions.requireAllowed(record.method, for: open.action)
        try transaction.actions.requireIndependent(device.record, ofFirstFactorOf: open.action)
        return open
    }

    /// What the device shows. `custom` is left out unless the device has signed for it.
    func request(
        about open: OpenAction?, for device: EnrolledDevice, isSigned: Bool, under policy: DevicePolicy,
        in transaction: ReadTransaction
    ) -> PendingRequest {

        var context = ApprovalContext(
            challengeId: id, expiresAt: expiresAt.seconds,
            requiresVerificationCode: needsNumber(from: device, under: policy) ? true : nil,
            ipAddress: details.ipAddress,
            userAgent: details.userAgent, deviceId: open?.action.context.deviceID)
        context.isSignIn = open == nil || open?.action.origin == .signIn ? true : nil
        if isSigned {
            let custom = (details.custom ?? [:]).merging(transaction.policy.visible(open?.action.context.custom) ?? [:])
            { $1 }
            context.custom = custom.isEmpty ? nil : custom
            context.user = transaction.policy.visible(open?.user.profile.custom).map {
                ApprovalContext.User(custom: $0)
            }
        }
        return PendingRequest(transaction.decisions.terms(of: details.target, open?.action), context)
    }

    mutating func claim(for device: EnrolledDevice, of user: LockedUser, in transaction: WriteTransaction) throws {
        details.epoch = details.epoch ?? user.tokenEpoch
        (details.authenticatorID, record.userID) = (device.id, device.userID)
        try save(in: transaction)
    }

    /// The first answer is the only one. It is stored as the reply that its collector will get.
    mutating func close(with outcome: ChallengeOutcome, in transaction: WriteTransaction) throws {
        let reply =
            if case .success(.enrolmentDue(let step)) = outcome { try JSON.encode(ErrorBody(step.refusal)) } else {
                try JSON.encode(Verified(outcome))
            }
        record.sealedResult = try transaction.keys.seal(reply, forRow: id)
        record.expiresAt = max(record.expiresAt, transaction.now + Self.collectionTime)
        try save(in: transaction)
    }

    func status(in transaction: ReadTransaction) throws -> ApprovalStatus {
        let result = try record.sealedResult.map {
            let reply = try transaction.keys.open($0, ofRow: id)
            if let step = try? JSON.decode(ErrorBody.self, from: reply) { throw Refusal(step) }
            return try JSON.decode(Verified.self, from: reply)
        }
        let isClaimed = result != nil || record.method == .qrCode && details.authenticatorID != nil
        return ApprovalStatus(
            ApprovalProgress(isClaimed: isClaimed, isConsumed: result != nil), result ?? Verified(isVerified: false))
    }

    /// A number that is sent is always judged, and one that is missing only if this device must give it.
    func isNumberRight(_ typed: String?, from device: EnrolledDevice, under policy: DevicePolicy) throws -> Bool {
        guard let number = details.number else { return true }
        guard let typed = typed?.filter({ !$0.isWhitespace }), !typed.isEmpty else {
            guard needsNumber(from: device, under: policy) else { return true }
            throw Refusal.invalid("`verificationCode` is required: the number that is shown where the request began.")
        }
        return constantTimeEquals(Data(typed.utf8), Data(number.utf8))
    }

    private func needsNumber(from device: EnrolledDevice, under policy: DevicePolicy) -> Bool {
        details.number != nil && (device.signsStatements || policy.numberMatching == .always)
    }

    private mutating func save(in transaction: WriteTransaction) throws {
        record.details = try JSON.encode(details)
        guard try transaction.store.updateUnanswered(record) else {
            throw Refusal(.invalidChallenge, "The challenge has already been answered.")
        }
    }
}
