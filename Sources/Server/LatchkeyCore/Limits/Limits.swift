/// The fixed limits on what flows accept. docs/reference/security.md lists them.
package enum Limits {
    package static let textBytes = 256
    static let userAgentBytes = 1024
    static let customBytes = 16_384
    static let preferencesBytes = 4096
    static let preferencesDepth = 8
    static let changeDepth = 24
    /// Of actions and of events. With user agents cut to ``textBytes``, the reply still fits the 4 MiB that the SDK reads.
    static let exportedHistory = 2000
    package static let authenticatorsPerUser = 100
    static let sessionsPerUser = 1000
    static let sessionsPerUserAndClient = 50
    /// ASP.NET's has about 110, and some frameworks keep more in theirs.
    static let nonceBytes = 512
    static let (registrationBytes, registeredRedirects, registeredNameLength) = (16_384, 10, 60)
    /// How long a registration is kept that has no session.
    static let unusedRegistration: Duration = .seconds(7 * 86_400)
    static let companionsPerSession = 5
    /// It may wait in a queue until the watch app is next opened.
    static let companionTokenLifetime: Duration = .seconds(86_400)
    static let deviceCodeLifetime: Duration = .seconds(600)
    /// A code that is answered in its last moments must still be there at the next poll.
    static let deviceCodeCollection: Duration = .seconds(120)
    static let deviceCodes = RateLimit(120, every: .seconds(600))
    static let userCodeGuesses = RateLimit(10, every: .seconds(3600))
    /// Accounts may be free to make, so the limit on each would be none.
    static let userCodeGuessesPerNetwork = RateLimit(50, every: .seconds(3600))
    /// How long a new session can sign in another device with no further proof.
    static let recentSignIn: Duration = .seconds(300)
    static let profileChanges = RateLimit(300, every: .seconds(600))
    static let exports = RateLimit(10, every: .seconds(3600))
    static let reauthentications = RateLimit(60, every: .seconds(600))
    /// Ten guesses every five minutes would find a code within a year, so there is a daily limit too.
    static let guesses = [RateLimit(10, every: .seconds(300)), RateLimit(50, every: .seconds(86_400))]
    /// The next one fails the action.
    static let wrongCodesPerAction = RateLimit(10, every: .seconds(3600))
    /// For everyone who is adding one address. It is above one person's, so that one person cannot use it up.
    static let enrolmentGuesses = RateLimit(100, every: .seconds(86_400))
    /// Then an address's codes stop, until its owner signs in some other way or the time is up.
    static let wrongCodesInARow = RateLimit(100, every: .seconds(90 * 86_400))
    /// The last of these tells the owner, who is told once in the window.
    static let failedSecondFactors = RateLimit(3, every: .seconds(86_400))
    /// By session. Each stops the sign-ins that are under way, so with no limit a thief could keep the owner out.
    static let endingsOfOthers = RateLimit(5, every: .seconds(3600))
    /// How long a recovery that has waited out its delay can be used.
    static let recoveryWindow: Duration = .seconds(7 * 86_400)
    static let (invitationLifetime, longestInvitation) = (Duration.seconds(7 * 86_400), Duration.seconds(90 * 86_400))
    static let (recoveryLinkLifetime, longestRecoveryLink) = (Duration.seconds(4 * 3600), Duration.seconds(72 * 3600))
    static let (signInTokenLifetime, longestSignInToken) = (Duration.seconds(300), Duration.seconds(3600))
    static let expiredLinkMemory: Duration = .seconds(30 * 86_400)
    static let linksPerAddress = RateLimit(10, every: .seconds(86_400))
    /// Each use that waits for a passkey stores an action.
    static let linkUses = RateLimit(30, every: .seconds(600))
    /// How long repeating a merge still succeeds.
    static let mergeMemory: Duration = .seconds(86_400)
    /// A sign-in takes two, and a reauthentication that began with the wrong one takes three.
    static let factorsPerProof = 3
    static let exemptionsPerAction = 8
    package static let codeLifetime: Duration = .seconds(600)
    static let failureMemory: Duration = .seconds(3600)
    static let deviceMemory: Duration = .seconds(400 * 86_400)
    static let deliveryPatience: Duration = .seconds(3 * 86_400)
    package static let failedDeliveryMemory: Duration = .seconds(30 * 86_400)
    /// Shorter, since a stranger can cause one and an expired code cannot be sent again.
    static let failedCodeMemory: Duration = .seconds(86_400)
    static let approvalDetails = 16
    static let detailLabelBytes = 64
    package static let urlBytes = 2048
    package static let pageSize = 100
    static let listSize = 1000
    static let actionCodesInFilter = 32
    static let actionTokenLifetime: Duration = .seconds(600)
    /// How long a sign-in whose reply was lost can be repeated.
    static let receiptLifetime: Duration = .seconds(300)
    package static let challengeLifetime: Duration = .seconds(300)
    static let refusalWindow: Duration = .seconds(600)
    /// In a day, the whole service audits as many refusals as this many accounts may have in one window.
    static let refusedAccountsPerDay = 200
}
