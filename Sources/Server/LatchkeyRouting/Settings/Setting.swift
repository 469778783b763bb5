/// A setting, by its name in `latchkey.json`. docs/reference/settings.md explains each, and a method lists its own.
package protocol SettingName: CaseIterable, Sendable {
    var rawValue: String { get }
}

extension SettingName {
    /// `publicUrl` is `LATCHKEY_PUBLIC_URL`.
    package var variable: String { "LATCHKEY_" + rawValue.flatMap { $0.isUppercase ? "_\($0)" : $0.uppercased() } }
}

/// The settings that belong to no one method.
package enum Setting: String, SettingName {
    case publicUrl, port, listen, trustedProxies, standalone, openSignUp
    case signUpAddress, signUpDomains, termsVersion, termsUrl, privacyUrl
    case tenantId, secretKey, masterKey, databaseUrl, databaseConnections, databaseTimeoutSeconds
    case previousSecretKey, previousMasterKey, auditDays, actionDays, guestDays, eraseHistoryOnDeletion
    case backupFolder, backupHours, backupsKept
    case rpId, rpName, brand, languages, origins, apps, androidApps
    case accessTokenSeconds, audience, extraClaims, tokenClaims, bearerAccessTokens
    case sessionIdleSeconds, sessionAbsoluteSeconds, refreshGraceSeconds
    case requestsPerMinute, refusalsPerAccount, signUpsPerHour, mailPerHour, qrCodesPerTenMinutes, registrationsPerHour
    case openidClients, openidResources, methods, secondFactors, actions, redirectUrls
    case recoveryDelaySeconds, requireSecondFactor, publicCustom, linkByAddress, selfMerge
    case smtpUrl, mailFrom, smtpCaFile, emailWebhookUrl, templates
    case twilioAccountSid, twilioAuthToken, twilioFrom, twilioUrl, smsWebhookUrl
    case webhookUrl, webhookEvents, verifyWebhookUrl, passwordWebhookUrl, deletionWebhookUrl
}

/// For a method that has none of its own.
package enum NoSetting: SettingName {
    package var rawValue: String { switch self {} }
}
