import LatchkeyMethods

/// One user as a file gives them, whatever its format. Nothing in it has been checked.
package struct IncomingUser: Sendable {
    package var id: String
    package var profile = Profile()
    package var isBlocked = false
    package var createdAt: Timestamp?
    package var passwordHash: String?
    /// The address that the password is given with, where that is not one of the user's verified ones.
    var passwordEmail: String?
    /// Such as `apple:001234.abc` or `google:1089…`.
    package var subjects: [String] = []
    package var authenticators: [EnrolVerifiedRequest] = []
    /// Whether a verified address becomes a way in. Not when the file lists the authenticators itself, and then the
    /// profile is only text, as it is to the Server API.
    var enrolsAddresses = true
    /// The operator says that a user with this id is this person, whatever else they have in common.
    var isKnownByID = false
    /// The row only adds to a user whom another file has brought.
    var needsExistingUser = false

    /// Verified addresses beside the profile's.
    var otherAddresses: [String] = []
    /// Numbers that were only a second factor there, and must not become a way in here.
    var secondFactorNumbers: [String] = []
    /// The source says so, whether or not the row could bring it.
    var hadSecondFactor = false
    /// The source says so, and so there is none to ask a webhook about.
    var hasNoPassword = false
    var mustChangePassword = false
    /// What the row has that cannot come along.
    private(set) var notes: [String] = []
    private(set) var hasLostHash = false

    package init(id: String) { self.id = id }

    mutating func note(_ words: String) { if !notes.contains(words) { notes.append(words) } }

    mutating func leaveOut(because error: any Error) {
        note("\((error as? Refusal)?.description ?? "A field cannot be read.") It is left out.")
    }

    mutating func loseHash(_ cause: String) {
        (passwordHash, hasLostHash) = (nil, true)
        note("\(cause) The user comes without a password.")
    }
}
