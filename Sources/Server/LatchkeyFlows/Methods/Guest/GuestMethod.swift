import LatchkeyStore
import LatchkeyWire

/// A key on one device, which stands for an account until that has a real way in. Its subject is the key's thumbprint.
struct GuestMethod: Method {
    let name = VerificationMethod.guest
    let kind = FactorKind.guest

    /// A guest's key asks nothing of whoever holds the phone, so it must not stay beside a real way in.
    static func keys(retiredBy new: AuthenticatorRecord, among existing: [AuthenticatorRecord]) -> [AuthenticatorRecord]
    {
        new.method.kind?.isWayIn == true ? existing.filter { $0.method == .guest } : []
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws {
        throw Refusal.invalid("A guest is made by its device, through the Client API.")
    }

    func title(of record: AuthenticatorRecord) -> String { "Guest access" }
}
