import LatchkeyStore
import LatchkeyWire

/// An account at Google, GitHub or an OpenID Connect provider. None of that provider's tokens is kept.
struct ProviderMethod: Method {
    /// As they were at the last sign-in, for display.
    struct Details: Codable {
        var provider: String?
        var name: String?
        var email: String?
    }

    let name = VerificationMethod.provider
    let kind = FactorKind.provider

    static func subject(_ subject: String, at provider: OutsideProvider) throws -> String {
        try Field.check(subject, named: "subject")
        guard !subject.isEmpty else { throw Refusal.invalid("`subject` must not be empty.") }
        return provider.namespace + subject
    }

    func fill(_ record: inout AuthenticatorRecord, from request: EnrolVerifiedRequest, in work: Work) throws {
        guard let provider = work.policy.providers.listed.first(where: { $0.id == request.provider }) else {
            throw Refusal.invalid("`provider` must be one of those in LATCHKEY_PROVIDERS.")
        }
        record.subject = try Self.subject(request.subject ?? "", at: provider)
        try work.put(Details(provider: provider.id, name: provider.name), into: &record)
    }

    /// An imported one has no details, and its provider may since have left the settings.
    func describe(_ record: AuthenticatorRecord, in listing: inout Authenticator, in work: Work) {
        let details: Details? = try? work.details(of: record)
        let (provider, subject) = (work.policy.providers.provider(of: record), record.subject ?? "")
        var identity = LinkedIdentity(
            provider: provider?.id ?? details?.provider ?? String(subject.prefix { $0 != ":" }),
            subject: String(decoding: subject.utf8.dropFirst(provider?.namespace.utf8.count ?? 0), as: UTF8.self),
            email: details?.email)
        identity.providerName = provider?.name ?? details?.name
        listing.identity = identity
    }

    func title(of record: AuthenticatorRecord) -> String {
        record.details["name"]?.string.map { "Sign-in with \($0)" } ?? "Sign-in with another account"
    }
}
