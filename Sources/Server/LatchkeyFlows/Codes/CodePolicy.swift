import LatchkeyWire

package struct CodePolicy: Sendable {
    /// Prefixes such as `+44`. Nil is any number.
    package var smsPrefixes: [String]?
    package var smsPerDay: Int
    package var reviewAccount: ReviewAccount?

    package init(smsPrefixes: [String]? = nil, smsPerDay: Int, reviewAccount: ReviewAccount? = nil) {
        self.smsPrefixes = smsPrefixes
        self.smsPerDay = smsPerDay
        self.reviewAccount = reviewAccount
    }
}

/// An address whose code is fixed and never sent, because App Review cannot read its mail.
package struct ReviewAccount: Sendable {
    package var address: String
    package var code: String
    package var expiresAt: Timestamp

    package init(address: String, code: String, expiresAt: Timestamp) {
        self.address = address
        self.code = code
        self.expiresAt = expiresAt
    }
}
