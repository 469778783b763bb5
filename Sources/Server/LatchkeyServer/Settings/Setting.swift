/// Every setting, by its name in `latchkey.json`. docs/settings.md explains each.
package enum Setting: String, CaseIterable, Sendable {
    case publicUrl, port, listen, trustedProxies, standalone, openSignUp
    case tenantId, secretKey, masterKey, databaseUrl, databaseConnections, databaseTimeoutSeconds
    case previousSecretKey, previousMasterKey, auditDays, actionDays
    case rpId, rpName, origins, topOrigins, apps, androidApps, userVerification, staleCounter
    case accessTokenSeconds, audience, extraClaims, bearerAccessTokens
    case sessionIdleSeconds, sessionAbsoluteSeconds, refreshGraceSeconds
    case requestsPerMinute, refusalsPerAccount, signUpsPerHour, mailPerHour
    case providers, openidClients
    case methods, secondFactors, actions, redirectUrls, reviewAddress, reviewCode, reviewExpires
    case smtpUrl, mailFrom, smtpCaFile, emailWebhookUrl, templates
    case twilioAccountSid, twilioAuthToken, twilioFrom, twilioUrl, smsWebhookUrl, smsCountries, smsPerDay
    case webhookUrl, verifyWebhookUrl
    case appleUrl, appleTeamId, appleKeyId, appleKey, appleServicesId, guests
    case attestationRoots, attestationRequired, authenticatorModels
    case numberMatching, signedPolls, publicCustom, pushMessage
    case apnsKey, apnsKeyId, apnsSandboxKey, apnsSandboxKeyId, apnsEnvironment, apnsUrl, apnsSandboxUrl, apnsCaFile
    case appAttest, appAttestEnvironments, appAttestRoot, appAttestRootUrl, appAttestRootFingerprint

    /// `publicUrl` is `LATCHKEY_PUBLIC_URL`.
    package var variable: String { "LATCHKEY_" + rawValue.flatMap { $0.isUppercase ? "_\($0)" : $0.uppercased() } }
}

/// Why the server will not start, and what to do about it.
package struct StartError: Error, CustomStringConvertible {
    package let problem: String
    package let fix: String

    package init(_ problem: String, fix: String) {
        self.problem = problem
        self.fix = fix
    }

    package var description: String { "\(problem)\n\(fix)" }
}
