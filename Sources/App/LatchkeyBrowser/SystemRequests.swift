import LatchkeySupport

#if os(Linux)
import StandInAuthenticationServices
#else
import AuthenticationServices
#endif

extension VerifiedCaller {
    func registrationRequest(_ options: CreationOptions) -> ASAuthorizationRequest {
        let request = provider.createCredentialRegistrationRequest(
            clientData: clientData(options.challenge), name: options.name, userID: options.userHandle)
        request.displayName = options.displayName
        request.excludedCredentials = descriptors(options.excluded)
        request.userVerificationPreference = preference(options.userVerification)
        // The page's attestation preference is not passed on: the system fails a passkey request that has one.
        return request
    }

    func assertionRequest(_ options: RequestOptions, among allowed: [Data]?) -> ASAuthorizationRequest {
        let request = provider.createCredentialAssertionRequest(clientData: clientData(options.challenge))
        request.allowedCredentials = descriptors(allowed ?? [])
        request.userVerificationPreference = preference(options.userVerification)
        return request
    }

    private var provider: ASAuthorizationPlatformPublicKeyCredentialProvider {
        ASAuthorizationPlatformPublicKeyCredentialProvider(relyingPartyIdentifier: relyingParty)
    }

    private func clientData(_ challenge: Data) -> ASPublicKeyCredentialClientData {
        ASPublicKeyCredentialClientData(
            challenge: challenge, origin: origin, topOrigin: topOrigin,
            crossOrigin: topOrigin == nil ? .sameOriginWithAncestors : .crossOrigin)
    }

    private func descriptors(_ ids: [Data]) -> [ASAuthorizationPlatformPublicKeyCredentialDescriptor] {
        ids.map { ASAuthorizationPlatformPublicKeyCredentialDescriptor(credentialID: $0) }
    }

    private func preference(_ name: String?) -> ASAuthorizationPublicKeyCredentialUserVerificationPreference {
        name == "required" ? .required : name == "discouraged" ? .discouraged : .preferred
    }
}

extension BrowserPasskeyError {
    init(system error: any Error) {
        let error = error as NSError
        if SheetFailure(domain: error.domain, code: error.code).isExcludedCredential {
            self.init(.invalidState, "There is already a passkey for this account.")
        } else {
            let reason = error.userInfo[NSLocalizedFailureReasonErrorKey] as? String
            self = .declined("\(error.domain) \(error.code)" + (reason.map { ": \($0)" } ?? ""))
        }
    }
}
