import LatchkeyWire

/// The fixed limits on what flows accept. docs/security.md lists them.
enum Limits {
    static let textBytes = 256
    static let userAgentBytes = 1024
    static let customBytes = 16_384
    static let authenticatorsPerUser = 100
    static let sessionsPerUser = 1000
    static let sessionsPerUserAndClient = 50
    static let reauthentications = Allowance(60, every: .seconds(600))
    /// Ten guesses every five minutes would find a code within a year, so there is a daily limit too.
    static let guesses = [Allowance(10, every: .seconds(300)), Allowance(50, every: .seconds(86_400))]
    /// The next one fails the action.
    static let wrongCodesPerAction = Allowance(10, every: .seconds(3600))
    /// From one client address. Each wrong guess at a new email address is a row for a day.
    static let wrongPasswords = Allowance(600, every: .seconds(600))
    static let mailSends = Allowance(12, every: .seconds(600))
    static let dailyMailSends = Allowance(200, every: .seconds(86_400))
    static let smsSends = Allowance(6, every: .seconds(600))
    static let codeLifetime: Duration = .seconds(600)
    static let failureMemory: Duration = .seconds(3600)
    static let deviceMemory: Duration = .seconds(400 * 86_400)
    static let deliveryPatience: Duration = .seconds(3 * 86_400)
    static let failedDeliveryMemory: Duration = .seconds(30 * 86_400)
    /// Shorter, since a stranger can cause one and an expired code cannot be sent again.
    static let failedCodeMemory: Duration = .seconds(86_400)
    static let urlBytes = 2048
    static let pageSize = 100
    static let listSize = 1000
    static let actionCodesInFilter = 32
    static let actionTokenLifetime: Duration = .seconds(600)
    static let challengeLifetime: Duration = .seconds(300)
    static let refusalWindow: Duration = .seconds(600)
    /// In a day, the whole service audits as many refusals as this many accounts may have in one window.
    static let refusedAccountsPerDay = 200
}
