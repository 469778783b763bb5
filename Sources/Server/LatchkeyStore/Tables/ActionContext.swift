import LatchkeyWire

/// What was known when the action began, and what its rules made of that.
package struct ActionContext: Codable, Equatable, Sendable {
    package var ipAddress: String?
    package var userAgent: String?
    package var deviceID: String?
    package var custom: [String: JSONValue]?
    package var redirectURL: String?
    /// What must be shown and signed. It makes this a signed action.
    package var details: [ApprovalDetail]?
    /// What App Attest must cover, for a device that is enrolled with this action's token.
    package var attestationNonce: String?
    /// The rules that matched. The first decided.
    package var ruleIDs: [String]?
    /// What may pass it. Nil is every method.
    package var allowedMethods: [VerificationMethod]?
    /// What has been shown so far. For a tracked action, which can pass again, it is what last passed it.
    package var shown: [ShownFactor]?
    /// Present while a sign-in waits for one of `allowedMethods` to be enrolled.
    package var awaitsEnrolment: Bool?
    /// The hash of the invitation or recovery link that lets it enrol one.
    package var linkHash: Base64Data?
    /// An older passkey that passes it approves the account's recovery.
    package var approvesRecovery: Bool?
    package var exemptions: [Exemption]?
    /// What this sign-in adds to the account once it has passed.
    package var pendingLink: PendingLink?
    /// What Apple said of someone who is signing up.
    package var realUserStatus: Int?

    package init(
        ipAddress: String? = nil, userAgent: String? = nil, deviceID: String? = nil, custom: [String: JSONValue]? = nil
    ) {
        self.ipAddress = ipAddress
        self.userAgent = userAgent
        self.deviceID = deviceID
        self.custom = custom
    }
}

/// One authenticator, as it answered a challenge.
package struct ShownFactor: Codable, Equatable, Sendable {
    package var authenticatorID: String
    /// The authenticator's, at the time.
    package var revision: Int
    package let method: VerificationMethod
    /// In the words of RFC 8176.
    package let amr: [String]
    /// False if it is two factors in itself, or if someone else has asked for the second.
    package let needsSecondFactor: Bool

    package init(_ record: AuthenticatorRecord, method: VerificationMethod, amr: [String], needsSecondFactor: Bool) {
        (authenticatorID, revision) = (record.id, record.revision)
        (self.method, self.amr, self.needsSecondFactor) = (method, amr, needsSecondFactor)
    }

    init(authenticatorID: String, revision: Int, method: VerificationMethod, amr: [String], needsSecondFactor: Bool) {
        (self.authenticatorID, self.revision) = (authenticatorID, revision)
        (self.method, self.amr, self.needsSecondFactor) = (method, amr, needsSecondFactor)
    }
}

/// What an action's tokens outlive, because it was their holder who made the change.
package struct Exemption: Codable, Equatable, Sendable {
    /// The first epoch that it covers, and the one that those count as.
    package var epochs: ClosedRange<Int>
    /// The hash of the one proof that it covers, for an action that can have several.
    package var proof: String?
    /// By authenticator id: the revision that the holder made.
    package var revisions: [String: Int] = [:]

    package init(epoch: Int, proof: String?) { (epochs, self.proof) = (epoch...epoch, proof) }
}

/// An address or a subject that someone has proved, and that leads to an account on which it is no way in yet.
package struct PendingLink: Codable, Equatable, Sendable {
    /// The authenticator that it will be.
    package let id: String
    package let method: VerificationMethod
    package let address: String?
    package let subject: String?
    package let details: JSONValue
    /// The address that led to the account.
    package let provenAddress: String
    package let amr: [String]
    /// Whether it is this sign-in's first factor, so that only a second is asked for.
    package var isFirstFactor = false
    /// An imported password that was the only way in, and that nobody had shown to be the address's owner's.
    package var displacedID: String?

    package init(_ record: AuthenticatorRecord, provenAddress: String, amr: [String]) {
        (id, method, address, subject, details) = (
            record.id, record.method, record.address, record.subject, record.details
        )
        (self.provenAddress, self.amr) = (provenAddress, amr)
    }

    package func record(for userID: String, at now: Timestamp) -> AuthenticatorRecord {
        var record = AuthenticatorRecord(
            id: id, userID: userID, method: method, address: address, createdAt: now, lastVerifiedAt: now)
        (record.subject, record.details, record.vouchedEmail) = (subject, details, address == nil ? provenAddress : nil)
        return record
    }
}
