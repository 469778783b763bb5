/// An error of `ASAuthorizationController`, known by number because some cases are newer than the oldest system.
package struct SheetFailure {
    private let domain: String
    private let code: Int

    package init(domain: String, code: Int) {
        self.domain = domain
        self.code = code
    }

    /// The `ASAuthorizationError` code, or nil for an error of another domain.
    package var authorizationCode: Int? { domain == "com.apple.AuthenticationServices.AuthorizationError" ? code : nil }

    /// The password manager holds one of the excluded passkeys. Some systems say so with WebKit's `InvalidStateError`.
    package var isExcludedCredential: Bool { authorizationCode == 1006 || (domain == "WKErrorDomain" && code == 8) }
}
