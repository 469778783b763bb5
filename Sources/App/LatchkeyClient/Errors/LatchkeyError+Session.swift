extension LatchkeyError {
    static let locked = Self(.locked, "The app is locked.")
    static let sessionReplaced = Self(.signedOut, "The session that this call began in is over.")

    static let unboundSession = Self(
        .invalidConfiguration, "The server did not get this device's key, so the session would not be bound to it.",
        fix: "Make every proxy in front of the server pass on the DPoP request header.")

    static func signedOut(_ reason: SignOutReason) -> Self { Self(.signedOut, "Nobody is signed in (\(reason)).") }
}
