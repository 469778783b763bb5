import LatchkeySimulation
@_exported import StandInFoundation

public let kSecClass: CFString = "class"
public let kSecClassGenericPassword: CFString = "genp"
public let kSecAttrService: CFString = "svce"
public let kSecAttrAccount: CFString = "acct"
public let kSecAttrAccessGroup: CFString = "agrp"
public let kSecAttrAccessible: CFString = "pdmn"
public let kSecAttrAccessControl: CFString = "accc"
public let kSecAttrSynchronizable: CFString = "sync"
public let kSecValueData: CFString = "v_Data"
public let kSecReturnData: CFString = "r_Data"
public let kSecReturnAttributes: CFString = "r_Attributes"
public let kSecMatchLimit: CFString = "m_Limit"
public let kSecMatchLimitOne: CFString = "m_LimitOne"
public let kSecMatchLimitAll: CFString = "m_LimitAll"
public let kSecUseAuthenticationContext: CFString = "u_AuthCtx"
public let kSecUseDataProtectionKeychain: CFString = "nleg"

public let kSecAttrAccessibleWhenUnlocked: CFString = "ak"
public let kSecAttrAccessibleWhenUnlockedThisDeviceOnly: CFString = "aku"
public let kSecAttrAccessibleAfterFirstUnlock: CFString = "ck"
public let kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly: CFString = "cku"
public let kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly: CFString = "akpu"

public let errSecSuccess: OSStatus = 0
public let errSecParam: OSStatus = VirtualKeychainFailure.badParameter.rawValue
public let errSecNotAvailable: OSStatus = VirtualKeychainFailure.notAvailable.rawValue
public let errSecAuthFailed: OSStatus = VirtualKeychainFailure.authFailed.rawValue
public let errSecDuplicateItem: OSStatus = VirtualKeychainFailure.duplicateItem.rawValue
public let errSecItemNotFound: OSStatus = VirtualKeychainFailure.itemNotFound.rawValue
public let errSecInteractionNotAllowed: OSStatus = VirtualKeychainFailure.interactionNotAllowed.rawValue

extension VirtualAccessibility {
    init?(constant: CFString) {
        guard let match = Self.allCases.first(where: { $0.constant == constant }) else { return nil }
        self = match
    }

    var constant: CFString {
        switch self {
        case .whenUnlocked: kSecAttrAccessibleWhenUnlocked
        case .whenUnlockedThisDeviceOnly: kSecAttrAccessibleWhenUnlockedThisDeviceOnly
        case .afterFirstUnlock: kSecAttrAccessibleAfterFirstUnlock
        case .afterFirstUnlockThisDeviceOnly: kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly
        case .whenPasscodeSetThisDeviceOnly: kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly
        }
    }
}
