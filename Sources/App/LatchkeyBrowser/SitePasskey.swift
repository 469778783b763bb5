import LatchkeySupport

#if os(Linux)
import StandInAuthenticationServices
#else
import AuthenticationServices
#endif

/// A row for the app's own picker. Never show it to the page, which may learn of a passkey only once it has been used.
public struct SitePasskey: Identifiable, Hashable, Sendable {
    /// The credential ID.
    public let id: Data
    /// The RP ID that it was made for.
    public let relyingParty: String
    /// The account's name at the site.
    public let username: String
    /// The title that the person gave it, if any.
    public let title: String?
    /// The password manager that holds it.
    public let providerName: String

    init(_ credential: ASAuthorizationWebBrowserPlatformPublicKeyCredential) {
        id = credential.credentialID
        relyingParty = credential.relyingParty
        username = credential.name
        title = credential.customTitle.isEmpty ? nil : credential.customTitle
        providerName = credential.providerName
    }
}
