import LatchkeyMethodNames
import LatchkeyStore
import LatchkeyWire

/// The methods that this server knows. A new one is a folder beside this file and a line here.
enum Methods {
    static let all: [any Method] = [
        PasskeyMethod(),
        AppleMethod(),
        ProviderMethod(),
        PasswordMethod(),
        AddressMethod(name: .emailOTP, kind: .email),
        AddressMethod(name: .emailMagicLink, kind: .email),
        AddressMethod(name: .sms, kind: .phone),
        AuthenticatorAppMethod(),
        SecurityKeyMethod(),
        DeviceMethod(name: .push, kind: .push),
        DeviceMethod(name: .qrCode, kind: .qrCode),
        DeviceMethod(name: .inApp, kind: .inApp),
        RecoveryCodeMethod(),
        GuestMethod(),
    ]

    static func method(_ name: VerificationMethod) -> (any Method)? { all.first { $0.name == name } }

    static func named(_ name: VerificationMethod, in field: String) throws -> any Method {
        guard let method = method(name) else {
            throw Refusal.invalid("`\(field)` must be one of \(all.map(\.name.rawValue).joined(separator: ", ")).")
        }
        return method
    }
}

/// What a person has to hold. Methods of one kind share an authenticator, and two of one kind are never two factors.
enum FactorKind: String, Codable {
    case passkey, email, phone, app, recovery
    case apple, provider, password, securityKey, guest
    case push, qrCode, inApp

    /// Whether it can sign someone in with nothing else to say who they are.
    var isWayIn: Bool { [.passkey, .email, .phone, .apple, .provider, .guest].contains(self) }

    /// Whether a new one takes the place of the old. A person may have several of the other kinds.
    var isReplaceable: Bool { [.email, .phone, .app, .recovery, .password].contains(self) }
}

/// What the shared code needs to know about one kind of authenticator. Its start and finish are flows of its own.
protocol Method: Sendable {
    var name: VerificationMethod { get }
    var kind: FactorKind { get }

    /// Reads this method's fields from an enrolment that the backend vouches for.
    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws

    /// Whether two records of this method are one authenticator. By default their subjects tell, or else their ids.
    func isSame(_ stored: AuthenticatorRecord, as new: AuthenticatorRecord, in work: Work) throws -> Bool

    /// Adds this method's fields to a listing.
    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) throws

    /// What to call it in a mail to its owner.
    func title(of record: AuthenticatorRecord) -> String

    func didRemove(_ record: AuthenticatorRecord, in work: Work) throws
}

extension Method {
    func isSame(_ stored: AuthenticatorRecord, as new: AuthenticatorRecord, in work: Work) -> Bool {
        new.subject.map { stored.subject?.isSameIdentifier(as: $0) == true } ?? (stored.id == new.id)
    }

    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) {}
    func didRemove(_ record: AuthenticatorRecord, in work: Work) throws {}
}

extension VerificationMethod {
    var kind: FactorKind? { Methods.method(self)?.kind }
}

extension Policy {
    /// The methods that are on and that these authenticators can pass.
    func methods(using authenticators: [AuthenticatorRecord]) -> [VerificationMethod] {
        let usable = authenticators.filter { $0.method != .provider || providers.provider(of: $0) != nil }
        return methods.filter { method in usable.contains { $0.method.kind == method.kind } }
    }
}
