import LatchkeyWire

/// One trip through the browser, and the three secrets that tie its end to its start.
@MainActor
struct BrowserTrip: CustomReflectable {
    let redirectURL: URL
    let state = Randomness.system.bytes(16).base64URL
    let nonce = Randomness.system.bytes(16).base64URL
    let verifier = Randomness.system.bytes(32).base64URL
    private let callback: WebCallback
    private let device: Device

    init(returningTo redirectURL: URL, on device: Device) throws {
        self.redirectURL = redirectURL
        self.device = device
        callback = try WebCallback(redirectURL)
    }

    nonisolated var customMirror: Mirror { Mirror(self, children: [:]) }

    static func challenge(for verifier: String, with keys: any DeviceKeys) throws -> String {
        try keys.sha256(Data(verifier.utf8)).base64URL
    }

    var challenge: String { get throws { try Self.challenge(for: verifier, with: device.keys) } }

    /// Shows the browser, and returns the code that it brings back for this trip and from this issuer.
    func code(from address: String, in browser: BrowserSession, isIssuer: (String?) -> Bool) async throws -> String {
        guard let url = URL(string: address) else {
            throw LatchkeyError(.unexpectedResponse, "The address of the sign-in page is not a URL.")
        }
        _ = try url.credentialTarget()
        let arrived = try await (browser.presenter ?? device.web).open(
            url, until: callback, isEphemeral: browser.isEphemeral)
        guard Self.place(of: arrived) == Self.place(of: redirectURL) else {
            throw LatchkeyError(.wrongRedirect, "The browser came back to an address other than \(redirectURL).")
        }
        guard let fields = try? FormEncoding.query(of: arrived.absoluteString), fields["state"] == state else {
            throw LatchkeyError(.wrongState, "The callback's `state` is not this sign-in's.")
        }
        guard isIssuer(fields["iss"]) else {
            throw LatchkeyError(.wrongIssuer, "The callback's `iss` is missing, or is not that of whoever was asked.")
        }
        if let error = fields["error"] { throw LatchkeyError.callback(ErrorCode(rawValue: error)) }
        guard let code = fields["code"], !code.isEmpty else {
            throw LatchkeyError(.unexpectedResponse, "The callback has neither a code nor an error.")
        }
        return code
    }

    private static func place(of url: URL) -> [String?] {
        [url.scheme?.lowercased(), url.host?.lowercased(), url.port.map(String.init), url.path == "/" ? "" : url.path]
    }
}

extension LatchkeyError {
    fileprivate static func callback(_ error: ErrorCode) -> Self {
        switch error {
        case .accessDenied: Self(.userCanceled, "The person, or the provider for them, declined.")
        case .wrongIssuer: Self(.wrongIssuer, "The callback that the server got was from another provider.")
        case .unavailable, .serverError: Self(.serverError, "The provider is having trouble.")
        default: .refused(byProvider: error)
        }
    }

    static func refused(byProvider error: ErrorCode) -> Self {
        Self(
            .providerRefused, "The provider answered \(error.quotable).",
            fix: "Check the client ID, the redirect URL and the scopes that are registered with the provider.")
    }
}
