#if os(Linux)
import LatchkeySimulation
import StandInCryptoKit
import StandInLocalAuthentication
import StandInSecurity
import Testing

struct StandInStorageTests {
    let device = VirtualDevice(seed: 1)
    let secret = Data("secret".utf8)

    func query(_ extra: [String: Any] = [:]) -> CFDictionary {
        let base: [String: Any] = [
            kSecClass as String: kSecClassGenericPassword, kSecAttrService as String: "service",
            kSecUseDataProtectionKeychain as String: true,
        ]
        return base.merging(extra) { $1 } as CFDictionary
    }

    @Test func resultsCastAsTheyDoOnApplesSystems() {
        device.launch().run {
            for account in ["a", "b"] {
                #expect(SecItemAdd(query([kSecAttrAccount: account, kSecValueData: secret]), nil) == errSecSuccess)
            }
            #expect(SecItemUpdate(query([kSecAttrAccount: "b"]), [kSecValueData: Data([1])]) == errSecSuccess)
            var result: CFTypeRef?
            #expect(SecItemCopyMatching(query([kSecReturnData: true]), &result) == errSecSuccess)
            #expect(result as? Data == secret)

            let all = query([kSecReturnData: true, kSecReturnAttributes: true, kSecMatchLimit: kSecMatchLimitAll])
            #expect(SecItemCopyMatching(all, &result) == errSecSuccess)
            let items = result as? [[String: Any]]
            #expect(items?.map { $0[kSecAttrAccount] as? String } == ["a", "b"])
            #expect(items?.map { $0[kSecValueData] as? Data } == [secret, Data([1])])
            #expect([SecItemDelete(query()), SecItemDelete(query())] == [errSecSuccess, errSecItemNotFound])
        }
    }

    @Test func aDoubtfulDictionaryIsRefused() throws {
        let control = try #require(
            SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .userPresence, nil))
        device.launch().run {
            let both = query([kSecAttrAccessible: kSecAttrAccessibleWhenUnlocked, kSecAttrAccessControl: control])
            #expect(SecItemAdd(both, nil) == errSecParam)
            #expect(SecItemAdd(query([kSecValueData: "text"]), nil) == errSecParam)
            #expect(SecItemDelete(query([kSecReturnData: true])) == errSecParam)
        }
        #expect(
            SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, [.userPresence, .biometryAny], nil)
                == nil)
    }

    @Test func eachCallFindsItsOwnDevice() {
        let process = device.launch()
        process.run { #expect(SecItemAdd(query(), nil) == errSecSuccess) }
        VirtualDevice().launch().run { #expect(SecItemCopyMatching(query(), nil) == errSecItemNotFound) }
        #expect(SecItemCopyMatching(query(), nil) == errSecNotAvailable)
    }

    @Test func onePromptOpensAnItemAndAnEnclaveKey() async throws {
        try await device.launch().run {
            let flags: SecAccessControlCreateFlags = [.biometryCurrentSet, .privateKeyUsage]
            let control = try #require(
                SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, flags, nil))
            let blob = try SecureEnclave.P256.KeyAgreement.PrivateKey(accessControl: control).dataRepresentation
            #expect(SecItemAdd(query([kSecAttrAccessControl: control]), nil) == errSecSuccess)
            let context = LAContext()
            try await context.evaluateAccessControl(control, operation: .useItem, localizedReason: "Open")
            context.interactionNotAllowed = true

            #expect(SecItemCopyMatching(query([kSecUseAuthenticationContext: context]), nil) == errSecSuccess)
            let key = try SecureEnclave.P256.KeyAgreement.PrivateKey(
                dataRepresentation: blob, authenticationContext: context)
            let peer = P256.KeyAgreement.PrivateKey()
            let ours = try key.sharedSecretFromKeyAgreement(with: peer.publicKey).withUnsafeBytes { Data($0) }
            #expect(try peer.sharedSecretFromKeyAgreement(with: key.publicKey).withUnsafeBytes { Data($0) } == ours)
        }
        #expect(device.promptReasons == ["Open"])
    }

    @Test func anEnclaveSignatureVerifies() throws {
        let key = try device.launch().run { try SecureEnclave.P256.Signing.PrivateKey() }
        let signature = try key.signature(for: secret)
        #expect(key.publicKey.isValidSignature(signature, for: secret))
        #expect(!key.publicKey.isValidSignature(signature, for: Data()))
    }

    /// The expected key is from Python's `cryptography`, for the same two scalars, an empty salt and the same info.
    @Test func keyDerivationAgreesWithAnotherLibrary() throws {
        let ours = try P256.KeyAgreement.PrivateKey(rawRepresentation: Data(repeating: 1, count: 32))
        let theirs = try P256.KeyAgreement.PrivateKey(rawRepresentation: Data(repeating: 2, count: 32))
        let key = try ours.sharedSecretFromKeyAgreement(with: theirs.publicKey)
            .hkdfDerivedSymmetricKey(using: SHA256.self, salt: Data(), sharedInfo: secret, outputByteCount: 32)
        #expect(
            key.withUnsafeBytes { Data($0) }.base64EncodedString() == "Fp2coB7tM6fUzMuNiSHg5uDZXgK/EOSq4xp15IXtBHI=")

        let box = try AES.GCM.seal(secret, using: key)
        #expect(try AES.GCM.open(box, using: key) == secret)
        #expect(throws: CryptoKitError.self) { try AES.GCM.open(box, using: SymmetricKey(size: .bits256)) }
    }

    @Test func aContextKnowsItsSensorOnlyAfterACheck() async {
        device.removeBiometrics()
        let context = device.launch().run { LAContext() }
        #expect(context.biometryType == .none)
        var error: NSError?
        #expect(!context.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: &error))
        #expect(context.biometryType == .faceID)
        #expect(error?.code == LAError.biometryNotEnrolled.rawValue)

        device.willAnswerPrompts(.cancel)
        let thrown = await #expect(throws: LAError.self) {
            try await context.evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Open")
        }
        #expect(thrown.map { [($0 as NSError).domain, "\(($0 as NSError).code)"] } == [LAErrorDomain, "-2"])
    }

    @Test func anExtensionHasItsOwnBundleAndContainer() {
        let widget = device.launch(
            VirtualApp(bundleID: "dev.latchkey.demo.widget", isExtension: true))
        let folder = device.launch().run { URL.applicationSupportDirectory }
        widget.run {
            #expect(Bundle.main.bundleURL.pathExtension == "appex")
            #expect(URL.applicationSupportDirectory != folder)
        }
    }
}
#endif
