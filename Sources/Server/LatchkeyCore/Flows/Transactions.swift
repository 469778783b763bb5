/// One caller's turn at the database, at one moment. It can query, and can change and lock nothing.
///
/// The steps that flows share are grouped under nouns, as in `transaction.sessions.end(…)`.
package class ReadTransaction: FlowTransaction {
    package let context: FlowContext
    package let caller: Caller
    package let time: TimeReading
    private let reader: StoreReader

    package var now: Timestamp { time.now }
    package var store: StoreReader { reader }
    package var policy: Policy { context.policy }
    package var keys: Keyring { context.keys }
    /// For someone whose profile has none.
    package var callersLocale: String? { policy.delivery.templates.locale(among: caller.languages) }

    package init(_ store: StoreReader, context: FlowContext, caller: Caller) {
        (reader, self.context, self.caller, time) = (store, context, caller, context.clockWatch.read())
    }
}

/// A turn that can also change and lock rows. All of it commits, or none.
package final class WriteTransaction: ReadTransaction {
    /// The id for an action that begins here. It stays the same when the transaction is run again.
    package let newActionID: String
    /// What the backend's verify webhook has agreed to.
    let confirmed: VerifyRequest?
    var afterCommit = AfterCommit()
    /// A sign-in that has passed here, and whose session begins as the last step.
    var passedSignIn: PassedSignIn?
    private let writer: StoreWriter

    package override var store: StoreWriter { writer }

    package var audit: AuditLog { AuditLog(transaction: self) }
    package var links: Links { Links(transaction: self) }
    var merges: Merges { Merges(transaction: self) }
    package var notices: Notices { Notices(transaction: self) }
    package var outbox: Outbox { Outbox(transaction: self) }
    package var rateLimits: RateLimits { RateLimits(transaction: self) }

    init(_ store: StoreWriter, context: FlowContext, caller: Caller, newActionID: String, confirmed: VerifyRequest?) {
        (writer, self.newActionID, self.confirmed) = (store, newActionID, confirmed)
        super.init(store, context: context, caller: caller)
    }

    /// For a command that has a connection of its own, and starts no action.
    package convenience init(command store: StoreWriter, context: FlowContext) {
        self.init(store, context: context, caller: .command, newActionID: "", confirmed: nil)
    }
}

/// Lets a noun know which kind of transaction it came from, so that it offers its writes only in one that can write.
package protocol FlowTransaction {}

extension FlowTransaction where Self: ReadTransaction {
    var accountLinks: AccountLinks<Self> { AccountLinks(transaction: self) }
    package var actions: Actions<Self> { Actions(transaction: self) }
    package var addresses: Addresses<Self> { Addresses(transaction: self) }
    package var authenticators: Authenticators<Self> { Authenticators(transaction: self) }
    package var decisions: Decisions<Self> { Decisions(transaction: self) }
    package var enrolments: Enrolments<Self> { Enrolments(transaction: self) }
    package var expiringKeys: ExpiringKeys<Self> { ExpiringKeys(transaction: self) }
    package var freshStart: FreshStart<Self> { FreshStart(transaction: self) }
    package var guesses: Guesses<Self> { Guesses(transaction: self) }
    package var recoveries: Recoveries<Self> { Recoveries(transaction: self) }
    package var sessions: Sessions<Self> { Sessions(transaction: self) }
    package var users: Users<Self> { Users(transaction: self) }
    package var withdrawals: Withdrawals<Self> { Withdrawals(transaction: self) }
}

/// The steps of a transaction that concern one thing.
protocol TransactionSteps {
    associatedtype Transaction: ReadTransaction

    var transaction: Transaction { get }
}

extension TransactionSteps {
    var context: FlowContext { transaction.context }
    var policy: Policy { transaction.policy }
    var now: Timestamp { transaction.now }
    var time: TimeReading { transaction.time }
    var store: StoreReader { transaction.store }
}

extension TransactionSteps where Transaction == WriteTransaction {
    var store: StoreWriter { transaction.store }
    var audit: AuditLog { transaction.audit }
}
