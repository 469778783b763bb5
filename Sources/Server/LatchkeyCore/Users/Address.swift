import LatchkeyCrypto

/// A normalised email address or phone number.
package struct Address: Codable, Equatable, Sendable {
    package let text: String

    package var kind: FactorKind { text.contains("@") ? .email : .phone }
    package var email: String? { kind == .email ? text : nil }
    package var phoneNumber: String? { kind == .phone ? text : nil }

    /// Enough for its owner to recognise.
    package var masked: String {
        kind == .email ? "\(text.prefix(1))•••\(text.drop { $0 != "@" })" : "•••\(text.suffix(4))"
    }

    /// The inbox behind `kim+anything@example.com`.
    package var untagged: Address {
        kind == .email
            ? Address(stored: String(text.prefix { $0 != "+" && $0 != "@" } + text.drop { $0 != "@" })) : self
    }

    package init(stored text: String) { self.text = text }

    package init(_ kind: FactorKind, in request: AddressRequest) throws {
        let (field, typed) = kind == .email ? ("email", request.email) : ("phoneNumber", request.phoneNumber)
        guard let typed else { throw Refusal.invalid("`\(field)` is required.") }
        guard typed.utf8.count <= Limits.userAgentBytes else { throw Refusal.invalid("`\(field)` is too long.") }
        do {
            text = kind == .email ? try EmailAddress(typed: typed).text : try PhoneNumber(typed: typed).text
        } catch {
            throw Refusal.invalid("`\(field)` \(error.cause).")
        }
    }

    package init(email: String?) throws { try self.init(.email, in: AddressRequest(email: email)) }

    /// Nil unless it is exactly an address. What a person types is tidied, but an address that someone vouches for
    /// must not become another.
    package init?(vouched email: String?) {
        guard let email, email.utf8.allSatisfy({ $0 < 0x80 }), let text = EmailAddress(email)?.text,
            text == email.lowercased()
        else { return nil }
        self.text = text
    }

    package func isIn(_ profile: Profile) -> Bool {
        text
            == (kind == .email
                ? profile.email.map(EmailAddress.searchKey) : profile.phoneNumber.map(PhoneNumber.searchKey))
    }

    /// Names it in a counter, so that the database does not list the addresses that strangers have tried.
    package func fingerprint() throws -> String { try HashFunction.sha256.hash(Data(text.utf8)).prefix(16).base64URL }
}
