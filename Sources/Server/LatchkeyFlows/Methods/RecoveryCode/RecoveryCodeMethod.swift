import LatchkeyStore
import LatchkeyWire

/// A sheet of one-time codes that stand in for a lost second factor. Its secret is the hashes of those still unused.
struct RecoveryCodeMethod: Method {
    let name = VerificationMethod.recoveryCode
    let kind = FactorKind.recovery

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws {
        throw Refusal.invalid("Recovery codes are made by their owner, through the Client API.")
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) throws {
        let unused: [Base64Data] = try work.secret(of: record)
        listing.remainingRecoveryCodes = unused.count
    }

    func title(of record: AuthenticatorRecord) -> String { "Recovery codes" }
}
