import LatchkeySupport

#if os(Linux)
import StandInAuthenticationServices
#else
import AuthenticationServices
#endif

/// Writes the system's answers as `PublicKeyCredential.toJSON()` would.
enum CredentialJSON {
    static func registration(
        _ authorization: ASAuthorization, answering options: CreationOptions
    ) throws(BrowserPasskeyError) -> String {
        guard let made = authorization.credential as? ASAuthorizationPlatformPublicKeyCredentialRegistration,
            let attestation = made.rawAttestationObject, let key = AttestedKey(attestationObject: attestation)
        else { throw .unreadableAnswer }
        var response: [String: JSONValue] = [
            "attestationObject": .string(attestation.base64URL),
            "authenticatorData": .string(key.authenticatorData.base64URL),
            "publicKeyAlgorithm": .integer(key.algorithm),
            // The system names none. A passkey is on a phone or a computer, and can be reached from another.
            "transports": ["hybrid", "internal"],
        ]
        response["publicKey"] = key.publicKey.map { .string($0.base64URL) }
        // Every passkey is discoverable.
        let extensions: JSONValue = options.wantsProperties ? ["credProps": ["rk": true]] : [:]
        return try text(of: made, attachment: made.attachment, response: response, extensions: extensions)
    }

    static func assertion(_ authorization: ASAuthorization, among allowed: [Data]?) throws(BrowserPasskeyError)
        -> String
    {
        guard let used = authorization.credential as? ASAuthorizationPlatformPublicKeyCredentialAssertion,
            let authenticatorData = used.rawAuthenticatorData, let signature = used.signature
        else { throw .unreadableAnswer }
        guard allowed?.contains(used.credentialID) ?? true else {
            throw .declined("The password manager answered with a passkey that was not asked for.")
        }
        var response: [String: JSONValue] = [
            "authenticatorData": .string(authenticatorData.base64URL), "signature": .string(signature.base64URL),
        ]
        if let handle = used.userID, !handle.isEmpty { response["userHandle"] = .string(handle.base64URL) }
        return try text(of: used, attachment: used.attachment, response: response, extensions: [:])
    }

    private static func text(
        of credential: some ASPublicKeyCredential, attachment: ASAuthorizationPublicKeyCredentialAttachment,
        response: [String: JSONValue], extensions: JSONValue
    ) throws(BrowserPasskeyError) -> String {
        var response = response
        response["clientDataJSON"] = .string(credential.rawClientDataJSON.base64URL)
        let id = JSONValue.string(credential.credentialID.base64URL)
        let whole: JSONValue = [
            "id": id, "rawId": id, "type": .string(PageJSON.credentialType), "response": .object(response),
            "authenticatorAttachment": attachment == .platform ? "platform" : "cross-platform",
            "clientExtensionResults": extensions,
        ]
        guard let data = try? JSON.encode(whole) else { throw .unreadableAnswer }
        return String(decoding: data, as: UTF8.self)
    }
}
