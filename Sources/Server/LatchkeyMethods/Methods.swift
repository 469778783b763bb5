/// The methods that this server knows, in the order in which it lists them. A new one is a folder and a line here.
package enum Methods {
    package static let all: [any MethodModule.Type] = [
        PasskeyMethod.self,
        AppleMethod.self,
        ProviderMethod.self,
        PasswordMethod.self,
        AddressMethods.self,
        AuthenticatorAppMethod.self,
        SecurityKeyMethod.self,
        DeviceMethods.self,
        RecoveryCodeMethod.self,
        GuestMethod.self,
    ]
}
