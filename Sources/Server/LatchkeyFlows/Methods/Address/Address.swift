import LatchkeyCrypto
import LatchkeyWire

/// A normalised email address or phone number.
struct Address: Codable, Equatable, Sendable {
    let text: String

    var kind: FactorKind { text.contains("@") ? .email : .phone }
    var email: String? { kind == .email ? text : nil }
    var phoneNumber: String? { kind == .phone ? text : nil }

    /// Enough for its owner to recognise.
    var masked: String { kind == .email ? "\(text.prefix(1))•••\(text.drop { $0 != "@" })" : "•••\(text.suffix(4))" }

    /// The inbox behind `kim+anything@example.com`.
    var untagged: Address {
        kind == .email
            ? Address(stored: String(text.prefix { $0 != "+" && $0 != "@" } + text.drop { $0 != "@" })) : self
    }

    init(stored text: String) { self.text = text }

    init(_ kind: FactorKind, in request: AddressRequest) throws {
        let (field, typed) = kind == .email ? ("email", request.email) : ("phoneNumber", request.phoneNumber)
        guard let typed else { throw Refusal.invalid("`\(field)` is required.") }
        guard typed.utf8.count <= Limits.userAgentBytes else { throw Refusal.invalid("`\(field)` is too long.") }
        do {
            text = kind == .email ? try EmailAddress(typed: typed).text : try PhoneNumber(typed: typed).text
        } catch {
            throw Refusal.invalid("`\(field)` \(error.cause).")
        }
    }

    init(email: String?) throws { try self.init(.email, in: AddressRequest(email: email)) }

    /// Names it in a counter, so that the database does not list the addresses that strangers have tried.
    func fingerprint() throws -> String { try HashFunction.sha256.hash(Data(text.utf8)).prefix(16).base64URL }
}
